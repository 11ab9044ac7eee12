#include "commands.h"

ExitStatus run_daily(const Args *args, Error *error) {
    App app;
    app_init(&app, args);
    const bool ok =
        app_open(&app, error) &&
        app_play(&app,
                 &(StartRequest){.kind = args->values[OPT_PUZZLE] ? START_PUZZLE : START_DAILY},
                 error);
    return app_finish(&app, ok, error);
}
