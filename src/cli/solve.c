#include "commands.h"

static bool print_facts(const char *path, const Maze *maze, const Solver *solver,
                        const Solution *solution, Error *error) {
    Output output;
    if (!print_open(&output, path, error)) return false;
    FILE *out = output.stream;
    putc('{', out);
    json_shape(out, maze);
    fprintf(out, ",\"solver\":\"%s\",\"start\":", solver->name);
    json_place(out, maze, maze->start);
    fputs(",\"goal\":", out);
    json_place(out, maze, solution->verdict == SOLVED ? solution->goal : maze->goals[0]);
    if (solution->verdict == SOLVED) {
        fprintf(out, ",\"solved\":true,\"length\":%zu,", solution->route.length);
        json_moves(out, &solution->route);
    } else
        fprintf(out, ",\"solved\":false,\"reason\":\"%s\",\"length\":null,\"moves\":null",
                solution->verdict == GAVE_UP ? "gave up" : "no route");
    fprintf(out, ",\"visited\":%u}\n", (unsigned)solution->visited);
    return print_close(&output, true, error);
}

Status run_solve(const Request *request, Error *error) {
    const Solver *solver = request->solver_count ? request->solvers[0] : SHORTEST_ROUTE;
    const char *path = request->values[OPT_OUTPUT];
    const Format *format;
    Subject subject;
    Solution solution = {0};
    if (request->solver_count > 1)
        return status_of(fail(error, "solve takes one solver; watch races several"));
    if (request->values[OPT_JSON] && request->values[OPT_FORMAT])
        return status_of(fail(error, "choose one of --json and --format"));
    if (!choose_format(request, &format, error)) return EXIT_TROUBLE;
    const Maze *maze = &subject.maze;
    bool ok = subject_load(request, &subject, error) &&
              solve(solver, maze, maze->start, progress_for("Solving"), &solution, error);
    const Figure figure = {.maze = maze,
                           .code = *subject.code.text ? subject.code.text : NULL,
                           .route = solution.verdict == SOLVED ? &solution.route : NULL};
    ok = ok && (request->values[OPT_JSON] ? print_facts(path, maze, solver, &solution, error)
                                          : print_figure(path, format, figure, error));
    route_free(&solution.route);
    maze_free(&subject.maze);
    if (!ok || solution.verdict == SOLVED) return status_of(ok);
    if (solution.verdict == GAVE_UP)
        error_set(error, "%s gave up; there may still be a route, and bfs can tell", solver->name);
    else error_set(error, "no route from the start to the goal");
    return EXIT_NO_ROUTE;
}
