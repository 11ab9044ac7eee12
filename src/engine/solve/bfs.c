/* The hint and the par come from here, so it is the solver that is tuned. */
#include "search.h"

#include <stdlib.h>

/* The lowest direction in a set of exits. */
static const uint8_t FIRST_EXIT[CELL_EXITS + 1] = {
    WAIT, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0, 4, 0, 1, 0, 2, 0,
    1,    0, 3, 0, 1, 0, 2, 0, 1, 0, 5, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0,
    2,    0, 1, 0, 4, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0};

/* The exits of a cell but the one that leads back, by its byte of `ways`. */
static const uint8_t ONWARD[WAY_START + 1] = {0, 0x3b, 0x37, 0x3e, 0x3d, 0x1f, 0x2f, 0x3f};

/* Takes the lowest of `exits`, if any. It always stores, and keeps the entry only if the cell is
 * new: no branch to mispredict. */
static ALWAYS_INLINE Cell *offer(const uint32_t *step, uint8_t *ways, Cell cell, unsigned exits,
                                 Cell *tail) {
    const unsigned side = FIRST_EXIT[exits];
    const Cell next = cell + step[side];
    const unsigned way = ways[next], fresh = way == 0;
    ways[next] = (uint8_t)(way | ((side + 1) & (0U - fresh)));
    *tail = next;
    return tail + fresh;
}

/* Moves the frontier one step on, unless it holds a goal. */
static ALWAYS_INLINE void advance(Search *search, const CellList *frontier, CellList *beyond,
                                  uint32_t steps, const Observer *watcher) {
    const uint8_t *const cells = search->maze->cells;
    const uint32_t *const step = search->maze->step;
    uint8_t *const ways = search->ways;
    Cell *tail = beyond->cells;
    const Cell *shown = tail;
    for (const Cell *at = frontier->cells, *const end = at + frontier->count; at < end; at++) {
        const Cell cell = *at;
        if (UNLIKELY(cells[cell] & CELL_GOAL)) {
            search->solution->goal = cell;
            break;
        }
        unsigned exits = cells[cell] & ONWARD[ways[cell] & WAY_BITS];
        /* Nearly every cell has at most two ways on. */
        do {
            tail = offer(step, ways, cell, exits, tail);
            exits &= exits - 1;
            tail = offer(step, ways, cell, exits, tail);
            exits &= exits - 1;
        } while (UNLIKELY(exits));
        for (; watcher && shown < tail; shown++)
            report_queued(watcher, *shown, steps, (unsigned)(shown - beyond->cells));
        report_step(watcher, cell, MARK_DONE);
    }
    beyond->count = (size_t)(tail - beyond->cells);
}

bool search_bfs(Search *search) {
    Solution *solution = search->solution;
    CellList frontier = {0}, beyond = {0};
    bool ok = cells_add(&frontier, search->start, search->error);
    for (uint32_t steps = 1; ok && frontier.count && solution->goal == NO_CELL; steps++) {
        const size_t room = frontier.count * DIRECTIONS + 1;
        if ((!beyond.cells || room > beyond.capacity) &&
            !(ok = cells_reserve(&beyond, room, search->error)))
            break;
        if (search->watcher) advance(search, &frontier, &beyond, steps, search->watcher);
        else advance(search, &frontier, &beyond, steps, NULL);
        const uint32_t before = solution->visited;
        solution->visited += (uint32_t)beyond.count;
        if ((before ^ solution->visited) >> 16) ok = search_progress(search, UINT64_MAX);
        cells_swap(&frontier, &beyond);
    }
    free(frontier.cells);
    free(beyond.cells);
    return ok;
}
