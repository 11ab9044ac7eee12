/* What a plain game adds to the play loop: its pause, its restart and its result. */
#include "game_screen.h"

static void begin(PlayScreen *play) {
    ((GameScreen *)play)->session = (const GameSession *)play->session;
}

static bool show_other_screen(PlayScreen *play) {
    const bool won = play->pane.board.game->now.outcome == WON;
    if (won) result_screen((GameScreen *)play);
    return won;
}

/* The next change of the clock's digits, or move of the ghost. */
static int64_t next_redraw(const PlayScreen *play) {
    const GameSession *session = ((const GameScreen *)play)->session;
    const Game *game = session->game;
    const int64_t zero = session->timing.started_at;
    if (!game_session_clock_runs(session)) return NEVER;
    uint32_t ghost_moves;
    ghost_at(&session->ghost_race.ghost, game->time, &ghost_moves);
    const uint32_t digits_change =
        game->time +
        (game->time_limit ? (game_time_left(game) - 1) % 1000 + 1 : 1000 - game->time % 1000);
    return MIN(zero + digits_change,
               MAX(zero + ghost_moves, ui_link_free_at(play->pane.screens->ui)));
}

static bool handle_key(PlayScreen *play, Input input, int key_command) {
    GameScreen *screen = (GameScreen *)play;
    Screens *screens = play->pane.screens;
    /* What closed the pause menu was not Escape after all, but the start of this key. */
    if (screen->resumed_by_escape && input.split_escape) key_command = COMMAND_PAUSE;
    screen->resumed_by_escape = false;
    if (screens->playtest && (key_command == COMMAND_PAUSE || key_command == COMMAND_QUIT))
        return play->leaving = true;
    if (key_command != COMMAND_HELP && key_command != COMMAND_PAUSE && key_command != COMMAND_NEW &&
        key_command != COMMAND_RESTART)
        return false;
    /* Each of these shows another screen, and the clock stands still meanwhile. */
    session_pause(play->session, true, ui_now(screens->ui));
    session_save(play->session);
    if (key_command == COMMAND_HELP) game_help_screen(screen);
    else if (key_command == COMMAND_PAUSE) pause_screen(screen, input.key == KEY_CODE_ESCAPE);
    else confirm_and_do(screen, key_command == COMMAND_NEW ? DO_NEW_MAZE : DO_RESTART);
    session_pause(play->session, false, ui_now(screens->ui));
    return true;
}

const ScreenMode GAME_SCREEN = {.size = sizeof(GameScreen),
                                .show_other_screen = show_other_screen,
                                .paint = paint_game,
                                .handle_key = handle_key,
                                .begin = begin,
                                .next_redraw = next_redraw};
