#include "defects.h"

DrawStyle style_with(unsigned defects, Random *random) {
    static const Rgb inks[] = {{20, 30, 110}, {70, 40, 20}, {90, 90, 90}},
                     papers[] = {{250, 240, 205}, {215, 230, 250}};
    DrawStyle style = {
        .corridor = 14 + random_below(random, 16), .ink = BLACK, WHITE, .gaps = true};
    style.wall = 2 + random_below(random, (uint32_t)style.corridor / 7);
    style.margin = has_defect(defects, TITLED) ? 32 + style.corridor : 6 + random_below(random, 20);
    style.ragged = has_defect(defects, RAGGED) ? 0.4 : 0;
    style.uneven = has_defect(defects, UNEVEN) ? 0.2 : 0;
    if (has_defect(defects, TINTED)) {
        style.ink = inks[random_below(random, COUNT(inks))];
        style.paper = papers[random_below(random, COUNT(papers))];
    }
    return style;
}

Text degrade(RgbImage *photo, const DrawStyle *style, unsigned defects, Random *random) {
    const double scale = has_defect(defects, RESIZED) ? random_between(random, 0.6, 1.6) : 1,
                 degrees = has_defect(defects, ASKEW) ? random_between(random, -6, 6) : 0;
    if (has_defect(defects, TITLED)) {
        paint_words(photo, "FIND THE WAY", (int)style->margin, 6, 2, style->ink, 1);
        paint_words(photo, "page 12", photo->width / 2, photo->height - 14, 1, style->ink, 1);
    }
    if (has_defect(defects, WATERMARKED)) add_watermark(photo, random);
    if (has_defect(defects, RESIZED) || has_defect(defects, ASKEW))
        scale_and_rotate(photo, scale, degrees);
    if (has_defect(defects, SHADOWED)) add_shadow(photo, random, 0.45);
    if (has_defect(defects, GRAINY)) add_noise(photo, random, 24);
    if (has_defect(defects, NEGATIVE)) make_negative(photo);
    return has_defect(defects, COMPRESSED)
               ? as_jpeg(photo, (JpegOptions){.quality = 35 + (int)random_below(random, 50)})
               : as_png(photo);
}

bool reads_correctly(const Text *file, const Maze *maze) {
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
    const uint32_t min = *more_code ? 15 : 6, width = min + random_below(random, 14),
                   height = min + random_below(random, 10), seed = random_below(random, 100000);
    return maze_of("%s:%ux%u:%u%s", algorithms[seed % COUNT(algorithms)], (unsigned)width,
                   (unsigned)height, (unsigned)seed, more_code);
}
