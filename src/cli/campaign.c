#include "cli.h"

Status run_campaign(const Request *request, Error *error) {
    Session session = {0};
    Pack pack;
    int level = 0;
    const bool ok = pack_load(&pack, request->values[OPT_LEVELS], error) &&
                    pack_check(&pack, session_progress(&session, request), error) &&
                    request_number(request, OPT_LEVEL, 1, pack.count, &level, error) &&
                    session_open(&session, request, error);
    if (ok)
        ui_campaign(session.ui, &pack, level - 1,
                    request->values[OPT_ALGORITHM] ? request->recipe.algorithm : NULL);
    /* Someone's own pack has its own map, which the title menu does not lead to. */
    while (ok && *pack.folder && ui_level_map(session.ui, &pack)) continue;
    pack_free(&pack);
    return session_finish(&session, ok, error);
}
