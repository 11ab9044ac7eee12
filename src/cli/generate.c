#include "commands.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const Request *request;
    const Format *format;
    int count;
    Source source; /* of the next game */
    ShortCode first;
} Batch;

/* Seeds may have been skipped, so the next follows from the game's own. */
static void move_on(Batch *batch, const Subject *subject) {
    Draft *draft = &batch->source.draft;
    Error ignored;
    if (!*batch->first.text && draft->generated)
        PRINT(batch->first.text, "%s", subject->figure.code);
    if (subject->game && draft->generated)
        code_parse(subject->game->board.name.text, &draft->recipe, &ignored);
    draft->recipe.seed++;
}

/* To `output` if that is not NULL, else to a file of its own. */
static bool print_one(Batch *batch, const Output *output, const char *path, Error *error) {
    Subject subject;
    Solution solution = {0};
    bool ok = subject_make(batch->request, batch->format, &batch->source, &subject, error) &&
              (!batch->request->values[OPT_SOLUTION] ||
               subject_solve(&subject, SHORTEST_ROUTE, &solution, error));
    Figure figure = subject.figure;
    if (solution.verdict == SOLVED) figure.route = &solution.route;
    ok = ok && (output ? print_to_output(output, batch->format, figure, error)
                       : print_figure(path, batch->format, figure, error));
    if (ok) move_on(batch, &subject);
    route_free(&solution.route);
    subject_free(&subject);
    return ok;
}

/* maze.png gives maze-01.png to maze-12.png. */
static bool print_numbered(Batch *batch, Error *error) {
    const char *path = batch->request->values[OPT_OUTPUT];
    struct stat about;
    if (!path || strcmp(path, "-") == 0 || (stat(path, &about) == 0 && !S_ISREG(about.st_mode)))
        return fail(error,
                    "several pictures need a file each; give -o FILE, and they will be numbered");
    const char *slash = strrchr(path, '/'), *dot = strrchr(slash ? slash : path, '.');
    const int stem = (int)(dot ? (size_t)(dot - path) : strlen(path));
    char digits[16];
    bool ok = true;
    PRINT(digits, "%d", batch->count);
    for (int i = 0; ok && i < batch->count; i++) {
        Text name = {0};
        text_addf(&name, "%.*s-%0*d%s", stem, path, (int)strlen(digits), i + 1, path + stem);
        ok = text_ok(&name, error) && print_one(batch, NULL, name.bytes, error);
        text_free(&name);
    }
    return ok;
}

static bool print_together(Batch *batch, Error *error) {
    Output output;
    if (!print_open(&output, batch->request->values[OPT_OUTPUT], error)) return false;
    bool ok = true;
    for (int i = 0; ok && i < batch->count && !ferror(output.stream); i++) {
        if (i && !batch->format->one_line) putc('\n', output.stream);
        ok = print_one(batch, &output, NULL, error) &&
             report_progress(output.terminal ? NULL : progress_for("Generating"), (uint64_t)i,
                             (uint64_t)batch->count, error);
    }
    return print_close(&output, ok, error);
}

static bool prepare(Batch *batch, Error *error) {
    const Request *request = batch->request;
    Draft *draft = &batch->source.draft;
    if (!check_code_or_file(request->operand, error) ||
        !source_find(request, progress_for("Reading"), &batch->source, error) ||
        !choose_format(request, &batch->format, error) ||
        !request_number(request, OPT_COUNT, 1, INT32_MAX, &batch->count, error))
        return false;
    if (!draft->generated)
        return batch->count == 1 || fail(error, "--count needs seeds, and a drawn maze has none");
    batch->source.any_seed |= batch->count > 1;
    use_print_size(&draft->recipe);
    return rules_check(&draft->rules, &draft->recipe, error);
}

Status run_generate(const Request *request, Error *error) {
    Batch batch = {.request = request, .count = 1};
    const bool ok =
        prepare(&batch, error) &&
        (batch.format->picture && batch.count > 1 ? print_numbered : print_together)(&batch, error);
    source_free(&batch.source);
    /* Otherwise a maze that someone likes could never be had again. */
    if (ok && !request->operand && !request->values[OPT_SEED] && !batch.format->one_line &&
        isatty(STDERR_FILENO)) {
        progress_clear();
        fprintf(stderr, "%s\n", batch.first.text);
    }
    return status_of(ok);
}
