#include "commands.h"

static Status convert_one(const Request *request, const Format *format, const Subject *subject,
                          const Output *output, Error *error) {
    (void)request;
    return status_of(print_to_output(output, format, subject->figure, error));
}

Status run_convert(const Request *request, Error *error) {
    const Format *format;
    if (request->values[OPT_SOLUTION]) return run_solve(request, error);
    return choose_format(request, &format, error)
               ? answer_each(request, format, false, convert_one, error)
               : EXIT_TROUBLE;
}
