/* Tests the scanning of mazes with no grid. Each route is checked against the drawing's pixels. */
#include "defects.h"

#include <mazeplay/formats/import/source_picture.h>

typedef struct {
    GridlessDrawing drawing;
    RgbImage clean;
    DrawStyle style;
    Draft draft;
    ReadDetails details;
    Text file;
} GridlessCase;

/* `defects` must not include any that move pixels, such as RESIZED. */
static GridlessCase draw_sample(int seed, unsigned defects, bool marked) {
    Random random = random_seeded((uint64_t)seed);
    const GridlessKind kind = (GridlessKind)(seed % GRIDLESS_KINDS);
    GridlessCase sample = {.style = style_with(defects, &random)};
    sample.style.corridor += 4;
    sample.style.gaps = !marked;
    sample.style.mark = marked ? 0.25 : 0;
    memcpy(sample.style.marks, (Rgb[]){GREEN, RED}, sizeof sample.style.marks);
    const int size = (kind == RINGS ? 4 : 7) + (int)random_below(&random, kind == RINGS ? 4 : 6);
    sample.drawing = draw_gridless(kind, size, &sample.style, &random);
    const RgbImage *photo = &sample.drawing.photo;
    sample.clean = photo_blank(photo->width, photo->height, WHITE);
    paint_photo(&sample.clean, photo, 0, 0);
    sample.file = degrade(&sample.drawing.photo, &sample.style, defects, &random);
    return sample;
}

static void sample_free(GridlessCase *sample) {
    gridless_drawing_free(&sample->drawing);
    free(sample->clean.pixels);
    draft_free(&sample->draft);
    source_picture_free(sample->details.picture);
    sample->details.picture = NULL;
    text_free(&sample->file);
}

static bool read_sample(GridlessCase *sample, const Ends *ends) {
    draft_free(&sample->draft);
    source_picture_free(sample->details.picture);
    sample->details.picture = NULL;
    return draft_read(sample->file.bytes, sample->file.length, ends, &sample->draft,
                      &sample->details, &error) &&
           (has_no_grid(&sample->details.picture->placement) ||
            (error_set(&error, "it has a grid"), false));
}

static bool is_wall(const GridlessCase *sample, Point at) {
    const Rgb *colour = photo_at(&sample->clean, (int)at.x, (int)at.y), ink = sample->style.ink;
    return MAX(abs(colour->red - ink.red),
               MAX(abs(colour->green - ink.green), abs(colour->blue - ink.blue))) < 70;
}

/* Returns what is wrong with the route, or NULL. A route that passes through every door cannot have
 * taken a short cut around the outside. */
static const char *route_problem(const GridlessCase *sample, const Route *moves) {
    const GridlessDrawing *drawing = &sample->drawing;
    const Point *ends = sample->details.picture->placement.ends;
    const double corridor = sample->style.corridor,
                 reach = sample->style.gaps ? 1.5 * corridor : corridor / 4;
    double off_centre = 0;
    if (point_distance(ends[0], drawing->ends[0]) > reach ||
        point_distance(ends[1], drawing->ends[1]) > reach)
        return "it has other ends";
    for (const Point *door = drawing->doors; door < drawing->doors + drawing->door_count; door++) {
        Place at = {(int)ends[0].x, (int)ends[0].y, 0};
        double nearest = INFINITY;
        for (size_t i = 0; i < moves->length; i++) {
            at = place_beside(at, moves->moves[i]);
            const Point pixel = {at.x + 0.5, at.y + 0.5};
            if (is_wall(sample, pixel)) return "it touches a wall";
            nearest = MIN(nearest, point_distance(pixel, *door));
        }
        if (at.x != (int)ends[1].x || at.y != (int)ends[1].y) return "it stops short";
        if (nearest > corridor) return "it misses a door";
        off_centre += nearest;
    }
    return off_centre > (double)(drawing->door_count + 4) * corridor / 6 ? "it hugs the walls"
                                                                         : NULL;
}

static const char *solve_sample(GridlessCase *sample, const Ends *ends) {
    const Maze *maze = &sample->draft.maze;
    Solution solution;
    Polyline line = {0};
    Route moves = {0};
    if (!read_sample(sample, ends)) return error.text;
    MUST(solve(SHORTEST_ROUTE, maze, maze->start, NULL, &solution, &error) &&
         polyline_from_route(&sample->details.picture->placement, maze, &solution.route, &line,
                             &error) &&
         polyline_to_moves(&line, &moves, &error));
    const char *problem =
        solution.verdict == SOLVED ? route_problem(sample, &moves) : "it has no route";
    route_free(&solution.route);
    route_free(&moves);
    free(line.points);
    return problem;
}

static void try_seeds(bool marked) {
    static const unsigned defects[] = {0,
                                       1U << COMPRESSED,
                                       1U << TITLED | 1U << RAGGED,
                                       1U << SHADOWED | 1U << GRAINY,
                                       1U << WATERMARKED,
                                       1U << TINTED,
                                       1U << NEGATIVE};
    for (int seed = 0; seed < 42; seed++) {
        GridlessCase sample = draw_sample(seed, defects[seed % (7 - marked)], marked);
        const char *problem = solve_sample(&sample, NULL);
        REQUIRE(!problem, "seed %d: %s", seed, problem);
        sample_free(&sample);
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
        GridlessCase sample = draw_sample(seed, 0, true);
        Point *ends = sample.drawing.ends;
        memcpy(ends, (Point[]){ends[1], ends[0]}, sizeof sample.drawing.ends);
        const char *problem = solve_sample(
            &sample, &(Ends){true, true, pixel_of(ends[0]), pixel_of(ends[1]), .may_guess = false});
        REQUIRE(!problem, "seed %d: %s", seed, problem);
        REFUSED(read_sample(&sample, &(Ends){.has_start = true, .start = {0, 0, 0}}),
                "outside the maze");
        REFUSED(read_sample(&sample, &(Ends){.has_goal = true, .goal = {9999, 0, 0}}),
                "outside this picture");
        sample_free(&sample);
    }
}

/* If little floor lies behind the shut door, its opening is taken for a dent in the outline. */
TEST(a_shut_door_leaves_no_route_round_the_outside) {
    int unsolved = 0;
    for (int seed = 0; seed < 12; seed++) {
        GridlessCase sample = draw_sample(seed, 0, false);
        const GridlessDrawing *drawing = &sample.drawing;
        paint_disc(&sample.clean, drawing->doors[0], 0.9 * sample.style.corridor, BLACK);
        text_free(&sample.file);
        sample.file = as_png(&sample.clean);
        const char *problem = solve_sample(&sample, NULL);
        const bool none = problem && strcmp(problem, "it has no route") == 0;
        REQUIRE(none || (problem && error.kind == ERROR_UNCLEAR), "seed %d: %s", seed, problem);
        unsolved += none;
        sample_free(&sample);
    }
    assert_true(unsolved >= 3);
}

/* Every cell can be reached, and a corridor is only a few tiles wide. */
TEST(the_tiles_are_coarse_and_keep_every_passage) {
    for (int seed = 0; seed < 12; seed++) {
        GridlessCase sample = draw_sample(seed, 0, true);
        const Maze *maze = &sample.draft.maze;
        Distances distances;
        MUST(read_sample(&sample, NULL) && distances_init(&distances, maze, &error));
        const Placement *placement = &sample.details.picture->placement;
        distances_measure(&distances, maze, maze->start, NULL, 0);
        for (size_t i = 0; i < sample.drawing.cell_count; i++) {
            double nearest = INFINITY;
            for (uint32_t n = 0; n < distances.reached; n++)
                nearest = MIN(nearest,
                              point_distance(placement_point(placement, maze, distances.order[n]),
                                             sample.drawing.cells[i]));
            REQUIRE(nearest < sample.style.corridor / 2, "seed %d: cell %zu is cut off", seed, i);
        }
        const double tile = placement->centres[0][1] - placement->centres[0][0];
        REQUIRE(maze->tiles && sample.style.corridor < 6 * tile, "seed %d: tiles of %g in %g", seed,
                tile, sample.style.corridor);
        distances_free(&distances);
        sample_free(&sample);
    }
}

RUN_TESTS(CASE(the_route_runs_between_the_two_openings), CASE(the_route_runs_between_the_marks),
          CASE(ends_are_given_in_pixels), CASE(a_shut_door_leaves_no_route_round_the_outside),
          CASE(the_tiles_are_coarse_and_keep_every_passage))
