#include "generator.h"

#include <stdlib.h>
#include <string.h>

/* A wall tile inside the border. Floor is zero until maze_join_tiles links it. */
enum { DIGGABLE = 0x10 };
enum { REFUSAL_RANGE = 110 };

static bool would_open_block(const LocalGrid *plot, size_t tile) {
    for (unsigned d = 0; d < FLAT_DIRECTIONS; d++) {
        const size_t ahead = plot->step[d], beside = plot->step[(d + 1) % FLAT_DIRECTIONS];
        if (!(plot->cells[tile + ahead] | plot->cells[tile + beside] |
              plot->cells[tile + ahead + beside]))
            return true;
    }
    return false;
}

/* Where every tile that can be dug is dug, rungs join long corridors like a ladder and no axis
 * stands out. So a bias also leaves out some of the tiles that would join two corridors across
 * its grain. Both are in the maze already, so nothing is cut off. */
static bool bias_refuses(Generator *gen, const LocalGrid *plot, size_t tile, unsigned direction) {
    const int against = direction % 2 ? -gen->recipe->bias : gen->recipe->bias;
    return against > 0 && !plot->cells[tile + plot->step[direction]] &&
           random_below(&gen->random, REFUSAL_RANGE) < (uint32_t)against;
}

/* Floor is never filled in, so a tile that is refused once is refused for good. */
static unsigned diggable_sides(Generator *gen, const LocalGrid *plot, size_t tile) {
    for (unsigned d = 0; d < FLAT_DIRECTIONS; d++) {
        const size_t next = tile + plot->step[d];
        if (plot->cells[next] & DIGGABLE &&
            (would_open_block(plot, next) || bias_refuses(gen, plot, next, d)))
            plot->cells[next] = CELL_SOLID;
    }
    return grid_sides_with(plot, tile, DIGGABLE);
}

static void dig(const LocalGrid *plot, size_t tile) {
    plot->cells[tile] = 0;
    report(plot->watcher, EVENT_DIG, (Cell)tile, 0);
    grid_step(plot, tile, MARK_ACTIVE);
}

bool carve_tiles(Generator *gen) {
    const LocalGrid plot = local_grid(gen, gen->watcher);
    uint8_t *const stack = allocate(gen->count, 1, gen->error), *top = stack;
    if (!stack) return false;
    const size_t area = gen->height * plot.row;
    uint8_t *const floor = plot.cells + gen->first;
    memset(floor, CELL_SOLID, area);
    for (size_t y = 1; y + 1 < gen->height; y++)
        memset(floor + y * plot.row + 1, CELL_SOLID | DIGGABLE, gen->width - 2);
    size_t tile = gen->first + plot.row + 1;
    bool ok = true;
    dig(&plot, tile);
    for (uint32_t dug = 1; ok;) {
        const unsigned sides = diggable_sides(gen, &plot, tile);
        if (sides) {
            *top = (uint8_t)choose_side(gen, sides, random_next(&gen->random));
            tile += plot.step[*top++];
            dig(&plot, tile);
            ok = !progress_due(++dug) || gen_progress(gen, dug);
            continue;
        }
        grid_step(&plot, tile, MARK_DONE);
        if (top == stack) break;
        tile -= plot.step[*--top];
    }
    for (size_t i = 0; i < area; i++) floor[i] &= CELL_SOLID;
    free(stack);
    return ok;
}
