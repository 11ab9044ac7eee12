#include "commands.h"

static ExitStatus convert_one(const Args *request, const ExportFormat *format,
                              const LoadedGame *subject, const Output *output, Error *error) {
    (void)request;
    return exit_status(print_to_output(output, format, subject->figure, error));
}

ExitStatus run_convert(const Args *request, Error *error) {
    const ExportFormat *format;
    if (request->values[OPT_SOLUTION]) return run_solve(request, error);
    return choose_format(request, &format, error)
               ? for_each_game(request, format, false, convert_one, error)
               : EXIT_ERROR;
}
