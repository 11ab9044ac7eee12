#include "commands.h"

ExitStatus run_resume(const Args *request, Error *error) {
    App session;
    app_init(&session, request);
    SavedGame saved;
    bool ok = app_load(&session, error);
    if (ok && !store_saved_games(session.seat.store, &saved, 1)) {
        Error problem = {.text = ""};
        const bool unread = store_problem(session.seat.store, &problem);
        ok = fail(error, "no saved game to resume%s%s", unread ? ". Not saving: " : "",
                  problem.text);
    }
    ok = ok && app_show(&session, error) &&
         app_play(&session, &(StartRequest){.kind = START_SAVED, .saved = &saved}, error);
    return app_finish(&session, ok, error);
}
