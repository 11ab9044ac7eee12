/* What the screens of every mode ask of their session. */
#include "play.h"

#include <string.h>

bool play_command(PlayScreen *play, Command command) {
    BoardPane *pane = &play->pane;
    Session *session = play->session;
    const bool moves = command.kind <= DO_UNDO;
    Error error;
    if (moves) pane_before_move(pane);
    if (pane_is_looking(pane)) pane->look.mode = LOOK_OFF;
    /* Keys can come faster than frames, and viewers should see the end of a game. */
    if (command.kind >= DO_RESTART) broadcast_update(&play->broadcast);
    const bool ok = session_act(session, command, ui_now(pane->screens->ui), &error);
    pane->board = session_describe(session);
    if (session->change != SAME_ATTEMPT) pane_reset(pane);
    else if (moves) pane_after_move(pane, command.kind, session->events);
    else pane_animate_moves(pane, 0);
    if (play->mode->after_command) play->mode->after_command(play, ok ? NULL : &error);
    else if (ok) PRINT(pane->message, "%s", session->message.text);
    else ui_report_error(pane->screens->ui, &error);
    return ok;
}

const Route *play_hint(PlayScreen *play) {
    const Route *plan;
    Error error;
    if (!session_hint(play->session, &plan, &error))
        ui_report_error(play->pane.screens->ui, &error);
    return plan;
}

void play_export(const PlayScreen *play) {
    Ui *ui = play->pane.screens->ui;
    char path[PATH_SIZE], line[PATH_SIZE + 16];
    Error error;
    if (!session_export(play->session, path, &error)) {
        ui_report_error(ui, &error);
        return;
    }
    make_printable(PRINT(line, "Written to %s", path));
    /* The whole path would be broken over two rows. */
    ui_notify(ui, "Written to %s. The full path is printed when you quit.", strrchr(line, '/') + 1);
    ui_add_exit_message(ui, line);
}
