/* Decoding the pixels and the metadata of each image format. */
#include "drawings.h"
#include "encoders.h"

#include <mazeplay/formats/export/board_document.h>
#include <mazeplay/formats/image/decode.h>

#include <zlib.h>

/* An image with no symmetry, whose rows do not end on a byte boundary. */
static RgbImage test_image(bool coloured) {
    RgbImage expected = photo_blank(83, 51, WHITE);
    paint_box(&expected, (Point){0, 0}, (Point){32, 16}, coloured ? (Rgb){255, 0, 0} : BLACK);
    paint_box(&expected, (Point){48, 16}, (Point){83, 32}, coloured ? (Rgb){0, 0, 255} : BLACK);
    paint_words(&expected, "F7", 3, 30, 2, BLACK, 1);
    return expected;
}

/* Checks the whole file and truncated copies of it, and frees it. `max_error` limits the mean
 * difference of a channel. */
static void assert_decodes(Text file, const RgbImage *expected, double max_error, const char *what,
                           size_t i) {
    ImageFile picture;
    const size_t levels = (size_t)expected->width * (size_t)expected->height * sizeof(Rgb);
    double difference = 0;
    REQUIRE(image_open(&picture, file.bytes, file.length, &error) &&
                picture.format != NOT_AN_IMAGE && image_load_rgb(&picture, MAX_RGB_PIXELS, &error),
            "%s %zu: %s", what, i, error.text);
    REQUIRE(picture.rgb.width == expected->width && picture.rgb.height == expected->height,
            "%s %zu has another size", what, i);
    for (size_t at = 0; at < levels; at++)
        difference += abs(((const uint8_t *)picture.rgb.pixels)[at] -
                          ((const uint8_t *)expected->pixels)[at]);
    REQUIRE(difference / (double)levels <= max_error, "%s %zu is off by %g", what, i,
            difference / (double)levels);
    image_close(&picture);
    /* The last few bytes may hold no pixels, so the file is not cut there. */
    for (size_t length = 20; length + 4 < file.length; length += 1 + file.length / 40) {
        REQUIRE(image_open(&picture, file.bytes, length, &error) &&
                    !image_load_rgb(&picture, MAX_RGB_PIXELS, &error) &&
                    strstr(error.text, "cut short"),
                "%s %zu, cut at %zu: %s", what, i, length, error.text);
    }
    text_free(&file);
}

TEST(a_jpeg_comes_out_upright_in_any_colour_space) {
    for (size_t i = 0; i < 54; i++) {
        const JpegOptions jpeg = {95, i / 9 % 3, i / 27, (int)i % 9};
        const RgbImage expected = test_image(jpeg.colour_space != JPEG_GREY);
        assert_decodes(as_jpeg(&expected, jpeg), &expected, 4, "JPEG", i);
        free(expected.pixels);
    }
}

TEST(a_webp_may_be_lossless_transparent_animated_and_turned) {
    const RgbImage expected = test_image(true);
    for (size_t i = 0; i < 72; i++) {
        const WebpOptions webp = {i % 2, i / 2 % 2, i / 4 % 2, (int)i / 8};
        assert_decodes(as_webp(&expected, webp), &expected, webp.lossless ? 0 : 4, "WebP", i);
    }
    free(expected.pixels);
}

/* The container is whole in both, and only the picture inside it is wrong. */
TEST(a_webp_with_damaged_pixels_or_too_many_is_refused) {
    enum { SIZE = 21, PIXELS = 25 };
    const RgbImage expected = test_image(true);
    Text file = as_webp(&expected, (WebpOptions){.lossless = true});
    memset(file.bytes + PIXELS, 0xff, file.length - PIXELS);
    assert_no_maze(file.bytes, file.length, "WebP picture is damaged");
    memcpy(file.bytes + SIZE, (uint8_t[]){0xff, 0xff, 0xff, 0x0f}, 4);
    ImageFile picture;
    MUST(image_open(&picture, file.bytes, file.length, &error));
    REFUSED(image_load_rgb(&picture, MAX_IMAGE_PIXELS, &error), "16384x16384 pixels");
    text_free(&file);
    free(expected.pixels);
}

TEST(a_gif_may_be_interlaced_and_transparent) {
    const RgbImage expected = test_image(true);
    for (size_t i = 0; i < 4; i++)
        assert_decodes(as_gif(&expected, i % 2, i / 2), &expected, 0, "GIF", i);
    free(expected.pixels);
}

TEST(a_bmp_may_have_any_header_depth_and_compression) {
    static const int headers[] = {12, 40, 124}, depths[] = {1, 4, 8, 16, 24, 32};
    for (size_t i = 0; i < 4 * COUNT(headers) * COUNT(depths); i++) {
        const BmpOptions bmp = {headers[i / 4 % 3], depths[i / 12], i % 2, i / 2 % 2};
        if ((bmp.header == 12 && i % 4) || (bmp.packed && (bmp.depth == 1 || bmp.depth == 24)))
            continue;
        const RgbImage expected = test_image(bmp.depth > 1);
        assert_decodes(as_bmp(&expected, bmp), &expected, 0, "BMP", i);
        free(expected.pixels);
    }
}

static size_t offset_of(const Text *file, const char *bytes) {
    size_t at = 0;
    while (memcmp(file->bytes + at, bytes, strlen(bytes)) != 0)
        assert_true(++at + strlen(bytes) <= file->length);
    return at;
}

/* Each claims 32,639 pixels a side, which would take three gigabytes. */
TEST(a_header_cannot_claim_more_than_the_limit) {
    const RgbImage expected = test_image(true);
    Text files[] = {as_jpeg(&expected, (JpegOptions){80, .progressive = true}),
                    as_gif(&expected, false, false),
                    as_bmp(&expected, (BmpOptions){.header = 12, 8})};
    const size_t sizes[] = {offset_of(&files[0], "\xff\xc2") + 5, 13 + 3 * 256 + 8 + 5, 18};
    for (size_t i = 0; i < COUNT(files); i++) {
        memset(files[i].bytes + sizes[i], 0x7f, 4);
        assert_no_maze(files[i].bytes, files[i].length, "32639x32639 pixels");
        text_free(&files[i]);
    }
    Text png = as_png(&expected);
    ImageFile picture;
    MUST(image_open(&picture, png.bytes, png.length, &error));
    REFUSED(image_load_rgb(&picture, expected.width * expected.height - 1, &error), "83x51 pixels");
    text_free(&png);
    free(expected.pixels);
}

TEST(a_format_that_is_not_read_is_named) {
    static const char files[][2][32] = {{"\0\0\0\30ftypheic", "HEIC cannot"},
                                        {"II*\0\10", "TIFF cannot"}};
    for (size_t i = 0; i < COUNT(files); i++)
        assert_no_maze(files[i][0], sizeof files[i][0], files[i][1]);
}

TEST(a_drawing_is_as_large_as_the_limit_and_keeps_its_colours) {
    static const struct {
        const char *box;
        int width, height;
    } sizes[] = {{"4 3", 4000, 3000}, {"3e5 4e5", 3000, 4000}, {"20000 1", 32000, 1}};
    for (size_t i = 0; i < COUNT(sizes); i++) {
        char svg[200];
        ImageFile picture;
        PRINT(svg,
              "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %s'><rect width='100%%' "
              "height='100%%' fill='#c84000' opacity='0.6'/></svg>",
              sizes[i].box);
        MUST(image_open(&picture, svg, strlen(svg), &error) &&
             image_load_rgb(&picture, MAX_VECTOR_PIXELS, &error));
        assert_in_range(picture.rgb.width, sizes[i].width - 1, sizes[i].width);
        assert_in_range(picture.rgb.height, sizes[i].height - 1, sizes[i].height);
        assert_true(colour_difference(rgb_pack(*picture.rgb.pixels), 0xde8c66) <= 2);
        image_close(&picture);
    }
}

/* With an observer the file is read on a thread, which needs a large enough stack. */
TEST(an_svg_may_have_deeply_nested_groups) {
    enum { DEPTH = 200 };
    Text svg = {0};
    Draft draft;
    text_add(&svg, "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>");
    for (int i = 0; i < 2 * DEPTH; i++) text_add(&svg, i < DEPTH ? "<g>" : "</g>");
    text_add(&svg, "</svg>");
    REFUSED(draft_load_text(&svg, NULL, &(Observer){0}, &draft, NULL, &error), "the SVG ");
    draft_free(&draft);
}

static void assert_reads_as(const Text *file, const Maze *maze, size_t i) {
    Maze back;
    REQUIRE(maze_read(file->bytes, file->length, NULL, &back, &error), "%zu: %s", i, error.text);
    REQUIRE(maze_same(&back, maze), "%zu is another maze", i);
    maze_free(&back);
}

static void add_chunk(Text *png, const char *name, const Text *content) {
    const size_t start = png->length + 4;
    for (int shift = 24; shift >= 0; shift -= 8)
        text_append(png, &(char){(char)(content->length >> shift)}, 1);
    text_add(png, name);
    text_append(png, content->bytes, content->length);
    MUST(text_ok(png, &error));
    const uLong sum = crc32(0, (const Bytef *)png->bytes + start, (uInt)content->length + 4);
    for (int shift = 24; shift >= 0; shift -= 8) text_append(png, &(char){(char)(sum >> shift)}, 1);
}

/* `flags` spells in digits the bytes between the keyword and the text. */
static void add_metadata(Text *png, const char *name, const char *flags, bool packed,
                         const char *metadata) {
    Text content = {0};
    Bytef bytes[400];
    uLongf length = sizeof bytes;
    assert_int_equal(compress(bytes, &length, (const Bytef *)metadata, strlen(metadata)), Z_OK);
    text_append(&content, METADATA_KEYWORD, sizeof METADATA_KEYWORD);
    for (; *flags; flags++) text_append(&content, &(char){(char)(*flags - '0')}, 1);
    text_append(&content, packed ? (const char *)bytes : metadata,
                packed ? length : strlen(metadata));
    add_chunk(png, name, &content);
    text_free(&content);
}

/* In grey, only the metadata tells where the start and the goal are. */
TEST(metadata_is_found_in_any_text_chunk_and_after_any_others) {
    static const struct {
        const char *name, *flags;
        bool packed;
    } forms[] = {
        {"tEXt", "", false}, {"zTXt", "0", true}, {"iTXt", "0000", false}, {"iTXt", "1000", true}};
    enum { HEADER = 33, TRAILER = 12 };
    Maze maze = maze_of("prim:9x7:4");
    MUST(ends_apply(&(Ends){true, true, {6, 4, 0}, {2, 2, 0}, .may_guess = false}, &maze, &error));
    Text own = document_written(&(MazeDocument){.maze = &maze}, FORMAT_PNG), other = {0};
    ImageFile picture;
    MUST(image_open(&picture, own.bytes, own.length, &error) &&
         image_load_rgb(&picture, MAX_RGB_PIXELS, &error));
    make_grey(&picture.rgb);
    Text bare = as_png(&picture.rgb);
    text_append(&other, "Comment\0nothing", 15);
    for (size_t i = 0; i < 4 * COUNT(forms); i++) {
        const size_t cut = i % 2 ? bare.length - TRAILER : HEADER;
        Text png = {0};
        text_append(&png, bare.bytes, cut);
        for (int n = 0; i / 2 % 2 && n < 2000; n++) add_chunk(&png, "tEXt", &other);
        add_metadata(&png, forms[i / 4].name, forms[i / 4].flags, forms[i / 4].packed,
                     picture.metadata);
        text_append(&png, bare.bytes + cut, bare.length - cut);
        assert_reads_as(&png, &maze, i);
        text_free(&png);
    }
    image_close(&picture);
    text_free(&own);
    text_free(&bare);
    text_free(&other);
    maze_free(&maze);
}

/* Makes a PNG with metadata, and with an EXIF orientation unless that is 0. */
static Text png_with_metadata(const RgbImage *image, const char *metadata, int orientation,
                              bool at_the_end) {
    enum { HEADER = 33, TRAILER = 12 };
    char tiff[] = "MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0?\0\0\0\0\0";
    Text bare = as_png(image), png = {0};
    const size_t cut = at_the_end ? bare.length - TRAILER : HEADER;
    *(char *)memchr(tiff, '?', sizeof tiff) = (char)orientation;
    text_append(&png, bare.bytes, cut);
    add_metadata(&png, "tEXt", "", false, metadata);
    if (orientation) add_chunk(&png, "eXIf", &(Text){.bytes = tiff, .length = sizeof tiff});
    text_append(&png, bare.bytes + cut, bare.length - cut);
    text_free(&bare);
    return png;
}

static ImageFile picture_of(const Game *game) {
    DocumentParts parts;
    const MazeDocument doc = board_document(&game->board, &parts);
    Text png = document_written(&doc, FORMAT_PNG);
    ImageFile picture;
    MUST(image_open(&picture, png.bytes, png.length, &error) &&
         image_load_rgb(&picture, MAX_RGB_PIXELS, &error));
    text_free(&png);
    return picture;
}

/* Finds where a cell lies after an orientation, by applying that to an image with a pixel a
 * cell. */
static Cell stored_cell(const Maze *maze, Cell cell, int orientation, const Maze *stored) {
    Rgb pixels[200] = {{0}};
    const Place at = maze_place(maze, cell);
    pixels[at.y * maze->width + at.x].red = 1;
    const RgbImage turned =
        image_with_orientation(&(RgbImage){pixels, maze->width, maze->height}, orientation);
    int i = 0;
    while (!turned.pixels[i].red) i++;
    free(turned.pixels);
    return maze_cell(stored, i % turned.width, i / turned.width, 0);
}

TEST(our_own_picture_is_the_same_game_when_mirrored_or_turned) {
    static const char *const codes[] = {"wilson:7x7:5+keys=2", "prim:8x5:2:ends=far+gems=2",
                                        "prim:7x7:3+fog", "tiles:9x9:1+keys=1"};
    for (size_t i = 0; i < 2 * COUNT(codes); i++) {
        Game *game = game_of(codes[i / 2], "none");
        const Maze *maze = &game->board.maze;
        ImageFile picture = picture_of(game);
        /* In grey, only the digest tells the orientation. Metadata from before 3.0 has no digest,
         * and then only the colours tell it. */
        char *items = strchr(picture.metadata, ' '), *digest = items;
        while (*digest != ',') digest--;
        if (i % 2) make_grey(&picture.rgb);
        else memmove(digest, items, strlen(items) + 1);
        for (int orientation = 1; orientation <= 8; orientation++) {
            const RgbImage stored = image_with_orientation(&picture.rgb, orientation);
            Game *back = game_in_file(png_with_metadata(&stored, picture.metadata, 0, false)),
                 *upright =
                     game_in_file(png_with_metadata(&stored, picture.metadata, orientation, i % 2));
            REQUIRE(back && back->board.par == game->board.par &&
                        back->board.maze.start ==
                            stored_cell(maze, maze->start, orientation, &back->board.maze),
                    "%zu in orientation %d", i, orientation);
            REQUIRE(upright && strcmp(upright->board.code, game->board.code) == 0,
                    "%zu with EXIF %d", i, orientation);
            game_free(back);
            game_free(upright);
            free(stored.pixels);
        }
        image_close(&picture);
        game_free(game);
    }
}

TEST(a_game_whose_metadata_does_not_fit_its_pixels_is_refused) {
    Game *game = game_of("wilson:7x7:5", "keys=2"), *other = game_of("wilson:7x7:6", "none");
    ImageFile original = picture_of(game), shown = picture_of(other);
    REFUSED(game_in_file(png_with_metadata(&shown.rgb, original.metadata, 0, false)),
            "was wilson:7x7:5+keys=2");
    image_close(&original);
    image_close(&shown);
    game_free(game);
    game_free(other);
}

TEST(our_own_pictures_are_read_without_their_metadata) {
    for (size_t i = 0; i < 48; i++) {
        Maze maze = maze_of("%s:%zux%zu:%zu", ALGORITHMS[i % 5].name, 5 + i, 4 + i % 13, i);
        Text own = document_written(&(MazeDocument){.maze = &maze, .code = "prim:9x9:1"},
                                    i % 4 == 3 ? FORMAT_PBM : FORMAT_PNG),
             file = {0};
        if (i % 4 == 3) {
            const char *rest = strchr(strchr(own.bytes, '#'), '\n');
            text_add(&file, "P4");
            text_append(&file, rest, own.length - (size_t)(rest - own.bytes));
        } else {
            RgbImage image = rgb_of_png(&own);
            if (i % 4 != 0) make_negative(&image);
            if (i % 4 != 1) make_grey(&image);
            file = as_png(&image);
            free(image.pixels);
        }
        Maze back;
        REQUIRE(maze_read(file.bytes, file.length, NULL, &back, &error), "%zu: %s", i, error.text);
        const uint32_t length = measures_of(&maze).solution_length;
        REQUIRE(back.width == (back.tiles ? 2 * maze.width + 1 : maze.width) &&
                    measures_of(&back).solution_length == (back.tiles ? 2 * length + 2 : length),
                "%zu is %dx%d", i, back.width, back.height);
        text_free(&own);
        text_free(&file);
        maze_free(&maze);
        maze_free(&back);
    }
}

TEST(a_pbm_may_have_comments_and_junk) {
    static const char *const files[] = {
        "P1 5 3#after the height\n11111 10001 11111", "P1#here\n5#and\n3 11111 10#here\n001 11111",
        "P1 5 3 11111 10001 11111\njunk, 1 2 3", "P4 5 3#as netpbm reads it\n\xf8\x88\xf8",
        "P4 5 3#as its manual has it\n\n\xf8\x88\xf8"};
    Maze maze = maze_drawn("#####\n#S G#\n#####\n");
    for (size_t i = 0; i < COUNT(files); i++) {
        Text file = {0};
        text_add(&file, files[i]);
        assert_reads_as(&file, &maze, i);
        text_free(&file);
    }
    maze_free(&maze);
}

RUN_TESTS(CASE(a_jpeg_comes_out_upright_in_any_colour_space),
          CASE(a_webp_may_be_lossless_transparent_animated_and_turned),
          CASE(a_webp_with_damaged_pixels_or_too_many_is_refused),
          CASE(a_gif_may_be_interlaced_and_transparent),
          CASE(a_bmp_may_have_any_header_depth_and_compression),
          CASE(a_header_cannot_claim_more_than_the_limit), CASE(a_format_that_is_not_read_is_named),
          CASE(a_drawing_is_as_large_as_the_limit_and_keeps_its_colours),
          CASE(an_svg_may_have_deeply_nested_groups),
          CASE(metadata_is_found_in_any_text_chunk_and_after_any_others),
          CASE(our_own_picture_is_the_same_game_when_mirrored_or_turned),
          CASE(a_game_whose_metadata_does_not_fit_its_pixels_is_refused),
          CASE(our_own_pictures_are_read_without_their_metadata),
          CASE(a_pbm_may_have_comments_and_junk))
