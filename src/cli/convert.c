#include "commands.h"

Status run_convert(const Request *request, Error *error) {
    const Format *format;
    Subject subject;
    if (request->values[OPT_SOLUTION]) return run_solve(request, error);
    if (!choose_format(request, &format, error)) return EXIT_TROUBLE;
    const bool ok = subject_load(request, &subject, error) &&
                    print_figure(request->values[OPT_OUTPUT], format,
                                 (Figure){.maze = &subject.maze,
                                          .code = *subject.code.text ? subject.code.text : NULL},
                                 error);
    maze_free(&subject.maze);
    return status_of(ok);
}
