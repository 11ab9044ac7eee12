#include "commands.h"

Status run_resume(const Request *request, Error *error) {
    Session session;
    session_begin(&session, request);
    SavedGame saved;
    bool ok = session_prepare(&session, error);
    if (ok && !store_saved_games(session.seat.store, &saved, 1)) {
        Error problem = {.text = ""};
        const bool unread = store_problem(session.seat.store, &problem);
        ok = fail(error, "no saved game to resume%s%s", unread ? ". Not saving: " : "",
                  problem.text);
    }
    ok = ok && session_show(&session, error) &&
         session_play(&session, &(Wish){.kind = WISH_SAVED, .saved = &saved}, error);
    return session_finish(&session, ok, error);
}
