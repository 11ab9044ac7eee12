/* Draws walls as plain lines. Each unbroken run of wall is one line, which keeps SVG and PDF files
 * small. */
#include "lattice.h"

/* A post that no wall touches marks the corners of a room's cells, if it is small. */
static bool is_lone_post(const Canvas *canvas, int x, int y) {
    const Scene *scene = canvas->scene;
    return !scene->tiles && x % 2 == 0 && y % 2 == 0 &&
           2 * canvas->layout.wall < canvas->layout.pitch &&
           scene_at(scene, x / 2, y / 2)->ground == GROUND_FLOOR &&
           scene_at(scene, x / 2 - 1, y / 2 - 1)->ground == GROUND_FLOOR;
}

static bool is_inked(const Canvas *canvas, int x, int y) {
    return is_lone_post(canvas, x, y) || dot_is_wall(canvas->scene, x, y);
}

static void add_run(const Canvas *canvas, Box first, Box last, bool vertical, int *lines) {
    const double x = first.x + first.width / 2.0, y = first.y + first.height / 2.0;
    /* A round end reaches beyond its line by half the wall's thickness. */
    const double cap = canvas->options->round_walls ? MIN(first.width, first.height) / 2.0 : 0;
    cairo.move_to(canvas->cr, vertical ? x : first.x + cap, vertical ? first.y + cap : y);
    cairo.line_to(canvas->cr, vertical ? x : last.x + last.width - cap,
                  vertical ? last.y + last.height - cap : y);
    if (++*lines % PARTS_PER_STROKE == 0) cairo.stroke(canvas->cr);
}

static void add_row(const Canvas *canvas, Range dots, int y, int *lines) {
    const Scene *scene = canvas->scene;
    for (int x = dots.left, from = x; x <= dots.right; x++) {
        if (x < dots.right && is_inked(canvas, x, y)) continue;
        /* A single dot is left to its column, if that has a run through it. */
        if (x - from > 1 ||
            (x - from == 1 && !dot_is_wall(scene, from, y - 1) && !dot_is_wall(scene, from, y + 1)))
            add_run(canvas, dot_box(canvas, from, y), dot_box(canvas, x - 1, y), false, lines);
        from = x + 1;
    }
}

static void add_column(const Canvas *canvas, Range dots, int x, int *lines) {
    for (int y = dots.top, from = y; y <= dots.bottom; y++) {
        if (y < dots.bottom && dot_is_wall(canvas->scene, x, y)) continue;
        /* A run that the edge of the range has cut down to one dot is still a run. */
        if (y - from > 1 || (y - from == 1 && (dot_is_wall(canvas->scene, x, from - 1) ||
                                               dot_is_wall(canvas->scene, x, y))))
            add_run(canvas, dot_box(canvas, x, from), dot_box(canvas, x, y - 1), true, lines);
        from = y + 1;
    }
}

void draw_paper_walls(const Canvas *canvas) {
    const Scene *scene = canvas->scene;
    const Range dots = canvas_dots(canvas);
    const int skip = scene->tiles ? 1 : 2;
    int lines = 0;
    draw_set_colour(canvas->cr, canvas->options->ink);
    cairo.set_line_cap(canvas->cr,
                       canvas->options->round_walls ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
    cairo.set_line_join(canvas->cr, CAIRO_LINE_JOIN_MITER);
    cairo.set_line_width(canvas->cr, scene->tiles ? canvas->layout.pitch : canvas->layout.wall);
    for (int y = dots.top; y < dots.bottom; y += skip) add_row(canvas, dots, y, &lines);
    for (int x = dots.left; x < dots.right; x += skip) add_column(canvas, dots, x, &lines);
    cairo.stroke(canvas->cr);
    if (scene->tiles) return;
    FOR_EACH_IN(canvas->cells, x, y) {
        if (scene_at(scene, x, y)->ground != GROUND_SOLID) continue;
        add_box(canvas->cr, box_grown(cell_box(canvas, x, y), canvas->layout.wall));
        cairo.fill(canvas->cr);
    }
}
