/* What a grid that is not square has to provide. */
#ifndef ENGINE_MAZE_GRAPH_H
#define ENGINE_MAZE_GRAPH_H

#include <mazeplay/engine/maze/grid.h>
#include <mazeplay/engine/maze/ways.h>

/* Except for `link`, each does what the function of that name in grid.h does. */
typedef struct {
    /* Fills in the neighbourhoods of a maze that has its cells. */
    bool (*link)(Maze *maze, Error *error);
    Point (*extent)(Grid grid, int width, int height);
    Point (*centre)(const Maze *maze, Cell cell);
    Edge (*edge)(const Maze *maze, Cell cell, Direction side);
    Cell (*cell_at)(const Maze *maze, Point point);
    bool (*list_cells)(const Maze *maze, Point low, Point high, CellList *list, Error *error);
    int (*least_steps)(const Maze *maze, Place from, Place to);
} GraphGrid;

extern const GraphGrid POLYGON_GRID, POLAR_GRID;

static inline const GraphGrid *graph_grid(Grid grid) {
    return grid == GRID_POLAR ? &POLAR_GRID : &POLYGON_GRID;
}

/* A polar maze's cells follow each other ring by ring, with no border. */
int polar_ring_size(int ring);
Place polar_place(Cell cell);

/* Sides are added in clockwise order. */
static inline void add_side(Neighbourhood *around, Direction side, Way way, uint32_t step) {
    around->sides[around->side_count++] = (uint8_t)side;
    around->side_bits |= side_bit(side);
    around->ways[side] = (uint8_t)way;
    around->step[side] = step;
}

#endif
