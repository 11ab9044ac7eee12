#include "commands.h"

ExitStatus run_descent(const Args *args, Error *error) {
    App app;
    StartRequest start;
    app_init(&app, args);
    const bool ok = args_descent(args, &start, error) && app_play(&app, &start, error);
    return app_finish(&app, ok, error);
}
