/* draw KIND SIZE: prints an image of a maze, like one that a user might supply, for the tests and
 * as a seed for the fuzzer. A corridor is SIZE pixels wide. */
#include "drawings.h"
#include "encoders.h"

static RgbImage draw(const char *kind, const DrawStyle *style, Random *random) {
    if (strstr(kind, "pebbles")) return draw_non_maze(PEBBLES, 300, 200, random);
    if (strstr(kind, "hexagons") || strstr(kind, "rings")) {
        GridlessDrawing drawing = draw_gridless(strstr(kind, "rings") ? RINGS : HEXAGONS,
                                                strstr(kind, "rings") ? 3 : 6, style, random);
        const RgbImage image = drawing.photo;
        drawing.photo.pixels = NULL;
        gridless_drawing_free(&drawing);
        return image;
    }
    Maze maze = maze_of("prim:7x5:1");
    RgbImage image = draw_on_grid(&maze, style, random);
    if (strstr(kind, "askew")) scale_and_rotate(&image, 1, 3);
    maze_free(&maze);
    return image;
}

int main(int count, char **words) {
    int room;
    REQUIRE(count == 3 && parse_int("the size", words[2], 1, 99, &room, &error),
            "usage: draw KIND SIZE");
    const char *kind = words[1];
    const bool marked = strstr(kind, "marked");
    const DrawStyle style = {1 + floor(room / 8.0),
                             room,
                             room,
                             BLACK,
                             WHITE,
                             .gaps = !marked,
                             marked * 0.3,
                             {strstr(kind, "oddly") ? YELLOW : GREEN, BLUE}};
    Random random = random_seeded(1);
    RgbImage image = draw(kind, &style, &random);
    Text file = strstr(kind, ".jpg")
                    ? as_jpeg(&image, (JpegOptions){80, .progressive = marked, .orientation = 6})
                : strstr(kind, ".webp") ? as_webp(&image, (WebpOptions){marked, marked, marked, 6})
                : strstr(kind, ".gif")  ? as_gif(&image, marked, marked)
                : strstr(kind, ".bmp")
                    ? as_bmp(&image, (BmpOptions){40, marked ? 4 : 1, false, marked})
                    : as_png(&image);
    const bool ok =
        fwrite(file.bytes, 1, file.length, stdout) == file.length && fflush(stdout) == 0;
    text_free(&file);
    free(image.pixels);
    return !ok;
}
