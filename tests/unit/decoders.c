/* The pixels and the note of each kind of picture file. */
#include "drawings.h"
#include "encoders.h"

#include <mazeplay/formats/export/figure.h>
#include <mazeplay/formats/image/decode.h>

#include <zlib.h>

/* No turn or mirror leaves it as it was, and its rows fill no whole bytes. */
static RgbImage test_card(bool coloured) {
    RgbImage card = photo_blank(83, 51, WHITE);
    paint_box(&card, (Point){0, 0}, (Point){32, 16}, coloured ? (Rgb){255, 0, 0} : BLACK);
    paint_box(&card, (Point){48, 16}, (Point){83, 32}, coloured ? (Rgb){0, 0, 255} : BLACK);
    paint_words(&card, "F7", 3, 30, 2, BLACK, 1);
    return card;
}

/* Frees the file. `most` is the mean difference of a channel. */
static void assert_decodes(Text file, const RgbImage *card, double most, const char *what,
                           size_t i) {
    ImageFile picture;
    const size_t levels = (size_t)card->width * (size_t)card->height * sizeof(Rgb);
    double difference = 0;
    REQUIRE(image_open(&picture, file.bytes, file.length, &error) &&
                picture.format != NOT_AN_IMAGE && image_load_rgb(&picture, MAX_RGB_PIXELS, &error),
            "%s %zu: %s", what, i, error.text);
    REQUIRE(picture.rgb.width == card->width && picture.rgb.height == card->height,
            "%s %zu has another size", what, i);
    for (size_t at = 0; at < levels; at++)
        difference +=
            abs(((const uint8_t *)picture.rgb.pixels)[at] - ((const uint8_t *)card->pixels)[at]);
    REQUIRE(difference / (double)levels <= most, "%s %zu is off by %g", what, i,
            difference / (double)levels);
    image_close(&picture);
    /* Past the last pixel lie at most a few bytes that end the file. */
    for (size_t length = 20; length + 4 < file.length; length += 1 + file.length / 40) {
        REQUIRE(image_open(&picture, file.bytes, length, &error) &&
                    !image_load_rgb(&picture, MAX_RGB_PIXELS, &error) &&
                    strstr(error.text, "cut short"),
                "%s %zu, cut at %zu: %s", what, i, length, error.text);
    }
    text_free(&file);
}

TEST(a_jpeg_comes_out_upright_in_any_inks) {
    for (size_t i = 0; i < 54; i++) {
        const JpegOptions jpeg = {95, i / 9 % 3, i / 27, (int)i % 9};
        const RgbImage card = test_card(jpeg.colour_space != JPEG_GREY);
        assert_decodes(as_jpeg(&card, jpeg), &card, 4, "JPEG", i);
        free(card.pixels);
    }
}

TEST(a_gif_may_be_interlaced_and_clear) {
    const RgbImage card = test_card(true);
    for (size_t i = 0; i < 4; i++) assert_decodes(as_gif(&card, i % 2, i / 2), &card, 0, "GIF", i);
    free(card.pixels);
}

TEST(a_bmp_may_have_any_header_depth_and_packing) {
    static const int headers[] = {12, 40, 124}, depths[] = {1, 4, 8, 16, 24, 32};
    for (size_t i = 0; i < 4 * COUNT(headers) * COUNT(depths); i++) {
        const BmpOptions bmp = {headers[i / 4 % 3], depths[i / 12], i % 2, i / 2 % 2};
        if ((bmp.header == 12 && i % 4) || (bmp.packed && (bmp.depth == 1 || bmp.depth == 24)))
            continue;
        const RgbImage card = test_card(bmp.depth > 1);
        assert_decodes(as_bmp(&card, bmp), &card, 0, "BMP", i);
        free(card.pixels);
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
    const RgbImage card = test_card(true);
    Text files[] = {as_jpeg(&card, (JpegOptions){80, .progressive = true}),
                    as_gif(&card, false, false), as_bmp(&card, (BmpOptions){.header = 12, 8})};
    const size_t sizes[] = {offset_of(&files[0], "\xff\xc2") + 5, 13 + 3 * 256 + 8 + 5, 18};
    for (size_t i = 0; i < COUNT(files); i++) {
        memset(files[i].bytes + sizes[i], 0x7f, 4);
        assert_no_maze(files[i].bytes, files[i].length, "32639x32639 pixels");
        text_free(&files[i]);
    }
    Text png = as_png(&card);
    ImageFile picture;
    MUST(image_open(&picture, png.bytes, png.length, &error));
    REFUSED(image_load_rgb(&picture, card.width * card.height - 1, &error), "83x51 pixels");
    text_free(&png);
    free(card.pixels);
}

TEST(a_format_that_is_not_read_is_named) {
    static const char files[][2][32] = {{"RIFF\1\2\3\4WEBPVP8 ", "WebP cannot"},
                                        {"\0\0\0\30ftypheic", "HEIC cannot"},
                                        {"%PDF-1.7\n", "PDF cannot"},
                                        {"<svg xmlns=", "SVG cannot"},
                                        {"<?xml version", "SVG cannot"},
                                        {"II*\0\10", "TIFF cannot"}};
    for (size_t i = 0; i < COUNT(files); i++)
        assert_no_maze(files[i][0], sizeof files[i][0], files[i][1]);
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

/* `lead` lies between the keyword and the text. */
static void add_note(Text *png, const char *name, const char *lead, bool packed, const char *note) {
    Text content = {0};
    Bytef bytes[400];
    uLongf length = sizeof bytes;
    assert_int_equal(compress(bytes, &length, (const Bytef *)note, strlen(note)), Z_OK);
    text_append(&content, METADATA_KEYWORD, sizeof METADATA_KEYWORD);
    for (; *lead; lead++) text_append(&content, &(char){(char)(*lead - '0')}, 1);
    text_append(&content, packed ? (const char *)bytes : note, packed ? length : strlen(note));
    add_chunk(png, name, &content);
    text_free(&content);
}

/* In grey nothing but the note shows the ends. */
TEST(a_note_is_found_in_any_chunk_and_after_any_others) {
    static const struct {
        const char *name, *lead;
        bool packed;
    } forms[] = {
        {"tEXt", "", false}, {"zTXt", "0", true}, {"iTXt", "0000", false}, {"iTXt", "1000", true}};
    enum { HEADER = 33, TRAILER = 12 };
    Maze maze = maze_of("prim:9x7:4");
    MUST(ends_apply(&(Ends){true, true, {6, 4, 0}, {2, 2, 0}, false}, &maze, &error));
    Text own = figure_written(&(MazeDocument){.maze = &maze}, FORMAT_PNG), other = {0};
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
        add_note(&png, forms[i / 4].name, forms[i / 4].lead, forms[i / 4].packed, picture.metadata);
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

/* Puts a note, and an orientation unless that is 0, into the PNG of a photo. */
static Text as_noted_png(const RgbImage *photo, const char *note, int orientation,
                         bool at_the_end) {
    enum { HEADER = 33, TRAILER = 12 };
    char tiff[] = "MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0?\0\0\0\0\0";
    Text bare = as_png(photo), png = {0};
    const size_t cut = at_the_end ? bare.length - TRAILER : HEADER;
    *(char *)memchr(tiff, '?', sizeof tiff) = (char)orientation;
    text_append(&png, bare.bytes, cut);
    add_note(&png, "tEXt", "", false, note);
    if (orientation) add_chunk(&png, "eXIf", &(Text){.bytes = tiff, .length = sizeof tiff});
    text_append(&png, bare.bytes + cut, bare.length - cut);
    text_free(&bare);
    return png;
}

static ImageFile picture_of(const Game *game) {
    FigureParts parts;
    const MazeDocument figure = board_figure(&game->board, &parts);
    Text png = figure_written(&figure, FORMAT_PNG);
    ImageFile picture;
    MUST(image_open(&picture, png.bytes, png.length, &error) &&
         image_load_rgb(&picture, MAX_RGB_PIXELS, &error));
    text_free(&png);
    return picture;
}

/* Where a cell lies in the stored picture is found by storing a picture of the cells. */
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
        /* Grey leaves only the digest to tell the start from the goal, and a note from before 3.0
         * has only the colours. */
        char *items = strchr(picture.metadata, ' '), *digest = items;
        while (*digest != ',') digest--;
        if (i % 2) make_grey(&picture.rgb);
        else memmove(digest, items, strlen(items) + 1);
        for (int orientation = 1; orientation <= 8; orientation++) {
            const RgbImage stored = image_with_orientation(&picture.rgb, orientation);
            Game *back = game_in_file(as_noted_png(&stored, picture.metadata, 0, false)),
                 *upright =
                     game_in_file(as_noted_png(&stored, picture.metadata, orientation, i % 2));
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

TEST(a_game_whose_note_fits_no_longer_is_not_solved_without_its_pieces) {
    Game *game = game_of("wilson:7x7:5", "keys=2"), *other = game_of("wilson:7x7:6", "none");
    ImageFile noted = picture_of(game), shown = picture_of(other);
    REFUSED(game_in_file(as_noted_png(&shown.rgb, noted.metadata, 0, false)),
            "was wilson:7x7:5+keys=2");
    image_close(&noted);
    image_close(&shown);
    game_free(game);
    game_free(other);
}

TEST(our_own_pictures_read_after_another_program) {
    for (size_t i = 0; i < 48; i++) {
        Maze maze = maze_of("%s:%zux%zu:%zu", ALGORITHMS[i % 5].name, 5 + i, 4 + i % 13, i);
        Text own = figure_written(&(MazeDocument){.maze = &maze, .code = "prim:9x9:1"},
                                  i % 4 == 3 ? FORMAT_PBM : FORMAT_PNG),
             file = {0};
        if (i % 4 == 3) {
            const char *rest = strchr(strchr(own.bytes, '#'), '\n');
            text_add(&file, "P4");
            text_append(&file, rest, own.length - (size_t)(rest - own.bytes));
        } else {
            RgbImage photo = rgb_of_png(&own);
            if (i % 4 != 0) make_negative(&photo);
            if (i % 4 != 1) make_grey(&photo);
            file = as_png(&photo);
            free(photo.pixels);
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

RUN_TESTS(CASE(a_jpeg_comes_out_upright_in_any_inks), CASE(a_gif_may_be_interlaced_and_clear),
          CASE(a_bmp_may_have_any_header_depth_and_packing),
          CASE(a_header_cannot_claim_more_than_the_limit), CASE(a_format_that_is_not_read_is_named),
          CASE(a_note_is_found_in_any_chunk_and_after_any_others),
          CASE(our_own_picture_is_the_same_game_when_mirrored_or_turned),
          CASE(a_game_whose_note_fits_no_longer_is_not_solved_without_its_pieces),
          CASE(our_own_pictures_read_after_another_program), CASE(a_pbm_may_have_comments_and_junk))
