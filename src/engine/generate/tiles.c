/* The tile generator: digs depth first, but never so that a 2x2 block is all floor. */
#include "generator.h"

#include <stdlib.h>
#include <string.h>

/* Marks a wall tile that may still be dug. A floor tile is zero until maze_join_tiles links it. */
enum { DIGGABLE = 0x10 };
enum { REFUSAL_RANGE = 110 };

static bool would_open_block(const LocalGrid *grid, size_t tile) {
    for (unsigned d = 0; d < FLAT_DIRECTIONS; d++) {
        const size_t ahead = grid->step[d], beside = grid->step[(d + 1) % FLAT_DIRECTIONS];
        if (!(grid->cells[tile + ahead] | grid->cells[tile + beside] |
              grid->cells[tile + ahead + beside]))
            return true;
    }
    return false;
}

/* If every possible tile is dug, cross passages join long corridors like the rungs of a ladder, and
 * neither axis stands out. So a bias also refuses some of the tiles that would join two corridors
 * across the favoured axis. Both corridors are in the maze already, so nothing is cut off. */
static bool bias_refuses(Generator *gen, const LocalGrid *grid, size_t tile, unsigned direction) {
    const int against = direction % 2 ? -gen->recipe->bias : gen->recipe->bias;
    return against > 0 && !grid->cells[tile + grid->step[direction]] &&
           random_below(&gen->random, REFUSAL_RANGE) < (uint32_t)against;
}

/* Floor is never filled in, so a tile that is refused once can be marked as refused for good. */
static unsigned diggable_sides(Generator *gen, const LocalGrid *grid, size_t tile) {
    for (unsigned d = 0; d < FLAT_DIRECTIONS; d++) {
        const size_t next = tile + grid->step[d];
        if (grid->cells[next] & DIGGABLE &&
            (would_open_block(grid, next) || bias_refuses(gen, grid, next, d)))
            grid->cells[next] = CELL_SOLID;
    }
    return grid_sides_with(grid, tile, DIGGABLE);
}

static void dig(const LocalGrid *grid, size_t tile) {
    grid->cells[tile] = 0;
    report(grid->watcher, EVENT_DIG, (Cell)tile, 0);
    grid_step(grid, tile, MARK_ACTIVE);
}

bool carve_tiles(Generator *gen) {
    const LocalGrid grid = local_grid(gen, gen->watcher);
    uint8_t *const stack = allocate(gen->count, 1, gen->error), *top = stack;
    if (!stack) return false;
    const size_t area = gen->height * grid.row;
    uint8_t *const floor = grid.cells + gen->first;
    memset(floor, CELL_SOLID, area);
    for (size_t y = 1; y + 1 < gen->height; y++)
        memset(floor + y * grid.row + 1, CELL_SOLID | DIGGABLE, gen->width - 2);
    size_t tile = gen->first + grid.row + 1;
    bool ok = true;
    dig(&grid, tile);
    for (uint32_t dug = 1; ok;) {
        const unsigned sides = diggable_sides(gen, &grid, tile);
        if (sides) {
            *top = (uint8_t)choose_side(gen, sides, random_next(&gen->random));
            tile += grid.step[*top++];
            dig(&grid, tile);
            ok = !progress_due(++dug) || gen_progress(gen, dug);
            continue;
        }
        grid_step(&grid, tile, MARK_DONE);
        if (top == stack) break;
        tile -= grid.step[*--top];
    }
    for (size_t i = 0; i < area; i++) floor[i] &= CELL_SOLID;
    free(stack);
    return ok;
}
