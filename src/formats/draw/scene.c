/* Finds the cells that have to be drawn, and draws their layers in order. */
#include "canvas.h"

/* The cells, in one direction, that can reach the pixels from `from` to `to`. */
static void cells_between(double from, double to, int pitch, int *first, int *end) {
    const double reach = draw_reach(pitch);
    *first = (int)fmax(*first, floor((from - reach) / pitch));
    *end = (int)fmin(*end, ceil((to + reach) / pitch));
}

static Range cells_in_clip(cairo_t *cr, const SceneWindow *window, SceneLayout layout) {
    Range cells = {window->left, window->top, window->left + window->width,
                   window->top + window->height};
    double left, top, right, bottom;
    cairo.clip_extents(cr, &left, &top, &right, &bottom);
    cells_between(left - layout.left, right - layout.left, layout.pitch, &cells.left, &cells.right);
    cells_between(top - layout.top, bottom - layout.top, layout.pitch, &cells.top, &cells.bottom);
    return cells;
}

void draw_scene(cairo_t *cr, const Scene *scene, const DrawOptions *options) {
    const SceneLayout layout = options->layout;
    const bool screen = options->style == DRAW_SCREEN;
    const Canvas canvas = {.cr = cr,
                           .scene = scene,
                           .options = options,
                           .material = material_of(scene->scenery),
                           .layout = layout,
                           .screen = screen,
                           .wall_height =
                               screen ? screen_wall_height(layout.pitch, scene->tiles) : 0,
                           .line = MAX(1, (layout.pitch + 10) / 40),
                           .cells = cells_in_clip(cr, &scene->window, layout)};
    if (canvas.cells.left >= canvas.cells.right || canvas.cells.top >= canvas.cells.bottom) return;
    cairo.save(cr);
    if (screen) draw_floor(&canvas);
    draw_flat_pieces(&canvas);
    draw_fills(&canvas);
    draw_path_layers(&canvas, false);
    if (screen) draw_screen_walls(&canvas);
    draw_actors(&canvas, true);
    draw_bridges(&canvas);
    draw_path_layers(&canvas, true);
    if (screen && scene->foggy) draw_light(&canvas);
    draw_standing_pieces(&canvas);
    draw_labels(&canvas);
    draw_actors(&canvas, false);
    draw_bursts(&canvas);
    draw_cursors(&canvas);
    if (!screen) draw_paper_walls(&canvas);
    cairo.restore(cr);
}
