/* Prim's algorithm, simplified, on any grid. A cell on the frontier has only its SPARE_BIT. */
#include "graph.h"

#include <stdlib.h>

/* Adds the untouched neighbours of a cell to the frontier, and returns the sides that lead to
 * carved ones. It always stores an entry and only sometimes counts it, so there is no branch to
 * mispredict. */
static ALWAYS_INLINE unsigned look_around(const Maze *maze, CellList *frontier, Cell cell) {
    const uint32_t *const step = maze_neighbourhood(maze, cell)->step;
    uint8_t *const cells = maze->cells, states[DIRECTIONS];
    Cell *end = frontier->cells + frontier->count, next[DIRECTIONS];
    unsigned carved = 0;
#pragma GCC unroll 6
    for (unsigned side = 0; side < DIRECTIONS; side++)
        states[side] = cells[next[side] = cell + step[side]];
#pragma GCC unroll 6
    for (unsigned side = 0; side < DIRECTIONS; side++) {
        carved |= (unsigned)((states[side] & CELL_EXITS) != 0) << side;
        cells[next[side]] = states[side] | SPARE_BIT;
        *end = next[side];
        end += !states[side];
    }
    frontier->count = (size_t)(end - frontier->cells);
    return carved;
}

/* Adds a cell to the maze. With `carves`, it gets a passage to a neighbour that is in the maze. */
static ALWAYS_INLINE bool join(Generator *gen, CellList *frontier, Cell cell, bool carves) {
    const size_t before = frontier->count;
    if (before + DIRECTIONS > frontier->capacity &&
        !cells_reserve(frontier, before + DIRECTIONS, gen->error))
        return false;
    const unsigned carved = look_around(gen->maze, frontier, cell);
    if (carves) graph_carve(gen, cell, graph_random_side(gen, carved));
    for (size_t i = before; gen->watcher && i < frontier->count; i++)
        report(gen->watcher, EVENT_MARK, frontier->cells[i], MARK_FRONTIER);
    report_step(gen->watcher, cell, MARK_DONE);
    return true;
}

static Cell take_random(Generator *gen, CellList *frontier) {
    Cell *const taken = &frontier->cells[random_below(&gen->random, (uint32_t)frontier->count)];
    const Cell cell = *taken;
    *taken = frontier->cells[--frontier->count];
    return cell;
}

/* The first two cells are joined at once, so that every cell of the maze has a passage. In a long
 * frontier the next cell is taken a turn early, so that the processor can load it meanwhile. */
bool graph_prim(Generator *gen) {
    enum { LONG_FRONTIER = 256 };
    const Cell first = graph_first_cell(gen),
               second = graph_carve(
                   gen, first, graph_random_side(gen, graph_untouched_sides(gen->maze, first)));
    CellList frontier = {0};
    bool ok = join(gen, &frontier, first, false) && join(gen, &frontier, second, false);
    Cell next = NO_CELL;
    for (uint32_t done = 2; ok && done < gen->count; done++) {
        const Cell cell = next ? next : take_random(gen, &frontier);
        next = frontier.count >= LONG_FRONTIER ? take_random(gen, &frontier) : NO_CELL;
        graph_prefetch(gen->maze, next);
        ok = join(gen, &frontier, cell, true) && graph_progress(gen, done, done);
    }
    free(frontier.cells);
    return ok;
}
