#include "commands.h"

#include <mazeplay/formats/export/overlay.h>
#include <mazeplay/formats/import/original.h>

#include <stdlib.h>

static void print_verdict(FILE *out, const Solution *solution, const Route *route) {
    if (solution->verdict == SOLVED) {
        fprintf(out, ",\"solved\":true,\"length\":%zu,", route->length);
        json_moves(out, route);
    } else
        fprintf(out, ",\"solved\":false,\"reason\":\"%s\",\"length\":null,\"moves\":null",
                solution->verdict == GAVE_UP ? "gave up" : "no route");
    fprintf(out, ",\"visited\":%u}\n", (unsigned)solution->visited);
}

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
    print_verdict(out, solution, &solution->route);
}

static bool print_facts_in_pixels(FILE *out, const Subject *subject, const char *solver,
                                  const Solution *solution, Error *error) {
    const Photo *photo = &subject->original->file.photo;
    const Placement *placement = &subject->original->placement;
    const Point *ends = placement->ends;
    Thread thread = {0};
    Route moves = {0};
    const bool ok =
        solution->verdict != SOLVED ||
        (thread_route(placement, subject->figure.maze, &solution->route, &thread, error) &&
         thread_moves(&thread, &moves, error));
    if (ok) {
        fprintf(out,
                "{\"kind\":\"pixels\",\"width\":%d,\"height\":%d,\"solver\":\"%s\",\"start\":[%d,%"
                "d],\"goal\":[%d,%d]",
                photo->width, photo->height, solver, (int)ends[0].x, (int)ends[0].y, (int)ends[1].x,
                (int)ends[1].y);
        print_verdict(out, solution, &moves);
    }
    free(thread.points);
    route_free(&moves);
    return ok;
}

/* A drawing that is exact is drawn anew, as convert does with any picture. */
static bool wants_overlay(const Request *request, const Format *format, const Subject *subject) {
    return request->values[OPT_OVERLAY] ||
           (format == &FORMATS[FORMAT_PNG] && subject->original && !subject->original->is_exact &&
            command_takes(request->command, OPT_OVERLAY));
}

static bool print_overlay(const Output *output, const Subject *subject, const Figure *figure,
                          Error *error) {
    Original *original = subject->original;
    if (!original) return fail(error, "--overlay needs a maze in a picture, and no rules");
    return check_no_terminal(output, "png", error) &&
           picture_develop(&original->file, MAX_PHOTO_PIXELS, error) &&
           write_overlay(output->stream, &original->file.photo, &original->placement, figure,
                         error);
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
    if (ok && wants_overlay(request, format, subject))
        ok = print_overlay(output, subject, &figure, error);
    else if (ok && format) ok = print_to_output(output, format, figure, error);
    else if (ok && subject->original && has_no_grid(&subject->original->placement))
        ok = print_facts_in_pixels(output->stream, subject, solver->name, &solution, error);
    else if (ok)
        print_facts(output->stream, subject, steered ? "planner" : solver->name, &solution);
    route_free(&solution.route);
    if (!ok || solution.verdict == SOLVED) return status_of(ok);
    subject_explain(subject, solver, solution.verdict, error);
    return EXIT_NO_ROUTE;
}

Status run_solve(const Request *request, Error *error) {
    const Format *format = NULL;
    if (request->solver_count > 1)
        return status_of(fail(error, "solve takes one solver; watch races several"));
    if (request->values[OPT_JSON] && request->values[OPT_FORMAT])
        return status_of(fail(error, "choose one of --json and --format"));
    if (!request->values[OPT_JSON] && !choose_format(request, &format, error)) return EXIT_TROUBLE;
    if (request->values[OPT_OVERLAY] && format != &FORMATS[FORMAT_PNG])
        return status_of(fail(error, "--overlay writes a PNG; give -o FILE.png, or -f png"));
    return answer_each(request, format, true, solve_one, error);
}
