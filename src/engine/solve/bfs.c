/* Breadth-first search. Hints and par come from this solver, so it is tuned for speed. */
#include "search.h"

#include <stdlib.h>

/* The lowest direction in a set of exits. */
static const uint8_t FIRST_EXIT[CELL_EXITS + 1] = {
    WAIT, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0, 4, 0, 1, 0, 2, 0,
    1,    0, 3, 0, 1, 0, 2, 0, 1, 0, 5, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0,
    2,    0, 1, 0, 4, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0};

/* Every exit except the one that leads back, indexed by a cell's byte of `entry`. */
static const uint8_t ONWARD[ENTERED_AT_START + 1] = {0, 0x3b, 0x37, 0x3e, 0x3d, 0x1f, 0x2f, 0x3f};

/* Queues the cell behind the lowest of `exits`, if there is one. It always stores, and advances the
 * tail only if the cell is new, so there is no branch to mispredict. */
static ALWAYS_INLINE Cell *push_exit(const uint32_t *step, uint8_t *entry, Cell cell,
                                     unsigned exits, Cell *tail) {
    const unsigned side = FIRST_EXIT[exits];
    const Cell next = cell + step[side];
    const unsigned known = entry[next], is_new = known == 0;
    entry[next] = (uint8_t)(known | ((side + 1) & (0U - is_new)));
    *tail = next;
    return tail + is_new;
}

/* Expands the frontier by one step, and stops early at a goal. */
static ALWAYS_INLINE void advance(Search *search, const CellList *frontier, CellList *next_frontier,
                                  uint32_t steps, bool square, const Observer *watcher) {
    const uint8_t *const cells = search->maze->cells;
    const uint32_t *step = search->maze->step;
    uint8_t *const entry = search->entry;
    Cell *tail = next_frontier->cells;
    const Cell *shown = tail;
    for (const Cell *at = frontier->cells, *const end = at + frontier->count; at < end; at++) {
        const Cell cell = *at;
        if (UNLIKELY(cells[cell] & CELL_GOAL)) {
            search->solution->goal = cell;
            break;
        }
        unsigned exits = cells[cell] & ONWARD[entry[cell] & ENTRY_MASK];
        if (!square) step = maze_neighbourhood(search->maze, cell)->step;
        /* Nearly every cell has at most two onward exits. */
        do {
            tail = push_exit(step, entry, cell, exits, tail);
            exits &= exits - 1;
            tail = push_exit(step, entry, cell, exits, tail);
            exits &= exits - 1;
        } while (UNLIKELY(exits));
        for (; watcher && shown < tail; shown++)
            report_queued(watcher, *shown, steps, (unsigned)(shown - next_frontier->cells));
        report_step(watcher, cell, MARK_DONE);
    }
    next_frontier->count = (size_t)(tail - next_frontier->cells);
}

bool search_bfs(Search *search) {
    enum { CELLS_PER_REPORT = 1 << 16 };
    Solution *solution = search->solution;
    const bool square = maze_is_square(search->maze);
    CellList frontier = {0}, next_frontier = {0};
    bool ok = cells_add(&frontier, search->start, search->error);
    for (uint32_t steps = 1; ok && frontier.count && solution->goal == NO_CELL; steps++) {
        const size_t needed = frontier.count * DIRECTIONS + 1;
        if ((!next_frontier.cells || needed > next_frontier.capacity) &&
            !(ok = cells_reserve(&next_frontier, needed, search->error)))
            break;
        /* The usual case is compiled apart, with no test for a watcher or for the grid. */
        if (square && !search->watcher)
            advance(search, &frontier, &next_frontier, steps, true, NULL);
        else advance(search, &frontier, &next_frontier, steps, square, search->watcher);
        const uint32_t before = solution->visited;
        solution->visited += (uint32_t)next_frontier.count;
        if (before / CELLS_PER_REPORT != solution->visited / CELLS_PER_REPORT)
            ok = search_report_progress(search);
        cells_swap(&frontier, &next_frontier);
    }
    free(frontier.cells);
    free(next_frontier.cells);
    return ok;
}
