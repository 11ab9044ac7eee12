/* Drawing the solution over the image that a maze was read from. */
#include "defects.h"

#include <mazeplay/formats/export/overlay.h>
#include <mazeplay/formats/import/source_picture.h>

static RgbImage answer_to(const Text *file) {
    Draft draft;
    ReadDetails details;
    Solution solution;
    Text png = {0};
    FILE *out = open_memstream(&png.bytes, &png.length);
    MUST(out && draft_read(file->bytes, file->length, NULL, &draft, &details, &error) &&
         solve(SHORTEST_ROUTE, &draft.maze, draft.maze.start, NULL, &solution, &error) &&
         write_overlay(out, &details.picture->file.rgb, &details.picture->placement,
                       &(MazeDocument){.maze = &draft.maze, .route = &solution.route}, &error) &&
         fclose(out) == 0);
    const RgbImage answer = rgb_of_png(&png);
    free(png.bytes);
    route_free(&solution.route);
    draft_free(&draft);
    source_picture_free(details.picture);
    return answer;
}

static bool is_blue(const Rgb *colour) {
    return colour->blue > colour->red + 100;
}

/* `guide` is the same drawing with its route marked, by a blue dot between each two cells. */
static void assert_answer(const RgbImage *given, const RgbImage *guide) {
    Text file = as_png(given);
    const RgbImage answer = answer_to(&file);
    const size_t pixels = (size_t)given->width * (size_t)given->height;
    size_t dots = 0, covered = 0, changed = 0;
    assert_true(answer.width == given->width && answer.height == given->height);
    for (size_t i = 0; i < pixels; i++) {
        const bool same = memcmp(&answer.pixels[i], &given->pixels[i], sizeof(Rgb)) == 0;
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

static void dot_the_route(RgbImage *guide, const Maze *maze, const DrawStyle *style) {
    const double pitch = style->wall + style->corridor,
                 first = style->margin + style->wall + style->corridor / 2;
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

TEST(the_line_follows_a_rotated_grid) {
    for (int seed = 0; seed < 8; seed++) {
        Random random = random_seeded((uint64_t)seed);
        const DrawStyle style = {3, 20 + seed, 12, BLACK, WHITE, .gaps = true};
        Maze maze = any_maze(&random, "");
        RgbImage given = draw_on_grid(&maze, &style, &random),
                 guide = draw_on_grid(&maze, &style, &random);
        dot_the_route(&guide, &maze, &style);
        scale_and_rotate(&given, 1.2, 2 * seed - 8);
        scale_and_rotate(&guide, 1.2, 2 * seed - 8);
        assert_answer(&given, &guide);
        free(given.pixels);
        free(guide.pixels);
        maze_free(&maze);
    }
}

TEST(the_line_keeps_to_the_middle_with_no_grid) {
    for (int seed = 0; seed < 6; seed++) {
        Random random = random_seeded((uint64_t)seed);
        GridlessDrawing drawing =
            draw_gridless(seed % 2 ? HEXAGONS : FREEHAND, 9,
                          &(DrawStyle){3, 30, 12, BLACK, WHITE, .gaps = true}, &random);
        RgbImage guide = photo_blank(drawing.photo.width, drawing.photo.height, WHITE);
        for (size_t i = 0; i < drawing.door_count; i++)
            paint_disc(&guide, drawing.doors[i], 1.5, BLUE);
        assert_answer(&drawing.photo, &guide);
        free(guide.pixels);
        gridless_drawing_free(&drawing);
    }
}

RUN_TESTS(CASE(the_line_follows_a_rotated_grid), CASE(the_line_keeps_to_the_middle_with_no_grid))
