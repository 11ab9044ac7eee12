/* A spool file that parses gives the same jobs after it is written and parsed again. */
#include "../../src/store/job.h"
#include "fuzz.h"

static char *print(const Job *first, size_t *length) {
    char *text = NULL;
    const Job *last = first;
    while (last->next) last = last->next;
    FILE *out = open_memstream(&text, length);
    require(out);
    jobs_print(out, first, last);
    require(fclose(out) == 0);
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Job *jobs, *again;
    Error error = {.text = ""};
    if (!jobs_parse((const char *)data, size, &jobs, &error)) require_printable(&error);
    else if (jobs) {
        size_t length;
        char *text = print(jobs, &length);
        require(jobs_parse(text, length, &again, &error) && again);
        char *second = print(again, &length);
        require(strcmp(text, second) == 0);
        free(text);
        free(second);
        jobs_free(again);
    }
    jobs_free(jobs);
    return 0;
}
