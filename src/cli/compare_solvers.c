/* stats --compare solvers: every solver in the same mazes. */
#include "compare.h"

#include <math.h>

typedef struct {
    const Solver *solver;
    int solved;
    uint64_t steps, visited;
    uint64_t length, shortest; /* over the mazes that it solved */
} SolverTotals;

typedef struct {
    SolverTotals totals[SOLVER_COUNT];
    int count;
    uint64_t open_cells;
} SolverResults;

static void count_step(void *context, EventKind kind, Cell cell, unsigned value) {
    (void)cell, (void)value;
    ((SolverTotals *)context)->steps += kind == EVENT_STEP;
}

static bool show_progress(void *context, uint64_t done, uint64_t total) {
    Error ignored;
    return report_progress(progress_for(((SolverTotals *)context)->solver->name), done, total,
                           &ignored);
}

static bool run_solvers(const Maze *maze, SolverResults *contest, Error *error) {
    Measures measures;
    if (!measure(maze, progress_for("Measuring"), &measures, error)) return false;
    contest->open_cells += measures.open_cells;
    for (SolverTotals *showing = contest->totals; showing < contest->totals + contest->count;
         showing++) {
        const Observer counter = {
            .event = count_step, .progress = show_progress, .context = showing};
        Solution solution;
        if (!solve(showing->solver, maze, maze->start, &counter, &solution, error)) return false;
        showing->visited += solution.visited;
        if (solution.verdict == SOLVED) {
            showing->solved++;
            showing->length += solution.route.length;
            showing->shortest += measures.solution_length;
        }
        route_free(&solution.route);
    }
    return true;
}

static double mean_length(const SolverTotals *showing) {
    return showing->solved ? (double)showing->length / showing->solved : (double)NAN;
}

static void print_json(FILE *out, const Comparison *comparison, const SolverTotals *showing) {
    const Recipe *recipe = &comparison->recipe;
    JsonWriter json = json_begin_line(out);
    json_put_string(&json, "solver", showing->solver->name);
    json_put_string(&json, "algorithm", recipe->algorithm->name);
    json_put_int(&json, "width", recipe->width);
    json_put_int(&json, "height", recipe->height);
    json_put_int(&json, "seeds", comparison->seeds);
    json_put_int(&json, "solved", showing->solved);
    json_put_real(&json, "visited", (double)showing->visited / comparison->seeds);
    json_put_real(&json, "steps", (double)showing->steps / comparison->seeds);
    json_put_real(&json, "length", mean_length(showing));
    json_end_line(&json);
}

static void print_table(FILE *out, const Comparison *comparison, const SolverResults *contest) {
    const Recipe *recipe = &comparison->recipe;
    fprintf(out, "Means of %d %s maze%s of %dx%d\n\n%-14s %-16s %12s %8s %9s %7s\n",
            comparison->seeds, recipe->algorithm->name, plural((uint64_t)comparison->seeds),
            recipe->width, recipe->height, "solver", "cells seen %", "steps", "route", "longer %",
            "solved");
    for (const SolverTotals *showing = contest->totals; showing < contest->totals + contest->count;
         showing++) {
        const double seen = 100 * (double)showing->visited / (double)contest->open_cells;
        fprintf(out, "%-14s %6.1f", showing->solver->name, seen);
        print_bar(out, seen, 100, comparison->unicode);
        fprintf(out, " %12.0f", (double)showing->steps / comparison->seeds);
        if (showing->shortest)
            fprintf(out, " %8.0f %9.1f", mean_length(showing),
                    100 * (double)(showing->length - showing->shortest) /
                        (double)showing->shortest);
        else fprintf(out, " %8s %9s", "-", "-");
        fprintf(out, " %7d\n", showing->solved);
    }
    fputs("\nlonger: than the shortest route. Only loops make a difference there; try --braid.\n",
          out);
}

bool compare_solvers(const Comparison *comparison, Error *error) {
    const Args *request = comparison->args;
    SolverResults contest = {.count = request->solver_count ? request->solver_count : SOLVER_COUNT};
    Recipe recipe = comparison->recipe;
    Output output;
    for (int i = 0; i < contest.count; i++)
        contest.totals[i].solver = request->solver_count ? request->solvers[i] : &SOLVERS[i];
    for (int i = 0; i < comparison->seeds; i++, recipe.seed++) {
        Maze maze;
        const bool ok = generate(&recipe, progress_for("Generating"), &maze, error) &&
                        run_solvers(&maze, &contest, error);
        maze_free(&maze);
        if (!ok) return false;
    }
    if (!print_open(&output, request->values[OPT_OUTPUT], error)) return false;
    for (int i = 0; request->values[OPT_JSON] && i < contest.count; i++)
        print_json(output.stream, comparison, &contest.totals[i]);
    if (!request->values[OPT_JSON]) print_table(output.stream, comparison, &contest);
    return print_close(&output, true, error);
}
