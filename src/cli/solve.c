#include "commands.h"

#include <mazeplay/formats/export/overlay.h>
#include <mazeplay/formats/import/source_picture.h>

#include <stdlib.h>

static void put_verdict(JsonWriter *json, const Solution *solution, const Route *route) {
    const bool solved = solution->verdict == SOLVED;
    json_put_bool(json, "solved", solved);
    if (!solved)
        json_put_string(json, "reason", solution->verdict == GAVE_UP ? "gave up" : "no route");
    json_put_int_or_null(json, "length", solved, (int64_t)route->length);
    if (solved) json_put_moves(json, route);
    else json_put_null(json, "moves");
    json_put_int(json, "visited", solution->visited);
}

static void print_json(FILE *out, const LoadedGame *subject, const char *solver,
                       const Solution *solution) {
    const Maze *maze = subject->figure.maze;
    JsonWriter json = json_begin_line(out);
    json_put_shape(&json, maze);
    json_put_game_name(&json, &subject->figure);
    json_put_string(&json, "solver", solver);
    json_put_place(&json, "start", maze, maze->start);
    json_put_place(&json, "goal", maze,
                   solution->verdict == SOLVED ? solution->goal : maze->goals[0]);
    put_verdict(&json, solution, &solution->route);
    json_end_line(&json);
}

static void put_pixel(JsonWriter *json, const char *key, Point point) {
    json_begin_array(json, key);
    json_put_int(json, NULL, (int)point.x);
    json_put_int(json, NULL, (int)point.y);
    json_end_array(json);
}

static bool print_json_in_pixels(FILE *out, const LoadedGame *subject, const char *solver,
                                 const Solution *solution, Error *error) {
    const RgbImage *photo = &subject->original->file.rgb;
    const Placement *placement = &subject->original->placement;

    Polyline thread = {0};
    Route moves = {0};
    const bool ok =
        solution->verdict != SOLVED ||
        (polyline_from_route(placement, subject->figure.maze, &solution->route, &thread, error) &&
         polyline_to_moves(&thread, &moves, error));
    if (ok) {
        JsonWriter json = json_begin_line(out);
        json_put_string(&json, "kind", "pixels");
        json_put_int(&json, "width", photo->width);
        json_put_int(&json, "height", photo->height);
        json_put_string(&json, "solver", solver);
        put_pixel(&json, "start", placement->ends[0]);
        put_pixel(&json, "goal", placement->ends[1]);
        put_verdict(&json, solution, &moves);
        json_end_line(&json);
    }
    free(thread.points);
    route_free(&moves);
    return ok;
}

/* A drawing that is exact is drawn anew, as convert does with any picture. */
static bool wants_overlay(const Args *request, const ExportFormat *format,
                          const LoadedGame *subject) {
    return request->values[OPT_OVERLAY] ||
           (format == &FORMATS[FORMAT_PNG] && subject->original && !subject->original->is_exact &&
            command_takes(request->command, OPT_OVERLAY));
}

static bool print_overlay(const Output *output, const LoadedGame *subject,
                          const MazeDocument *figure, Error *error) {
    SourcePicture *original = subject->original;
    if (!original) return fail(error, "--overlay needs a maze in a picture, and no rules");
    return check_no_terminal(output, "png", error) &&
           image_load_rgb(&original->file, MAX_RGB_PIXELS, error) &&
           write_overlay(output->stream, &original->file.rgb, &original->placement, figure, error);
}

static ExitStatus solve_one(const Args *request, const ExportFormat *format,
                            const LoadedGame *subject, const Output *output, Error *error) {
    const Solver *solver = request->solver_count ? request->solvers[0] : SHORTEST_ROUTE;
    const bool steered = loaded_game_needs_planner(subject);
    Solution solution = {0};
    MazeDocument figure = subject->figure;
    bool ok = loaded_game_solve(subject, solver, &solution, error);
    if (solution.verdict == SOLVED) figure.route = &solution.route;
    progress_clear();
    if (ok && wants_overlay(request, format, subject))
        ok = print_overlay(output, subject, &figure, error);
    else if (ok && format) ok = print_to_output(output, format, figure, error);
    else if (ok && subject->original && has_no_grid(&subject->original->placement))
        ok = print_json_in_pixels(output->stream, subject, solver->name, &solution, error);
    else if (ok) print_json(output->stream, subject, steered ? "planner" : solver->name, &solution);
    route_free(&solution.route);
    if (!ok || solution.verdict == SOLVED) return exit_status(ok);
    loaded_game_explain_failure(subject, solver, solution.verdict, error);
    return EXIT_NO_ROUTE;
}

ExitStatus run_solve(const Args *request, Error *error) {
    const ExportFormat *format = NULL;
    if (request->solver_count > 1)
        return exit_status(fail(error, "solve takes one solver; watch races several"));
    if (request->values[OPT_JSON] && request->values[OPT_FORMAT])
        return exit_status(fail(error, "choose one of --json and --format"));
    if (!request->values[OPT_JSON] && !choose_format(request, &format, error)) return EXIT_ERROR;
    if (request->values[OPT_OVERLAY] && format != &FORMATS[FORMAT_PNG])
        return exit_status(fail(error, "--overlay writes a PNG; give -o FILE.png, or -f png"));
    return for_each_game(request, format, true, solve_one, error);
}
