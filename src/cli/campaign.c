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
