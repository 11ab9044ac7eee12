/* Connects the open parts of a floor. A breadth-first search spreads from all parts at once through
 * the solid cells, and where two parts meet, a tunnel is dug back to both. */
#include "stencil.h"

#include <stdlib.h>

/* A byte of `entry` is 0, or 1 + the direction that led into the cell. */
enum { WAS_OPEN = 1 + WAIT };

typedef struct {
    Maze *maze;
    Cell base; /* the floor's first index; the arrays below are relative to it */
    uint32_t *sets;
    Cell *queue;
    uint8_t *entry;
    uint32_t queued, parts;
    const Observer *watcher;
} Tunneller;

static bool unite(Tunneller *tunneller, Cell cell, Cell other) {
    const bool apart = sets_unite(tunneller->sets, cell, other);
    tunneller->parts -= apart;
    return apart;
}

/* Goes from the bottom up, so that letters are joined along their baseline. */
static void find_parts(Tunneller *tunneller) {
    const Maze *maze = tunneller->maze;
    for (Cell cell = maze->step[UP]; cell--;) {
        if (maze_is_solid(maze, tunneller->base + cell)) continue;
        tunneller->sets[cell] = tunneller->queue[tunneller->queued++] = cell;
        tunneller->entry[cell] = WAS_OPEN;
        tunneller->parts++;
        for (unsigned side = 0; side < maze_side_count(maze); side++)
            if (tunneller->entry[maze_next(maze, cell, side)])
                unite(tunneller, maze_next(maze, cell, side), cell);
    }
}

static void dig_back(const Tunneller *tunneller, Cell cell) {
    Maze *maze = tunneller->maze;
    for (; maze_is_solid(maze, tunneller->base + cell);
         cell = maze_previous(maze, cell, tunneller->entry[cell] - 1U)) {
        maze->cells[tunneller->base + cell] = 0;
        report(tunneller->watcher, EVENT_DIG, tunneller->base + cell, 0);
        report_step(tunneller->watcher, tunneller->base + cell, MARK_DONE);
    }
}

static void spread(Tunneller *tunneller, Cell cell, const uint8_t *barred) {
    for (unsigned side = 0; side < maze_side_count(tunneller->maze); side++) {
        const Cell next = maze_next(tunneller->maze, cell, side);
        if (!tunneller->entry[next] && !(barred[next] & CELL_SOLID)) {
            tunneller->entry[next] = (uint8_t)(1 + side);
            tunneller->sets[next] = cell;
            tunneller->queue[tunneller->queued++] = next;
        } else if (tunneller->entry[next] && unite(tunneller, cell, next)) {
            dig_back(tunneller, cell);
            dig_back(tunneller, next);
        }
    }
}

bool dig_tunnels(Maze *maze, int floor, const uint8_t *barred, const Observer *observer,
                 Error *error) {
    const size_t size = maze->step[UP] + maze->step[SOUTH] + 1;
    Tunneller tunneller = {.maze = maze,
                           .base = (Cell)floor * maze->step[UP],
                           .sets = allocate(size, sizeof(uint32_t), error),
                           .queue = allocate(size, sizeof(Cell), error),
                           .entry = allocate(size, 1, error),
                           .watcher = maze->tiles ? watcher_of(observer) : NULL};
    bool ok = tunneller.sets && tunneller.queue && tunneller.entry;
    if (ok) find_parts(&tunneller);
    for (uint32_t head = 0; ok && tunneller.parts > 1 && head < tunneller.queued; head++) {
        spread(&tunneller, tunneller.queue[head], barred);
        ok = !progress_due(head) || report_progress(observer, head, size, error);
    }
    free(tunneller.sets);
    free(tunneller.queue);
    free(tunneller.entry);
    return ok;
}
