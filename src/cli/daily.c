#include "commands.h"

Status run_daily(const Request *request, Error *error) {
    Session session;
    session_begin(&session, request);
    const bool ok =
        session_open(&session, error) &&
        session_play(&session,
                     &(Wish){.kind = request->values[OPT_PUZZLE] ? WISH_PUZZLE : WISH_DAILY},
                     error);
    return session_finish(&session, ok, error);
}
