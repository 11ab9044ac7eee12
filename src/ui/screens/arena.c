/* The maze of a race with everyone in it, for a racer and for a spectator. */
#include "arena.h"

void arena_reset(Arena *arena) {
    stage_reset(&arena->stage);
    arena->stage.remark[0] = '\0';
    arena->followed = NO_SEAT;
    arena->asking = ASKING_NOTHING;
}

/* The leader comes last, and so lies on top. Whoever has finished leaves the goal clear. */
static void set_stage(Arena *arena, int seat) {
    const Race *race = arena->race;
    Stage *stage = &arena->stage;
    stage->match.game = arena_game(arena, seat);
    stage->match.course.level.scenery = race->card->scenery;
    PRINT(stage->match.occasion.title, "%s", race->card->title);
    stage->competitor_count = 0;
    for (int place = race->card->count; place; place--) {
        const int other = race_seat_in(race, place);
        if (other != arena->own_seat && !runner_has_finished(race, other))
            stage->competitors[stage->competitor_count++] = (Competitor){
                race->runners[other].game->now.player, race->runners[other].letter, other};
    }
    stage->panel_columns = standings_columns(arena);
}

/* Where the standings take the row of the message, that takes the row of the keys if it fits. */
static void paint_footer(const Arena *arena, Footer footer) {
    Ui *ui = arena->stage.visit->ui;
    const Rect window = ui_window(ui);
    const bool beside = arena->stage.panel_columns;
    if (beside) paint_standings_beside(arena);
    else paint_standings_row(arena);
    const bool as_usual = beside || text_width(footer.message) > window.columns;
    put_message(ui, as_usual ? footer.message : NULL, footer.look);
    if (as_usual || !*footer.message) put_keys(ui, 1, footer.keys, footer.key_count);
    else put_centred(ui, window.rows - 1, window, footer.message, footer.look);
    talk_paint(arena);
}

void arena_paint_racing(Arena *arena, Footer footer) {
    arena->stage.unfogged = false;
    set_stage(arena, arena->own_seat);
    play_paint_maze(&arena->stage, NULL);
    paint_footer(arena, footer);
}

/* The pieces are as they were dealt, for each racer has moved only their own. */
static void decorate(const View *view, void *context) {
    const Arena *arena = context;
    const Board *board = &arena->stage.match.game->board;
    for (int flat = true; flat >= false; flat--)
        for (size_t i = 0; view->zoom <= ZOOM_FAR && i < board->pieces.count; i++)
            if (piece_lies_flat(&board->pieces.list[i]) == flat &&
                !piece_is(&board->pieces.list[i], PIECE_HUNTER))
                paint_piece(view, &board->pieces, board->pieces.list[i], false);
    const Rect cells =
        view->zoom <= ZOOM_FAR && board->maze.floors > 1 ? view_cells(view) : (Rect){0};
    for (int y = cells.top; y < cells.top + cells.rows; y++)
        for (int x = cells.left; x < cells.left + cells.columns; x++)
            paint_stairs(view, maze_cell(view->maze, x, y, view->floor));
    for (size_t i = 0; i < board->maze.goal_count; i++)
        view_badge(view, board->maze.goals[i], "★", STYLE_GOAL);
    for (int i = 0; i < arena->stage.competitor_count; i++)
        paint_competitor(view, arena->stage.competitors[i]);
    if (arena->own_seat != NO_SEAT && !runner_has_finished(arena->race, arena->own_seat))
        view_badge(view, arena_game(arena, arena->own_seat)->now.player, "@", STYLE_PLAYER);
}

/* Walls that shift are shown as the foremost who is still racing has them. */
static int foremost_racing(const Race *race) {
    int place = 1;
    while (place < race->card->count && runner_has_finished(race, race_seat_in(race, place)))
        place++;
    return race_seat_in(race, place);
}

static void paint_watchers_heading(const Arena *arena) {
    Ui *ui = arena->stage.visit->ui;
    const Card *card = arena->race->card;
    const int seat = arena->followed != NO_SEAT   ? arena->followed
                     : arena->own_seat != NO_SEAT ? arena->own_seat
                                                  : race_seat_in(arena->race, 1);
    char left[128], right[96] = "";
    PRINT(left, "%s%s", arena->meet ? "" : "Replay · ", card->title);
    if (arena->followed != NO_SEAT)
        PRINT_MORE(left, " · following %s", card->entrants[seat].racer.name);
    if (arena->followed != NO_SEAT && stage_is_inside(&arena->stage))
        PRINT(right, "Facing %-5s   ", DIRECTION_NAMES[stage_gaze(&arena->stage).facing]);
    PRINT_MORE(right, "Steps %-3u  ", (unsigned)arena_game(arena, seat)->now.steps);
    PRINT_MORE(right, "Par %u   %s", (unsigned)arena->stage.match.game->board.par,
               time_label((uint32_t)MAX(arena->time, 0), false).text);
    put_blanks(ui, (Rect){0, 0, 1, ui_window(ui).columns});
    put_heading(ui, left, right);
}

void arena_paint_watching(Arena *arena, Footer footer) {
    Stage *stage = &arena->stage;
    stage->unfogged = true;
    set_stage(arena, arena->followed != NO_SEAT ? arena->followed : foremost_racing(arena->race));
    if (arena->followed != NO_SEAT) play_paint_maze(stage, NULL);
    else
        overview_paint(&(View){.ui = stage->visit->ui,
                               .maze = &stage->match.game->board.maze,
                               .zoom = ZOOM_CLOSE,
                               .area = stage_area(stage),
                               .scenery = arena->race->card->scenery},
                       decorate, arena);
    paint_watchers_heading(arena);
    paint_footer(arena, footer);
}

bool arena_look_about(Arena *arena, Input input, int command) {
    const Arrow arrow = ui_arrow(arena->stage.visit->ui, input);
    const int stops = arena->race->card->count + 1;
    if (input.key == KEY_CODE_TAB || arrow == ARROW_DOWN || arrow == ARROW_UP) {
        arena->followed = cycle(arena->followed + 1, arrow == ARROW_UP ? -1 : 1, stops) - 1;
        stage_reset(&arena->stage);
        return true;
    }
    if (command == COMMAND_VIEW && arena->followed == NO_SEAT)
        arena->followed = foremost_racing(arena->race);
    if (arena->followed == NO_SEAT) return false;
    set_stage(arena, arena->followed);
    return stage_adjust(&arena->stage, command);
}
