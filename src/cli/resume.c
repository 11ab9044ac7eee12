#include "commands.h"

ExitStatus run_resume(const Args *args, Error *error) {
    App app;
    app_init(&app, args);
    SavedGame saved;
    bool ok = app_load(&app, error);
    if (ok && !store_saved_games(app.player.store, &saved, 1)) {
        Error problem = {.text = ""};
        const bool unread = store_problem(app.player.store, &problem);
        ok = fail(error, "no saved game to resume%s%s", unread ? ". Not saving: " : "",
                  problem.text);
    }
    ok = ok && app_show(&app, error) &&
         app_play(&app, &(StartRequest){.kind = START_SAVED, .saved = &saved}, error);
    return app_finish(&app, ok, error);
}
