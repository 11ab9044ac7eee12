#include "commands.h"

ExitStatus run_campaign(const Args *request, Error *error) {
    App session;
    Pack pack;
    StartRequest start = {.kind = START_CAMPAIGN,
                          .pack = &pack,
                          .algorithm =
                              request->values[OPT_ALGORITHM] ? request->recipe.algorithm : NULL};
    app_init(&session, request);
    const bool ok = pack_load(&pack, request->values[OPT_LEVELS], error) &&
                    pack_check(&pack, app_progress(&session), error) &&
                    args_number(request, OPT_LEVEL, 1, pack.count, &start.level_number, error) &&
                    app_open(&session, error) && app_play(&session, &start, error);
    /* Someone's own pack has its own map, which the title menu does not lead to. */
    while (ok && *pack.folder && app_choose_level(&session, &pack)) continue;
    pack_free(&pack);
    return app_finish(&session, ok, error);
}
