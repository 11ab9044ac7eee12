#include "commands.h"

/* Other ends make a generated maze a drawn one: its film would not show them. */
static bool choose_maze(const Request *request, Show *show, Maze *drawn, const Observer *observer,
                        Error *error) {
    const char *file;
    if (!request_source(request, &show->recipe, &file, error)) return false;
    show->any_size = !show->recipe.width;
    if (show->any_size) fit_recipe(&show->recipe, &(Rules){0}, show->solver_count);
    if (!file && !request->ends.has_start && !request->ends.has_goal)
        return recipe_check(&show->recipe, error);
    show->drawn = drawn;
    return file ? maze_load(file, &request->ends, observer, drawn, error)
                : generate(&show->recipe, observer, drawn, error) &&
                      ends_apply(&request->ends, drawn, error);
}

Status run_watch(const Request *request, Error *error) {
    Session session = {0};
    Maze drawn = {0};
    Show show = {.solvers = {SHORTEST_ROUTE},
                 .solver_count = MAX(1, request->solver_count),
                 .loop = request->values[OPT_LOOP],
                 .any_algorithm = !request->operand && !request->values[OPT_ALGORITHM],
                 .any_solver = !request->solver_count};
    for (int i = 0; i < request->solver_count; i++) show.solvers[i] = request->solvers[i];
    const bool ok =
        choose_maze(request, &show, &drawn, session_progress(&session, request), error) &&
        session_open(&session, request, error);
    if (ok) watch_screen(&session.visit, show);
    maze_free(&drawn);
    return session_finish(&session, ok, error);
}
