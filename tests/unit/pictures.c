/* Captions and routes in exported pictures, and which pixels of a picture form a mask. */
#include "encoders.h"

#include <mazeplay/formats/image/decode.h>

#include <math.h>
#include <png.h>

TEST(a_caption_stays_text_in_svg) {
    Maze maze = maze_of("prim:3x3:1");
    Text svg = document_written(&(MazeDocument){.maze = &maze, .code = "a<&>code"}, FORMAT_SVG);
    assert_non_null(strstr(svg.bytes, ">a&#60;&#38;&#62;code</text>"));
    text_free(&svg);
    maze_free(&maze);
}

TEST(a_long_route_continues_across_svg_paths) {
    Maze maze = maze_of("backtracker:200x200:1");
    Solution solution;
    MUST(solve(SHORTEST_ROUTE, &maze, maze.start, NULL, &solution, &error));
    Text svg =
        document_written(&(MazeDocument){.maze = &maze, .route = &solution.route}, FORMAT_SVG);
    double first_x = -1, x = 0, y = 0, length = 0;
    int paths = 0;
    for (char *at = svg.bytes; (at = strstr(at, "linejoin=\"round\" d=\"")); paths++) {
        at = strchr(at, ' ') + strlen(" d=\"");
        assert_int_equal(*at, 'M');
        for (; *at != '"'; at += *at == '\n') {
            const bool drawn = *at == 'L';
            const double to_x = strtod(at + 1, &at), to_y = strtod(at, &at);
            length += drawn ? fabs(to_x - x) + fabs(to_y - y) : 0;
            x = to_x;
            y = to_y;
            if (first_x < 0) first_x = x;
        }
    }
    assert_true(paths > 1);
    assert_int_equal(lround(length / (x - first_x) * (maze.width - 1)), solution.route.length);
    text_free(&svg);
    route_free(&solution.route);
    maze_free(&maze);
}

/* Counts the pixels of the caption's colour below the last wall. */
static int count_caption_pixels(const Maze *maze, const char *code) {
    Text png = document_written(&(MazeDocument){.maze = maze, .code = code}, FORMAT_PNG);
    const RgbImage photo = rgb_of_png(&png);
    Rgb *pixels = photo.pixels;
    int count = 0;
    for (size_t i = 0; i < (size_t)photo.width * (size_t)photo.height; i++) {
        count += memcmp(&pixels[i], &IMAGE_PALETTE[PAL_CAPTION], sizeof(Rgb)) == 0;
        if (memcmp(&pixels[i], &IMAGE_PALETTE[PAL_WALL], sizeof(Rgb)) == 0) count = 0;
    }
    free(pixels);
    text_free(&png);
    return count;
}

TEST(a_png_has_each_letter_of_its_caption_under_the_maze) {
    Maze maze = maze_of("prim:9x9:1");
    const int one = count_caption_pixels(&maze, "H");
    assert_int_equal(count_caption_pixels(&maze, NULL), 0);
    assert_true(one > count_caption_pixels(&maze, "-"));
    assert_int_equal(count_caption_pixels(&maze, "HHHHH"), 5 * one);
    maze_free(&maze);
}

enum { STRIP = 100 };

/* Checks the mask of a black and white strip whose first pixels are transparent. */
static void assert_mask(int transparent, bool by_opacity) {
    uint8_t pixels[STRIP][2];
    char png[1024];
    png_alloc_size_t length = sizeof png;
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = STRIP, .height = 1, .format = PNG_FORMAT_GA};
    Bitmap mask = {0};
    for (int x = 0; x < STRIP; x++) {
        pixels[x][0] = x % 3 ? 255 : 0;
        pixels[x][1] = x < transparent ? 0 : 255;
    }
    assert_true(png_image_write_to_memory(&image, png, &length, 0, pixels, 0, NULL));
    ImageFile picture;
    MUST(image_open(&picture, png, length, &error) && image_shape_bitmap(&picture, &mask, &error));
    for (int x = 0; x < STRIP; x++)
        assert_int_equal(bitmap_get(&mask, x, 0), x >= transparent && (by_opacity || x % 3 == 0));
    bitmap_free(&mask);
}

TEST(a_mask_is_the_opaque_part_of_a_cut_out_and_the_dark_part_of_a_drawing) {
    assert_mask(30, true);
    assert_mask(1, false);
    assert_mask(0, false);
}

RUN_TESTS(CASE(a_caption_stays_text_in_svg), CASE(a_long_route_continues_across_svg_paths),
          CASE(a_png_has_each_letter_of_its_caption_under_the_maze),
          CASE(a_mask_is_the_opaque_part_of_a_cut_out_and_the_dark_part_of_a_drawing))
