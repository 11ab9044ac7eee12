#include "cli.h"

Status run_resume(const Request *request, Error *error) {
    Session session = {0};
    SavedGame saved;
    bool ok = session_prepare(&session, request, error);
    if (ok && !store_saved_games(session.options.store, &saved, 1))
        ok = fail(error, "no saved game to resume%s%s", session.options.notice ? ". " : "",
                  session.notice.text);
    if ((ok = ok && session_show(&session, error))) ui_resume(session.ui, &saved);
    return session_finish(&session, ok, error);
}
