/* Aldous-Broder: a random walk that carves whenever it enters a cell for the first time.
 *
 * Most of the walk crosses cells that are already carved. Where no untouched cell is within reach
 * of the next 32 steps, only their sum matters, and counting bits gives that at once. */
#include "generator.h"

#include <stdlib.h>

enum { STEPS_PER_DRAW = 32, BLOCK_BITS = 5 };

/* The floor divided into square blocks of STEPS_PER_DRAW cells a side, with a margin of one
 * block. */
typedef struct {
    struct Block {
        uint16_t untouched;
        uint8_t busy_around; /* how many of this block and its 8 neighbours have untouched cells */
    } * blocks;
    size_t row;
} BlockMap;

static struct Block *block_at(const BlockMap *map, uint32_t x, uint32_t y) {
    return map->blocks + ((y >> BLOCK_BITS) + 1) * map->row + (x >> BLOCK_BITS) + 1;
}

static void add_to_neighbours(const BlockMap *map, struct Block *block, int change) {
    for (struct Block *line = block - map->row; line <= block + map->row; line += map->row)
        for (int x = -1; x <= 1; x++) line[x].busy_around = (uint8_t)(line[x].busy_around + change);
}

static bool block_map_init(BlockMap *map, const Generator *gen) {
    map->row = gen->width / STEPS_PER_DRAW + 3;
    map->blocks =
        allocate(map->row * (gen->height / STEPS_PER_DRAW + 4), sizeof(struct Block), gen->error);
    for (uint32_t y = 0; map->blocks && y < gen->height; y += STEPS_PER_DRAW) {
        for (uint32_t x = 0; x < gen->width; x += STEPS_PER_DRAW) {
            struct Block *block = block_at(map, x, y);
            block->untouched = (uint16_t)(MIN(STEPS_PER_DRAW, gen->width - x) *
                                          MIN(STEPS_PER_DRAW, gen->height - y));
            add_to_neighbours(map, block, 1);
        }
    }
    return map->blocks;
}

static inline void count_visit(const BlockMap *map, uint32_t offset, uint32_t row) {
    struct Block *block = block_at(map, offset % row, offset / row);
    if (--block->untouched == 0) add_to_neighbours(map, block, -1);
}

/* Adds up 32 two-bit fields, each 0 to 2. */
static inline int32_t sum_fields(uint64_t fields) {
    fields = (fields & UINT64_C(0x3333333333333333)) + (fields >> 2 & UINT64_C(0x3333333333333333));
    fields = (fields + (fields >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int32_t)(fields * REPEAT_BYTE(1) >> 56);
}

/* Folds a coordinate into 0..span-1. A walk that stays put when it hits the border is the same as
 * an unbounded walk reflected at both borders. */
static inline uint32_t reflect(int32_t place, uint32_t span) {
    while (UNLIKELY((uint32_t)place >= span))
        place = place < 0 ? -1 - place : 2 * (int32_t)span - 1 - place;
    return (uint32_t)place;
}

/* Moves x, y by the sum of 32 two-bit directions. */
static inline void skip_steps(const Generator *gen, uint64_t directions, uint32_t *x, uint32_t *y) {
    const uint64_t ones = UINT64_C(0x5555555555555555);
    const uint64_t sideways = directions & ones, high = directions >> 1 & ones;
    const uint64_t east = sideways & ~high, west = sideways & high;
    const uint64_t south = ~sideways & high, north = ones & ~sideways & ~high;
    *x = reflect((int32_t)*x + sum_fields(ones + east - west) - STEPS_PER_DRAW, gen->width);
    *y = reflect((int32_t)*y + sum_fields(ones + south - north) - STEPS_PER_DRAW, gen->height);
}

static ALWAYS_INLINE bool run(Generator *gen, const LocalGrid grid) {
    BlockMap map;
    if (!block_map_init(&map, gen)) return false;
    const uint32_t row = (uint32_t)grid.row, first = gen->first;
    const Cell origin = gen_random_cell(gen);
    size_t cell = origin;
    Random random = gen->random;
    uint32_t left = gen->count - 1;
    count_visit(&map, origin - first, row);
    grid_step(&grid, cell, MARK_DONE);
    for (uint64_t round = 0; left; round++) {
        if (progress_due(round) && !gen_progress(gen, gen->count - left)) break;
        uint32_t x = ((Cell)cell - first) % row, y = ((Cell)cell - first) / row;
        if (!block_at(&map, x, y)->busy_around) {
            do skip_steps(gen, random_directions(gen, &random), &x, &y);
            while (!block_at(&map, x, y)->busy_around && !progress_due(++round + 1));
            cell = first + y * row + x;
        }
        uint64_t directions = random_directions(gen, &random);
#pragma GCC unroll 8
        for (int i = 0; i < STEPS_PER_DRAW; i++, directions >>= 2) {
            const size_t next = cell + grid.step[directions & 3];
            if (UNLIKELY(!(grid.cells[next] & CELL_SIDES))) {
                if (grid.cells[next]) continue;
                grid_mark(&grid, grid_carve(&grid, cell, directions & 3), MARK_DONE);
                count_visit(&map, (Cell)next - first, row);
                left--;
            }
            cell = next;
            report(grid.watcher, EVENT_STEP, (Cell)cell, 0);
        }
    }
    gen->random = random;
    free(map.blocks);
    return left == 0;
}

bool carve_aldous_broder(Generator *gen) {
    return RUN_SPECIALISED(run, gen);
}
