/* Kruskal's algorithm on any grid.
 *
 * One shuffled list of all the walls of a large maze would take twelve bytes a cell, and miss the
 * cache at every wall. So each chunk of cells has a shuffled list of its own, and the chunks take
 * turns, each going through a part of its list in every round. A maze of one chunk gets exactly the
 * usual algorithm. */
#include "graph.h"

#include <stdlib.h>

enum { CHUNK_CELLS = 1 << 14, WALLS_PER_CELL = DIRECTIONS / 2, ROUNDS = 8 };

/* Returns how many walls the chunk has. */
static uint32_t shuffle_chunk(Generator *gen, Cell first, uint16_t *walls) {
    const Maze *maze = gen->maze;
    uint32_t count = 0;
    for (Cell cell = first; cell < MIN(first + CHUNK_CELLS, maze->size); cell++)
        for (unsigned i = 0; i < WALLS_PER_CELL && !maze_is_solid(maze, cell); i++) {
            if (!maze_has_neighbour(maze, cell, forward_side(i))) continue;
            const uint32_t place = random_below(&gen->random, count + 1);
            walls[count++] = walls[place];
            walls[place] = (uint16_t)(4 * (cell - first) + i);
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

static bool run_rounds(Generator *gen, uint16_t *walls, uint32_t *starts, uint32_t *sets) {
    const uint32_t size = gen->maze->size, chunks = (size - 1) / CHUNK_CELLS + 1;
    uint32_t opened = 0;
    for (Cell cell = 0; cell < size; cell++) sets[cell] = cell;
    for (uint32_t chunk = 0; chunk < chunks; chunk++) {
        if (chunk && !gen_progress(gen, 0)) return false;
        starts[chunk + 1] =
            starts[chunk] + shuffle_chunk(gen, chunk * CHUNK_CELLS, walls + starts[chunk]);
    }
    for (uint32_t round = 0; round < ROUNDS && opened + 1 < gen->count; round++)
        for (uint32_t chunk = 0; chunk < chunks; chunk++) {
            const uint16_t *list = walls + starts[chunk];
            const uint32_t count = starts[chunk + 1] - starts[chunk];
            if (chunk && !gen_progress(gen, opened)) return false;
            prefetch_chunk(gen->maze, sets, chunk * CHUNK_CELLS);
            opened += open_walls(gen, sets, chunk * CHUNK_CELLS, list + count * round / ROUNDS,
                                 list + count * (round + 1) / ROUNDS);
        }
    return true;
}

bool graph_kruskal(Generator *gen) {
    const size_t size = gen->maze->size;
    /* A wall is 4 times its cell's offset in the chunk, plus the index of its forward side. */
    uint16_t *walls = allocate_huge_pages(WALLS_PER_CELL * size * sizeof *walls, gen->error);
    uint32_t *starts = allocate(size / CHUNK_CELLS + 2, sizeof *starts, gen->error),
             *sets = allocate_huge_pages(size * sizeof *sets, gen->error);
    const bool ok = walls && starts && sets && run_rounds(gen, walls, starts, sets);
    free(walls);
    free(starts);
    free(sets);
    return ok;
}
