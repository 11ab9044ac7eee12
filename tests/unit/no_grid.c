/* Mazes that are solved on their pixels. Each route is walked over the drawing itself. */
#include "defects.h"

#include <mazeplay/formats/import/source_picture.h>

typedef struct {
    GridlessDrawing tangle;
    RgbImage clean;
    DrawStyle pencil;
    Draft draft;
    ReadDetails details;
    Text file;
} Trial;

/* The faults must leave each pixel where it is. */
static Trial draw_trial(int seed, unsigned faults, bool marked) {
    Random random = random_seeded((uint64_t)seed);
    const GridlessKind weave = (GridlessKind)(seed % GRIDLESS_KINDS);
    Trial trial = {.pencil = style_with(faults, &random)};
    trial.pencil.room += 4;
    trial.pencil.gaps = !marked;
    trial.pencil.mark = marked ? 0.25 : 0;
    memcpy(trial.pencil.marks, (Rgb[]){GREEN, RED}, sizeof trial.pencil.marks);
    const int size = (weave == RINGS ? 4 : 7) + (int)random_below(&random, weave == RINGS ? 4 : 6);
    trial.tangle = draw_gridless(weave, size, &trial.pencil, &random);
    const RgbImage *photo = &trial.tangle.photo;
    trial.clean = photo_blank(photo->width, photo->height, WHITE);
    paint_photo(&trial.clean, photo, 0, 0);
    trial.file = degrade(&trial.tangle.photo, &trial.pencil, faults, &random);
    return trial;
}

static void trial_free(Trial *trial) {
    gridless_drawing_free(&trial->tangle);
    free(trial->clean.pixels);
    draft_free(&trial->draft);
    source_picture_free(trial->details.original);
    trial->details.original = NULL;
    text_free(&trial->file);
}

static bool read_trial(Trial *trial, const Ends *ends) {
    draft_free(&trial->draft);
    source_picture_free(trial->details.original);
    trial->details.original = NULL;
    return draft_read(trial->file.bytes, trial->file.length, ends, &trial->draft, &trial->details,
                      &error) &&
           (has_no_grid(&trial->details.original->placement) ||
            (error_set(&error, "it has a grid"), false));
}

static bool is_wall(const Trial *trial, Point at) {
    const Rgb *tint = photo_at(&trial->clean, (int)at.x, (int)at.y), ink = trial->pencil.ink;
    return MAX(abs(tint->red - ink.red),
               MAX(abs(tint->green - ink.green), abs(tint->blue - ink.blue))) < 70;
}

/* What is wrong with the route, or NULL. One that passes through every door goes round no outside.
 */
static const char *fault_of(const Trial *trial, const Route *moves) {
    const GridlessDrawing *tangle = &trial->tangle;
    const Point *ends = trial->details.original->placement.ends;
    const double room = trial->pencil.room, reach = trial->pencil.gaps ? 1.5 * room : room / 4;
    double off_centre = 0;
    if (point_distance(ends[0], tangle->ends[0]) > reach ||
        point_distance(ends[1], tangle->ends[1]) > reach)
        return "it has other ends";
    for (const Point *door = tangle->doors; door < tangle->doors + tangle->door_count; door++) {
        Place at = {(int)ends[0].x, (int)ends[0].y, 0};
        double least = INFINITY;
        for (size_t i = 0; i < moves->length; i++) {
            at = place_beside(at, moves->moves[i]);
            const Point pixel = {at.x + 0.5, at.y + 0.5};
            if (is_wall(trial, pixel)) return "it touches a wall";
            least = MIN(least, point_distance(pixel, *door));
        }
        if (at.x != (int)ends[1].x || at.y != (int)ends[1].y) return "it stops short";
        if (least > room) return "it misses a door";
        off_centre += least;
    }
    return off_centre > (double)(tangle->door_count + 4) * room / 6 ? "it hugs the walls" : NULL;
}

static const char *solve_trial(Trial *trial, const Ends *ends) {
    const Maze *maze = &trial->draft.maze;
    Solution solution;
    Polyline thread = {0};
    Route moves = {0};
    if (!read_trial(trial, ends)) return error.text;
    MUST(solve(SHORTEST_ROUTE, maze, maze->start, NULL, &solution, &error) &&
         polyline_from_route(&trial->details.original->placement, maze, &solution.route, &thread,
                             &error) &&
         polyline_to_moves(&thread, &moves, &error));
    const char *fault = solution.verdict == SOLVED ? fault_of(trial, &moves) : "it has no route";
    route_free(&solution.route);
    route_free(&moves);
    free(thread.points);
    return fault;
}

static void try_seeds(bool marked) {
    static const unsigned faults[] = {0,
                                      1U << COMPRESSED,
                                      1U << TITLED | 1U << RAGGED,
                                      1U << SHADOWED | 1U << GRAINY,
                                      1U << WATERMARKED,
                                      1U << TINTED,
                                      1U << NEGATIVE};
    for (int seed = 0; seed < 42; seed++) {
        Trial trial = draw_trial(seed, faults[seed % (7 - marked)], marked);
        const char *fault = solve_trial(&trial, NULL);
        REQUIRE(!fault, "seed %d: %s", seed, fault);
        trial_free(&trial);
    }
}

TEST(the_route_runs_between_the_two_openings) {
    try_seeds(false);
}

TEST(the_route_runs_between_the_marks) {
    try_seeds(true);
}

static Place pixel_of(Point at) {
    return (Place){(int)at.x, (int)at.y, 0};
}

TEST(ends_are_given_in_pixels) {
    for (int seed = 0; seed < 6; seed++) {
        Trial trial = draw_trial(seed, 0, true);
        Point *ends = trial.tangle.ends;
        memcpy(ends, (Point[]){ends[1], ends[0]}, sizeof trial.tangle.ends);
        const char *fault =
            solve_trial(&trial, &(Ends){true, true, pixel_of(ends[0]), pixel_of(ends[1]), false});
        REQUIRE(!fault, "seed %d: %s", seed, fault);
        REFUSED(read_trial(&trial, &(Ends){.has_start = true, .start = {0, 0, 0}}),
                "outside the maze");
        REFUSED(read_trial(&trial, &(Ends){.has_goal = true, .goal = {9999, 0, 0}}),
                "outside this picture");
        trial_free(&trial);
    }
}

/* If little lies behind the door, that opening passes for a dent in the outline. */
TEST(a_shut_door_leaves_no_route_round_the_outside) {
    int unsolved = 0;
    for (int seed = 0; seed < 12; seed++) {
        Trial trial = draw_trial(seed, 0, false);
        const GridlessDrawing *tangle = &trial.tangle;
        paint_disc(&trial.clean, tangle->doors[0], 0.9 * trial.pencil.room, BLACK);
        text_free(&trial.file);
        trial.file = as_png(&trial.clean);
        const char *fault = solve_trial(&trial, NULL);
        const bool none = fault && strcmp(fault, "it has no route") == 0;
        REQUIRE(none || strstr(trial.details.notice.text, "one opening"), "seed %d", seed);
        unsolved += none;
        trial_free(&trial);
    }
    assert_true(unsolved >= 4);
}

/* Every cell can be walked to, and a corridor is only a few tiles wide. */
TEST(the_tiles_are_coarse_and_keep_every_passage) {
    for (int seed = 0; seed < 12; seed++) {
        Trial trial = draw_trial(seed, 0, true);
        const Maze *maze = &trial.draft.maze;
        Distances distances;
        MUST(read_trial(&trial, NULL) && distances_init(&distances, maze, &error));
        const Placement *placement = &trial.details.original->placement;
        distances_measure(&distances, maze, maze->start, NULL, 0);
        for (size_t i = 0; i < trial.tangle.cell_count; i++) {
            double least = INFINITY;
            for (uint32_t n = 0; n < distances.reached; n++)
                least =
                    MIN(least, point_distance(placement_point(placement, maze, distances.order[n]),
                                              trial.tangle.cells[i]));
            REQUIRE(least < trial.pencil.room / 2, "seed %d: cell %zu is cut off", seed, i);
        }
        const double tile = placement->centres[0][1] - placement->centres[0][0];
        REQUIRE(maze->tiles && trial.pencil.room < 6 * tile, "seed %d: tiles of %g in %g", seed,
                tile, trial.pencil.room);
        distances_free(&distances);
        trial_free(&trial);
    }
}

RUN_TESTS(CASE(the_route_runs_between_the_two_openings), CASE(the_route_runs_between_the_marks),
          CASE(ends_are_given_in_pixels), CASE(a_shut_door_leaves_no_route_round_the_outside),
          CASE(the_tiles_are_coarse_and_keep_every_passage))
