/* Each racer's mark, and who stands where: in a panel beside the maze, or a row under it. */
#include "race_screen.h"

#include <mazeplay/ui/view/renderers.h>

enum {
    MIN_PANEL_COLUMNS = 22,
    MAX_PANEL_COLUMNS = 30,
    ROW_ENTRY_COLUMNS = 20,
    MIN_MAZE_COLUMNS = 38
};

Game *race_screen_game(const RaceScreen *screen, int slot) {
    return slot == screen->own_slot && screen->session && screen->session->room.running
               ? screen->session->game
               : screen->race->runners[slot].game;
}

SceneColour slot_colour(const RaceScreen *screen, int slot) {
    return slot == screen->own_slot ? COLOUR_PLAYER
                                    : (SceneColour)(COLOUR_RACER + slot % RACER_COLOURS);
}

int put_slot_mark(const RaceScreen *screen, int y, int x, int slot) {
    return put_racer_mark(
        screen->play.pane.screens->ui, y, x,
        (char)(slot == screen->own_slot ? '@' : screen->race->runners[slot].letter),
        scene_style(slot_colour(screen, slot)));
}

int standings_columns(const RaceScreen *screen) {
    Ui *ui = screen->play.pane.screens->ui;
    const Rect area = play_area(ui_window(ui));
    View view = {.ui = ui,
                 .maze = &screen->play.pane.board.game->board.maze,
                 .area = area,
                 .scenery = screen->race->record->scenery};
    view.zoom = zoom_usual(&view);
    const int spare = area.columns - view_size(&view).x, count = screen->race->record->count;
    if (area.columns < MIN_MAZE_COLUMNS + MIN_PANEL_COLUMNS || area.rows <= count) return 0;
    /* To see all of the maze is worth more than the panel. */
    if (spare < MIN_PANEL_COLUMNS && view_fits(&view) && count * ROW_ENTRY_COLUMNS <= area.columns)
        return 0;
    /* From the tenth, a place has two digits. */
    return clamp(spare - 1, MIN_PANEL_COLUMNS + (count > 9), MAX_PANEL_COLUMNS);
}

/* For a racer who has finished, the time behind the winner. For any other, the steps behind the
 * leader. */
static Label gap_of(const Race *race, int slot) {
    const int leader = race_slot_in_place(race, 1);
    const uint32_t time = runner_time(race, slot), behind = time - runner_time(race, leader),
                   steps = race->runners[slot].steps_left - race->runners[leader].steps_left;
    Label gap = {""};
    if (runner_has_finished(race, slot) && slot == leader) gap = time_label(time, true);
    else if (runner_has_finished(race, slot))
        PRINT(gap.text, "+%u.%us", (unsigned)(behind / 1000), (unsigned)(behind / 100 % 10));
    else if (slot != leader && steps < 10000 && !race->record->entrants[slot].gave_up)
        PRINT(gap.text, "+%u", (unsigned)steps);
    return gap;
}

/* NULL if there is nothing to say. */
static const char *state_of(const RaceScreen *screen, int slot) {
    const RaceSession *session = screen->session;
    const Entrant *entrant = &screen->race->record->entrants[slot];
    const RoomMember *member = session ? room_member_in_slot(&session->room, slot) : NULL;
    const Outcome outcome = race_screen_game(screen, slot)->now.outcome;
    if (outcome == WON) return NULL;
    return entrant->gave_up                                     ? "gave up"
           : member && !member_is_present(member, session->now) ? "away"
           : outcome == CAUGHT                                  ? "caught"
           : outcome == OUT_OF_TIME                             ? "no time"
                                                                : NULL;
}

/* What a racer is, where racer_label is too long; empty for a person. */
static const char *short_label(const Racer *racer) {
    return racer->kind == RACER_BOT        ? "bot"
           : racer->program                ? "prog"
           : racer->kind == RACER_RECORDED ? "replay"
                                           : "";
}

static void put_right(Ui *ui, int y, int end, const char *text, Look look) {
    put_text(ui, y, end - text_width(text), text_width(text), text, look);
}

/* The place, name and steps, and with `whole` the kind of racer and the gap. If `row` is too
 * narrow, the name is cut first. */
static void paint_entry(const RaceScreen *screen, int slot, Rect row, bool whole) {
    Ui *ui = screen->play.pane.screens->ui;
    const Racer *racer = &screen->race->record->entrants[slot].racer;
    const bool marked = slot == (screen->followed != NO_SLOT ? screen->followed : screen->own_slot);
    const char *state = state_of(screen, slot);
    char place[16], figures[48], kind[16] = "";
    if (*short_label(racer)) PRINT(kind, " %s", short_label(racer));
    PRINT(figures, " %u", (unsigned)race_screen_game(screen, slot)->now.steps);
    if (whole) PRINT_MORE(figures, " %-3s", state ? state : gap_of(screen->race, slot).text);
    const int digits = row.rows > 1 && screen->race->record->count > 9 ? 2 : 1;
    int x =
        put_text(ui, row.top, row.left, 3,
                 PRINT(place, "%*d%s", digits, screen->race->runners[slot].place, whole ? "" : " "),
                 LOOK(STYLE_PLAIN));
    x = put_slot_mark(screen, row.top, x, slot);
    x += !whole || row.rows > 1 ||
         row.left + row.columns >
             x + text_width(racer->name) + text_width(kind) + text_width(figures);
    const int end = row.left + row.columns, room = end - text_width(figures) - x;
    if (!whole || room <= text_width(kind)) *kind = '\0';
    x = put_text(ui, row.top, x, room - text_width(kind), racer->name,
                 LOOK_WITH(STYLE_PLAIN, marked ? BOLD : 0));
    x = put_text(ui, row.top, x, text_width(kind), kind, LOOK(STYLE_DIM));
    if (row.rows > 1) put_right(ui, row.top, end, figures, LOOK(STYLE_PLAIN));
    else put_text(ui, row.top, x, end - x, figures, LOOK(STYLE_PLAIN));
}

/* The row under a name: a phrase, or else the racer's state or kind, and the gap if it has room. */
static void paint_details(const RaceScreen *screen, int slot, Rect row) {
    const int indent = screen->race->record->count > 9 ? 7 : 6;
    Ui *ui = screen->play.pane.screens->ui;
    const RaceSession *session = screen->session;
    const Racer *racer = &screen->race->record->entrants[slot].racer;
    const char *state = state_of(screen, slot),
               *phrase =
                   session ? race_session_phrase(session, room_member_in_slot(&session->room, slot))
                           : NULL;
    const Label gap = gap_of(screen->race, slot), label = racer_label(racer);
    const int room = row.columns - indent - (*gap.text ? text_width(gap.text) + 1 : 0);
    const char *text = phrase                                 ? phrase
                       : state && racer->kind == RACER_PERSON ? state
                       : text_width(label.text) <= room       ? label.text
                                                              : short_label(racer);
    put_text(ui, row.top, row.left + indent, row.columns - indent, text,
             phrase ? LOOK_WITH(STYLE_ACCENT, BOLD) : LOOK(STYLE_DIM));
    if (text_width(text) <= room)
        put_right(ui, row.top, row.left + row.columns, gap.text,
                  LOOK(runner_has_finished(screen->race, slot) ? STYLE_GOAL : STYLE_PLAIN));
}

void paint_standings_beside(const RaceScreen *screen) {
    Ui *ui = screen->play.pane.screens->ui;
    const Rect area = pane_area(&screen->play.pane);
    const int count = screen->race->record->count, pitch = clamp((area.rows - 1) / count, 1, 3),
              top = area.top + MAX(0, area.rows - count * pitch) / 2;
    Rect row = {top, area.columns + 1, 2, screen->play.pane.panel_columns - 2};
    put_right(ui, row.top++, row.left + row.columns, pitch > 1 ? "steps" : "steps gap",
              LOOK(STYLE_DIM));
    for (int place = 1; place <= count; place++, row.top += pitch) {
        const int slot = race_slot_in_place(screen->race, place);
        paint_entry(screen, slot, row, pitch == 1);
        if (pitch > 1) paint_details(screen, slot, (Rect){row.top + 1, row.left, 1, row.columns});
    }
}

/* Where not all fit, the player's own place takes the last entry. */
void paint_standings_row(const RaceScreen *screen) {
    enum { MIN_ENTRY_COLUMNS = 12 };
    const Rect window = ui_window(screen->play.pane.screens->ui);
    const int shown = MIN(screen->race->record->count, window.columns / MIN_ENTRY_COLUMNS);
    if (play_area(window).rows != window.rows - 3) return;
    for (int place = 1; place <= shown; place++) {
        const bool own = place == shown && screen->own_slot != NO_SLOT &&
                         screen->race->runners[screen->own_slot].place > shown;
        const int width = window.columns / shown;
        paint_entry(screen, own ? screen->own_slot : race_slot_in_place(screen->race, place),
                    (Rect){window.rows - 2, (place - 1) * width, 1, width - 1}, true);
    }
}
