/* draw KIND SIZE: prints a picture of a maze, as someone might bring it, for the tests and the
 * fuzzer to start from. A corridor is SIZE pixels wide. */
#include "drawings.h"
#include "encoders.h"

static RgbImage draw(const char *kind, const DrawStyle *pencil, Random *random) {
    if (strstr(kind, "pebbles")) return draw_non_maze(PEBBLES, 300, 200, random);
    if (strstr(kind, "hexagons") || strstr(kind, "rings")) {
        GridlessDrawing tangle = draw_gridless(strstr(kind, "rings") ? RINGS : HEXAGONS,
                                               strstr(kind, "rings") ? 3 : 6, pencil, random);
        const RgbImage photo = tangle.photo;
        tangle.photo.pixels = NULL;
        gridless_drawing_free(&tangle);
        return photo;
    }
    Maze maze = maze_of("prim:7x5:1");
    RgbImage photo = draw_on_grid(&maze, pencil, random);
    if (strstr(kind, "askew")) scale_and_rotate(&photo, 1, 3);
    maze_free(&maze);
    return photo;
}

int main(int count, char **words) {
    int room;
    REQUIRE(count == 3 && parse_int("the size", words[2], 1, 99, &room, &error),
            "usage: draw KIND SIZE");
    const char *kind = words[1];
    const bool marked = strstr(kind, "marked");
    const DrawStyle pencil = {1 + floor(room / 8.0),
                              room,
                              room,
                              BLACK,
                              WHITE,
                              .gaps = !marked,
                              marked * 0.3,
                              {strstr(kind, "oddly") ? YELLOW : GREEN, BLUE}};
    Random random = random_seeded(1);
    RgbImage photo = draw(kind, &pencil, &random);
    Text file = strstr(kind, ".jpg")
                    ? as_jpeg(&photo, (JpegOptions){80, .progressive = marked, .orientation = 6})
                : strstr(kind, ".gif") ? as_gif(&photo, marked, marked)
                : strstr(kind, ".bmp")
                    ? as_bmp(&photo, (BmpOptions){40, marked ? 4 : 1, false, marked})
                    : as_png(&photo);
    const bool ok =
        fwrite(file.bytes, 1, file.length, stdout) == file.length && fflush(stdout) == 0;
    text_free(&file);
    free(photo.pixels);
    return !ok;
}
