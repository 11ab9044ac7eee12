/* Darkens what is remembered or unknown in fog, and what is far from the player's torch. */
#include "lattice.h"

enum { NIGHT = 0x080a18 };

void clip_to_maze(const Canvas *canvas, int margin) {
    const int wall = canvas->layout.wall;
    FOR_EACH_IN(canvas->cells, x, y) {
        Box box = box_grown(cell_box(canvas, x, y), wall + margin);
        box.height += margin ? canvas->wall_height : 0;
        if (scene_at(canvas->scene, x, y)->ground != GROUND_OUTSIDE) add_box(canvas->cr, box);
    }
    cairo.clip(canvas->cr);
}

/* How much a cell with this light is darkened, from 0 to 255. */
static uint8_t darkness(int light) {
    enum { UNKNOWN = 175, REMEMBERED = 140, FAINTEST = 85 };
    if (light < LIGHT_FAINTEST) return light ? REMEMBERED : UNKNOWN;
    return (uint8_t)(FAINTEST * (LIGHT_FULL - light) / (LIGHT_FULL - LIGHT_FAINTEST));
}

/* The light at a point of a grid with two points to a cell: the odd ones are the middles of cells.
 * Between cells it is that of the brightest, so that a wall is lit from either side. */
static int light_at(const Scene *scene, int x, int y) {
    const Range cells = {(x + 1) / 2 - 1, (y + 1) / 2 - 1, x / 2 + 1, y / 2 + 1};
    int light = 0;
    FOR_EACH_IN(cells, column, row) light = MAX(light, scene_at(scene, column, row)->light);
    return light;
}

static void draw_stepped_light(const Canvas *canvas) {
    const Range dots = canvas_dots(canvas);
    const Scene *scene = canvas->scene;
    FOR_EACH_IN(dots, x, y) {
        const int light = scene->tiles ? scene_at(scene, x, y)->light : light_at(scene, x, y);
        set_translucent(canvas->cr, NIGHT, darkness(light) / 255.0);
        add_box(canvas->cr, dot_box(canvas, x, y));
        cairo.fill(canvas->cr);
    }
}

/* The darkness at each point of that grid is a pixel of a small image, which Cairo enlarges
 * smoothly. */
static void draw_smooth_light(const Canvas *canvas) {
    const Range cells = canvas->cells, points = {0, 0, 2 * (cells.right - cells.left) + 1,
                                                 2 * (cells.bottom - cells.top) + 1};
    cairo_surface_t *image =
        cairo.image_surface_create(CAIRO_FORMAT_A8, points.right, points.bottom);
    uint8_t *pixels = cairo.image_surface_get_data(image);
    const ptrdiff_t stride = cairo.image_surface_get_stride(image);
    /* Without memory the image is in an error state, which drawing with it passes on. */
    if (pixels) {
        FOR_EACH_IN(points, x, y) {
            pixels[y * stride + x] =
                darkness(light_at(canvas->scene, 2 * cells.left + x, 2 * cells.top + y));
        }
    }
    cairo.surface_mark_dirty(image);
    cairo_pattern_t *mask = cairo.pattern_create_for_surface(image);
    cairo.pattern_set_extend(mask, CAIRO_EXTEND_PAD);
    cairo.pattern_set_filter(mask, CAIRO_FILTER_BILINEAR);
    const Point first = cell_middle(canvas, cells.left - 0.75, cells.top - 0.75);
    cairo.translate(canvas->cr, first.x, first.y);
    cairo.scale(canvas->cr, canvas->layout.pitch / 2.0, canvas->layout.pitch / 2.0);
    draw_set_colour(canvas->cr, NIGHT);
    cairo.mask(canvas->cr, mask);
    cairo.pattern_destroy(mask);
    cairo.surface_destroy(image);
}

void draw_light(const Canvas *canvas) {
    cairo.save(canvas->cr);
    clip_to_maze(canvas, canvas->line);
    if (canvas->options->few_colours) draw_stepped_light(canvas);
    else draw_smooth_light(canvas);
    cairo.restore(canvas->cr);
}
