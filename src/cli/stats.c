#include "commands.h"

#include <math.h>

static void print_json(FILE *out, const MazeDocument *document, const Measures *m, Effort effort) {
    JsonWriter json = json_begin_line(out);
    json_put_shape(&json, document->maze);
    json_put_game_name(&json, document);
    json_put_bool(&json, "perfect", m->perfect);
    json_put_int(&json, "loops", m->loops);
    json_put_int(&json, "dead_ends", m->dead_ends);
    json_put_int(&json, "junctions", m->junctions);
    json_put_real(&json, "river", m->river);
    json_put_real(&json, "bias", m->bias);
    json_put_int_or_null(&json, "solution_length", m->solved, m->solution_length);
    json_put_int_or_null(&json, "turns", m->solved, m->turns);
    json_put_real(&json, "twist", m->twist);
    json_put_int_or_null(&json, "difficulty", m->solved, m->solved ? difficulty_of(effort) : 0);
    json_end_line(&json);
}

static void print_text(FILE *out, const MazeDocument *document, const Measures *m, Effort effort) {
    const Maze *maze = document->maze;
    const double percent = 100.0 / m->open_cells;
    if (document->code) fprintf(out, "code       %s\n", document->code);
    fprintf(out, "size       %s", grid_size_text(maze->grid, maze->width, maze->height).text);
    if (maze->grid == GRID_POLAR) fprintf(out, " of %u cells in all", (unsigned)m->open_cells);
    if (maze_is_square(maze)) fprintf(out, " %s", maze->tiles ? "tiles" : "cells with walls");
    if (maze->shaped) fprintf(out, ", %u of them open within its shape", (unsigned)m->open_cells);
    if (maze->floors > 1) fprintf(out, ", %d floors", maze->floors);
    fprintf(out, "\nperfect    %s\nloops      %u\n", m->perfect ? "yes" : "no", (unsigned)m->loops);
    fprintf(out, "dead ends  %u (%.1f%% of the open cells)\n", (unsigned)m->dead_ends,
            m->dead_ends * percent);
    fprintf(out, "junctions  %u (%.1f%%)\n", (unsigned)m->junctions, m->junctions * percent);
    if (m->dead_ends) fprintf(out, "river      %.2f open cells per dead end\n", m->river);
    if (!isnan(m->bias))
        fprintf(out, "bias       %+.3f (-1 is all vertical, +1 all horizontal)\n", m->bias);
    if (m->solved)
        fprintf(out, "route      %u step%s, %u turn%s\n", (unsigned)m->solution_length,
                plural(m->solution_length), (unsigned)m->turns, plural(m->turns));
    else fputs("route      none\n", out);
    if (!isnan(m->twist))
        fprintf(out, "twist      %.2f times the distance from start to goal\n", m->twist);
    if (m->solved)
        fprintf(out, "difficulty %d of 100, from a simulated person's effort of %.0f cells\n",
                difficulty_of(effort), (double)effort / 100);
    if (!document->game) return;
    fprintf(out, "rules      %s\n", document->game->rules);
    if (document->game->par) fprintf(out, "par        %u\n", (unsigned)*document->game->par);
    else if (document->game->par_unknown) fputs("par        unknown: the search gave up\n", out);
    else fputs("par        none: it cannot be won\n", out);
}

static ExitStatus measure_one(const Args *args, const ExportFormat *format,
                              const LoadedGame *loaded, const Output *output, Error *error) {
    const Maze *maze = loaded->document.maze;
    Measures measures;
    Effort effort;
    (void)format;
    if (!measure(maze, progress_for("Measuring"), &measures, error) ||
        !maze_effort(maze, progress_for("Rating"), &effort, error))
        return EXIT_ERROR;
    progress_clear();
    (args->values[OPT_JSON] ? print_json : print_text)(output->stream, &loaded->document, &measures,
                                                       effort);
    return EXIT_OK;
}

ExitStatus run_stats(const Args *args, Error *error) {
    if (args->values[OPT_COMPARE]) return run_compare(args, error);
    if (args->values[OPT_COUNT] || args->solver_count)
        return exit_status(
            fail(error, "--%s goes with --compare", args->solver_count ? "solver" : "count"));
    return for_each_game(args, NULL, false, measure_one, error);
}
