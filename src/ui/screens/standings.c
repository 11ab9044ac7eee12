/* Who stands where in a race: a panel beside the maze, or a row under it. */
#include "arena.h"

enum { NARROWEST_PANEL = 22, WIDEST_PANEL = 30, ROW_ENTRY_COLUMNS = 20, LEAST_MAZE_COLUMNS = 38 };

int standings_columns(const Arena *arena) {
    Ui *ui = arena->stage.visit->ui;
    const Rect area = play_area(ui_window(ui));
    const View view = {.ui = ui,
                       .maze = &arena->stage.match.game->board.maze,
                       .zoom = ZOOM_NEAR,
                       .area = area,
                       .scenery = arena->race->card->scenery};
    const int spare = area.columns - view_size(&view).x, count = arena->race->card->count;
    if (area.columns < LEAST_MAZE_COLUMNS + NARROWEST_PANEL || area.rows <= count) return 0;
    /* To see all of the maze is worth more than the panel. */
    if (spare < NARROWEST_PANEL && view_fits(&view) && count * ROW_ENTRY_COLUMNS <= area.columns)
        return 0;
    return clamp(spare - 1, NARROWEST_PANEL, WIDEST_PANEL);
}

/* A time for one who has finished, and else the steps behind the foremost of the others. */
static Label gap_of(const Race *race, int seat) {
    const int leader = race_seat_in(race, 1);
    const uint32_t time = runner_time(race, seat), behind = time - runner_time(race, leader),
                   steps = race->runners[seat].to_go - race->runners[leader].to_go;
    Label gap = {""};
    if (runner_has_finished(race, seat) && seat == leader) gap = time_label(time, true);
    else if (runner_has_finished(race, seat))
        PRINT(gap.text, "+%u.%us", (unsigned)(behind / 1000), (unsigned)(behind / 100 % 10));
    else if (seat != leader && steps < 10000 && !race->card->entrants[seat].gave_up)
        PRINT(gap.text, "+%u", (unsigned)steps);
    return gap;
}

/* NULL if there is nothing to say. */
static const char *state_of(const Arena *arena, int seat) {
    const Meet *meet = arena->meet;
    const Entrant *entrant = &arena->race->card->entrants[seat];
    const Member *member = meet ? room_member_in(&meet->room, seat) : NULL;
    const Outcome outcome = arena_game(arena, seat)->now.outcome;
    if (outcome == WON) return NULL;
    return entrant->gave_up                                  ? "gave up"
           : member && !member_is_present(member, meet->now) ? "away"
           : outcome == CAUGHT                               ? "caught"
           : outcome == OUT_OF_TIME                          ? "no time"
                                                             : NULL;
}

static void put_right(Ui *ui, int y, int end, const char *text, Look look) {
    put_text(ui, y, end - text_width(text), text_width(text), text, look);
}

/* The name, what it is, the steps and the gap, in `row`. The name gives way first. */
static void paint_entry(const Arena *arena, int seat, Rect row, bool whole) {
    Ui *ui = arena->stage.visit->ui;
    const Racer *racer = &arena->race->card->entrants[seat].racer;
    const bool marked = seat == (arena->followed != NO_SEAT ? arena->followed : arena->own_seat);
    const char *state = state_of(arena, seat), *kind = racer->kind == RACER_BOT        ? " bot"
                                                       : racer->kind == RACER_RECORDED ? " rec"
                                                                                       : "";
    char place[8], figures[48];
    PRINT(figures, " %u", (unsigned)arena_game(arena, seat)->now.steps);
    if (whole) PRINT_MORE(figures, " %-3s", state ? state : gap_of(arena->race, seat).text);
    int x = put_text(ui, row.top, row.left, 2,
                     PRINT(place, "%d%s", arena->race->runners[seat].place, whole ? "" : " "),
                     LOOK(STYLE_PLAIN));
    x = put_seat_mark(arena, row.top, x, seat);
    x += !whole ||
         row.columns > text_width(racer->name) + text_width(kind) + text_width(figures) + 4;
    const int end = row.left + row.columns, room = end - text_width(figures) - x;
    if (!whole || room <= text_width(kind)) kind = "";
    x = put_text(ui, row.top, x, room - text_width(kind), racer->name,
                 LOOK_WITH(STYLE_PLAIN, marked ? BOLD : 0));
    x = put_text(ui, row.top, x, text_width(kind), kind, LOOK(STYLE_DIM));
    if (row.rows > 1) put_right(ui, row.top, end, figures, LOOK(STYLE_PLAIN));
    else put_text(ui, row.top, x, end - x, figures, LOOK(STYLE_PLAIN));
}

static void paint_details(const Arena *arena, int seat, Rect row) {
    enum { INDENT = 6 };
    Ui *ui = arena->stage.visit->ui;
    const Meet *meet = arena->meet;
    const char *state = state_of(arena, seat),
               *phrase = meet ? meet_phrase(meet, room_member_in(&meet->room, seat)) : NULL;
    const Label gap = gap_of(arena->race, seat),
                label = racer_label(&arena->race->card->entrants[seat].racer);
    put_text(ui, row.top, row.left + INDENT, row.columns - INDENT,
             phrase                  ? phrase
             : state && !*label.text ? state
                                     : label.text,
             phrase ? LOOK_WITH(STYLE_ACCENT, BOLD) : LOOK(STYLE_DIM));
    put_right(ui, row.top, row.left + row.columns, gap.text,
              LOOK(runner_has_finished(arena->race, seat) ? STYLE_GOAL : STYLE_PLAIN));
}

void paint_standings_beside(const Arena *arena) {
    Ui *ui = arena->stage.visit->ui;
    const Rect area = stage_area(&arena->stage);
    const int count = arena->race->card->count, pitch = clamp((area.rows - 1) / count, 1, 3),
              top = area.top + MAX(0, area.rows - count * pitch) / 2;
    Rect row = {top, area.columns + 1, 2, arena->stage.panel_columns - 2};
    put_right(ui, row.top++, row.left + row.columns, pitch > 1 ? "steps" : "steps gap",
              LOOK(STYLE_DIM));
    for (int place = 1; place <= count; place++, row.top += pitch) {
        const int seat = race_seat_in(arena->race, place);
        paint_entry(arena, seat, row, pitch == 1);
        if (pitch > 1) paint_details(arena, seat, (Rect){row.top + 1, row.left, 1, row.columns});
    }
}

/* Where not all fit, the player's own place takes the last entry. */
void paint_standings_row(const Arena *arena) {
    enum { NARROWEST_ENTRY = 12 };
    const Rect window = ui_window(arena->stage.visit->ui);
    const int shown = MIN(arena->race->card->count, window.columns / NARROWEST_ENTRY);
    if (play_area(window).rows != window.rows - 3) return;
    for (int place = 1; place <= shown; place++) {
        const bool own = place == shown && arena->own_seat != NO_SEAT &&
                         arena->race->runners[arena->own_seat].place > shown;
        const int width = window.columns / shown;
        paint_entry(arena, own ? arena->own_seat : race_seat_in(arena->race, place),
                    (Rect){window.rows - 2, (place - 1) * width, 1, width - 1}, true);
    }
}
