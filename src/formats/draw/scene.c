/* Finds the cells that have to be drawn, and draws their layers in order. */
#include "graph.h"

static void find_cells_in_clip(Canvas *canvas) {
    const SceneLayout layout = canvas->layout;
    const SceneWindow *window = &canvas->scene->window;
    const double reach = draw_reach(canvas->scene, layout.pitch);
    double left, top, right, bottom;
    cairo.clip_extents(canvas->cr, &left, &top, &right, &bottom);
    const Point low = {(left - layout.left - reach) / layout.pitch - 1,
                       (top - layout.top - reach) / layout.pitch - 1},
                high = {(right - layout.left + reach) / layout.pitch,
                        (bottom - layout.top + reach) / layout.pitch};
    canvas->low = low;
    canvas->high = high;
    if (canvas->scene->graph) return;
    canvas->cells =
        (Range){(int)fmax(window->left, floor(low.x) + 1), (int)fmax(window->top, floor(low.y) + 1),
                (int)fmin(window->left + window->width, ceil(high.x)),
                (int)fmin(window->top + window->height, ceil(high.y))};
}

static void draw_square_ground(const Canvas *canvas) {
    if (canvas->screen) draw_floor(canvas);
    draw_flat_pieces(canvas);
    draw_fills(canvas);
    draw_path_layers(canvas, false);
    if (canvas->screen) draw_screen_walls(canvas);
    draw_actors(canvas, true);
    draw_bridges(canvas);
    draw_path_layers(canvas, true);
    if (canvas->screen && canvas->scene->foggy) draw_light(canvas);
}

/* Smooth edges at every angle would make many colours to send. */
static void draw_graph_ground(const Canvas *canvas) {
    cairo.save(canvas->cr);
    if (canvas->options->few_colours) cairo.set_antialias(canvas->cr, CAIRO_ANTIALIAS_NONE);
    if (canvas->screen) draw_graph_floor(canvas);
    draw_flat_pieces(canvas);
    draw_graph_fills(canvas);
    draw_graph_paths(canvas);
    if (canvas->screen && canvas->scene->foggy) draw_graph_light(canvas);
    if (canvas->screen) draw_graph_screen_walls(canvas);
    cairo.restore(canvas->cr);
}

void draw_scene(cairo_t *cr, const Scene *scene, const DrawOptions *options) {
    const SceneLayout layout = options->layout;
    const bool screen = options->style == DRAW_SCREEN;
    Canvas canvas = {.cr = cr,
                     .scene = scene,
                     .options = options,
                     .material = material_of(scene->scenery),
                     .layout = layout,
                     .screen = screen,
                     .wall_height = screen ? screen_wall_height(layout.pitch, scene->tiles) : 0,
                     .line = MAX(1, (layout.pitch + 10) / 40)};
    find_cells_in_clip(&canvas);
    const Range cells = canvas.cells;
    if (!scene->graph && (cells.left >= cells.right || cells.top >= cells.bottom)) return;
    cairo.save(cr);
    (scene->graph ? draw_graph_ground : draw_square_ground)(&canvas);
    draw_standing_pieces(&canvas);
    draw_labels(&canvas);
    draw_actors(&canvas, false);
    draw_bursts(&canvas);
    draw_cursors(&canvas);
    if (!screen) (scene->graph ? draw_graph_paper_walls : draw_paper_walls)(&canvas);
    draw_way_marks(&canvas);
    cairo.restore(cr);
}
