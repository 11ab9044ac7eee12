/* The keys of a game in progress. */
#include "pane.h"

typedef struct {
    BoardPane *stage;
    bool resumed_by_escape;
    bool runs_next; /* the last key was the one for that */
} Play;

/* The next change of the clock's digits, move of the ghost, or save. */
static int64_t next_wake(const BoardPane *pane) {
    const GameSession *session = &pane->match;
    const Timing *timing = &session->timing;
    const Game *game = session->game;
    const int64_t frame_due = pane_next_frame(pane);
    if (frame_due != NEVER) return frame_due;
    if (!game_session_clock_runs(session)) return timing->save_due;
    uint32_t ghost_moves;
    ghost_at(&session->ghost_race.ghost, game->time, &ghost_moves);
    const uint32_t digits_change =
        game->time +
        (game->time_limit ? (game_time_left(game) - 1) % 1000 + 1 : 1000 - game->time % 1000);
    const int64_t ghost_due =
        MAX(timing->started_at + ghost_moves, ui_link_free_at(pane->screens->ui));
    return MIN(MIN(timing->started_at + digits_change, ghost_due), timing->save_due);
}

static void act(BoardPane *pane, Input input, int command) {
    Command order;
    Events events;
    Error error;
    if (!pane_key_to_command(pane, input, command, &order)) return;
    pane_before_command(pane);
    if (game_session_act(&pane->match, order, ui_now(pane->screens->ui), &events, &error))
        PRINT(pane->message, "%s", pane->match.message);
    else screens_report(pane->screens, &error);
    pane_after_command(pane, order, events);
}

/* For the commands that show another screen. The clock stands still meanwhile. */
static Next step_aside(Play *play, Input input, int command) {
    BoardPane *pane = play->stage;
    Next next = NEXT_STAY;
    game_session_save(&pane->match);
    game_session_pause(&pane->match);
    if (command == COMMAND_HELP) help_screen(pane->screens);
    else if (command == COMMAND_PAUSE)
        next = pause_screen(pane, input.key == KEY_CODE_ESCAPE, &play->resumed_by_escape);
    else next = confirm_loss(pane, command == COMMAND_NEW ? NEXT_MAZE : NEXT_AGAIN);
    if (next == NEXT_AGAIN) {
        game_session_restart(&pane->match);
        pane_reset(pane);
    }
    game_session_tick(&pane->match, ui_now(pane->screens->ui));
    return next == NEXT_AGAIN ? NEXT_STAY : next;
}

static Next respond(Play *play, Input input) {
    BoardPane *pane = play->stage;
    Ui *ui = pane->screens->ui;
    int command = ui_command(ui, &input);
    /* What closed the pause menu was no Escape, but the start of this key. */
    if (play->resumed_by_escape && input.split_escape) command = COMMAND_PAUSE;
    play->resumed_by_escape = false;
    input.run |= play->runs_next;
    play->runs_next = command == COMMAND_RUN && !play->runs_next;
    PRINT(pane->message, "%s", play->runs_next ? "Run which way?" : "");
    if (pane->map_open && input.key == KEY_CODE_ESCAPE) command = COMMAND_MAP;
    if (pane->screens->playtest && (command == COMMAND_PAUSE || command == COMMAND_QUIT))
        return NEXT_LEAVE;
    switch (command) {
    case COMMAND_RUN: break;
    case COMMAND_QUIT: ui_quit(ui); break;
    case COMMAND_HELP:
    case COMMAND_PAUSE:
    case COMMAND_NEW:
    case COMMAND_RESTART: return step_aside(play, input, command);
    default:
        if (!pane_handle_view_key(pane, command)) act(pane, input, command);
    }
    return NEXT_STAY;
}

Next play_screen(BoardPane *pane) {
    Ui *ui = pane->screens->ui;
    GameSession *session = &pane->match;
    Play play = {.stage = pane};
    Next next = NEXT_STAY;
    pane->message[0] = '\0';
    game_session_pause(session);
    while (next == NEXT_STAY && session->game->now.outcome != WON) {
        const Input input = ui_next_input(ui, play_paint, pane, next_wake(pane));
        /* A resumed game waits for the player's first key. */
        if (input.kind != INPUT_TIMEOUT || !session->timing.paused)
            game_session_tick(session, ui_now(ui));
        if (input.kind == INPUT_KEY || input.kind == INPUT_CLICK) next = respond(&play, input);
        if (ui_is_suspending(ui)) game_session_save(session);
        if (ui_is_quitting(ui)) next = NEXT_LEAVE;
    }
    return next == NEXT_STAY ? NEXT_RESULT : next;
}
