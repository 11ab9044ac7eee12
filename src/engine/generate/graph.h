/* The generators for every grid but the square one, and their helpers. Each is written once, and
 * knows only which cells are neighbours.
 *
 * A carve function gets a maze in which the cells outside any shape are solid, the rest are zero
 * and connected, and `count` is their number, which is at least 2. */
#ifndef ENGINE_GENERATE_GRAPH_H
#define ENGINE_GENERATE_GRAPH_H

#include "generator.h"

/* A generator may use this bit of a cell as it likes, since there is no goal yet. carve_graph
 * clears it afterwards. */
enum { SPARE_BIT = CELL_GOAL };

/* Runs the recipe's generator. */
bool carve_graph(Generator *gen);

bool graph_backtracker(Generator *gen);
bool graph_prim(Generator *gen);
bool graph_kruskal(Generator *gen);
bool graph_aldous_broder(Generator *gen);
bool graph_wilson(Generator *gen);
bool graph_hunt_and_kill(Generator *gen);
bool graph_growing_tree(Generator *gen);
bool graph_true_prim(Generator *gen);
bool graph_growing_forest(Generator *gen);
bool graph_origin_shift(Generator *gen);

/* Picks a cell of the maze, and sets its SPARE_BIT so that it counts as touched. */
static inline Cell graph_first_cell(Generator *gen) {
    Maze *maze = gen->maze;
    Cell cell;
    do cell = random_below(&gen->random, maze->size);
    while (maze_is_solid(maze, cell));
    maze->cells[cell] |= SPARE_BIT;
    return cell;
}

/* The sides of a touched cell that lead to untouched ones, whose byte is still zero. */
static inline unsigned graph_untouched_sides(const Maze *maze, Cell cell) {
    const uint32_t *step = maze_neighbourhood(maze, cell)->step;
    unsigned sides = 0;
#pragma GCC unroll 6
    for (unsigned side = 0; side < DIRECTIONS; side++)
        sides |= (unsigned)!maze->cells[cell + step[side]] << side;
    return sides;
}

/* Starts to load a cell's neighbours, which will be needed soon. It takes NO_CELL too. */
static inline void graph_prefetch(const Maze *maze, Cell cell) {
    const uint32_t *step = maze_neighbourhood(maze, cell)->step;
    PREFETCH(maze->cells + cell);
    PREFETCH(maze->cells + (Cell)(cell + step[NORTH]));
    PREFETCH(maze->cells + (Cell)(cell + step[SOUTH]));
    PREFETCH(maze->cells + (Cell)(cell + step[UP]));
    PREFETCH(maze->cells + (Cell)(cell + step[DOWN]));
}

/* `sides` must not be empty. */
static inline Direction graph_random_side(Generator *gen, unsigned sides) {
    const SideList *list = &gen->side_lists[sides];
    return list->sides[random_below(&gen->random, list->count)];
}

/* Opens a side and returns the cell beyond it. */
static inline Cell graph_carve(const Generator *gen, Cell cell, Direction side) {
    uint8_t *const cells = gen->maze->cells;
    const Cell next = cell + maze_neighbourhood(gen->maze, cell)->step[side];
    cells[cell] |= side_bit(side);
    cells[next] |= side_bit(opposite(side));
    report(gen->watcher, EVENT_CARVE, cell, side);
    return next;
}

/* Reports progress now and then. False if the observer asks to stop. */
static inline bool graph_progress(const Generator *gen, uint64_t turn, uint32_t cells_done) {
    return !progress_due(turn) || gen_progress(gen, cells_done);
}

#endif
