/* `campaign`, `daily`, `descent` and `resume`: the commands that start a session from options
 * alone. */
#include "commands.h"

ExitStatus run_campaign(const Args *args, Error *error) {
    App app;
    Pack pack;
    StartRequest start = {.kind = START_CAMPAIGN,
                          .pack = &pack,
                          .algorithm = args->values[OPT_ALGORITHM] ? args->recipe.algorithm : NULL};
    app_init(&app, args);
    const bool ok = pack_load(&pack, args->values[OPT_LEVELS], error) &&
                    pack_check(&pack, app_progress(&app), error) &&
                    args_number(args, OPT_LEVEL, 1, pack.count, &start.level_number, error) &&
                    app_play(&app, &start, error);
    /* The title menu leads only to the built-in levels, so show the map of a --levels pack here. */
    while (ok && *pack.folder && app_choose_level(&app, &pack)) continue;
    pack_free(&pack);
    return app_finish(&app, ok, error);
}

ExitStatus run_daily(const Args *args, Error *error) {
    App app;
    app_init(&app, args);
    return app_finish(&app, app_play_daily(&app, args, error), error);
}

ExitStatus run_descent(const Args *args, Error *error) {
    App app;
    StartRequest start;
    app_init(&app, args);
    const bool ok = args_descent(args, &start, error) && app_play(&app, &start, error);
    return app_finish(&app, ok, error);
}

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
