/* Walls, routes and words in exported pictures, and which pixels of a picture form a mask. */
#include "encoders.h"

#include <mazeplay/formats/export/board_document.h>
#include <mazeplay/formats/image/decode.h>

#include <png.h>

enum { WALL_COLOUR = 0x111111 };

TEST(a_caption_stays_text_in_svg) {
    Maze maze = maze_of("prim:3x3:1");
    Text svg = document_written(&(MazeDocument){.maze = &maze, .code = "a<&>code"}, FORMAT_SVG);
    assert_non_null(strstr(svg.bytes, ">a&#60;&#38;&#62;code</text>"));
    text_free(&svg);
    maze_free(&maze);
}

TEST(an_svg_names_its_pieces) {
    Game *game = game_of("prim:9x7:1", "keys=1,gems=1");
    DocumentParts parts;
    const MazeDocument doc = board_document(&game->board, &parts);
    Text svg = document_written(&doc, FORMAT_SVG);
    assert_non_null(strstr(svg.bytes, "<g class=\"key\"><title>key a</title>"));
    assert_non_null(strstr(svg.bytes, "<g class=\"gem\"><title>gem</title>"));
    text_free(&svg);
    game_free(game);
}

static ImageLayout layout_in_metadata(const Text *png) {
    int numbers[6];
    char *at = png->bytes;
    while (strncmp(at, "walls,", 6) != 0 && strncmp(at, "tiles,", 6) != 0) at++;
    at += strlen("walls");
    for (size_t i = 0; i < COUNT(numbers); i++) numbers[i] = (int)strtol(at + 1, &at, 10);
    return image_layout(numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5]);
}

static Rgb pixel_of_maze(const RgbImage *image, const ImageLayout *layout, int x, int y) {
    return image->pixels[(ptrdiff_t)(layout->margin + y) * image->width + layout->margin + x];
}

/* The outer wall is left out, because it has gaps. */
static void assert_walls_are_sharp(const RgbImage *image, const ImageLayout *layout,
                                   const Maze *maze) {
    const int outer = layout->wall_size;
    for (int y = outer; y < layout->floor_height - outer; y++)
        for (int x = outer; x < layout->floor_width - outer; x++)
            REQUIRE(
                (rgb_pack(pixel_of_maze(image, layout, x, y)) == WALL_COLOUR) ==
                    lattice_is_wall(maze, layout_dot_at(layout, x), layout_dot_at(layout, y), 0),
                "the pixel %d,%d is wrong", x, y);
}

static bool is_blue_at(const RgbImage *image, const ImageLayout *layout, Place dot) {
    const Rgb colour = pixel_of_maze(
        image, layout, (layout_offset(layout, dot.x) + layout_offset(layout, dot.x + 1)) / 2,
        (layout_offset(layout, dot.y) + layout_offset(layout, dot.y + 1)) / 2);
    return colour.blue > colour.red + 100;
}

/* The last maze is wider than any image that Cairo can hold. */
TEST(walls_and_route_are_unbroken_where_the_tiles_of_a_png_meet) {
    static const char *const codes[] = {"backtracker:30x20:1", "backtracker:150x140:1",
                                        "tiles:61x41:9", "tiles:151x91:1", "prim:4200x3:1"};
    for (size_t i = 0; i < COUNT(codes); i++) {
        Maze maze = maze_of("%s", codes[i]);
        Solution solution;
        MUST(solve(SHORTEST_ROUTE, &maze, maze.start, NULL, &solution, &error));
        Text png =
            document_written(&(MazeDocument){.maze = &maze, .route = &solution.route}, FORMAT_PNG);
        const ImageLayout layout = layout_in_metadata(&png);
        const RgbImage image = rgb_of_png(&png);
        assert_walls_are_sharp(&image, &layout, &maze);
        Cell cell = maze.start;
        for (size_t step = 0; step + 1 < solution.route.length; step++) {
            const Direction move = solution.route.moves[step];
            assert_true(is_blue_at(&image, &layout, place_beside(lattice_dot(&maze, cell), move)));
            cell += maze.step[move];
            assert_true(is_blue_at(&image, &layout, lattice_dot(&maze, cell)));
        }
        free(image.pixels);
        text_free(&png);
        route_free(&solution.route);
        maze_free(&maze);
    }
}

/* The importer reads the top left pixel of each tile. */
static void assert_corners_are_bare(const MazeDocument *doc) {
    Text pbm = document_written(doc, FORMAT_PBM);
    const ImageLayout layout = layout_in_metadata(&pbm);
    ImageFile file;
    Bitmap bitmap = {0};
    MUST(image_open(&file, pbm.bytes, pbm.length, &error) &&
         image_shape_bitmap(&file, &bitmap, &error));
    for (int x = 1; x + 1 < doc->maze->width; x++)
        assert_int_equal(bitmap_get(&bitmap, layout.margin + layout_offset(&layout, x),
                                    layout.margin + layout.cell_size),
                         lattice_is_wall(doc->maze, x, 1, 0));
    bitmap_free(&bitmap);
    image_close(&file);
    text_free(&pbm);
}

/* The longer the corridor, the smaller its tiles are drawn: from 32 pixels down to 4. */
TEST(every_piece_reads_back_at_every_size) {
    static const char cells[] = "#S.a.b.c.d.$.A.B.C.D~~~1.%.1.L.T.t.2.2.U.G";
    for (int width = 45; width < 420; width += width / 10) {
        char wall[512] = "", drawing[3 * sizeof wall];
        memset(wall, '#', (size_t)width);
        Game *game = game_typed(
            PRINT(drawing, "%s\n%s%s\n%s\n", wall, cells, wall + strlen(cells), wall), "");
        MUST(game);
        DocumentParts parts;
        const MazeDocument doc = board_document(&game->board, &parts);
        assert_corners_are_bare(&doc);
        for (FormatId format = FORMAT_PNG; format <= FORMAT_PBM; format++) {
            Game *back = game_in_file(document_written(&doc, format));
            REQUIRE(back && maze_same(&back->board.maze, doc.maze) &&
                        pieces_same(&back->board.pieces, &game->board.pieces),
                    "%s, %d wide: %s", FORMATS[format].name, width, error.text);
            game_free(back);
        }
        game_free(game);
    }
}

static bool stop_halfway(void *context, uint64_t done, uint64_t total) {
    (void)context;
    return 2 * done < total;
}

TEST(writing_a_picture_can_be_stopped) {
    static const FormatId formats[] = {FORMAT_PNG, FORMAT_PBM, FORMAT_SVG, FORMAT_PDF};
    const Observer observer = {.progress = stop_halfway};
    Maze maze = maze_of("prim:150x150:1");
    for (size_t i = 0; i < COUNT(formats); i++) {
        FILE *out = tmpfile();
        MUST(out);
        REFUSED(maze_write(out, &FORMATS[formats[i]],
                           &(MazeDocument){.maze = &maze, .observer = &observer}, &error),
                "interrupted");
        assert_int_equal(fclose(out), 0);
    }
    maze_free(&maze);
}

/* Adds up the darkness of the grey pixels below the last wall. */
static int measure_caption(const Maze *maze, const char *code) {
    Text png = document_written(&(MazeDocument){.maze = maze, .code = code}, FORMAT_PNG);
    const RgbImage photo = rgb_of_png(&png);
    int ink = 0;
    for (size_t i = 0; i < (size_t)photo.width * (size_t)photo.height; i++) {
        const Rgb pixel = photo.pixels[i];
        if (pixel.red == pixel.blue)
            ink = rgb_pack(pixel) == WALL_COLOUR ? 0 : ink + 255 - pixel.red;
    }
    free(photo.pixels);
    text_free(&png);
    return ink;
}

TEST(a_png_has_each_letter_of_its_caption_under_the_maze) {
    Maze maze = maze_of("prim:9x9:1");
    const int one = measure_caption(&maze, "H");
    assert_int_equal(measure_caption(&maze, NULL), 0);
    assert_true(one > measure_caption(&maze, "-"));
    assert_in_range(measure_caption(&maze, "HHHHH"), 48 * one / 10, 52 * one / 10);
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

RUN_TESTS(CASE(a_caption_stays_text_in_svg), CASE(an_svg_names_its_pieces),
          CASE(walls_and_route_are_unbroken_where_the_tiles_of_a_png_meet),
          CASE(every_piece_reads_back_at_every_size), CASE(writing_a_picture_can_be_stopped),
          CASE(a_png_has_each_letter_of_its_caption_under_the_maze),
          CASE(a_mask_is_the_opaque_part_of_a_cut_out_and_the_dark_part_of_a_drawing))
