#include "drawings.h"

/* Returns the pixel position where each dot of the lattice begins, and where the last one ends. */
static double *lay_out(int dots, const DrawStyle *style, Random *random) {
    double *edges = allocate((size_t)dots + 1, sizeof *edges, &error);
    MUST(edges);
    edges[0] = style->margin;
    for (int i = 0; i < dots; i++)
        edges[i + 1] = edges[i] + (i % 2 ? style->corridor *
                                               (1 + random_between(random, -1, 1) * style->uneven)
                                         : style->wall);
    return edges;
}

static bool is_drawn(const Maze *maze, const DrawStyle *style, int x, int y) {
    const Place start = lattice_dot(maze, maze->start), goal = lattice_dot(maze, maze->goals[0]);
    return lattice_is_wall(maze, x, y, 0) && !lattice_is_outside(maze, x, y, 0) &&
           !(style->gaps &&
             ((x == start.x && y == start.y - 1) || (x == goal.x && y == goal.y + 1)));
}

/* Each stretch of wall is one box, so that anti-aliasing leaves no seams. */
static void draw_walls(RgbImage *photo, const Maze *maze, const DrawStyle *style,
                       double *const edges[2], int axis, Random *random) {
    const int counts[] = {lattice_span(maze, maze->width), lattice_span(maze, maze->height)};
    for (int line = 0; line < counts[!axis]; line += 2) {
        for (int at = 0, from = 0; at <= counts[axis]; at++) {
            if (at < counts[axis] && is_drawn(maze, style, axis ? line : at, axis ? at : line))
                continue;
            const double swell = style->wall * style->ragged * random_between(random, -0.5, 0.5);
            double low[2], high[2];
            low[axis] = edges[axis][from];
            high[axis] = edges[axis][at];
            low[!axis] = edges[!axis][line] - swell;
            high[!axis] = edges[!axis][line + 1] + swell;
            if (at > from + 1)
                paint_box(photo, (Point){low[0], low[1]}, (Point){high[0], high[1]}, style->ink);
            from = at + 1;
        }
    }
}

RgbImage draw_on_grid(const Maze *maze, const DrawStyle *style, Random *random) {
    const int columns = lattice_span(maze, maze->width), rows = lattice_span(maze, maze->height);
    double *edges[2];
    edges[0] = lay_out(columns, style, random);
    edges[1] = lay_out(rows, style, random);
    RgbImage photo = photo_blank((int)ceil(edges[0][columns] + style->margin),
                                 (int)ceil(edges[1][rows] + style->margin), style->paper);
    for (int end = 0; end < 2 && style->mark > 0; end++) {
        const Place dot = lattice_dot(maze, end ? maze->goals[0] : maze->start);
        paint_disc(&photo,
                   (Point){(edges[0][dot.x] + edges[0][dot.x + 1]) / 2,
                           (edges[1][dot.y] + edges[1][dot.y + 1]) / 2},
                   style->mark * style->corridor, style->marks[end]);
    }
    for (int axis = 0; axis < 2; axis++) draw_walls(&photo, maze, style, edges, axis, random);
    free(edges[0]);
    free(edges[1]);
    return photo;
}

static Point random_point(const RgbImage *photo, Random *random) {
    const double x = random_between(random, 0, photo->width);
    return (Point){x, random_between(random, 0, photo->height)};
}

static Rgb random_brown(Random *random) {
    const uint32_t level = random_below(random, 200), warmth = random_below(random, 50);
    return (Rgb){(uint8_t)(level + warmth), (uint8_t)(level + warmth / 2), (uint8_t)level};
}

static RgbImage draw_clouds(int width, int height, Random *random) {
    const int scale = (int)random_between(random, 6, width / 10.0);
    RgbImage photo = photo_blank(width / scale, height / scale, WHITE);
    for (int i = 0; i < photo.width * photo.height; i++) photo.pixels[i] = random_brown(random);
    scale_and_rotate(&photo, scale, 0);
    return photo;
}

static void draw_prose(RgbImage *photo, Random *random) {
    const int step = 1 + photo->width / 400;
    char line[100] = "";
    for (int top = 10 * step; top + 20 * step < photo->height; top += 12 * step) {
        for (int i = 0; i < MIN((int)sizeof line - 1, photo->width / step / 6 - 4); i++)
            line[i] = (char)(random_below(random, 6) ? 'a' + random_below(random, 26) : ' ');
        paint_words(photo, line, 10 * step, top, step, BLACK, 1);
    }
}

/* Like a maze, a face has lines around a floor and two coloured patches. */
static void draw_face(RgbImage *photo, double unit) {
    const Point middle = {photo->width / 2.0, photo->height / 2.0};
    const double radius = 0.45 * photo->height;
    paint_disc(photo, middle, radius, BLACK);
    paint_disc(photo, middle, radius - unit / 2, WHITE);
    paint_line(photo, (Point){middle.x, middle.y - radius},
               (Point){middle.x, middle.y + radius / 3}, unit / 2, BLACK);
    for (int side = -1; side <= 1; side += 2)
        paint_disc(photo, (Point){middle.x + side * radius / 2, middle.y - radius / 3}, unit,
                   side < 0 ? GREEN : RED);
}

RgbImage draw_non_maze(NonMaze kind, int width, int height, Random *random) {
    if (kind == CLOUDS) return draw_clouds(width, height, random);
    RgbImage photo = photo_blank(width, height, (Rgb){235, 235, 228});
    const double unit = width * random_between(random, 0.02, 0.05);
    if (kind == PAGE_OF_TEXT) draw_prose(&photo, random);
    if (kind == FACE) draw_face(&photo, unit);
    for (int i = 0; (kind == PEBBLES || kind == TWIGS) && i < 200; i++) {
        const Point at = random_point(&photo, random),
                    to = point_between(at, random_point(&photo, random), 0.3);
        const double size = unit * random_between(random, 0.2, 1);
        if (kind == PEBBLES) paint_disc(&photo, at, size, random_brown(random));
        else paint_line(&photo, at, to, size / 4, random_brown(random));
    }
    for (int i = 1; kind == GRAPH_PAPER && i * unit < MAX(width, height); i++) {
        paint_box(&photo, (Point){i * unit, 0}, (Point){(i + 0.12) * unit, height}, BLACK);
        paint_box(&photo, (Point){0, i * unit}, (Point){width, (i + 0.12) * unit}, BLACK);
    }
    return photo;
}
