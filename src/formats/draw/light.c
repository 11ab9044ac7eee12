/* The light in fog: warm near the player, and dark over what is only remembered or unknown. */
#include "lattice.h"

enum { NIGHT = 0x080a1c, FLAME = 0xffa838 };

void clip_to_maze(const Canvas *canvas, int margin) {
    const int wall = canvas->layout.wall;
    FOR_EACH_IN(canvas->cells, x, y) {
        Box box = box_grown(cell_box(canvas, x, y), wall + margin);
        box.height += margin ? canvas->wall_height : 0;
        if (scene_at(canvas->scene, x, y)->ground != GROUND_OUTSIDE) add_box(canvas->cr, box);
    }
    cairo.clip(canvas->cr);
}

Shade shade_of(const Canvas *canvas, int light) {
    if (canvas->options->few_colours && light >= LIGHT_FAINTEST) light = LIGHT_DIM;
    return light == LIGHT_FULL       ? (Shade){FLAME, 22}
           : light >= LIGHT_DIM      ? (Shade){FLAME, 8}
           : light >= LIGHT_FAINTEST ? (Shade){NIGHT, 16}
           : light                   ? (Shade){NIGHT, 40}
                                     : (Shade){NIGHT, 66};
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
        const Shade shade = shade_of(canvas, light);
        set_translucent(canvas->cr, shade.colour, shade.percent / 100.0);
        add_box(canvas->cr, dot_box(canvas, x, y));
        cairo.fill(canvas->cr);
    }
}

/* The shade at each point of that grid is a pixel of a small image, which Cairo enlarges
 * smoothly. */
static void draw_smooth_light(const Canvas *canvas) {
    const Range cells = canvas->cells, points = {0, 0, 2 * (cells.right - cells.left) + 1,
                                                 2 * (cells.bottom - cells.top) + 1};
    cairo_surface_t *image =
        cairo.image_surface_create(CAIRO_FORMAT_ARGB32, points.right, points.bottom);
    uint32_t *pixels = (void *)cairo.image_surface_get_data(image);
    const ptrdiff_t stride = cairo.image_surface_get_stride(image) / (int)sizeof *pixels;
    /* Without memory the image is in an error state, which drawing with it passes on. */
    FOR_EACH_IN(pixels ? points : (Range){0}, x, y) {
        const Shade shade =
            shade_of(canvas, light_at(canvas->scene, 2 * cells.left + x, 2 * cells.top + y));
        pixels[y * stride + x] =
            (uint32_t)(255 * shade.percent / 100) << 24 | mix(BLACK, shade.colour, shade.percent);
    }
    cairo.surface_mark_dirty(image);
    const Point first = cell_middle(canvas, cells.left - 0.75, cells.top - 0.75);
    cairo.translate(canvas->cr, first.x, first.y);
    cairo.scale(canvas->cr, canvas->layout.pitch / 2.0, canvas->layout.pitch / 2.0);
    cairo.set_source_surface(canvas->cr, image, 0, 0);
    cairo.pattern_set_extend(cairo.get_source(canvas->cr), CAIRO_EXTEND_PAD);
    cairo.paint(canvas->cr);
    cairo.surface_destroy(image);
}

void draw_light(const Canvas *canvas) {
    cairo.save(canvas->cr);
    clip_to_maze(canvas, canvas->line);
    if (canvas->options->few_colours) draw_stepped_light(canvas);
    else draw_smooth_light(canvas);
    cairo.restore(canvas->cr);
}
