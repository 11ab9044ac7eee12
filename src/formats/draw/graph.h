/* What the files share that draw a maze which is not square. Its shapes do not keep to whole
 * pixels. */
#ifndef FORMATS_DRAW_GRAPH_H
#define FORMATS_DRAW_GRAPH_H

#include "canvas.h"

/* Continues the path along an edge, from wherever it is. */
void add_edge(const Canvas *canvas, Edge edge);
/* The same, as a line of its own. */
void add_lone_edge(const Canvas *canvas, Edge edge);
/* Adds the shape of `cells[index]`. */
void add_cell_outline(const Canvas *canvas, size_t index);

/* Whether a side is drawn with this cell, and not with the one beyond it. */
static inline bool owns_side(const Maze *maze, Cell cell, Direction side) {
    return !maze_has_neighbour(maze, cell, side) || maze_next(maze, cell, side) > cell;
}

/* The layers that differ from those of canvas.h. */
void draw_graph_floor(const Canvas *canvas);
void draw_graph_fills(const Canvas *canvas);
void draw_graph_paths(const Canvas *canvas);
void draw_graph_light(const Canvas *canvas);
void draw_graph_screen_walls(const Canvas *canvas);
void draw_graph_paper_walls(const Canvas *canvas);
void draw_way_marks(const Canvas *canvas);

#endif
