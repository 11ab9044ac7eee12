/* Draws what is laid over a board to explain it: coloured cells, routes, arrows, numbers, sparks
 * and the cursor. */
#include "canvas.h"
#include "piece_sprites.h"

/* A path is stroked in pieces of this many cells, for the reason given in paper_walls.c. */
enum { CELLS_PER_STROKE = 256 };

static const Point STEPS[FLAT_DIRECTIONS] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

void draw_fills(const Canvas *canvas) {
    const int wall = canvas->layout.wall;
    FOR_EACH_IN(canvas->cells, x, y) {
        const SceneCell *cell = scene_at(canvas->scene, x, y);
        const Box box = cell_box(canvas, x, y);
        if (!canvas->screen && cell->ground == GROUND_UNKNOWN) {
            add_box(canvas->cr, cell_square(canvas, x, y));
            fill_with(canvas->cr, canvas_colour(canvas, COLOUR_MARK + MARK_NONE));
        }
        if (!cell->fill.colour) continue;
        add_box(canvas->cr, box);
        for (unsigned side = 0; side < FLAT_DIRECTIONS; side++)
            if (cell->fill.sides & side_bit(side))
                add_box(canvas->cr,
                        (Box){box.x + (int)STEPS[side].x * wall, box.y + (int)STEPS[side].y * wall,
                              box.width, box.height});
        fill_with(canvas->cr, canvas_colour(canvas, cell->fill.colour));
    }
}

/* Adds the lines from the middle of a cell to those sides. `reach` is in cells. */
static void add_arms(const Canvas *canvas, int x, int y, unsigned sides, double reach) {
    const Point middle = cell_middle(canvas, x, y);
    const double length = reach * canvas->layout.pitch;
    for (unsigned side = 0; side < FLAT_DIRECTIONS; side++) {
        /* One line serves for two arms that are opposite each other. */
        const bool through = sides & side_bit(opposite(side));
        if (!(sides & side_bit(side)) || (through && side >= SOUTH)) continue;
        cairo.move_to(canvas->cr, middle.x - through * STEPS[side].x * length,
                      middle.y - through * STEPS[side].y * length);
        cairo.line_to(canvas->cr, middle.x + STEPS[side].x * length,
                      middle.y + STEPS[side].y * length);
    }
    if (sides & CELL_SIDES) return;
    add_circle(canvas->cr, middle.x, middle.y, length / 12);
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
    const Point to = cell_middle(canvas, x + after * right, y + after * down);
    cairo.move_to(canvas->cr, from.x, from.y);
    cairo.line_to(canvas->cr, to.x, to.y);
}

/* The width of a layer's line. A trail is thin, and a second route lies inside the first. */
static double path_width(const Canvas *canvas, int layer) {
    static const double widths[SCENE_PATHS] = {0.11, 0.36, 0.14};
    const double share = canvas->screen || layer != PATH_ROUTE ? widths[layer] : 0.28;
    return MAX(1, share * (canvas->layout.pitch - canvas->layout.wall));
}

static void draw_layer(const Canvas *canvas, int layer, bool on_bridges, bool outline) {
    const unsigned deck_sides = side_bit(EAST) | side_bit(WEST);
    int colour = COLOUR_NONE, count = 0;
    cairo.set_line_width(canvas->cr, path_width(canvas, layer) + 2 * outline * canvas->line);
    FOR_EACH_IN(canvas->cells, x, y) {
        const SceneCell *cell = scene_at(canvas->scene, x, y);
        const ScenePath path = cell->paths[layer];
        if (!path.colour || cell_has_piece(cell, SHAPE_HOLE) ||
            (on_bridges && !(cell_has_piece(cell, SHAPE_BRIDGE) && path.sides & deck_sides)))
            continue;
        if (path.colour != colour || ++count % CELLS_PER_STROKE == 0) cairo.stroke(canvas->cr);
        if (path.colour != colour)
            draw_set_colour(canvas->cr, darker(canvas_colour(canvas, path.colour), outline * 70));
        colour = path.colour;
        /* A deck is longer than its cell. */
        if (on_bridges) add_arms(canvas, x, y, path.sides & deck_sides, outline ? 0.6 : 0.7);
        else if (!(path.sides & CELL_SIDES)) add_arms(canvas, x, y, 0, 0.5);
        else
            for (Direction side = EAST; side <= SOUTH; side++)
                add_straight(canvas, layer, x, y, side);
    }
    cairo.stroke(canvas->cr);
}

void draw_path_layers(const Canvas *canvas, bool on_bridges) {
    cairo.set_line_cap(canvas->cr, CAIRO_LINE_CAP_ROUND);
    for (int layer = 0; layer < SCENE_PATHS; layer++) {
        if (canvas->screen && layer != PATH_TRAIL && canvas->wall_height > 1)
            draw_layer(canvas, layer, on_bridges, true);
        draw_layer(canvas, layer, on_bridges, false);
    }
}

static void draw_pointing(const SpritePart *sprite, SpritePlace place, unsigned direction,
                          Colour colour) {
    place.tint = colour;
    /* An arrow for stairs points up or down the screen. */
    place.angle = (direction == UP ? NORTH : direction == DOWN ? SOUTH : direction) * FULL_TURN / 4;
    sprite_draw(sprite, place);
}

void draw_labels(const Canvas *canvas) {
    FOR_EACH_IN(canvas->cells, x, y) {
        const SceneCell *cell = scene_at(canvas->scene, x, y);
        if (!(cell->features & FEATURE_SLIDE) && !cell->arrow && !*cell->label) continue;
        const SpritePlace place = place_in_cell(canvas, x, y);
        if (cell->features & FEATURE_SLIDE)
            draw_pointing(SPEED_LINES, place, canvas->scene->slide,
                          canvas_colour(canvas, COLOUR_PLAYER));
        /* An arrow must not hide the piece that it leads to. */
        if (cell->arrow && cell->arrow <= WAIT)
            draw_pointing(ARROW, place_scaled(place, cell->piece || cell->features ? 0.6 : 0.9),
                          cell->arrow - 1U, canvas_colour(canvas, cell->arrow_colour));
        const Colour under = cell->fill.colour ? canvas_colour(canvas, cell->fill.colour)
                             : canvas->screen  ? canvas->material->floor
                                               : WHITE;
        if (*cell->label)
            draw_letters(place, cell->label, cell->label[1] && cell->label[2] ? 27 : 36,
                         lightness(under) > 115 ? SHADOW : WHITE);
    }
}

void draw_bursts(const Canvas *canvas) {
    enum { SPARKS = 8 };
    const Scene *scene = canvas->scene;
    for (const Burst *burst = scene->bursts; burst < scene->bursts + scene->burst_count; burst++) {
        SpritePlace place = place_in_cell(canvas, burst->x, burst->y);
        place.tint = canvas_colour(canvas, burst->colour);
        for (int spark = 0; spark < SPARKS; spark++) {
            const double angle = FULL_TURN * spark / SPARKS,
                         distance = (spark % 2 ? 0.75 : 1) * (40 + 55 * sqrt(burst->age));
            sprite_draw(SPARK, place_scaled(
                                   place_moved(place, distance * sin(angle), distance * cos(angle)),
                                   0.5 * (1 - burst->age)));
        }
    }
}

void draw_cursors(const Canvas *canvas) {
    static const SpritePart corners[] = {
        {17, SHADOW, "=M22 -50 L50 -50 50 -22 M22 50 L50 50 50 22"},
        {9, TINT, "=M22 -50 L50 -50 50 -22 M22 50 L50 50 50 22"},
        {0}};
    FOR_EACH_IN(canvas->cells, x, y) {
        if (!(scene_at(canvas->scene, x, y)->features & FEATURE_CURSOR)) continue;
        SpritePlace place = place_in_cell(canvas, x, y);
        place.tint = canvas_colour(canvas, COLOUR_PLAYER);
        sprite_draw(corners, place_to_be_found(place));
    }
}
