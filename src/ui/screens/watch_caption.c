/* Draws the rows below an animation: the legend, the explanation, the solver's queue and
 * the keys. */
#include "watch.h"

#include <mazeplay/ui/view/renderers.h>

typedef struct {
    const char *glyph, *meaning;
    Look look;
} CaptionEntry;

static CaptionEntry filled_entry(const Ui *ui, const char *glyph, const char *meaning,
                                 Style style) {
    return (CaptionEntry){glyph, meaning,
                          theme_has_colour(ui) ? badge_look(ui, style) : LOOK(style)};
}

static CaptionEntry mark_entry(const Watch *watch, const Animation *animation, bool labelled,
                               Mark mark, const char *meaning) {
    const Ui *ui = watch->screens->ui;
    const Style style = scene_style(COLOUR_MARK + mark);
    if (labelled && animation_has_arrows(animation))
        return (CaptionEntry){"→", meaning, algorithm_arrow_look(mark)};
    if (!mark)
        return watch->zoom > ZOOM_SOLID ? (CaptionEntry){NULL, meaning, LOOK(STYLE_DIM)}
                                        : filled_entry(ui, " ", meaning, STYLE_DIM);
    if (!animation->solver && mark == MARK_DONE)
        return (CaptionEntry){MARK_GLYPHS[mark], meaning, LOOK(style)};
    return labelled ? (CaptionEntry){"#", meaning, cost_look(ui, mark)}
                    : filled_entry(ui, watch->zoom == ZOOM_PICTURE ? " " : MARK_GLYPHS[mark],
                                   meaning, style);
}

static int list_entries(const Watch *watch, const Animation *animation, bool race,
                        CaptionEntry *entries) {
    const Ui *ui = watch->screens->ui;
    const char *const *legend = animation_legend(animation, race);
    const bool colour = theme_has_colour(ui);
    const bool labelled = animation->labels && watch->labels_fit && !race;
    int count = 0;
    entries[count++] = watch->zoom > ZOOM_SOLID
                           ? filled_entry(ui, "+", "now", STYLE_PLAYER)
                           : (CaptionEntry){NULL, "now", LOOK_WITH(STYLE_PLAYER, BOLD)};
    if (watch->by_distance) {
        entries[count++] = filled_entry(ui, colour ? " " : "0", "near the start", STYLE_RAMP);
        entries[count++] =
            filled_entry(ui, colour ? " " : "9", "far from it", STYLE_RAMP + RAMP_STYLES - 1);
    } else if (!animation->solver && animation->recipe.algorithm->traits & TRAIT_SETS)
        entries[count++] = filled_entry(ui, "a", "one set", STYLE_RAMP + 3);
    for (int mark = MARKS; !watch->by_distance && mark--;)
        if (legend[mark])
            entries[count++] = mark_entry(watch, animation, labelled, (Mark)mark, legend[mark]);
    if (animation->solver)
        entries[count++] =
            filled_entry(ui, watch->zoom > ZOOM_SOLID ? "●" : " ", "route", STYLE_HINT);
    if (labelled && animation_cost_label(animation) && !watch->by_distance)
        entries[count++] =
            (CaptionEntry){"# =", animation_cost_label(animation), LOOK_WITH(STYLE_PLAIN, BOLD)};
    return count;
}

static void paint_legend(const Watch *watch, const Animation *animation, bool race, int y) {
    Ui *ui = watch->screens->ui;
    CaptionEntry entries[MARKS + 3];
    const int count = list_entries(watch, animation, race, entries);
    int width = -3;
    for (int i = 0; i < count; i++) width += text_width(entries[i].meaning) + 7;
    for (int i = 0, x = MAX(0, (ui_window(ui).columns - width) / 2); i < count; i++) {
        char swatch[16];
        if (x + 4 + text_width(entries[i].meaning) > ui_window(ui).columns) continue;
        x = put_text(ui, y, x, 3,
                     !entries[i].glyph                  ? "[ ]"
                     : text_width(entries[i].glyph) > 1 ? entries[i].glyph
                                                        : PRINT(swatch, " %s ", entries[i].glyph),
                     entries[i].look);
        x = put_text(ui, y, x + 1, 30, entries[i].meaning, LOOK(STYLE_PLAIN)) + 3;
    }
}

/* Draws the cost and the position of each queued cell. Returns false if there is no queue. */
static bool paint_queue(Ui *ui, const Animation *animation, int y) {
    enum { MAX_SHOWN = 32, OVERFLOW_COLUMNS = 6 };
    Cell cells[MAX_SHOWN];
    char text[16];
    if (!animation->labels || !animation_legend(animation, false)[MARK_FRONTIER]) return false;
    const size_t count = animation_queue(animation, cells, MAX_SHOWN);
    const int end = ui_window(ui).columns - OVERFLOW_COLUMNS;
    int x = put_text(ui, y, 1, end, "Queue", LOOK_WITH(STYLE_PLAIN, BOLD)) + 2;
    size_t shown = 0;
    for (; shown < MIN(count, MAX_SHOWN); shown++) {
        const PlaceText place = place_write(animation_walls(animation), cells[shown]);
        PRINT(text, " %u ", animation->labels[cells[shown]].cost);
        if (x + text_width(text) + 1 + text_width(place.text) > end) break;
        x = put_text(ui, y, x, end, text,
                     badge_look(ui, shown ? scene_style(COLOUR_MARK + MARK_FRONTIER)
                                          : scene_style(COLOUR_QUEUE_HEAD)));
        x = put_text(ui, y, x + 1, end, place.text, LOOK(STYLE_DIM)) + 2;
    }
    if (shown < count)
        put_text(ui, y, x - 1, OVERFLOW_COLUMNS, PRINT(text, "+%zu", count - shown),
                 LOOK(STYLE_DIM));
    return true;
}

void watch_paint_caption(const Watch *watch, const Animation *animation, int caption_rows) {
    Ui *ui = watch->screens->ui;
    const bool generating = !animation->solver,
               race = !generating && watch->options.solver_count > 1;
    const int queue_rows =
        caption_rows > 2 && !race && paint_queue(ui, animation, ui_window(ui).rows - 2);
    paint_legend(watch, animation, race, ui_window(ui).rows - caption_rows);
    const char *explanation = race         ? SOLVER_RACE_EXPLANATION
                              : generating ? animation->recipe.algorithm->explanation
                                           : animation->solver->explanation;
    /* An area with no rows only measures the text. */
    Rect area = {ui_window(ui).rows - 3, 1, 0, ui_window(ui).columns - 2};
    area.rows = put_paragraph(ui, area, explanation, LOOK(STYLE_DIM));
    if (caption_rows > 2 && area.rows <= 2 - queue_rows)
        put_paragraph(ui, area, explanation, LOOK(STYLE_DIM));
    put_message(ui, NULL, LOOK(STYLE_PLAIN));
    const KeyHelp keys[] = {pause_help(watch->frame == watch->length, watch->paused),
                            seek_help(ui, "step"),
                            SPEED_HELP,
                            END_HELP,
                            {KEY_CODE_ENTER, NULL, "play"},
                            {'?', NULL, "help"},
                            {'c', NULL, "colour"},
                            {'r', NULL, "race"},
                            {'a', NULL, "algorithm"},
                            {'s', NULL, "solver"},
                            {'q', NULL, "quit"}};
    put_key_help(ui, 1, keys, COUNT(keys));
}
