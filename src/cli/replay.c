#include "commands.h"

#include <mazeplay/modes/descent.h>

static bool show_game(App *app, const Text *run, Error *error) {
    Game *game = game_of_run(app->args->operand, run, app_progress(app), error);
    const bool ok = game && app_open(app, error);
    if (ok) replay_screen(&app->screens, game);
    else game_free(game);
    return ok;
}

/* The run is checked before the screen opens, so that an error names its file. */
static bool show_descent(App *app, const char *run, Error *error) {
    Descent descent;
    const bool ok =
        (descent_read(&descent, run, error) || fail_at(error, "%s", app->args->operand)) &&
        app_open(app, error);
    descent_close(&descent);
    if (!ok) return false;
    descent_replay_screen(&app->screens, run);
    ui_quit(app->screens.ui);
    return true;
}

ExitStatus run_replay(const Args *args, Error *error) {
    if (wants_gif(args)) return run_gif(args, error);
    App app;
    Text run = {0};
    app_init(&app, args);
    const bool ok = load_run_text(args, args->operand, &run, error) &&
                    (is_descent_text(text_string(&run)) ? show_descent(&app, trim(run.bytes), error)
                                                        : show_game(&app, &run, error));
    text_free(&run);
    return app_finish(&app, ok, error);
}
