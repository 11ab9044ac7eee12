#include "commands.h"

#include <mazeplay/formats/import/inputs.h>

#include <signal.h>
#include <stdlib.h>

/* Moves the output files into place. With --json, "no route" is a complete result like
 * any other. */
static ExitStatus finish_outputs(const Args *args, ExitStatus status, Error *error) {
    if (status == EXIT_OK || (status == EXIT_NO_ROUTE && args->values[OPT_JSON]))
        return outputs_commit(error) ? status : EXIT_ERROR;
    outputs_commit_if_new(error);
    return status;
}

int main(int argc, char **argv) {
    /* With these ignored, a closed pipe or a file size limit shows as a failed write. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    Args args;
    Error error = {.text = ""};
    ExitStatus status = EXIT_ERROR;
    if (args_parse(argc, argv, &args, &error))
        status = (args.values[OPT_HELP] || args.values[OPT_VERSION] ? run_help : args.command->run)(
            &args, &error);
    bitmap_free(&args.mask);
    free((void *)args.operands);
    progress_clear();
    status = finish_outputs(&args, status, &error);
    inputs_end();
    if (status != EXIT_OK) print_message(error.text);
    return (int)status;
}
