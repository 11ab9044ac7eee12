#include "commands.h"

ExitStatus run_daily(const Args *args, Error *error) {
    App app;
    const StartRequest start = args_daily(args);
    app_init(&app, args);
    const bool ok = app_open(&app, error) && app_play(&app, &start, error);
    return app_finish(&app, ok, error);
}
