/* The result of a race: everyone's path, side by side in the order of their places. */
#include "copy.h"
#include "race_screen.h"

enum { CAPTION_ROWS = 3, MIN_PANEL_COLUMNS = 18, MAX_GAP = 4 };

static int racer_in_place(const RaceRecord *record, int place) {
    int slot = 0;
    while (slot + 1 < record->count && record->entrants[slot].finish.place != place) slot++;
    return slot;
}

static bool is_cup(const RaceScreen *screen) {
    return screen->session && screen->session->room.settings.track == CUP_TRACKS &&
           screen->session->room.cup_races;
}

/* The last line of a racer's caption: cup points, the new rating, or else the kind of racer. */
static Sentence outcome_text(const RaceScreen *screen, const Entrant *entrant, int columns) {
    const Racer *racer = &entrant->racer;
    Sentence line;
    PRINT(line.text, "%s", entrant->finish.status == RUSHED ? "too fast" : racer_label(racer).text);
    if (is_cup(screen) && racer->kind == RACER_BOT && columns < 22) PRINT(line.text, "bot");
    if (is_cup(screen))
        PRINT_MORE(line.text, "%s+%d, %d pts", *line.text ? " " : "", cup_points(entrant->finish),
                   room_points(&screen->session->room, racer));
    else if (entrant_is_rated(entrant))
        PRINT(line.text, entrant->finish.rating_change ? "rating %d (%+d)" : "rating %d",
              racer->rating + entrant->finish.rating_change, entrant->finish.rating_change);
    return line;
}

static void paint_caption(const RaceScreen *screen, int slot, Rect area) {
    Ui *ui = screen->play.pane.screens->ui;
    const Entrant *entrant = &screen->race->record->entrants[slot];
    const unsigned steps = screen->race->runners[slot].game->now.steps;
    const RoomMember *member =
        screen->session ? room_member_in_slot(&screen->session->room, slot) : NULL;
    const Finish finish = entrant->finish;
    char stats[64], place[8];
    PRINT(place, "%s ", finish.status == UNFINISHED ? " - " : ordinal(finish.place).text);
    PRINT(stats, "%s, %u step%s",
          finish.status == UNFINISHED ? "out" : time_label(finish.time, true).text, steps,
          plural(steps));
    const int width = MIN(8 + text_width(entrant->racer.name), area.columns),
              left = area.left + (area.rows > 1 ? (area.columns - width) / 2 : 0);
    int x = put_text(ui, area.top, left, 4, place,
                     LOOK_WITH(finish.place == 1 ? STYLE_GOAL : STYLE_PLAIN, BOLD));
    x = put_slot_mark(screen, area.top, x, slot) + 1;
    x = put_text(ui, area.top, x, width - 8, entrant->racer.name, LOOK_WITH(STYLE_PLAIN, BOLD));
    const Sentence outcome = outcome_text(screen, entrant, area.columns);
    if (area.rows == 1) {
        x = put_text(ui, area.top, x + 2, area.columns, stats, LOOK(STYLE_PLAIN));
        put_field(ui, area.top, x + 2, area.columns, outcome.text, LOOK(STYLE_PLAIN));
        return;
    }
    put_centred(ui, area.top + 1, area, stats, LOOK(STYLE_PLAIN));
    if (member && member->ready && member_is_present(member, screen->session->now))
        put_centred(ui, area.top + 2, area, " ready ", badge_look(ui, STYLE_HINT));
    else put_centred(ui, area.top + 2, area, outcome.text, LOOK(STYLE_DIM));
}

static void paint_panel(const RaceScreen *screen, int slot, Rect area) {
    const Game *game = screen->race->runners[slot].game;
    Route path = {0};
    Error ignored;
    paint_caption(screen, slot, area);
    area.top += CAPTION_ROWS;
    area.rows -= CAPTION_ROWS;
    if (game_expand_route(game, &path, &ignored))
        paint_path_preview(screen->play.pane.screens->ui, area, game, &path,
                           slot_colour(screen, slot));
    route_free(&path);
}

/* Lays the panels out in the grid that gives the tallest paths. A very small window gets a list of
 * captions instead. */
static void paint_panels(const RaceScreen *screen, Rect area) {
    const RaceRecord *record = screen->race->record;
    const Maze *maze = &screen->race->runners->game->board.maze;
    ScreenPos best = {0, 0};
    int across = 0;
    for (int down = 1; down <= record->count; down++) {
        const int count = (record->count + down - 1) / down;
        const ScreenPos max_size = {area.rows / down - CAPTION_ROWS, area.columns / count - 1},
                        size = path_preview_size(screen->play.pane.screens->ui, maze, max_size);
        if (max_size.x < MIN_PANEL_COLUMNS || max_size.y < 0 || (across && size.y <= best.y))
            continue;
        best = size;
        across = count;
    }
    const int down = across ? (record->count + across - 1) / across : 1,
              rows = MIN(best.y + CAPTION_ROWS + 1, area.rows / down),
              columns =
                  MIN(MAX(best.x, MIN_PANEL_COLUMNS + 2) + MAX_GAP, area.columns / MAX(across, 1));
    for (int i = 0; i < record->count; i++) {
        const int slot = racer_in_place(record, i + 1);
        if (across)
            paint_panel(screen, slot,
                        (Rect){area.top + (area.rows - down * rows) / 2 + i / across * rows,
                               (area.columns - across * columns) / 2 + i % across * columns,
                               best.y + CAPTION_ROWS, columns - 1});
        else if (i < area.rows)
            paint_caption(screen, slot, (Rect){area.top + i, 0, 1, area.columns});
    }
}

static Sentence banner_text(const RaceScreen *screen) {
    const RaceRecord *record = screen->race->record;
    const Entrant *winner = &record->entrants[racer_in_place(record, 1)];
    Sentence line = {"Nobody finished"};
    if (screen->own_slot != NO_SLOT && screen->session) {
        const Finish own = record->entrants[screen->own_slot].finish;
        PRINT(line.text, own.status == UNFINISHED ? "You did not finish" : "Solved! You came %s",
              ordinal(own.place).text);
    } else if (winner->finish.status != UNFINISHED)
        PRINT(line.text, "Won by %s", winner->racer.name);
    return line;
}

void paint_result(RaceScreen *screen, const KeyHelp *keys, size_t key_count) {
    Ui *ui = screen->play.pane.screens->ui;
    const Rect window = ui_window(ui);
    const RaceRecord *record = screen->race->record;
    const Game *game = screen->race->runners[MAX(screen->own_slot, 0)].game;
    const int top = MIN(1, window.rows - 1);
    char stats[64] = "";
    ShortCode name;
    if (screen->own_slot != NO_SLOT) PRINT(stats, "Steps %-3u  ", (unsigned)game->now.steps);
    if (top) put_heading(ui, record->title, PRINT_MORE(stats, "Par %u", (unsigned)game->board.par));
    paint_panels(screen, (Rect){top + 1, 0, window.rows - top - 3, window.columns});
    Sentence line = screen->session ? chat_latest(screen->session) : (Sentence){""};
    if (!*line.text && is_cup(screen)) line = cup_text(&screen->session->room);
    if (!*line.text && screen->own_slot != NO_SLOT &&
        record->entrants[screen->own_slot].finish.status == RUSHED)
        PRINT(line.text, RUSHED_TEXT);
    put_message(ui, *line.text ? line.text : readable_code(&game->board, window.columns - 2, &name),
                *line.text ? LOOK_WITH(STYLE_GOAL, BOLD) : LOOK(STYLE_DIM));
    put_key_help(ui, 1, keys, key_count);
    const Sentence banner = banner_text(screen);
    put_centred(ui, top, window, banner.text, LOOK_WITH(STYLE_GOAL, BOLD));
    set_cursor(ui, top, MAX(0, window.columns - text_width(banner.text)) / 2);
}
