#include "answers.h"
#include "commands.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PUZZLE, ANSWER, OUTPUT_COUNT };

typedef struct {
    const Args *args;
    const ExportFormat *format;
    int count, output_count;
    GameSource source; /* of the next game */
    ShortCode first;
    Output outputs[OUTPUT_COUNT];
    bool unsolved; /* a route was asked for, and `no_route` says why there is none */
    Error no_route;
} GenerateJob;

static void remember_first_code(GenerateJob *batch, const LoadedGame *subject) {
    const Recipe *recipe = &batch->source.draft.recipe;
    if (*batch->first.text) return;
    if (recipe->mask) PRINT(batch->first.text, "--seed %" PRIu64, recipe->seed);
    else if (subject->figure.code) PRINT(batch->first.text, "%s", subject->figure.code);
}

static bool print_one(GenerateJob *batch, Error *error) {
    const bool solved = batch->args->values[OPT_SOLUTION];
    Draft *draft = &batch->source.draft;
    LoadedGame subject;
    Solution solution = {0};
    bool ok =
        loaded_game_make(batch->args, batch->format, &batch->source, &subject, error) &&
        check_format_holds(batch->format, &subject, solved, error) &&
        (batch->output_count == 1 || check_format_holds(batch->format, &subject, true, error)) &&
        ((!solved && batch->output_count == 1) ||
         loaded_game_solve(&subject, SHORTEST_ROUTE, &solution, error));
    if (ok && (solved || batch->output_count > 1) && solution.verdict != SOLVED) {
        batch->unsolved = true;
        loaded_game_explain_failure(&subject, SHORTEST_ROUTE, solution.verdict, &batch->no_route);
    }
    for (int sheet = 0; ok && sheet < batch->output_count; sheet++) {
        MazeDocument figure = subject.figure;
        if (solution.verdict == SOLVED && (solved || sheet == ANSWER))
            figure.route = &solution.route;
        ok = print_to_output(&batch->outputs[sheet], batch->format, figure, error);
    }
    if (ok) remember_first_code(batch, &subject);
    draft->generated = true;
    draft->recipe.seed++;
    route_free(&solution.route);
    loaded_game_free(&subject);
    return ok;
}

/* maze.png gives maze-01.png and maze-01-answer.png. `number` is 0 for none. */
static bool open_output(GenerateJob *batch, int sheet, int number, Text names[OUTPUT_COUNT],
                        Error *error) {
    const char *path = batch->args->values[OPT_OUTPUT];
    char digits[16], infix[16] = "";
    if (!path) return print_open(&batch->outputs[sheet], NULL, error);
    if (number) PRINT(infix, "-%0*d", (int)strlen(PRINT(digits, "%d", batch->count)), number);
    if (sheet == PUZZLE) name_with_infix(&names[sheet], path, infix);
    else answer_name(&names[sheet], names[PUZZLE].bytes);
    if (!text_ok(&names[sheet], error)) return false;
    /* A link or a device would be written through, to somewhere that was never named. */
    struct stat about;
    if (sheet == ANSWER && lstat(names[sheet].bytes, &about) == 0 && !S_ISREG(about.st_mode))
        return fail(error, "%.200s exists, and is no regular file", names[sheet].bytes);
    return print_open(&batch->outputs[sheet], names[sheet].bytes, error);
}

static bool print_many(GenerateJob *batch, int count, Error *error) {
    const Output *first = &batch->outputs[PUZZLE];
    bool ok = true;
    for (int i = 0; ok && i < count && !ferror(first->stream); i++) {
        for (int sheet = 0; i && !batch->format->one_line && sheet < batch->output_count; sheet++)
            putc('\n', batch->outputs[sheet].stream);
        ok = print_one(batch, error) &&
             report_progress(first->terminal ? NULL : progress_for("Generating"), (uint64_t)i,
                             (uint64_t)count, error);
    }
    return ok;
}

static bool print_file(GenerateJob *batch, int number, int count, Error *error) {
    Text names[OUTPUT_COUNT] = {{0}};
    int opened = 0;
    while (opened < batch->output_count && open_output(batch, opened, number, names, error))
        opened++;
    bool ok = opened == batch->output_count && print_many(batch, count, error);
    if (opened > ANSWER && batch->unsolved) print_close(&batch->outputs[--opened], false, error);
    while (opened--) ok = print_close(&batch->outputs[opened], ok, error);
    for (size_t i = 0; i < OUTPUT_COUNT; i++) text_free(&names[i]);
    return ok;
}

static bool print_all(GenerateJob *batch, Error *error) {
    const char *path = batch->args->values[OPT_OUTPUT];
    const bool numbered = batch->format->is_image && batch->count > 1;
    struct stat about;
    if ((numbered || batch->output_count > 1) &&
        (!path || strcmp(path, "-") == 0 || (stat(path, &about) == 0 && !S_ISREG(about.st_mode))))
        return fail(
            error,
            numbered ? "several pictures need a file each; give -o FILE, and they will be numbered"
                     : "--answers writes a second file beside the first; give -o FILE");
    if (!numbered) return print_file(batch, 0, batch->count, error);
    for (int i = 0; i < batch->count; i++)
        if (!print_file(batch, i + 1, 1, error)) return false;
    return true;
}

static bool prepare(GenerateJob *batch, Error *error) {
    const Args *request = batch->args;
    Draft *draft = &batch->source.draft;
    if (request->values[OPT_ANSWERS] && request->values[OPT_SOLUTION])
        return fail(error, "choose one of --solution and --answers");
    if (!check_code_or_file(request->operand, error) ||
        !source_find(request, progress_for("Reading"), &batch->source, error) ||
        !choose_format(request, &batch->format, error) ||
        !args_number(request, OPT_COUNT, 1, INT32_MAX, &batch->count, error))
        return false;
    if (!draft->generated)
        return batch->count == 1 || fail(error, "--count needs seeds, and a drawn maze has none");
    batch->source.any_seed |= batch->count > 1;
    use_print_size(&draft->recipe);
    return rules_check(&draft->rules, &draft->recipe, error);
}

ExitStatus run_generate(const Args *request, Error *error) {
    GenerateJob batch = {.args = request,
                         .count = 1,
                         .output_count = request->values[OPT_ANSWERS] ? OUTPUT_COUNT : 1};
    const bool ok = prepare(&batch, error) && print_all(&batch, error);
    source_free(&batch.source);
    if (!ok) outputs_discard();
    /* Otherwise a maze that someone likes could never be had again. */
    if (ok && !request->operand && !request->values[OPT_SEED] && !batch.format->one_line &&
        isatty(STDERR_FILENO)) {
        progress_clear();
        fprintf(stderr, "%s\n", batch.first.text);
    }
    if (!ok || !batch.unsolved) return exit_status(ok);
    *error = batch.no_route;
    return EXIT_NO_ROUTE;
}
