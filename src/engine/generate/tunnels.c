/* Every part spreads through the solid cells at one pace, and two that meet are joined there. */
#include "stencil.h"

#include <stdlib.h>

/* A byte of `ways` is 0, or 1 + the direction that led into the cell. */
enum { WAS_OPEN = 1 + WAIT };

typedef struct {
    Maze *maze;
    Cell base; /* of the floor; all else counts cells from here */
    uint32_t *sets;
    Cell *queue;
    uint8_t *ways;
    uint32_t queued, parts;
    const Observer *watcher;
} Digging;

static bool unite(Digging *digging, Cell cell, Cell other) {
    const bool apart = sets_unite(digging->sets, cell, other);
    digging->parts -= apart;
    return apart;
}

/* From the bottom up, so that letters are joined at their feet. */
static void find_parts(Digging *digging) {
    const Maze *maze = digging->maze;
    for (Cell cell = maze->step[UP]; cell--;) {
        if (maze_is_solid(maze, digging->base + cell)) continue;
        digging->sets[cell] = digging->queue[digging->queued++] = cell;
        digging->ways[cell] = WAS_OPEN;
        digging->parts++;
        for (Direction side = EAST; side <= SOUTH; side++)
            if (digging->ways[cell + maze->step[side]])
                unite(digging, cell + maze->step[side], cell);
    }
}

static void dig_back(const Digging *digging, Cell cell) {
    Maze *maze = digging->maze;
    for (; maze_is_solid(maze, digging->base + cell); cell -= maze->step[digging->ways[cell] - 1]) {
        maze->cells[digging->base + cell] = 0;
        report(digging->watcher, EVENT_DIG, digging->base + cell, 0);
        report_step(digging->watcher, digging->base + cell, MARK_DONE);
    }
}

static void spread(Digging *digging, Cell cell, const uint8_t *barred) {
    for (unsigned side = 0; side < FLAT_DIRECTIONS; side++) {
        const Cell next = cell + digging->maze->step[side];
        if (!digging->ways[next] && !(barred[next] & CELL_SOLID)) {
            digging->ways[next] = (uint8_t)(1 + side);
            digging->sets[next] = cell;
            digging->queue[digging->queued++] = next;
        } else if (digging->ways[next] && unite(digging, cell, next)) {
            dig_back(digging, cell);
            dig_back(digging, next);
        }
    }
}

bool dig_tunnels(Maze *maze, int floor, const uint8_t *barred, const Observer *observer,
                 Error *error) {
    const size_t size = maze->step[UP] + maze->step[SOUTH] + 1;
    Digging digging = {.maze = maze,
                       .base = (Cell)floor * maze->step[UP],
                       .sets = allocate(size, sizeof(uint32_t), error),
                       .queue = allocate(size, sizeof(Cell), error),
                       .ways = allocate(size, 1, error),
                       .watcher = maze->tiles ? watcher_of(observer) : NULL};
    bool ok = digging.sets && digging.queue && digging.ways;
    if (ok) find_parts(&digging);
    for (uint32_t head = 0; ok && digging.parts > 1 && head < digging.queued; head++) {
        spread(&digging, digging.queue[head], barred);
        ok = !progress_due(head) || report_progress(observer, head, size, error);
    }
    free(digging.sets);
    free(digging.queue);
    free(digging.ways);
    return ok;
}
