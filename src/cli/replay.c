#include "commands.h"

Status run_replay(const Request *request, Error *error) {
    if (wants_gif(request)) return replay_as_gif(request, error);
    Session session;
    session_begin(&session, request);
    Game *game = load_run(request, request->operand, session_progress(&session), error);
    const bool ok = game && session_open(&session, error);
    if (ok) replay_screen(&session.visit, game);
    else game_free(game);
    return session_finish(&session, ok, error);
}
