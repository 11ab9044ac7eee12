#include "spoilers.h"

Pencil pencil_with(unsigned faults, Random *random) {
    static const Tint inks[] = {{20, 30, 110}, {70, 40, 20}, {90, 90, 90}},
                      papers[] = {{250, 240, 205}, {215, 230, 250}};
    Pencil pencil = {.room = 14 + random_below(random, 16), .ink = BLACK, WHITE, .gaps = true};
    pencil.wall = 2 + random_below(random, (uint32_t)pencil.room / 7);
    pencil.margin = has_fault(faults, TITLED) ? 32 + pencil.room : 6 + random_below(random, 20);
    pencil.ragged = has_fault(faults, RAGGED) ? 0.4 : 0;
    pencil.uneven = has_fault(faults, UNEVEN) ? 0.2 : 0;
    if (has_fault(faults, TINTED)) {
        pencil.ink = inks[random_below(random, COUNT(inks))];
        pencil.paper = papers[random_below(random, COUNT(papers))];
    }
    return pencil;
}

Text spoil(Photo *photo, const Pencil *pencil, unsigned faults, Random *random) {
    const double scale = has_fault(faults, RESIZED) ? random_between(random, 0.6, 1.6) : 1,
                 degrees = has_fault(faults, ASKEW) ? random_between(random, -6, 6) : 0;
    if (has_fault(faults, TITLED)) {
        paint_words(photo, "FIND THE WAY", (int)pencil->margin, 6, 2, pencil->ink, 1);
        paint_words(photo, "page 12", photo->width / 2, photo->height - 14, 1, pencil->ink, 1);
    }
    if (has_fault(faults, WATERMARKED)) spoil_with_watermark(photo, random);
    if (has_fault(faults, RESIZED) || has_fault(faults, ASKEW)) spoil_pose(photo, scale, degrees);
    if (has_fault(faults, SHADOWED)) spoil_light(photo, random, 0.45);
    if (has_fault(faults, GRAINY)) spoil_with_grain(photo, random, 24);
    if (has_fault(faults, NEGATIVE)) make_negative(photo);
    return has_fault(faults, COMPRESSED)
               ? as_jpeg(photo, (Jpeg){.quality = 35 + (int)random_below(random, 50)})
               : as_png(photo);
}

bool reads_right(const Text *file, const Maze *maze) {
    Maze back;
    const bool read = maze_read(file->bytes, file->length, NULL, &back, &error),
               right = read && maze_same(&back, maze) && !*notice.text;
    if (read && !right)
        error_set(&error, "%dx%d was read as %dx%d%s, from %s to %s. %s", maze->width, maze->height,
                  back.width, back.height, back.tiles ? " tiles" : "",
                  place_write(&back, back.start).text, place_write(&back, back.goals[0]).text,
                  notice.text);
    maze_free(&back);
    return right;
}

Maze any_maze(Random *random, const char *more_code) {
    static const char *const algorithms[] = {"backtracker", "prim", "kruskal", "wilson", "eller"};
    const uint32_t least = *more_code ? 15 : 6, width = least + random_below(random, 14),
                   height = least + random_below(random, 10), seed = random_below(random, 100000);
    return maze_of("%s:%ux%u:%u%s", algorithms[seed % COUNT(algorithms)], (unsigned)width,
                   (unsigned)height, (unsigned)seed, more_code);
}
