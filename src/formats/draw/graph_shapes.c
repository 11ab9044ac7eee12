/* Adds the edges and the cells of a grid to Cairo's path. */
#include "graph.h"

void add_edge(const Canvas *canvas, Edge edge) {
    if (!edge_is_arc(edge)) {
        const Point to = layout_pixel(canvas->layout, edge.to);
        cairo.line_to(canvas->cr, to.x, to.y);
        return;
    }
    /* Cairo's angles start from the east. */
    const Point pivot = layout_pixel(canvas->layout, edge.pivot);
    const double from = point_bearing(edge.pivot, edge.from) - FULL_TURN / 4;
    (edge.sweep > 0 ? cairo.arc : cairo.arc_negative)(
        canvas->cr, pivot.x, pivot.y, point_distance(edge.pivot, edge.from) * canvas->layout.pitch,
        from, from + edge.sweep);
}

void add_lone_edge(const Canvas *canvas, Edge edge) {
    const Point from = layout_pixel(canvas->layout, edge.from);
    if (edge_is_arc(edge)) cairo.new_sub_path(canvas->cr);
    else cairo.move_to(canvas->cr, from.x, from.y);
    add_edge(canvas, edge);
}

void add_cell_outline(const Canvas *canvas, size_t index) {
    const Maze *maze = canvas->scene->graph;
    const Cell cell = canvas->scene->listed.cells[index];
    const Neighbourhood *around = maze_neighbourhood(maze, cell);
    for (int i = 0; i < around->side_count; i++)
        (i ? add_edge : add_lone_edge)(canvas, maze_edge(maze, cell, around->sides[i]));
    cairo.close_path(canvas->cr);
}
