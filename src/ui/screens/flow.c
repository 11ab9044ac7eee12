/* Which screen follows which, for as long as a match lasts. */
#include "pane.h"

#include <mazeplay/modes/descent.h>

static bool go_onward(BoardPane *pane) {
    GameSession *session = &pane->match;
    const AfterWin after_win = game_session_after_win(session);
    Error error;
    if (after_win == THEN_NOTHING ||
        (after_win == THEN_ENDING && !ending_screen(pane->screens, session->source.pack)))
        return false;
    if (game_session_next(session, &error)) return true;
    screens_report(pane->screens, &error);
    return false;
}

bool play_screens(Screens *screens, const StartRequest *start) {
    if (start_is_descent(start)) return descent_screens(screens, start);
    BoardPane pane = {.screens = screens};
    Error error;
    const bool opened = game_session_open(&pane.match, screens->player, start, &error);
    if (!opened) screens_report(screens, &error);
    for (bool playing = opened; playing;) {
        pane_reset(&pane);
        Next next = play_screen(&pane);
        if (next == NEXT_RESULT) next = result_screen(&pane);
        if (next == NEXT_AGAIN) game_session_restart(&pane.match);
        if (next == NEXT_MAZE && !game_session_new_maze(&pane.match, &error))
            screens_report(screens, &error);
        playing = next == NEXT_ONWARD ? go_onward(&pane) : next != NEXT_LEAVE;
    }
    game_session_close(&pane.match);
    return opened;
}
