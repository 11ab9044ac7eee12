#include "commands.h"
#include "errand.h"

Status run_descent(const Request *request, Error *error) {
    Session session;
    Wish wish;
    session_begin(&session, request);
    const bool ok = descent_wish(request->values[OPT_SEED], request->values[OPT_GRADE],
                                 request->values[OPT_DAILY], &wish, error) &&
                    session_open(&session, error) && session_play(&session, &wish, error);
    return session_finish(&session, ok, error);
}
