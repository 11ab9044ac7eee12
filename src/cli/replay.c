#include "commands.h"

ExitStatus run_replay(const Args *args, Error *error) {
    if (wants_gif(args)) return replay_as_gif(args, error);
    App app;
    app_init(&app, args);
    Game *game = load_run(args, args->operand, app_progress(&app), error);
    const bool ok = game && app_open(&app, error);
    if (ok) replay_screen(&app.screens, game);
    else game_free(game);
    return app_finish(&app, ok, error);
}
