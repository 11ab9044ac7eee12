/* draw KIND SIZE: prints a picture of a maze, as someone might bring it, for the tests and the
 * fuzzer to start from. A corridor is SIZE pixels wide. */
#include "drawings.h"
#include "encoders.h"

static Photo draw(const char *kind, const Pencil *pencil, Random *random) {
    if (strstr(kind, "pebbles")) return draw_scene(PEBBLES, 300, 200, random);
    if (strstr(kind, "hexagons") || strstr(kind, "rings")) {
        Tangle tangle = draw_tangle(strstr(kind, "rings") ? RINGS : HEXAGONS,
                                    strstr(kind, "rings") ? 3 : 6, pencil, random);
        const Photo photo = tangle.photo;
        tangle.photo.pixels = NULL;
        tangle_free(&tangle);
        return photo;
    }
    Maze maze = maze_of("prim:7x5:1");
    Photo photo = draw_on_grid(&maze, pencil, random);
    if (strstr(kind, "askew")) spoil_pose(&photo, 1, 3);
    maze_free(&maze);
    return photo;
}

int main(int count, char **words) {
    int room;
    REQUIRE(count == 3 && parse_int("the size", words[2], 1, 99, &room, &error),
            "usage: draw KIND SIZE");
    const char *kind = words[1];
    const bool marked = strstr(kind, "marked");
    const Pencil pencil = {1 + floor(room / 8.0),
                           room,
                           room,
                           BLACK,
                           WHITE,
                           .gaps = !marked,
                           marked * 0.3,
                           {strstr(kind, "oddly") ? YELLOW : GREEN, BLUE}};
    Random random = random_seeded(1);
    Photo photo = draw(kind, &pencil, &random);
    Text file = strstr(kind, ".jpg")
                    ? as_jpeg(&photo, (Jpeg){80, .progressive = marked, .orientation = 6})
                : strstr(kind, ".gif") ? as_gif(&photo, marked, marked)
                : strstr(kind, ".bmp") ? as_bmp(&photo, (Bmp){40, marked ? 4 : 1, false, marked})
                                       : as_png(&photo);
    const bool ok =
        fwrite(file.bytes, 1, file.length, stdout) == file.length && fflush(stdout) == 0;
    text_free(&file);
    free(photo.pixels);
    return !ok;
}
