#include "commands.h"

#include <math.h>

static void print_json(FILE *out, const Maze *maze, const Measures *m) {
    putc('{', out);
    json_shape(out, maze);
    fprintf(out, ",\"perfect\":%s,\"loops\":%u,\"dead_ends\":%u,\"junctions\":%u",
            m->perfect ? "true" : "false", (unsigned)m->loops, (unsigned)m->dead_ends,
            (unsigned)m->junctions);
    json_number(out, "river", m->river);
    json_number(out, "bias", m->bias);
    if (m->solved)
        fprintf(out, ",\"solution_length\":%u,\"turns\":%u", (unsigned)m->solution_length,
                (unsigned)m->turns);
    else fputs(",\"solution_length\":null,\"turns\":null", out);
    json_number(out, "twist", m->twist);
    fputs("}\n", out);
}

static void print_words(FILE *out, const Subject *subject, const Measures *m) {
    const Maze *maze = &subject->maze;
    const double percent = 100.0 / m->open_cells;
    if (*subject->code.text) fprintf(out, "code       %s\n", subject->code.text);
    fprintf(out, "size       %dx%d %s", maze->width, maze->height,
            maze->tiles ? "tiles" : "cells with walls");
    if (maze->floors > 1) fprintf(out, ", %d floors", maze->floors);
    fprintf(out, "\nperfect    %s\nloops      %u\n", m->perfect ? "yes" : "no", (unsigned)m->loops);
    fprintf(out, "dead ends  %u (%.1f%% of the open cells)\n", (unsigned)m->dead_ends,
            m->dead_ends * percent);
    fprintf(out, "junctions  %u (%.1f%%)\n", (unsigned)m->junctions, m->junctions * percent);
    if (m->dead_ends) fprintf(out, "river      %.2f open cells per dead end\n", m->river);
    fprintf(out, "bias       %+.3f (-1 is all vertical, +1 all horizontal)\n", m->bias);
    if (m->solved)
        fprintf(out, "route      %u step%s, %u turn%s\n", (unsigned)m->solution_length,
                plural(m->solution_length), (unsigned)m->turns, plural(m->turns));
    else fputs("route      none\n", out);
    if (!isnan(m->twist))
        fprintf(out, "twist      %.2f times the distance between its ends\n", m->twist);
}

Status run_stats(const Request *request, Error *error) {
    if (request->values[OPT_COMPARE]) return run_compare(request, error);
    if (request->values[OPT_COUNT]) return status_of(fail(error, "--count goes with --compare"));
    Subject subject;
    Measures measures;
    Output output;
    bool ok = subject_load(request, &subject, error) &&
              measure(&subject.maze, progress_for("Measuring"), &measures, error) &&
              print_open(&output, request->values[OPT_OUTPUT], error);
    if (ok) {
        if (request->values[OPT_JSON]) print_json(output.stream, &subject.maze, &measures);
        else print_words(output.stream, &subject, &measures);
        ok = print_close(&output, true, error);
    }
    maze_free(&subject.maze);
    return status_of(ok);
}
