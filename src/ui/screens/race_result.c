/* The result of a race: everyone's path, side by side in the order of their places. */
#include "copy.h"
#include "race_screen.h"

enum { CAPTION_ROWS = 3, MIN_PANEL_COLUMNS = 18, MAX_GAP = 4 };
/* A mark has a space on either side. With many racers, a list is better than very low paths. */
enum { MARK_COLUMNS = 5, MANY_RACERS = 8, MIN_PATH_ROWS = 5 };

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

static Sentence figures_text(const RaceScreen *screen, int slot) {
    const Finish finish = screen->race->record->entrants[slot].finish;
    const unsigned steps = screen->race->runners[slot].game->now.steps;
    Sentence figures;
    PRINT(figures.text, "%s, %u step%s",
          finish.status == UNFINISHED ? "out" : time_label(finish.time, true).text, steps,
          plural(steps));
    return figures;
}

static bool is_ready_again(const RaceScreen *screen, int slot) {
    const RoomMember *member =
        screen->session ? room_member_in_slot(&screen->session->room, slot) : NULL;
    return member && member->ready && member_is_present(member, screen->session->now);
}

/* The place, in `place_columns`, and then the mark and the name. */
static void paint_name(const RaceScreen *screen, int slot, Rect row, int place_columns) {
    Ui *ui = screen->play.pane.screens->ui;
    const Entrant *entrant = &screen->race->record->entrants[slot];
    const bool finished = entrant->finish.status != UNFINISHED;
    char place[sizeof(Label) + 8];
    PRINT(place, "%*s ", place_columns, finished ? ordinal(entrant->finish.place).text : "- ");
    int x = put_text(
        ui, row.top, row.left, row.columns, place,
        LOOK_WITH(finished && entrant->finish.place == 1 ? STYLE_GOAL : STYLE_PLAIN, BOLD));
    x = put_slot_mark(screen, row.top, x, slot) + 1;
    put_text(ui, row.top, x, row.left + row.columns - x, entrant->racer.name,
             LOOK_WITH(STYLE_PLAIN, BOLD));
}

static void paint_caption(const RaceScreen *screen, int slot, Rect area) {
    Ui *ui = screen->play.pane.screens->ui;
    const Entrant *entrant = &screen->race->record->entrants[slot];
    const int place_columns = entrant->finish.place > 9 ? 4 : 3,
              width =
                  MIN(place_columns + MARK_COLUMNS + text_width(entrant->racer.name), area.columns);
    paint_name(screen, slot, (Rect){area.top, area.left + (area.columns - width) / 2, 1, width},
               place_columns);
    put_centred(ui, area.top + 1, area, figures_text(screen, slot).text, LOOK(STYLE_PLAIN));
    if (is_ready_again(screen, slot))
        put_centred(ui, area.top + 2, area, " ready ", badge_look(ui, STYLE_HINT));
    else
        put_centred(ui, area.top + 2, area, outcome_text(screen, entrant, area.columns).text,
                    LOOK(STYLE_DIM));
}

/* A row for each racer, with no paths. Where not all fit, the player's own place takes the last
 * row. */
static void paint_list(const RaceScreen *screen, Rect area) {
    enum { PLACE_COLUMNS = 4, TIME_COLUMNS = 8, STEPS_COLUMNS = 11, OUTCOME_COLUMNS = 21 };
    Ui *ui = screen->play.pane.screens->ui;
    const RaceRecord *record = screen->race->record;
    int names = 0;
    for (int slot = 0; slot < record->count; slot++)
        names = MAX(names,
                    PLACE_COLUMNS + MARK_COLUMNS + text_width(record->entrants[slot].racer.name));
    const int rows = MIN(record->count, area.rows),
              columns = MIN(names + TIME_COLUMNS + STEPS_COLUMNS + OUTCOME_COLUMNS, area.columns),
              left = (area.columns - columns) / 2, end = left + columns;
    for (int i = 0; i < rows; i++) {
        const bool own = i == rows - 1 && screen->own_slot != NO_SLOT &&
                         record->entrants[screen->own_slot].finish.place > rows;
        const int slot = own ? screen->own_slot : racer_in_place(record, i + 1),
                  y = area.top + (area.rows - rows) / 2 + i;
        const Entrant *entrant = &record->entrants[slot];
        const unsigned steps = screen->race->runners[slot].game->now.steps;
        char figures[sizeof(Label) + 32];
        PRINT(figures, "%*s %4u step%-1s", TIME_COLUMNS,
              entrant->finish.status == UNFINISHED ? "out"
                                                   : time_label(entrant->finish.time, true).text,
              steps, plural(steps));
        paint_name(screen, slot, (Rect){y, left, 1, names}, PLACE_COLUMNS);
        const int x =
            put_text(ui, y, left + names, columns - names, figures, LOOK(STYLE_PLAIN)) + 2;
        if (is_ready_again(screen, slot) && end - x >= OUTCOME_COLUMNS / 2)
            put_field(ui, y, x, end - x, " ready ", badge_look(ui, STYLE_HINT));
        else
            put_field(ui, y, x, end - x, outcome_text(screen, entrant, end - x).text,
                      LOOK(STYLE_DIM));
    }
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
    if (!across || (record->count > MANY_RACERS && best.y < MIN_PATH_ROWS)) {
        paint_list(screen, area);
        return;
    }
    const int down = (record->count + across - 1) / across,
              rows = MIN(best.y + CAPTION_ROWS + 1, area.rows / down),
              columns = MIN(MAX(best.x, MIN_PANEL_COLUMNS + 2) + MAX_GAP, area.columns / across);
    for (int i = 0; i < record->count; i++)
        paint_panel(screen, racer_in_place(record, i + 1),
                    (Rect){area.top + (area.rows - down * rows) / 2 + i / across * rows,
                           (area.columns - across * columns) / 2 + i % across * columns,
                           best.y + CAPTION_ROWS, columns - 1});
}

static Sentence banner_text(const RaceScreen *screen) {
    const RaceRecord *record = screen->race->record;
    const Entrant *winner = &record->entrants[racer_in_place(record, 1)];
    Sentence line = {"A draw: nobody finished"};
    if (winner->finish.status == UNFINISHED) return line;
    if (screen->own_slot != NO_SLOT && screen->session) {
        const Finish own = record->entrants[screen->own_slot].finish;
        PRINT(line.text, own.status == UNFINISHED ? "You did not finish" : "Solved! You came %s",
              ordinal(own.place).text);
        /* A narrow list has no room for the outcome. */
        const Sentence outcome = outcome_text(screen, &record->entrants[screen->own_slot], 0);
        if (record->count > MANY_RACERS && *outcome.text)
            PRINT_MORE(line.text, " · %.30s", outcome.text);
    } else
        PRINT(line.text, "Won by %s",
              *winner->racer.name ? winner->racer.name : "a removed player");
    return line;
}

/* Empty if there is nothing to say. */
static Sentence message_text(const RaceScreen *screen) {
    const RaceSession *session = screen->session;
    Sentence line = session ? chat_latest(session) : (Sentence){""};
    if (!*line.text && is_cup(screen)) line = cup_text(&session->room);
    if (!*line.text && screen->own_slot != NO_SLOT &&
        screen->race->record->entrants[screen->own_slot].finish.status == RUSHED)
        PRINT(line.text, RUSHED_TEXT);
    if (!*line.text && session && race_session_is_latecomer(session))
        line = latecomer_text(session, "Press Enter");
    return line;
}

void paint_result(RaceScreen *screen, const KeyHelp *keys, size_t key_count) {
    Ui *ui = screen->play.pane.screens->ui;
    const Rect window = ui_window(ui);
    const RaceRecord *record = screen->race->record;
    const Game *game = screen->race->runners[MAX(screen->own_slot, 0)].game;
    const Sentence line = message_text(screen);
    /* A long list needs every row, so a message that takes two displaces the heading. */
    const bool displaced = record->count > MANY_RACERS && window.rows <= record->count + 4 &&
                           text_width(line.text) > window.columns - 2;
    const int top = displaced ? 0 : MIN(1, window.rows - 1);
    char stats[64] = "";
    ShortCode name;
    if (screen->own_slot != NO_SLOT) PRINT(stats, "Steps %-3u  ", (unsigned)game->now.steps);
    if (top) put_heading(ui, record->title, PRINT_MORE(stats, "Par %u", (unsigned)game->board.par));
    paint_panels(screen, (Rect){top + 1, 0, window.rows - top - 3 - displaced, window.columns});
    put_message(ui, *line.text ? line.text : readable_code(&game->board, window.columns - 2, &name),
                *line.text ? LOOK_WITH(STYLE_GOAL, BOLD) : LOOK(STYLE_DIM));
    put_key_help(ui, 1, keys, key_count);
    const Sentence banner = banner_text(screen);
    put_centred(ui, top, window, banner.text, LOOK_WITH(STYLE_GOAL, BOLD));
    set_cursor(ui, top, MAX(0, window.columns - text_width(banner.text)) / 2);
}
