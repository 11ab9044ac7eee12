#include "commands.h"

#include <signal.h>

int main(int argc, char **argv) {
    /* A closed pipe and a file size limit then show as failed writes. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    Request request;
    Error error = {.text = ""};
    Status status = EXIT_TROUBLE;
    if (request_parse(argc, argv, &request, &error))
        status = (request.values[OPT_HELP] || request.values[OPT_VERSION]
                      ? run_help
                      : request.command->run)(&request, &error);
    bitmap_free(&request.mask);
    progress_clear();
    if (status != EXIT_DONE) say(error.text);
    return (int)status;
}
