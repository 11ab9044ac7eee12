#include "source.h"

#include "print.h"

#include <string.h>
#include <unistd.h>

/* A file of that name wins. Otherwise a colon shows a code, so that a mistake in one is not
 * reported as a missing file. */
static bool is_code(const char *word) {
    Error ignored;
    return access(word, F_OK) != 0 && !strchr(word, '/') &&
           (strchr(word, ':') || FIND_NAME("", word, ALGORITHMS, &ignored) >= 0);
}

bool request_source(const Request *request, Recipe *recipe, const char **file, Error *error) {
    *recipe = request->recipe;
    *file = NULL;
    if (!request->operand) return true;
    for (int id = 0; id <= OPT_ENDS; id++)
        if (request->values[id])
            return fail(error, "--%s makes a new maze, but '%.80s' already names one",
                        OPTIONS[id].name, request->operand);
    if (is_code(request->operand)) return code_parse(request->operand, recipe, error);
    *file = request->operand;
    return true;
}

void use_print_size(Recipe *recipe) {
    const bool tiles = recipe->algorithm->traits & TRAIT_TILES;
    if (recipe->width) return;
    recipe->width = tiles ? 39 : 19;
    recipe->height = tiles ? 21 : 10;
}

bool maze_load(const char *path, const Ends *ends, const Observer *observer, Maze *maze,
               Error *error) {
    Draft draft;
    const bool ok =
        draft_load(path, ends, observer, &draft, error) && draft_generate(&draft, observer, error);
    *maze = draft.maze;
    draft.maze = (Maze){0};
    draft_free(&draft);
    return ok;
}

bool subject_load(const Request *request, Subject *subject, Error *error) {
    Recipe recipe;
    const char *file;
    *subject = (Subject){0};
    if (!request->operand && !request->has_recipe)
        return fail(
            error,
            "%s needs a maze: a code, a file, - for standard input, or options such as -s 30x15",
            request->command->name);
    if (!request_source(request, &recipe, &file, error)) return false;
    if (file)
        return maze_load(file, &request->ends, progress_for("Reading"), &subject->maze, error);
    use_print_size(&recipe);
    subject->code = code_write(&recipe);
    return generate(&recipe, progress_for("Generating"), &subject->maze, error) &&
           ends_apply(&request->ends, &subject->maze, error);
}
