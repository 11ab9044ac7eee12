#include "commands.h"

ExitStatus run_daily(const Args *args, Error *error) {
    App app;
    const StartRequest start = args_daily(args);
    app_init(&app, args);
    return app_finish(&app, app_play(&app, &start, error), error);
}
