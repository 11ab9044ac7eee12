#include "commands.h"

ExitStatus run_daily(const Args *request, Error *error) {
    App session;
    app_init(&session, request);
    const bool ok =
        app_open(&session, error) &&
        app_play(&session,
                 &(StartRequest){.kind = request->values[OPT_PUZZLE] ? START_PUZZLE : START_DAILY},
                 error);
    return app_finish(&session, ok, error);
}
