#include "commands.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* To `output` if that is not NULL, else to a file of its own. */
static bool print_one(const Request *request, const Recipe *recipe, const Format *format,
                      const Output *output, const char *path, Error *error) {
    const Code code = code_write(recipe);
    const bool routed = request->values[OPT_SOLUTION];
    Maze maze;
    Solution solution = {0};
    const Figure figure = {
        .maze = &maze, .code = code.text, .route = routed ? &solution.route : NULL};
    const bool ok = generate(recipe, progress_for("Generating"), &maze, error) &&
                    (!routed || solve(SHORTEST_ROUTE, &maze, maze.start, progress_for("Solving"),
                                      &solution, error)) &&
                    (output ? print_to_output(output, format, figure, error)
                            : print_figure(path, format, figure, error));
    route_free(&solution.route);
    maze_free(&maze);
    return ok;
}

/* maze.png gives maze-01.png to maze-12.png. */
static bool print_numbered(const Request *request, Recipe recipe, const Format *format, int count,
                           Error *error) {
    const char *path = request->values[OPT_OUTPUT];
    struct stat about;
    if (!path || strcmp(path, "-") == 0 || (stat(path, &about) == 0 && !S_ISREG(about.st_mode)))
        return fail(error,
                    "several pictures need a file each; give -o FILE, and they will be numbered");
    const char *slash = strrchr(path, '/'), *dot = strrchr(slash ? slash : path, '.');
    const int stem = (int)(dot ? (size_t)(dot - path) : strlen(path));
    char digits[16];
    bool ok = true;
    PRINT(digits, "%d", count);
    for (int i = 0; ok && i < count; i++, recipe.seed++) {
        Text name = {0};
        text_addf(&name, "%.*s-%0*d%s", stem, path, (int)strlen(digits), i + 1, path + stem);
        ok = text_ok(&name, error) && print_one(request, &recipe, format, NULL, name.bytes, error);
        text_free(&name);
    }
    return ok;
}

static bool print_together(const Request *request, Recipe recipe, const Format *format, int count,
                           Error *error) {
    Output output;
    if (!print_open(&output, request->values[OPT_OUTPUT], error)) return false;
    bool ok = true;
    for (int i = 0; ok && i < count && !ferror(output.stream); i++, recipe.seed++) {
        if (i && !format->one_line) putc('\n', output.stream);
        ok = print_one(request, &recipe, format, &output, NULL, error) &&
             report_progress(output.terminal ? NULL : progress_for("Generating"), (uint64_t)i,
                             (uint64_t)count, error);
    }
    return print_close(&output, ok, error);
}

Status run_generate(const Request *request, Error *error) {
    Recipe recipe;
    const char *file;
    const Format *format;
    int count = 1;
    if (!request_source(request, &recipe, &file, error) ||
        !choose_format(request, &format, error) ||
        !request_number(request, OPT_COUNT, 1, INT32_MAX, &count, error))
        return EXIT_TROUBLE;
    if (file)
        return status_of(fail(
            error, "bad code '%.80s': a code looks like wilson:30x15:42; for a file, use convert",
            file));
    use_print_size(&recipe);
    if (!recipe_check(&recipe, error) ||
        !(format->picture && count > 1 ? print_numbered : print_together)(request, recipe, format,
                                                                          count, error))
        return EXIT_TROUBLE;
    /* Otherwise a maze that someone likes could never be had again. */
    if (!request->operand && !request->values[OPT_SEED] && !format->one_line &&
        isatty(STDERR_FILENO)) {
        progress_clear();
        fprintf(stderr, "%s\n", code_write(&recipe).text);
    }
    return EXIT_DONE;
}
