#include "commands.h"

Status run_campaign(const Request *request, Error *error) {
    Session session;
    Pack pack;
    Wish wish = {.kind = WISH_CAMPAIGN,
                 .pack = &pack,
                 .algorithm = request->values[OPT_ALGORITHM] ? request->recipe.algorithm : NULL};
    session_begin(&session, request);
    const bool ok = pack_load(&pack, request->values[OPT_LEVELS], error) &&
                    pack_check(&pack, session_progress(&session), error) &&
                    request_number(request, OPT_LEVEL, 1, pack.count, &wish.level_number, error) &&
                    session_open(&session, error) && session_play(&session, &wish, error);
    /* Someone's own pack has its own map, which the title menu does not lead to. */
    while (ok && *pack.folder && session_levels(&session, &pack)) continue;
    pack_free(&pack);
    return session_finish(&session, ok, error);
}
