/* Draws the trail and the routes. */
#include "canvas.h"

static void add_line(const Canvas *canvas, Point from, Point to) {
    cairo.move_to(canvas->cr, from.x, from.y);
    cairo.line_to(canvas->cr, to.x, to.y);
}

void add_path_spot(const Canvas *canvas, Point position) {
    const Point middle = cell_middle(canvas, position.x, position.y);
    add_circle(canvas->cr, middle.x, middle.y, canvas->layout.pitch / 24.0);
}

static void add_deck_line(const Canvas *canvas, int x, int y, unsigned sides) {
    const double reach = 0.62; /* a deck is longer than its cell */
    add_line(canvas, cell_middle(canvas, x - (sides & side_bit(WEST) ? reach : 0), y),
             cell_middle(canvas, x + (sides & side_bit(EAST) ? reach : 0), y));
}

static ScenePath path_at(const Canvas *canvas, int layer, int x, int y) {
    const Range cells = canvas->cells;
    const SceneCell *cell = scene_at(canvas->scene, x, y);
    const bool inside = x >= cells.left && x < cells.right && y >= cells.top && y < cells.bottom;
    return inside && !cell_has_piece(cell, SHAPE_HOLE) ? cell->paths[layer] : (ScenePath){0};
}

static bool paths_join(ScenePath from, ScenePath to, Direction side) {
    return from.colour == to.colour && from.sides & side_bit(side) &&
           to.sides & side_bit(opposite(side));
}

/* Adds the straight line that begins in a cell and leads east or south, if there is one. A line
 * for each cell would double the time and the size of a book. */
static void add_straight(const Canvas *canvas, int layer, int x, int y, Direction side) {
    const int right = side == EAST, down = side == SOUTH;
    ScenePath path = path_at(canvas, layer, x, y);
    const double before = path.sides & side_bit(opposite(side)) ? 0.5 : 0;
    if (!(path.sides & (side_bit(side) | side_bit(opposite(side)))) ||
        paths_join(path_at(canvas, layer, x - right, y - down), path, side))
        return;
    const Point from = cell_middle(canvas, x - before * right, y - before * down);
    while (paths_join(path, path_at(canvas, layer, x + right, y + down), side))
        path = path_at(canvas, layer, x += right, y += down);
    const double after = path.sides & side_bit(side) ? 0.5 : 0;
    add_line(canvas, from, cell_middle(canvas, x + after * right, y + after * down));
}

/* The width of a layer's line. A trail is thin, and a second route lies inside the first. */
static double path_width(const Canvas *canvas, int layer) {
    static const double widths[SCENE_PATHS] = {0.11, 0.36, 0.14};
    static const double least[SCENE_PATHS] = {1, 6, 2.5};
    const int inside = canvas->layout.pitch - canvas->layout.wall;
    if (layer == PATH_ROUTE && canvas->options->route_width > 0)
        return canvas->options->route_width;
    if (!canvas->screen) return MAX(1, inside * (layer == PATH_ROUTE ? 0.28 : widths[layer]));
    /* On a small map a route takes up to the whole corridor, or it would be lost among
     * the walls. */
    return MAX(inside * widths[layer], least[layer] * MIN(1, inside / least[PATH_ROUTE]));
}

PathPen path_pen(const Canvas *canvas, int layer, bool outline) {
    cairo.set_line_width(canvas->cr, path_width(canvas, layer) + 2 * outline * canvas->line);
    return (PathPen){canvas, outline, COLOUR_NONE, 0};
}

void path_pen_begin_cell(PathPen *pen, int colour) {
    cairo_t *cr = pen->canvas->cr;
    if (colour != pen->colour || ++pen->cells % PARTS_PER_STROKE == 0) cairo.stroke(cr);
    if (colour != pen->colour)
        draw_set_colour(cr, darker(canvas_colour(pen->canvas, colour), pen->outline * 70));
    pen->colour = colour;
}

bool path_has_outline(const Canvas *canvas, int layer) {
    return canvas->screen && layer != PATH_TRAIL && canvas->wall_height > 1;
}

static void draw_layer(const Canvas *canvas, int layer, bool on_bridges, bool outline) {
    const unsigned deck_sides = side_bit(EAST) | side_bit(WEST);
    PathPen pen = path_pen(canvas, layer, outline);
    FOR_EACH_IN(canvas->cells, x, y) {
        const SceneCell *cell = scene_at(canvas->scene, x, y);
        const ScenePath path = cell->paths[layer];
        if (!path.colour || cell_has_piece(cell, SHAPE_HOLE) ||
            (on_bridges && !(cell_has_piece(cell, SHAPE_BRIDGE) && path.sides & deck_sides)))
            continue;
        path_pen_begin_cell(&pen, path.colour);
        if (on_bridges) add_deck_line(canvas, x, y, path.sides);
        else if (!(path.sides & CELL_SIDES)) add_path_spot(canvas, (Point){x, y});
        else
            for (Direction side = EAST; side <= SOUTH; side++)
                add_straight(canvas, layer, x, y, side);
    }
    cairo.stroke(canvas->cr);
}

void draw_path_layers(const Canvas *canvas, bool on_bridges) {
    cairo.set_line_cap(canvas->cr, on_bridges ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
    for (int layer = 0; layer < SCENE_PATHS; layer++) {
        if (path_has_outline(canvas, layer)) draw_layer(canvas, layer, on_bridges, true);
        draw_layer(canvas, layer, on_bridges, false);
    }
}
