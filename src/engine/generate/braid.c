/* Braiding: opens a percentage of the dead ends, which makes loops. */
#include "graph.h"

static bool is_dead_end(const Maze *maze, Cell cell) {
    return maze_exit_count(maze, cell) == 1;
}

/* Returns the walls of a dead end that may be removed. A wall shared with a second dead end is
 * offered only if there is no other, to keep the percentage exact. */
static unsigned removable_walls(const Maze *maze, Cell cell) {
    unsigned walls = 0, preferred = 0;
    for (unsigned d = 0; d < maze_side_count(maze); d++) {
        if (maze_is_open(maze, cell, d) || !maze_has_neighbour(maze, cell, d)) continue;
        walls |= side_bit(d);
        if (!is_dead_end(maze, maze_next(maze, cell, d))) preferred |= side_bit(d);
    }
    return preferred ? preferred : walls;
}

bool braid_dead_ends(Generator *gen) {
    Maze *maze = gen->maze;
    uint32_t ahead = 0;
    for (Cell cell = 0; cell < maze->size; cell++) ahead += is_dead_end(maze, cell);
    uint32_t wanted = (uint32_t)(((uint64_t)ahead * (uint64_t)gen->recipe->braid + 50) / 100);
    for (Cell cell = 0; wanted && cell < maze->size; cell++) {
        if (!gen_pass_progress(gen, cell)) return false;
        if (!is_dead_end(maze, cell) || random_below(&gen->random, ahead--) >= wanted) continue;
        const unsigned walls = removable_walls(maze, cell);
        if (!walls) continue;
        const Direction side = maze_is_square(maze)
                                   ? (Direction)choose_side(gen, walls, random_next(&gen->random))
                                   : graph_random_side(gen, walls);
        const Cell next = maze_next(maze, cell, side);
        wanted--;
        if (is_dead_end(maze, next)) {
            wanted -= wanted > 0;
            ahead -= next > cell;
        }
        maze_carve(maze, cell, side);
        report(gen->watcher, EVENT_CARVE, cell, side);
        report(gen->watcher, EVENT_STEP, cell, 0);
    }
    return true;
}
