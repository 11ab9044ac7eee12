#include "commands.h"

Status run_campaign(const Request *request, Error *error) {
    Session session = {0};
    Pack pack;
    int level = 0;
    const bool ok = pack_load(&pack, request->values[OPT_LEVELS], error) &&
                    pack_check(&pack, session_progress(&session, request), error) &&
                    request_number(request, OPT_LEVEL, 1, pack.count, &level, error) &&
                    session_open(&session, request, error);
    if (ok)
        play_screens(&session.visit,
                     &(Wish){.kind = WISH_CAMPAIGN,
                             .pack = &pack,
                             .level_number = level,
                             .algorithm = request->values[OPT_ALGORITHM] ? request->recipe.algorithm
                                                                         : NULL});
    /* Someone's own pack has its own map, which the title menu does not lead to. */
    while (ok && *pack.folder && level_map_screen(&session.visit, &pack)) continue;
    pack_free(&pack);
    return session_finish(&session, ok, error);
}
