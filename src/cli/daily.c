#include "commands.h"

Status run_daily(const Request *request, Error *error) {
    Session session = {0};
    const bool ok = session_open(&session, request, error);
    if (ok) play_screens(&session.visit, &(Wish){.kind = WISH_DAILY});
    return session_finish(&session, ok, error);
}
