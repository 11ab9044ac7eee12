/* The keys of a game in progress, its clock, and when it is saved. */
#include "match.h"

/* Well inside the second that a kill may cost, yet a held key is not a write for each step. */
enum { SAVE_AFTER_MS = 300 };

typedef struct {
    Match *match;
    int64_t save_due;
    bool resumed_by_escape;
    bool runs_next; /* the last key was the one for that */
} Play;

static bool clock_runs(const Game *game) {
    return game->started && game->now.outcome == PLAYING;
}

static void hold_clock(Match *match) {
    match->clock_zero = ui_now(match->ui) - match->game->time;
}

static void tick(Match *match) {
    if (clock_runs(match->game))
        game_set_time(match->game, (uint32_t)MIN(ui_now(match->ui) - match->clock_zero, INT32_MAX));
    else hold_clock(match);
}

static void save(Play *play) {
    const Match *match = play->match;
    store_save(match->ui->options->store, match->id, &match->occasion, match->game);
    play->save_due = NEVER;
}

/* The next change of the clock's digits, move of the ghost, or save. */
static int64_t next_wake(const Play *play) {
    const Match *match = play->match;
    const Game *game = match->game;
    if (!clock_runs(game)) return play->save_due;
    uint32_t ghost_moves;
    ghost_at(&match->ghost, game->time, &ghost_moves);
    const uint32_t digits_change =
        game->time +
        (game->time_limit ? (game_time_left(game) - 1) % 1000 + 1 : 1000 - game->time % 1000);
    const int64_t ghost_due = MAX(match->clock_zero + ghost_moves, match->ui->line_free);
    return MIN(MIN(match->clock_zero + digits_change, ghost_due), play->save_due);
}

static void describe_move(Match *match, Position before, Direction way) {
    const Board *board = &match->game->board;
    const Position *now = &match->game->now;
    const Cell next = now->player + board->maze.step[way];
    const int door = maze_is_open(&board->maze, now->player, way) && now->steps == before.steps &&
                             board_blocks(board, now, next)
                         ? pieces_at(&board->pieces, next)->id
                         : -1;
    const int gems = board_gems_left(board, now->held);
    if (door >= 0) PRINT(match->event, "Door %c is locked. Find key %c.", 'A' + door, 'a' + door);
    else if (gems && maze_is_goal(&board->maze, now->player))
        PRINT(match->event, "The exit opens once you have every gem: %d to go.", gems);
    else if (gems < board_gems_left(board, before.held) && !gems)
        PRINT(match->event, "That was the last gem. The exit is open!");
    for (int i = 0; i < board->rules.of[RULE_KEYS]; i++)
        if ((now->held & ~before.held) >> i & 1)
            PRINT(match->event, "You have key %c. Door %c is open.", 'a' + i, 'A' + i);
}

static bool act(Match *match, Input input, int command, Error *error) {
    Game *game = match->game;
    const Position before = game->now;
    const Cell clicked = input.kind == INPUT_CLICK && !match->map && match->camera_placed
                             ? view_cell_at(&match->view, input.y, input.x)
                             : NO_CELL;
    char code = 0;
    if (command >= NORTH && command <= WAIT) code = DIRECTION_LETTERS[command];
    if (command == COMMAND_UNDO) code = ACTION_UNDO;
    if (command == COMMAND_FLAG) code = ACTION_FLAG;
    if (command == COMMAND_HINT) code = HINT_LETTERS[(game->hint + 1) % HINT_MODES];
    /* Or each restart would give ten more steps of help for the same one star. */
    if (command == COMMAND_HINT && game->hint == HINT_OFF && game->strongest_hint != HINT_OFF &&
        !game_carry_hints(game, 1, error))
        return false;
    /* A click on the stairs that the player stands on takes them. */
    if (clicked == before.player)
        code = DIRECTION_LETTERS[maze_is_open(&game->board.maze, clicked, UP) ? UP : DOWN];
    const bool moves = command >= NORTH && command < UP;
    const bool ok = moves && input.run ? game_run(game, (Direction)command, error)
                    : code             ? game_act(game, (Action){game->time, code}, error)
                                       : clicked == NO_CELL || game_walk_to(game, clicked, error);
    if (command != COMMAND_UNDO && (code || clicked))
        describe_move(match, before,
                      command >= NORTH && command < WAIT ? (Direction)command : WAIT);
    return ok;
}

static void zoom(Match *match, int change) {
    match->view.zoom =
        (Zoom)clamp((int)match->view.zoom + change, ZOOM_CLOSE, (int)view_farthest(match->ui));
    match->zoom_chosen = true;
    match->camera_placed = match->map = false;
}

/* For the commands that show another screen. The clock stands still meanwhile. */
static Next step_aside(Play *play, Input input, int command) {
    Match *match = play->match;
    Next next = NEXT_STAY;
    save(play);
    if (command == COMMAND_HELP) help_screen(match->ui);
    else if (command == COMMAND_PAUSE)
        next = pause_screen(match, input.key == KEY_CODE_ESCAPE, &play->resumed_by_escape);
    else next = confirm_loss(match, command == COMMAND_NEW ? NEXT_MAZE : NEXT_AGAIN);
    if (next == NEXT_AGAIN) {
        match_restart(match);
        save(play);
    }
    hold_clock(match);
    return next == NEXT_AGAIN ? NEXT_STAY : next;
}

static Next respond(Play *play, Input input) {
    Match *match = play->match;
    Ui *ui = match->ui;
    int command = ui_command(ui, &input);
    Error error;
    /* What closed the pause menu was no Escape, but the start of this key. */
    if (play->resumed_by_escape && input.rejoined) command = COMMAND_PAUSE;
    play->resumed_by_escape = false;
    input.run |= play->runs_next;
    play->runs_next = command == COMMAND_RUN && !play->runs_next;
    PRINT(match->event, "%s", play->runs_next ? "Run which way?" : "");
    if (match->map && input.key == KEY_CODE_ESCAPE) command = COMMAND_MAP;
    switch (command) {
    case COMMAND_RUN: break;
    case COMMAND_QUIT: ui->leaving = true; break;
    case COMMAND_MAP:
        match->map = !match->map;
        match->camera_placed = false;
        break;
    case COMMAND_ZOOM_IN: zoom(match, -1); break;
    case COMMAND_ZOOM_OUT: zoom(match, 1); break;
    case COMMAND_HELP:
    case COMMAND_PAUSE:
    case COMMAND_NEW:
    case COMMAND_RESTART: return step_aside(play, input, command);
    default:
        if (ui->options->shared &&
            match->game->journal.count >=
                (match->game->board.lively ? HOSTED_LIVELY_ACTIONS : HOSTED_ACTIONS))
            ui_notify(ui, "This game is longer than the server allows. Restart it to go on.");
        else if (!act(match, input, command, &error)) ui_report(ui, &error);
        play->save_due = MIN(play->save_due, ui_now(ui) + SAVE_AFTER_MS);
    }
    return NEXT_STAY;
}

Next play_screen(Match *match) {
    Ui *ui = match->ui;
    Play play = {.match = match, .save_due = NEVER};
    Next next = NEXT_STAY;
    match->event[0] = '\0';
    match_share_hints(match);
    if (match->game->now.outcome != WON) save(&play);
    /* A resumed game waits for the player's first key. */
    bool waiting = true;
    while (next == NEXT_STAY && match->game->now.outcome != WON) {
        const Input input = ui_next(ui, play_paint, match, waiting ? NEVER : next_wake(&play));
        if (waiting) hold_clock(match);
        waiting = waiting && input.kind == INPUT_TIME;
        tick(match);
        const int ceiling = game_hint_ceiling(match->game);
        if (input.kind == INPUT_KEY || input.kind == INPUT_CLICK) next = respond(&play, input);
        if (game_hint_ceiling(match->game) != ceiling) match_share_hints(match);
        if (match->game->now.outcome == WON) break;
        if (ui->leaving) next = NEXT_LEAVE;
        if (next == NEXT_LEAVE || ui->stop || ui_now(ui) >= play.save_due) save(&play);
    }
    return next == NEXT_STAY ? NEXT_RESULT : next;
}
