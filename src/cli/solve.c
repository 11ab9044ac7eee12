#include "commands.h"

static void print_facts(FILE *out, const Subject *subject, const char *solver,
                        const Solution *solution) {
    const Maze *maze = subject->figure.maze;
    putc('{', out);
    json_shape(out, maze);
    json_game_name(out, &subject->figure);
    fprintf(out, ",\"solver\":\"%s\",\"start\":", solver);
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
}

static Status solve_one(const Request *request, const Format *format, const Subject *subject,
                        const Output *output, Error *error) {
    const Solver *solver = request->solver_count ? request->solvers[0] : SHORTEST_ROUTE;
    const bool steered = subject_is_steered(subject);
    Solution solution = {0};
    Figure figure = subject->figure;
    bool ok = subject_solve(subject, solver, &solution, error);
    if (solution.verdict == SOLVED) figure.route = &solution.route;
    progress_clear();
    if (ok && format) ok = print_to_output(output, format, figure, error);
    else if (ok)
        print_facts(output->stream, subject, steered ? "planner" : solver->name, &solution);
    route_free(&solution.route);
    if (!ok || solution.verdict == SOLVED) return status_of(ok);
    if (solution.verdict == GAVE_UP)
        error_set(error, "%s gave up; there may still be a route, and bfs can tell", solver->name);
    else if (steered) error_set(error, "no route wins under the rules %s", figure.game->rules);
    else error_set(error, "no route from the start to the goal");
    return EXIT_NO_ROUTE;
}

Status run_solve(const Request *request, Error *error) {
    const Format *format = NULL;
    if (request->solver_count > 1)
        return status_of(fail(error, "solve takes one solver; watch races several"));
    if (request->values[OPT_JSON] && request->values[OPT_FORMAT])
        return status_of(fail(error, "choose one of --json and --format"));
    if (!request->values[OPT_JSON] && !choose_format(request, &format, error)) return EXIT_TROUBLE;
    return answer_each(request, format, solve_one, error);
}
