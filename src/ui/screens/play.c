/* The keys of a game in progress. */
#include "stage.h"

typedef struct {
    Stage *stage;
    bool resumed_by_escape;
    bool runs_next; /* the last key was the one for that */
} Play;

/* The next change of the clock's digits, move of the ghost, or save. */
static int64_t next_wake(const Stage *stage) {
    const Match *match = &stage->match;
    const Timing *timing = &match->timing;
    const Game *game = match->game;
    const int64_t frame_due = stage_next_frame(stage);
    if (frame_due != NEVER) return frame_due;
    if (!match_clock_runs(match)) return timing->save_due;
    uint32_t ghost_moves;
    ghost_at(&match->rival.ghost, game->time, &ghost_moves);
    const uint32_t digits_change =
        game->time +
        (game->time_limit ? (game_time_left(game) - 1) % 1000 + 1 : 1000 - game->time % 1000);
    const int64_t ghost_due = MAX(timing->zero + ghost_moves, ui_line_free(stage->visit->ui));
    return MIN(MIN(timing->zero + digits_change, ghost_due), timing->save_due);
}

static void act(Stage *stage, Input input, int command) {
    Order order;
    Events events;
    Error error;
    if (!stage_steer(stage, input, command, &order)) return;
    stage_expect_order(stage);
    if (match_act(&stage->match, order, ui_now(stage->visit->ui), &events, &error))
        PRINT(stage->remark, "%s", stage->match.news);
    else visit_report(stage->visit, &error);
    stage_show_order(stage, order, events);
}

/* For the commands that show another screen. The clock stands still meanwhile. */
static Next step_aside(Play *play, Input input, int command) {
    Stage *stage = play->stage;
    Next next = NEXT_STAY;
    match_save(&stage->match);
    match_hold(&stage->match);
    if (command == COMMAND_HELP) help_screen(stage->visit);
    else if (command == COMMAND_PAUSE)
        next = pause_screen(stage, input.key == KEY_CODE_ESCAPE, &play->resumed_by_escape);
    else next = confirm_loss(stage, command == COMMAND_NEW ? NEXT_MAZE : NEXT_AGAIN);
    if (next == NEXT_AGAIN) {
        match_restart(&stage->match);
        stage_reset(stage);
    }
    match_tick(&stage->match, ui_now(stage->visit->ui));
    return next == NEXT_AGAIN ? NEXT_STAY : next;
}

static Next respond(Play *play, Input input) {
    Stage *stage = play->stage;
    Ui *ui = stage->visit->ui;
    int command = ui_command(ui, &input);
    /* What closed the pause menu was no Escape, but the start of this key. */
    if (play->resumed_by_escape && input.rejoined) command = COMMAND_PAUSE;
    play->resumed_by_escape = false;
    input.run |= play->runs_next;
    play->runs_next = command == COMMAND_RUN && !play->runs_next;
    PRINT(stage->remark, "%s", play->runs_next ? "Run which way?" : "");
    if (stage->map && input.key == KEY_CODE_ESCAPE) command = COMMAND_MAP;
    if (stage->visit->on_trial && (command == COMMAND_PAUSE || command == COMMAND_QUIT))
        return NEXT_LEAVE;
    switch (command) {
    case COMMAND_RUN: break;
    case COMMAND_QUIT: ui_leave(ui); break;
    case COMMAND_HELP:
    case COMMAND_PAUSE:
    case COMMAND_NEW:
    case COMMAND_RESTART: return step_aside(play, input, command);
    default:
        if (!stage_adjust(stage, command)) act(stage, input, command);
    }
    return NEXT_STAY;
}

Next play_screen(Stage *stage) {
    Ui *ui = stage->visit->ui;
    Match *match = &stage->match;
    Play play = {.stage = stage};
    Next next = NEXT_STAY;
    stage->remark[0] = '\0';
    match_hold(match);
    while (next == NEXT_STAY && match->game->now.outcome != WON) {
        const Input input = ui_next(ui, play_paint, stage, next_wake(stage));
        /* A resumed game waits for the player's first key. */
        if (input.kind != INPUT_TIME || !match->timing.held) match_tick(match, ui_now(ui));
        if (input.kind == INPUT_KEY || input.kind == INPUT_CLICK) next = respond(&play, input);
        if (ui_is_stopping(ui)) match_save(match);
        if (ui_is_leaving(ui)) next = NEXT_LEAVE;
    }
    return next == NEXT_STAY ? NEXT_RESULT : next;
}
