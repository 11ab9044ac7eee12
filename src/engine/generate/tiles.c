#include "carver.h"

#include <stdlib.h>
#include <string.h>

/* A wall tile inside the border. Floor is zero until maze_join_tiles links it. */
enum { DIGGABLE = 0x10 };
enum { REFUSAL_RANGE = 110 };

static bool would_open_block(const Plot *plot, size_t tile) {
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
static bool bias_refuses(Carver *carver, const Plot *plot, size_t tile, unsigned direction) {
    const int against = direction % 2 ? -carver->recipe->bias : carver->recipe->bias;
    return against > 0 && !plot->cells[tile + plot->step[direction]] &&
           random_below(&carver->random, REFUSAL_RANGE) < (uint32_t)against;
}

/* Floor is never filled in, so a tile that is refused once is refused for good. */
static unsigned diggable_sides(Carver *carver, const Plot *plot, size_t tile) {
    for (unsigned d = 0; d < FLAT_DIRECTIONS; d++) {
        const size_t next = tile + plot->step[d];
        if (plot->cells[next] & DIGGABLE &&
            (would_open_block(plot, next) || bias_refuses(carver, plot, next, d)))
            plot->cells[next] = CELL_SOLID;
    }
    return plot_sides_with(plot, tile, DIGGABLE);
}

static void dig(const Plot *plot, size_t tile) {
    plot->cells[tile] = 0;
    report(plot->watcher, EVENT_DIG, (Cell)tile, 0);
    plot_step(plot, tile, MARK_ACTIVE);
}

bool carve_tiles(Carver *carver) {
    const Plot plot = plot_of(carver, carver->watcher);
    uint8_t *const stack = allocate(carver->count, 1, carver->error), *top = stack;
    if (!stack) return false;
    const size_t area = carver->height * plot.row;
    uint8_t *const floor = plot.cells + carver->first;
    memset(floor, CELL_SOLID, area);
    for (size_t y = 1; y + 1 < carver->height; y++)
        memset(floor + y * plot.row + 1, CELL_SOLID | DIGGABLE, carver->width - 2);
    size_t tile = carver->first + plot.row + 1;
    bool ok = true;
    dig(&plot, tile);
    for (uint32_t dug = 1; ok;) {
        const unsigned sides = diggable_sides(carver, &plot, tile);
        if (sides) {
            *top = (uint8_t)choose_side(carver, sides, random_next(&carver->random));
            tile += plot.step[*top++];
            dig(&plot, tile);
            ok = !progress_due(++dug) || carver_progress(carver, dug);
            continue;
        }
        plot_step(&plot, tile, MARK_DONE);
        if (top == stack) break;
        tile -= plot.step[*--top];
    }
    for (size_t i = 0; i < area; i++) floor[i] &= CELL_SOLID;
    free(stack);
    return ok;
}
