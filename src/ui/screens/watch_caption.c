/* What stands under a film: its legend, its idea, its queue and the keys. */
#include "watch.h"

const MarkLook MARK_LOOKS[MARKS] = {
    {" ", STYLE_NONE}, {"·", STYLE_ACCENT}, {"•", STYLE_TRAIL}, {"○", STYLE_GEM}, {"×", STYLE_KEY}};

typedef struct {
    const char *glyph, *meaning;
    Look look;
} Entry;

static Entry filled(const Ui *ui, const char *glyph, const char *meaning, Style style) {
    return (Entry){glyph, meaning, theme_has_colour(ui) ? badge_look(ui, style) : LOOK(style)};
}

static Entry entry_for(const Ui *ui, const Film *film, bool labelled, Mark mark,
                       const char *meaning) {
    const MarkLook look = MARK_LOOKS[mark];
    if (labelled && film_has_arrows(film)) return (Entry){"→", meaning, arrow_look(mark)};
    if (!mark) return (Entry){NULL, meaning, LOOK(STYLE_DIM)};
    if (!film->solver && mark == MARK_DONE) return (Entry){look.glyph, meaning, LOOK(look.style)};
    return labelled ? (Entry){"7", meaning, cost_look(ui, mark)}
                    : filled(ui, look.glyph, meaning, look.style);
}

static int list_entries(const Watch *watch, const Film *film, bool race, Entry *entries) {
    const Ui *ui = watch->visit->ui;
    const char *const *legend = film_legend(film, race);
    const bool colour = theme_has_colour(ui);
    const bool labelled = film->labels && watch->has_room_for_labels && !race;
    int count = 0;
    entries[count++] = filled(ui, "+", "now", STYLE_PLAYER);
    if (watch->by_distance) {
        entries[count++] = filled(ui, colour ? " " : "0", "near the start", STYLE_RAMP);
        entries[count++] = filled(ui, colour ? " " : "9", "far from it", STYLES - 1);
    } else if (!film->solver && film->recipe.algorithm->traits & TRAIT_SETS)
        entries[count++] = filled(ui, "a", "one set", STYLE_RAMP + 3);
    for (int mark = MARKS; !watch->by_distance && mark--;)
        if (legend[mark])
            entries[count++] = entry_for(ui, film, labelled, (Mark)mark, legend[mark]);
    if (film->solver) entries[count++] = filled(ui, "●", "route", STYLE_HINT);
    if (labelled && film_cost(film) && !watch->by_distance)
        entries[count++] = (Entry){"7", film_cost(film), LOOK_WITH(STYLE_PLAIN, BOLD)};
    return count;
}

static void paint_legend(const Watch *watch, const Film *film, bool race, int y) {
    Ui *ui = watch->visit->ui;
    Entry entries[MARKS + 3];
    const int count = list_entries(watch, film, race, entries);
    int width = -3;
    for (int i = 0; i < count; i++) width += text_width(entries[i].meaning) + 7;
    for (int i = 0, x = MAX(0, (ui_window(ui).columns - width) / 2); i < count; i++) {
        char swatch[16];
        if (x + 4 + text_width(entries[i].meaning) > ui_window(ui).columns) continue;
        x = put_text(ui, y, x, 3,
                     entries[i].glyph ? PRINT(swatch, " %s ", entries[i].glyph) : "[ ]",
                     entries[i].look);
        x = put_text(ui, y, x + 1, 30, entries[i].meaning, LOOK(STYLE_PLAIN)) + 3;
    }
}

/* Each entry is its cost and its place. False if there is no queue. */
static bool paint_queue(Ui *ui, const Film *film, int y) {
    enum { MOST_SHOWN = 32, ROOM_FOR_THE_REST = 6 };
    Cell cells[MOST_SHOWN];
    char text[16];
    if (!film->labels || !film_legend(film, false)[MARK_FRONTIER]) return false;
    const size_t count = film_queue(film, cells, MOST_SHOWN);
    const int end = ui_window(ui).columns - ROOM_FOR_THE_REST;
    int x = put_text(ui, y, 1, end, "Queue", LOOK_WITH(STYLE_PLAIN, BOLD)) + 2;
    size_t shown = 0;
    for (; shown < MIN(count, MOST_SHOWN); shown++) {
        const PlaceText place = place_write(film_walls(film), cells[shown]);
        PRINT(text, " %u ", film->labels[cells[shown]].cost);
        if (x + text_width(text) + 1 + text_width(place.text) > end) break;
        x = put_text(ui, y, x, end, text,
                     badge_look(ui, shown ? MARK_LOOKS[MARK_FRONTIER].style : NEXT_STYLE));
        x = put_text(ui, y, x + 1, end, place.text, LOOK(STYLE_DIM)) + 2;
    }
    if (shown < count)
        put_text(ui, y, x - 1, ROOM_FOR_THE_REST, PRINT(text, "+%zu", count - shown),
                 LOOK(STYLE_DIM));
    return true;
}

void watch_paint_caption(const Watch *watch, const Film *film, int below) {
    Ui *ui = watch->visit->ui;
    const bool generating = !film->solver, race = !generating && watch->show.solver_count > 1;
    const int queued = below > 2 && !race && paint_queue(ui, film, ui_window(ui).rows - 2);
    paint_legend(watch, film, race, ui_window(ui).rows - below);
    const char *idea = race         ? RACE_IDEA
                       : generating ? film->recipe.algorithm->idea
                                    : film->solver->idea;
    Rect area = {ui_window(ui).rows - 3, 1, 0, ui_window(ui).columns - 2};
    area.rows = put_paragraph(ui, area, idea, LOOK(STYLE_DIM));
    if (below > 2 && area.rows <= 2 - queued) put_paragraph(ui, area, idea, LOOK(STYLE_DIM));
    put_message(ui, NULL, LOOK(STYLE_PLAIN));
    const KeyHelp keys[] = {pause_help(watch->position == watch->length, watch->paused),
                            seek_help(ui, "step"),
                            SPEED_HELP,
                            {'e', NULL, "end"},
                            {KEY_CODE_ENTER, NULL, "play"},
                            {'?', NULL, "help"},
                            {'c', NULL, "colour"},
                            {'r', NULL, "race"},
                            {'a', NULL, "algorithm"},
                            {'s', NULL, "solver"},
                            {'q', NULL, "quit"}};
    put_keys(ui, 1, keys, COUNT(keys));
}
