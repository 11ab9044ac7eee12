#include "commands.h"
#include "show_png.h"

#include <mazeplay/formats/export/overlay.h>
#include <mazeplay/formats/import/source_picture.h>

#include <stdlib.h>

static void put_verdict(JsonWriter *json, const LoadedGame *loaded, const Solution *solution,
                        const Route *route) {
    const bool solved = solution->verdict == SOLVED;
    json_put_bool(json, "solved", solved);
    if (!solved)
        json_put_string(json, "reason", solution->verdict == GAVE_UP ? "gave up" : "no route");
    json_put_int_or_null(json, "length", solved, (int64_t)route->length);
    if (solved) json_put_moves(json, &loaded->document, route);
    else json_put_null(json, "moves");
    json_put_int(json, "visited", solution->visited);
}

static void print_json(FILE *out, const LoadedGame *loaded, const char *solver,
                       const Solution *solution) {
    const Maze *maze = loaded->document.maze;
    JsonWriter json = json_begin_line(out);
    json_put_shape(&json, maze);
    json_put_game_name(&json, &loaded->document);
    json_put_string(&json, "solver", solver);
    json_put_place(&json, "start", maze, maze->start);
    json_put_place(&json, "goal", maze,
                   solution->verdict == SOLVED ? solution->goal : maze->goals[0]);
    put_verdict(&json, loaded, solution, &solution->route);
    json_end_line(&json);
}

static void put_pixel(JsonWriter *json, const char *key, Point point) {
    json_begin_array(json, key);
    json_put_int(json, NULL, (int)point.x);
    json_put_int(json, NULL, (int)point.y);
    json_end_array(json);
}

/* For a picture in which no grid was found, so that places and moves are given in pixels. */
static bool print_json_in_pixels(FILE *out, const LoadedGame *loaded, const char *solver,
                                 const Solution *solution, Error *error) {
    const RgbImage *image = &loaded->picture->file.rgb;
    const Placement *placement = &loaded->picture->placement;
    Polyline line = {0};
    Route moves = {0};
    const bool ok =
        solution->verdict != SOLVED ||
        (polyline_from_route(placement, loaded->document.maze, &solution->route, &line, error) &&
         polyline_to_moves(&line, &moves, error));
    if (ok) {
        JsonWriter json = json_begin_line(out);
        json_put_string(&json, "kind", "pixels");
        json_put_int(&json, "width", image->width);
        json_put_int(&json, "height", image->height);
        json_put_string(&json, "solver", solver);
        put_pixel(&json, "start", placement->ends[0]);
        put_pixel(&json, "goal", placement->ends[1]);
        put_verdict(&json, loaded, solution, &moves);
        json_end_line(&json);
    }
    free(line.points);
    route_free(&moves);
    return ok;
}

/* `solve` draws the route over the original picture unasked, unless mazeplay wrote that picture
 * or it is too large to hold. Such a one is redrawn, as `convert --solution` does with
 * any picture. */
static bool wants_overlay(const Args *args, const ExportFormat *format, const LoadedGame *loaded) {
    return args->values[OPT_OVERLAY] ||
           (format == &FORMATS[FORMAT_PNG] && loaded->picture && !loaded->picture->redraw &&
            command_takes(args->command, OPT_OVERLAY));
}

typedef struct {
    SourcePicture *picture;
    const MazeDocument *document;
} OverlayJob;

static bool write_overlay_png(FILE *out, const void *context, Error *error) {
    const OverlayJob *job = context;
    SourcePicture *picture = job->picture;
    return image_load_rgb(&picture->file, MAX_RGB_PIXELS, error) &&
           write_overlay(out, &picture->file.rgb, &picture->placement, job->document, error);
}

static bool print_overlay(const Args *args, const Output *output, const LoadedGame *loaded,
                          const MazeDocument *document, Error *error) {
    const OverlayJob job = {loaded->picture, document};
    if (!job.picture) return fail(error, "--overlay needs a maze in a picture, and no rules");
    if (!check_no_picture_options(args, "needs the maze drawn anew; use convert --solution", error))
        return false;
    if (shows_pictures(args)) return show_png(write_overlay_png, &job, error);
    return check_not_terminal(output, "png", error) &&
           write_overlay_png(output->stream, &job, error);
}

static ExitStatus solve_one(const Args *args, const ExportFormat *format, const LoadedGame *loaded,
                            const Output *output, Error *error) {
    const Solver *solver = args->solver_count ? args->solvers[0] : SHORTEST_ROUTE;
    const bool planned = loaded_game_needs_planner(loaded);
    Solution solution = {0};
    MazeDocument document = loaded->document;
    bool ok = loaded_game_solve(loaded, solver, &solution, error);
    if (solution.verdict == SOLVED) document.route = &solution.route;
    progress_clear();
    if (ok && wants_overlay(args, format, loaded))
        ok = print_overlay(args, output, loaded, &document, error);
    else if (ok && format) ok = print_maze(args, output, format, document, error);
    else if (ok && loaded->picture && has_no_grid(&loaded->picture->placement))
        ok = print_json_in_pixels(output->stream, loaded, solver->name, &solution, error);
    else if (ok) print_json(output->stream, loaded, planned ? "planner" : solver->name, &solution);
    route_free(&solution.route);
    if (!ok || solution.verdict == SOLVED) return exit_status(ok);
    loaded_game_explain_failure(loaded, solver, solution.verdict, error);
    return EXIT_NO_ROUTE;
}

ExitStatus run_solve(const Args *args, Error *error) {
    const ExportFormat *format = NULL;
    if (args->solver_count > 1)
        return exit_status(fail(error, "solve takes one solver; watch races several"));
    if (args->values[OPT_JSON] && args->values[OPT_FORMAT])
        return exit_status(fail(error, "choose one of --json and --format"));
    if (args->values[OPT_JSON] ? !check_no_picture_options(args, "is not for --json", error)
                               : !choose_format(args, &format, error))
        return EXIT_ERROR;
    if (args->values[OPT_OVERLAY] && format && !args->values[OPT_FORMAT] && shows_pictures(args))
        format = &FORMATS[FORMAT_PNG];
    if (args->values[OPT_OVERLAY] && format != &FORMATS[FORMAT_PNG])
        return exit_status(fail(error, "--overlay writes a PNG; give -o FILE.png, or -f png"));
    return for_each_game(args, format, true, solve_one, error);
}
