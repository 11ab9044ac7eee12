/* Draws the trail and the routes of a maze that is not square, and the keys of the ways out of the
 * player's cell. */
#include "graph.h"

/* From the middle of a cell half way to the next. */
static void add_half_passage(const Canvas *canvas, Cell cell, Direction side) {
    Edge passage = maze_passage(canvas->scene->graph, cell, side);
    passage.to = edge_point(passage, 0.5);
    passage.sweep /= 2;
    add_lone_edge(canvas, passage);
}

static void draw_layer(const Canvas *canvas, int layer, bool outline) {
    const Scene *scene = canvas->scene;
    PathPen pen = path_pen(canvas, layer, outline);
    FOR_EACH_LISTED(canvas, i) {
        const ScenePath path = scene->cells[i].paths[layer];
        if (!path.colour || cell_has_piece(&scene->cells[i], SHAPE_HOLE)) continue;
        path_pen_begin_cell(&pen, path.colour);
        if (!path.sides) add_path_spot(canvas, scene->positions[i]);
        for (Direction side = NORTH; side < WAIT; side++)
            if (path.sides & side_bit(side)) add_half_passage(canvas, scene->listed.cells[i], side);
    }
    cairo.stroke(canvas->cr);
}

void draw_graph_paths(const Canvas *canvas) {
    cairo.save(canvas->cr);
    /* As cell_middle does, this allows for the floor that a wall's face hides. */
    cairo.translate(canvas->cr, 0, canvas->wall_height / 3.0);
    cairo.set_line_cap(canvas->cr, CAIRO_LINE_CAP_ROUND);
    for (int layer = 0; layer < SCENE_PATHS; layer++) {
        if (path_has_outline(canvas, layer)) draw_layer(canvas, layer, true);
        draw_layer(canvas, layer, false);
    }
    cairo.restore(canvas->cr);
}

static void draw_way_mark(const Canvas *canvas, const WayMark *mark) {
    enum { MIN_KEY_PIXELS = 11, KEY_COLOUR = 0xf6f2e8 };
    static const SpritePart key[] = {{OUTLINED, TINT, "R-46 -46 92 92 24"}, {0}},
                            arrow[] = {
                                {FILLED, SHADOW, "M0 -36 L32 2 10 2 10 32 -10 32 -10 2 -32 2z"},
                                {0}};
    const Maze *maze = canvas->scene->graph;
    const Point at = point_towards(maze_centre(maze, mark->cell),
                                   maze_bearing(maze, mark->cell, mark->side), 0.68);
    SpritePlace place = place_in_cell(canvas, at.x - 0.5, at.y - 0.5);
    const int count = mark->arrows[1] ? 2 : 1;
    place.size = MAX(0.3 * canvas->layout.pitch, MIN_KEY_PIXELS);
    place.tint = mark->colour ? lighter(canvas_colour(canvas, mark->colour), 62) : KEY_COLOUR;
    place.style = DRAW_SCREEN;
    for (int i = 0; i < count; i++) {
        SpritePlace one = place_moved(place, 92 * i - 46 * (count - 1), 0);
        sprite_draw(key, one);
        one.angle = (mark->arrows[i] - 1) * FULL_TURN / 4;
        sprite_draw(arrow, one);
    }
}

void draw_way_marks(const Canvas *canvas) {
    for (int i = 0;
         canvas->layout.pitch >= MIN_PITCH_FOR_DETAIL && i < canvas->scene->way_mark_count; i++)
        draw_way_mark(canvas, &canvas->scene->way_marks[i]);
}
