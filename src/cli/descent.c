#include "commands.h"
#include "errand.h"

ExitStatus run_descent(const Args *request, Error *error) {
    App session;
    StartRequest start;
    app_init(&session, request);
    const bool ok = descent_wish(request->values[OPT_SEED], request->values[OPT_GRADE],
                                 request->values[OPT_DAILY], &start, error) &&
                    app_open(&session, error) && app_play(&session, &start, error);
    return app_finish(&session, ok, error);
}
