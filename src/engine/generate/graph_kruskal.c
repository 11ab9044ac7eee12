/* Kruskal's algorithm on any grid.
 *
 * One shuffled list of all the walls of a large maze would take twelve bytes a cell, and miss the
 * cache at every wall. So each wall is given one of eight rounds at random. In a round the chunks
 * of cells take turns, and each lists and shuffles just its own walls of that round. For a maze of
 * one chunk that is exactly the usual algorithm. */
#include "graph.h"

#include <stdlib.h>

enum {
    CHUNK_CELLS = 1 << 14,
    WALLS_PER_CELL = DIRECTIONS / 2,
    ROUND_BITS = 3,
    ROUNDS = 1 << ROUND_BITS
};

/* Returns their number. A cell's draw from `rounds` gives the rounds of its walls, and is the same
 * each time, so that nothing has to be stored. */
static uint32_t list_walls(const Maze *maze, Random rounds, unsigned round, Cell first,
                           uint16_t *walls) {
    uint32_t count = 0;
    rounds = random_after(rounds, first);
    for (uint32_t offset = 0; offset < MIN(CHUNK_CELLS, maze->size - first); offset++) {
        uint64_t bits = random_next(&rounds);
#pragma GCC unroll 3
        for (unsigned i = 0; i < WALLS_PER_CELL; i++, bits >>= ROUND_BITS) {
            walls[count] = (uint16_t)(4 * offset + i);
            count += bits % ROUNDS == round;
        }
    }
    return count;
}

/* Leaves out the walls that cannot be opened, and returns how many remain. */
static uint32_t shuffle_walls(Generator *gen, Cell first, uint16_t *walls, uint32_t listed) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < listed; i++) {
        const uint16_t wall = walls[i];
        const Cell cell = first + wall / 4;
        if (maze_is_solid(gen->maze, cell) ||
            !maze_has_neighbour(gen->maze, cell, forward_side(wall % 4U)))
            continue;
        const uint32_t place = random_below(&gen->random, count + 1);
        walls[count++] = walls[place];
        walls[place] = wall;
    }
    return count;
}

/* Loading a chunk in order is far quicker than missing the cache all over it. */
static void prefetch_chunk(const Maze *maze, const uint32_t *sets, Cell first) {
    enum { SETS_PER_LINE = 64 / sizeof *sets };
    for (Cell cell = first; cell < MIN(first + CHUNK_CELLS, maze->size); cell += SETS_PER_LINE) {
        PREFETCH(sets + cell);
        PREFETCH(maze->neighbourhood_of + cell);
        PREFETCH(maze->cells + cell);
    }
}

/* Returns how many of the walls it has opened. */
static uint32_t open_walls(const Generator *gen, uint32_t *sets, Cell first, const uint16_t *walls,
                           const uint16_t *end) {
    uint32_t opened = 0;
    for (; walls < end; walls++) {
        const Cell cell = first + *walls / 4;
        const Direction side = forward_side(*walls % 4);
        const uint32_t a = set_root(sets, cell),
                       b = set_root(sets, maze_next(gen->maze, cell, side));
        if (a == b) continue;
        /* A scrambled choice of the root keeps the trees of the sets shallow. */
        if (a * UINT32_C(0x9e3779b9) < b * UINT32_C(0x9e3779b9)) sets[a] = b;
        else sets[b] = a;
        report(gen->watcher, EVENT_MARK, graph_carve(gen, cell, side), MARK_DONE);
        report_step(gen->watcher, cell, MARK_DONE);
        opened++;
    }
    return opened;
}

static bool run_rounds(Generator *gen, uint16_t *walls, uint32_t *sets) {
    const Maze *maze = gen->maze;
    const Random rounds = random_seeded(random_next(&gen->random));
    uint32_t opened = 0;
    for (Cell cell = 0; cell < maze->size; cell++) sets[cell] = cell;
    for (unsigned round = 0; round < ROUNDS && opened + 1 < gen->count; round++)
        for (Cell first = 0; first < maze->size; first += CHUNK_CELLS) {
            if (first && !gen_progress(gen, opened)) return false;
            prefetch_chunk(maze, sets, first);
            const uint32_t count =
                shuffle_walls(gen, first, walls, list_walls(maze, rounds, round, first, walls));
            opened += open_walls(gen, sets, first, walls, walls + count);
        }
    return true;
}

bool graph_kruskal(Generator *gen) {
    /* A wall is 4 times its cell's offset in the chunk, plus the index of its forward side. */
    uint16_t *walls = allocate((size_t)WALLS_PER_CELL * MIN(CHUNK_CELLS, gen->maze->size),
                               sizeof *walls, gen->error);
    uint32_t *sets = allocate_huge_pages(gen->maze->size * sizeof *sets, gen->error);
    const bool ok = walls && sets && run_rounds(gen, walls, sets);
    free(walls);
    free(sets);
    return ok;
}
