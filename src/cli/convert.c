#include "commands.h"

static ExitStatus convert_one(const Args *args, const ExportFormat *format,
                              const LoadedGame *loaded, const Output *output, Error *error) {
    return exit_status(print_maze(args, output, format, loaded->document, error));
}

ExitStatus run_convert(const Args *args, Error *error) {
    const ExportFormat *format;
    if (args->values[OPT_SOLUTION]) return run_solve(args, error);
    return choose_format(args, &format, error)
               ? for_each_game(args, format, false, convert_one, error)
               : EXIT_ERROR;
}
