/* stats --compare: every algorithm side by side. */
#include "compare.h"

#include <math.h>

enum {
    DEAD_ENDS,
    RIVER,
    TWIST,
    JUNCTIONS,
    LOOPS,
    BIAS,
    LENGTH,
    TURNS,
    DIFFICULTY,
    OPEN_CELLS,
    METRIC_COUNT
};

typedef struct {
    const Algorithm *algorithm;
    double means[METRIC_COUNT];
} AlgorithmStats;

static bool average_metrics(Recipe recipe, int seeds, AlgorithmStats *row, Error *error) {
    *row = (AlgorithmStats){.algorithm = recipe.algorithm};
    for (int i = 0; i < seeds; i++, recipe.seed++) {
        const Observer *progress = progress_for(recipe.algorithm->name);
        Maze maze;
        Measures m;
        Effort effort;
        const bool ok = generate(&recipe, progress, &maze, error) &&
                        measure(&maze, progress, &m, error) &&
                        maze_effort(&maze, progress, &effort, error) &&
                        report_progress(progress, (uint64_t)i, (uint64_t)seeds, error);
        maze_free(&maze);
        if (!ok) return false;
        const double values[METRIC_COUNT] = {
            m.dead_ends, m.river,           m.twist, m.junctions,           m.loops,
            m.bias,      m.solution_length, m.turns, difficulty_of(effort), m.open_cells};
        for (size_t f = 0; f < METRIC_COUNT; f++) row->means[f] += values[f] / seeds;
    }
    return true;
}

static void print_json(FILE *out, const AlgorithmStats *row, const Recipe *recipe, int seeds) {
    static const char *const names[] = {"dead_ends",       "river", "twist",
                                        "junctions",       "loops", "bias",
                                        "solution_length", "turns", "difficulty"};
    JsonWriter json = json_begin_line(out);
    json_put_string(&json, "algorithm", row->algorithm->name);
    if (recipe->grid != GRID_SQUARE) json_put_string(&json, "grid", GRIDS[recipe->grid].name);
    json_put_int(&json, "width", recipe->width);
    json_put_int(&json, "height", recipe->height);
    json_put_int(&json, "seeds", seeds);
    for (size_t f = 0; f < COUNT(names); f++) json_put_real(&json, names[f], row->means[f]);
    json_end_line(&json);
}

static double shown_value(const AlgorithmStats *row, int metric) {
    return metric == DEAD_ENDS ? 100 * row->means[DEAD_ENDS] / row->means[OPEN_CELLS]
                               : row->means[metric];
}

static void print_table(FILE *out, const AlgorithmStats *rows, size_t count, bool unicode) {
    fprintf(out, "%-14s %-16s %-16s %-16s %6s %6s\n", "algorithm", "dead ends %", "river", "twist",
            "bias", "route");
    for (const AlgorithmStats *row = rows; row < rows + count; row++) {
        fprintf(out, "%-13s", row->algorithm->name);
        for (int metric = DEAD_ENDS; metric <= TWIST; metric++) {
            double max = 0;
            for (size_t i = 0; i < count; i++) max = MAX(shown_value(&rows[i], metric), max);
            if (isnan(shown_value(row, metric))) fprintf(out, "%7s", "-");
            else fprintf(out, "%7.*f", metric == DEAD_ENDS ? 1 : 2, shown_value(row, metric));
            print_bar(out, shown_value(row, metric), max, unicode);
        }
        if (isnan(row->means[BIAS])) fprintf(out, "%8s", "-");
        else fprintf(out, "  %+6.2f", row->means[BIAS]);
        fprintf(out, " %6.0f\n", row->means[LENGTH]);
    }
    fputs("\nriver: open cells per dead end.\n"
          "twist: the length of the route, divided by the distance from start to goal.\n",
          out);
}

bool compare_algorithms(const Comparison *comparison, Error *error) {
    const Args *args = comparison->args;
    const int seeds = comparison->seeds;
    Recipe recipe = comparison->recipe;
    AlgorithmStats rows[ALGORITHM_COUNT];
    size_t count = 0;
    Output output;
    Text left_out = {0};
    bool ok = grid_size_allowed(recipe.grid, recipe.width, recipe.height, recipe.floors, error);
    for (size_t i = 0; ok && i < ALGORITHM_COUNT; i++) {
        recipe.algorithm = &ALGORITHMS[i];
        if (recipe_check(&recipe, error))
            ok = average_metrics(recipe, seeds, &rows[count++], error);
        else text_addf(&left_out, "Left out: %s.\n", error->text);
    }
    /* If no algorithm can make such mazes, the error has the reason of the last one. */
    if ((ok = ok && count && text_ok(&left_out, error) &&
              result_open(&output, args->values[OPT_OUTPUT], error))) {
        for (size_t i = 0; args->values[OPT_JSON] && i < count; i++)
            print_json(output.stream, &rows[i], &recipe, seeds);
        if (!args->values[OPT_JSON]) {
            fprintf(output.stream, "Means of %d maze%s of %s\n\n", seeds, plural((uint64_t)seeds),
                    grid_size_text(recipe.grid, recipe.width, recipe.height).text);
            print_table(output.stream, rows, count, comparison->unicode);
            fputs(text_string(&left_out), output.stream);
        }
        ok = result_close(&output, true, error);
    }
    text_free(&left_out);
    return ok;
}
