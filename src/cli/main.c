#include "commands.h"

#include <mazeplay/formats/import/inputs.h>

#include <signal.h>

/* In JSON, that there is no route is an answer like any other. */
static Status settle_outputs(const Request *request, Status status, Error *error) {
    if (status == EXIT_DONE || (status == EXIT_NO_ROUTE && request->values[OPT_JSON]))
        return outputs_commit(error) ? status : EXIT_TROUBLE;
    outputs_commit_if_new(error);
    return status;
}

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
    status = settle_outputs(&request, status, &error);
    inputs_end();
    if (status != EXIT_DONE) say(error.text);
    return (int)status;
}
