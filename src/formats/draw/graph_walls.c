/* Draws the walls of a maze that is not square, as strokes along the edges of its cells. On the
 * screen they get their height from being stroked again, a little lower each time. */
#include "graph.h"

/* One wall. It is lit if a cell on either side of it is in sight. */
typedef struct {
    Edge edge;
    uint32_t noise;
    bool lit;
} Wall;

static bool find_wall(const Canvas *canvas, size_t index, Direction side, Wall *wall) {
    const Scene *scene = canvas->scene;
    const Maze *maze = scene->graph;
    const Cell cell = scene->listed.cells[index];
    if (!(scene->cells[index].walls & side_bit(side)) || !owns_side(maze, cell, side)) return false;
    const SceneCell *beyond =
        scene->foggy ? scene_cell(scene, maze, maze_next(maze, cell, side)) : NULL;
    *wall = (Wall){maze_edge(maze, cell, side), noise_bits((int)cell, (int)side, 3),
                   cell_in_sight(&scene->cells[index]) || (beyond && cell_in_sight(beyond))};
    return true;
}

void draw_graph_paper_walls(const Canvas *canvas) {
    int count = 0;
    draw_set_colour(canvas->cr, canvas->options->ink);
    cairo.set_line_cap(canvas->cr, CAIRO_LINE_CAP_ROUND);
    cairo.set_line_join(canvas->cr, CAIRO_LINE_JOIN_ROUND);
    cairo.set_line_width(canvas->cr, canvas->layout.wall);
    FOR_EACH_LISTED(canvas, i) {
        const Neighbourhood *around =
            maze_neighbourhood(canvas->scene->graph, canvas->scene->listed.cells[i]);
        bool joins = false;
        for (int turn = 0; turn < around->side_count; turn++) {
            Wall wall;
            const bool found = find_wall(canvas, i, around->sides[turn], &wall);
            if (found) (joins ? add_edge : add_lone_edge)(canvas, wall.edge);
            joins = found;
        }
        if (++count % PARTS_PER_STROKE == 0) cairo.stroke(canvas->cr);
    }
    cairo.stroke(canvas->cr);
}

/* The walls that are lit, or else those that are not. */
typedef struct {
    const Canvas *canvas;
    bool lit;
} WallPass;

typedef void WallShape(const Canvas *canvas, Wall wall, int variant);

static void add_walls(WallPass pass, WallShape *add, int variant) {
    Wall wall;
    FOR_EACH_LISTED(pass.canvas, i) {
        for (Direction side = NORTH; side < WAIT; side++)
            if (find_wall(pass.canvas, i, side, &wall) && wall.lit == pass.lit)
                add(pass.canvas, wall, variant);
    }
}

static void set_colour(WallPass pass, Colour colour) {
    const Shade shade = shade_of(pass.canvas, LIGHT_REMEMBERED);
    draw_set_colour(pass.canvas->cr,
                    pass.lit ? colour : mix(colour, shade.colour, shade.percent + 12));
}

static void stroke_walls(WallPass pass, WallShape *add, int variant, double width, Colour colour) {
    add_walls(pass, add, variant);
    set_colour(pass, colour);
    cairo.set_line_width(pass.canvas->cr, width);
    cairo.stroke(pass.canvas->cr);
}

static Edge edge_moved(const Canvas *canvas, Edge edge, double right, double down) {
    const Point by = {right / canvas->layout.pitch, down / canvas->layout.pitch};
    return (Edge){{edge.from.x + by.x, edge.from.y + by.y},
                  {edge.to.x + by.x, edge.to.y + by.y},
                  {edge.pivot.x + by.x, edge.pivot.y + by.y},
                  edge.sweep};
}

static void add_lowered(const Canvas *canvas, Wall wall, int down) {
    add_lone_edge(canvas, edge_moved(canvas, wall.edge, 0, down));
}

static void add_shadow(const Canvas *canvas, Wall wall, int reach) {
    add_lone_edge(canvas, edge_moved(canvas, wall.edge, reach, canvas->wall_height + reach));
}

static void add_block(const Canvas *canvas, Edge block, uint32_t bits, int layer) {
    const double wall = canvas->layout.wall;
    const WallPattern pattern = canvas->material->wall_pattern;
    if (layer != HIGHLIGHTS && layer != (int)(bits & 1)) return;
    if (pattern == WALL_LEAVES)
        block = edge_moved(canvas, block, wall * ((int)(bits >> 4 & 7) - 3.5) / 30,
                           wall * ((int)(bits >> 8 & 7) - 3.5) / 30);
    add_lone_edge(canvas,
                  layer == HIGHLIGHTS ? edge_moved(canvas, block, -wall / 6, -wall / 4) : block);
}

/* A bush or a rivet is a stroke of no length. A boulder or a log is short, with round ends. */
static void add_blocks(const Canvas *canvas, Wall wall, int layer) {
    const WallPattern pattern = canvas->material->wall_pattern;
    const double length = point_distance(wall.edge.from, wall.edge.to),
                 pixels = length * canvas->layout.pitch;
    const int count = (int)MAX(1, lround(length * canvas->material->blocks_per_cell));
    const bool is_dot = pattern == WALL_LEAVES || (pattern == WALL_PLATES && layer == HIGHLIGHTS),
               is_round = pattern == WALL_BOULDERS || pattern == WALL_LOGS;
    const double gap =
        is_dot ? 0.5 / count
               : fmin(0.5 / count,
                      (canvas->line + (is_round || layer == HIGHLIGHTS) * canvas->layout.wall) /
                          (2 * pixels));
    for (int i = 0; i < count; i++) {
        const double from = (double)i / count + gap,
                     to = fmax(from + 0.01, (i + 1.0) / count - gap);
        add_block(canvas,
                  (Edge){.from = edge_point(wall.edge, from), .to = edge_point(wall.edge, to)},
                  (uint32_t)scramble(wall.noise + (uint64_t)i), layer);
    }
}

static void draw_sides(WallPass pass, bool plain) {
    const Canvas *canvas = pass.canvas;
    const Colour wall = canvas->material->wall;
    const int width = canvas->layout.wall, height = canvas->wall_height, gap = MAX(1, width / 2);
    for (int down = 0; !plain && down <= height; down += MAX(1, height))
        stroke_walls(pass, add_lowered, down, width + 2 * canvas->line, darker(wall, 80));
    for (int down = height; down > 0; down -= gap)
        stroke_walls(pass, add_lowered, down, width, darker(wall, 48));
}

static void draw_tops(WallPass pass, bool plain) {
    const Canvas *canvas = pass.canvas;
    const Colour wall = canvas->material->wall;
    const WallPattern pattern = canvas->material->wall_pattern;
    const bool leaves = pattern == WALL_LEAVES;
    const double width = canvas->layout.wall;
    stroke_walls(pass, add_lowered, 0, width, plain ? wall : darker(wall, leaves ? 30 : 18));
    if (plain) return;
    if (pattern == WALL_BLOCKS || pattern == WALL_PLATES)
        cairo.set_line_cap(canvas->cr, CAIRO_LINE_CAP_BUTT);
    stroke_walls(pass, add_blocks, PLAIN_BLOCKS, leaves ? 1.3 * width : width, darker(wall, 4));
    stroke_walls(pass, add_blocks, PALE_BLOCKS, leaves ? 1.3 * width : width, lighter(wall, 8));
    cairo.set_line_cap(canvas->cr, CAIRO_LINE_CAP_ROUND);
    stroke_walls(pass, add_blocks, HIGHLIGHTS, leaves ? width / 2 : MAX(canvas->line, width / 5),
                 wall_highlight_colour(canvas->material));
}

/* Shadows fall only inside the maze, since what is outside is not ours to darken. */
static void draw_shadows(const Canvas *canvas) {
    cairo.save(canvas->cr);
    FOR_EACH_LISTED(canvas, i) add_cell_outline(canvas, i);
    cairo.clip(canvas->cr);
    for (int lit = 0; lit < 2; lit++)
        add_walls((WallPass){canvas, lit}, add_shadow, canvas->layout.pitch / 12);
    set_translucent(canvas->cr, SHADOW, 0.28);
    cairo.set_line_width(canvas->cr, canvas->layout.wall);
    cairo.stroke(canvas->cr);
    cairo.restore(canvas->cr);
}

void draw_graph_screen_walls(const Canvas *canvas) {
    const bool plain = canvas->layout.pitch < MIN_PITCH_FOR_DETAIL;
    cairo.set_line_cap(canvas->cr, CAIRO_LINE_CAP_ROUND);
    if (!plain) draw_shadows(canvas);
    for (int lit = !canvas->scene->foggy; lit < 2; lit++)
        draw_sides((WallPass){canvas, lit}, plain);
    for (int lit = !canvas->scene->foggy; lit < 2; lit++) draw_tops((WallPass){canvas, lit}, plain);
}
