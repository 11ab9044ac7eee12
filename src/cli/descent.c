#include "commands.h"
#include "errand.h"

ExitStatus run_descent(const Args *args, Error *error) {
    App app;
    StartRequest start;
    app_init(&app, args);
    const bool ok = descent_wish(args->values[OPT_SEED], args->values[OPT_GRADE],
                                 args->values[OPT_DAILY], &start, error) &&
                    app_open(&app, error) && app_play(&app, &start, error);
    return app_finish(&app, ok, error);
}
