/* `mazeplay generate`: prints one or more mazes, and with --answers a solved copy of each. */
#include "answers.h"
#include "commands.h"
#include "show_png.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAZE_OUTPUT, ANSWER_OUTPUT, OUTPUT_COUNT };

typedef struct {
    const Args *args;
    const ExportFormat *format;
    int count, output_count;
    GameSource source; /* the next game to print */
    ShortCode first;   /* the code or the seed of the first maze */
    Output outputs[OUTPUT_COUNT];
    bool unsolved; /* a route was asked for, and `no_route` says why there is none */
    Error no_route;
} GenerateJob;

static void remember_first_code(GenerateJob *job, const LoadedGame *loaded) {
    const Recipe *recipe = &job->source.draft.recipe;
    if (*job->first.text) return;
    if (recipe->mask) PRINT(job->first.text, "--seed %" PRIu64, recipe->seed);
    else if (loaded->document.code) PRINT(job->first.text, "%s", loaded->document.code);
}

static bool print_one(GenerateJob *job, Error *error) {
    const bool draws_route = job->args->values[OPT_SOLUTION],
               answers = job->args->values[OPT_ANSWERS], needs_route = draws_route || answers;
    Draft *draft = &job->source.draft;
    LoadedGame loaded;
    Solution solution = {0};
    bool ok = loaded_game_make(job->args, job->format, &job->source, &loaded, error) &&
              check_format_holds(job->format, &loaded, draws_route, error) &&
              (!answers || check_format_holds(job->format, &loaded, true, error)) &&
              (!needs_route || loaded_game_solve(&loaded, SHORTEST_ROUTE, &solution, error));
    if (ok && needs_route && solution.verdict != SOLVED) {
        job->unsolved = true;
        loaded_game_explain_failure(&loaded, SHORTEST_ROUTE, solution.verdict, &job->no_route);
    }
    for (int slot = 0; ok && slot < job->output_count; slot++) {
        MazeDocument document = loaded.document;
        if (solution.verdict == SOLVED && (draws_route || slot == ANSWER_OUTPUT))
            document.route = &solution.route;
        ok = print_maze(job->args, &job->outputs[slot], job->format, document, error);
    }
    if (ok) remember_first_code(job, &loaded);
    draft->generated = true;
    draft->recipe.seed++;
    route_free(&solution.route);
    loaded_game_free(&loaded);
    return ok;
}

/* Opens one of the job's outputs. With -o maze.png and a `number` of 1, their names are like
 * maze-01.png and maze-01-answer.png. A `number` of 0 is left out of the name. */
static bool open_output(GenerateJob *job, int slot, int number, Text names[OUTPUT_COUNT],
                        Error *error) {
    const char *path = job->args->values[OPT_OUTPUT];
    char digits[16], infix[16] = "";
    if (!path) return result_open(&job->outputs[slot], NULL, error);
    if (number) PRINT(infix, "-%0*d", (int)strlen(PRINT(digits, "%d", job->count)), number);
    if (slot == MAZE_OUTPUT) name_with_infix(&names[slot], path, infix);
    else answer_name(&names[slot], names[MAZE_OUTPUT].bytes);
    if (!text_ok(&names[slot], error)) return false;
    /* The user never named the answer file, so do not write through a link or to a device. */
    struct stat info;
    if (slot == ANSWER_OUTPUT && lstat(names[slot].bytes, &info) == 0 && !S_ISREG(info.st_mode))
        return fail(error, "%.200s exists, and is not a regular file", names[slot].bytes);
    return result_open(&job->outputs[slot], names[slot].bytes, error);
}

static bool print_many(GenerateJob *job, int count, Error *error) {
    const Output *first = &job->outputs[MAZE_OUTPUT];
    bool ok = true;
    for (int i = 0; ok && i < count && !ferror(first->stream); i++) {
        for (int slot = 0; i && !job->format->one_line && slot < job->output_count; slot++)
            putc('\n', job->outputs[slot].stream);
        ok = print_one(job, error) &&
             report_progress(first->terminal ? NULL : progress_for("Generating"), (uint64_t)i,
                             (uint64_t)count, error);
    }
    return ok;
}

static bool print_file(GenerateJob *job, int number, int count, Error *error) {
    Text names[OUTPUT_COUNT] = {{0}};
    int opened = 0;
    while (opened < job->output_count && open_output(job, opened, number, names, error)) opened++;
    bool ok = opened == job->output_count && print_many(job, count, error);
    if (opened > ANSWER_OUTPUT && job->unsolved)
        result_close(&job->outputs[--opened], false, error);
    while (opened--) ok = result_close(&job->outputs[opened], ok, error);
    for (size_t i = 0; i < OUTPUT_COUNT; i++) text_free(&names[i]);
    return ok;
}

static bool print_all(GenerateJob *job, Error *error) {
    const char *path = job->args->values[OPT_OUTPUT];
    const bool numbered = job->format->is_image && job->count > 1 &&
                          !(job->format == &FORMATS[FORMAT_PNG] && shows_pictures(job->args));
    struct stat info;
    if ((numbered || job->output_count > 1) &&
        (!path || strcmp(path, "-") == 0 || (stat(path, &info) == 0 && !S_ISREG(info.st_mode))))
        return fail(
            error,
            numbered ? "several pictures need a file each; give -o FILE, and they will be numbered"
                     : "--answers writes a second file beside the first; give -o FILE");
    if (!numbered) return print_file(job, 0, job->count, error);
    for (int i = 0; i < job->count; i++)
        if (!print_file(job, i + 1, 1, error)) return false;
    return true;
}

static bool prepare(GenerateJob *job, Error *error) {
    const Args *args = job->args;
    Draft *draft = &job->source.draft;
    if (args->values[OPT_ANSWERS] && args->values[OPT_SOLUTION])
        return fail(error, "choose one of --solution and --answers");
    if (!check_code_or_file(args->operand, error) ||
        !source_find(args, progress_for("Reading"), &job->source, error) ||
        !choose_format(args, &job->format, error) ||
        !args_number(args, OPT_COUNT, 1, INT32_MAX, &job->count, error))
        return false;
    if (!draft->generated)
        return job->count == 1 ||
               fail(error, "--count makes new mazes from seeds, and a drawn maze has none");
    job->source.any_seed |= job->count > 1;
    use_default_size(&draft->recipe, &PRINT_SIZE);
    return rules_check(&draft->rules, &draft->recipe, error);
}

ExitStatus run_generate(const Args *args, Error *error) {
    GenerateJob job = {
        .args = args, .count = 1, .output_count = args->values[OPT_ANSWERS] ? OUTPUT_COUNT : 1};
    const bool ok = prepare(&job, error) && print_all(&job, error);
    source_free(&job.source);
    if (!ok) outputs_discard();
    /* The seed was random, so print the code that gives this maze again. */
    if (ok && !args->operand && !args->values[OPT_SEED] && !job.format->one_line &&
        isatty(STDERR_FILENO)) {
        progress_clear();
        fprintf(stderr, "%s\n", job.first.text);
    }
    if (!ok || !job.unsolved) return exit_status(ok);
    *error = job.no_route;
    return EXIT_NO_ROUTE;
}
