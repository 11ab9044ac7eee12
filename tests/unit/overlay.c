/* The answer on the picture that was given. */
#include "spoilers.h"

#include <mazeplay/formats/export/overlay.h>
#include <mazeplay/formats/import/original.h>

static Photo answer_to(const Text *file) {
    Draft draft;
    ReadDetails details;
    Solution solution;
    Text png = {0};
    FILE *out = open_memstream(&png.bytes, &png.length);
    MUST(out && draft_read(file->bytes, file->length, NULL, &draft, &details, &error) &&
         solve(SHORTEST_ROUTE, &draft.maze, draft.maze.start, NULL, &solution, &error) &&
         write_overlay(out, &details.original->file.photo, &details.original->placement,
                       &(Figure){.maze = &draft.maze, .route = &solution.route}, &error) &&
         fclose(out) == 0);
    const Photo answer = photo_of_png(&png);
    free(png.bytes);
    route_free(&solution.route);
    draft_free(&draft);
    original_free(details.original);
    return answer;
}

static bool is_blue(const Tint *tint) {
    return tint->blue > tint->red + 100;
}

/* `guide` is the same drawing with its route marked, by a blue dot between each two cells. */
static void assert_answer(const Photo *given, const Photo *guide) {
    Text file = as_png(given);
    const Photo answer = answer_to(&file);
    const size_t pixels = (size_t)given->width * (size_t)given->height;
    size_t dots = 0, covered = 0, changed = 0;
    assert_true(answer.width == given->width && answer.height == given->height);
    for (size_t i = 0; i < pixels; i++) {
        const bool same = memcmp(&answer.pixels[i], &given->pixels[i], sizeof(Tint)) == 0;
        REQUIRE(!is_blue(&answer.pixels[i]) || given->pixels[i].green > 127,
                "the line covers a wall");
        changed += !same;
        dots += is_blue(&guide->pixels[i]);
        covered += is_blue(&guide->pixels[i]) && !same;
    }
    REQUIRE(dots && 5 * covered > 4 * dots && 6 * changed < pixels, "%zu of %zu, with %zu", covered,
            dots, changed);
    free(answer.pixels);
    text_free(&file);
}

static void dot_the_route(Photo *guide, const Maze *maze, const Pencil *pencil) {
    const double pitch = pencil->wall + pencil->room,
                 first = pencil->margin + pencil->wall + pencil->room / 2;
    Solution solution;
    MUST(solve(SHORTEST_ROUTE, maze, maze->start, NULL, &solution, &error));
    Place at = maze_place(maze, maze->start);
    for (size_t i = 0; i < solution.route.length; i++) {
        const Place next = place_beside(at, solution.route.moves[i]);
        paint_disc(
            guide,
            (Point){first + (at.x + next.x) * pitch / 2, first + (at.y + next.y) * pitch / 2}, 2,
            BLUE);
        at = next;
    }
    route_free(&solution.route);
}

TEST(the_line_follows_a_grid_that_lies_askew) {
    for (int seed = 0; seed < 8; seed++) {
        Random random = random_seeded((uint64_t)seed);
        const Pencil pencil = {3, 20 + seed, 12, BLACK, WHITE, .gaps = true};
        Maze maze = any_maze(&random, "");
        Photo given = draw_on_grid(&maze, &pencil, &random),
              guide = draw_on_grid(&maze, &pencil, &random);
        dot_the_route(&guide, &maze, &pencil);
        spoil_pose(&given, 1.2, 2 * seed - 8);
        spoil_pose(&guide, 1.2, 2 * seed - 8);
        assert_answer(&given, &guide);
        free(given.pixels);
        free(guide.pixels);
        maze_free(&maze);
    }
}

TEST(the_line_keeps_to_the_middle_with_no_grid) {
    for (int seed = 0; seed < 6; seed++) {
        Random random = random_seeded((uint64_t)seed);
        Tangle tangle = draw_tangle(seed % 2 ? HEXAGONS : FREEHAND, 9,
                                    &(Pencil){3, 30, 12, BLACK, WHITE, .gaps = true}, &random);
        Photo guide = photo_blank(tangle.photo.width, tangle.photo.height, WHITE);
        for (size_t i = 0; i < tangle.door_count; i++)
            paint_disc(&guide, tangle.doors[i], 1.5, BLUE);
        assert_answer(&tangle.photo, &guide);
        free(guide.pixels);
        tangle_free(&tangle);
    }
}

RUN_TESTS(CASE(the_line_follows_a_grid_that_lies_askew),
          CASE(the_line_keeps_to_the_middle_with_no_grid))
