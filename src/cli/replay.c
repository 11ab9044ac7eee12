#include "commands.h"

ExitStatus run_replay(const Args *request, Error *error) {
    if (wants_gif(request)) return replay_as_gif(request, error);
    App session;
    app_init(&session, request);
    Game *game = load_run(request, request->operand, app_progress(&session), error);
    const bool ok = game && app_open(&session, error);
    if (ok) replay_screen(&session.visit, game);
    else game_free(game);
    return app_finish(&session, ok, error);
}
