/* stats --compare solvers: every solver in the same mazes. */
#include "compare.h"

#include <math.h>

typedef struct {
    const Solver *solver;
    int solved;
    uint64_t steps, visited;
    uint64_t length, shortest; /* summed over the mazes that it solved */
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

static bool run_solvers(const Maze *maze, SolverResults *results, Error *error) {
    Measures measures;
    if (!measure(maze, progress_for("Measuring"), &measures, error)) return false;
    results->open_cells += measures.open_cells;
    for (SolverTotals *totals = results->totals; totals < results->totals + results->count;
         totals++) {
        const Observer counter = {
            .event = count_step, .progress = show_progress, .context = totals};
        Solution solution;
        if (!solve(totals->solver, maze, maze->start, &counter, &solution, error)) return false;
        totals->visited += solution.visited;
        if (solution.verdict == SOLVED) {
            totals->solved++;
            totals->length += solution.route.length;
            totals->shortest += measures.solution_length;
        }
        route_free(&solution.route);
    }
    return true;
}

static double mean_length(const SolverTotals *totals) {
    return totals->solved ? (double)totals->length / totals->solved : (double)NAN;
}

static void print_json(FILE *out, const Comparison *comparison, const SolverTotals *totals) {
    const Recipe *recipe = &comparison->recipe;
    JsonWriter json = json_begin_line(out);
    json_put_string(&json, "solver", totals->solver->name);
    json_put_string(&json, "algorithm", recipe->algorithm->name);
    if (recipe->grid != GRID_SQUARE) json_put_string(&json, "grid", GRIDS[recipe->grid].name);
    json_put_int(&json, "width", recipe->width);
    json_put_int(&json, "height", recipe->height);
    json_put_int(&json, "seeds", comparison->seeds);
    json_put_int(&json, "solved", totals->solved);
    json_put_real(&json, "visited", (double)totals->visited / comparison->seeds);
    json_put_real(&json, "steps", (double)totals->steps / comparison->seeds);
    json_put_real(&json, "length", mean_length(totals));
    json_end_line(&json);
}

static void print_table(FILE *out, const Comparison *comparison, const SolverResults *results) {
    const Recipe *recipe = &comparison->recipe;
    fprintf(out, "Means of %d %s maze%s of %s\n\n%-14s %-16s %12s %8s %9s %7s\n", comparison->seeds,
            recipe->algorithm->name, plural((uint64_t)comparison->seeds),
            grid_size_text(recipe->grid, recipe->width, recipe->height).text, "solver",
            "cells seen %", "steps", "route", "longer %", "solved");
    for (const SolverTotals *totals = results->totals; totals < results->totals + results->count;
         totals++) {
        const double seen = 100 * (double)totals->visited / (double)results->open_cells;
        fprintf(out, "%-14s %6.1f", totals->solver->name, seen);
        print_bar(out, seen, 100, comparison->unicode);
        fprintf(out, " %12.0f", (double)totals->steps / comparison->seeds);
        if (totals->shortest)
            fprintf(out, " %8.0f %9.1f", mean_length(totals),
                    100 * (double)(totals->length - totals->shortest) / (double)totals->shortest);
        else fprintf(out, " %8s %9s", "-", "-");
        fprintf(out, " %7d\n", totals->solved);
    }
    fputs("\nlonger: compared with the shortest route. That needs loops; try --braid.\n", out);
}

bool compare_solvers(const Comparison *comparison, Error *error) {
    const Args *args = comparison->args;
    SolverResults results = {.count = args->solver_count ? args->solver_count : SOLVER_COUNT};
    Recipe recipe = comparison->recipe;
    Output output;
    for (int i = 0; i < results.count; i++)
        results.totals[i].solver = args->solver_count ? args->solvers[i] : &SOLVERS[i];
    for (int i = 0; i < comparison->seeds; i++, recipe.seed++) {
        Maze maze;
        const bool ok = generate(&recipe, progress_for("Generating"), &maze, error) &&
                        run_solvers(&maze, &results, error);
        maze_free(&maze);
        if (!ok) return false;
    }
    if (!result_open(&output, args->values[OPT_OUTPUT], error)) return false;
    for (int i = 0; args->values[OPT_JSON] && i < results.count; i++)
        print_json(output.stream, comparison, &results.totals[i]);
    if (!args->values[OPT_JSON]) print_table(output.stream, comparison, &results);
    return result_close(&output, true, error);
}
