/* Breadth-first search. It lists the neighbours of a batch of cells, then visits the new ones. */
#include "neighbours.h"

#include <mazeplay/base/bits.h>

#include <stdlib.h>
#include <string.h>

bool distances_init(Distances *distances, const Maze *maze, Error *error) {
    *distances = (Distances){.steps = allocate_huge_pages(maze->size * sizeof(uint32_t), error),
                             .order = allocate_huge_pages(maze->size * sizeof(Cell), error),
                             .entry = allocate_huge_pages(maze->size, error)};
    if (!distances->steps || !distances->order || !distances->entry) return false;
    memset(distances->steps, 0xff, maze->size * sizeof(uint32_t));
    return true;
}

static inline bool is_barrier(const BfsQuery *query, Cell cell) {
    for (size_t i = 0; i < query->barrier_count; i++)
        if (UNLIKELY(query->barriers[i] == cell)) return cell != query->from;
    return false;
}

static void reset(Distances *distances, const Maze *maze) {
    if (distances->reached > maze->size / 16)
        memset(distances->steps, 0xff, maze->size * sizeof(uint32_t));
    else
        for (uint32_t i = 0; i < distances->reached; i++)
            distances->steps[distances->order[i]] = UNREACHED;
    distances->reached = 0;
}

static void visit_neighbours(Distances *distances, const Maze *maze, const uint32_t *next,
                             const uint32_t *end) {
    Distances local = *distances;
    for (; next < end; next++) {
        const Cell cell = *next >> DIR_BITS;
        const uint8_t dir = *next & DIR_MASK;
        if (local.steps[cell] != UNREACHED) continue;
        /* For the first cell this is UNREACHED + 1, which wraps to 0. */
        local.steps[cell] = local.steps[cell - maze->step[dir]] + 1;
        local.order[local.reached++] = cell;
        local.entry[cell] = dir;
    }
    distances->reached = local.reached;
}

/* The same search without the tables, which only a square maze can use. */
static bool search_graph(Distances *distances, const Maze *maze, BfsQuery query,
                         const Observer *observer, Error *error) {
    for (uint32_t head = 0; head < distances->reached && distances->steps[query.until] == UNREACHED;
         head++) {
        const Cell cell = distances->order[head];
        if (progress_due(head) && !report_progress(observer, head, maze->size, error)) return false;
        if (is_barrier(&query, cell)) continue;
        for (unsigned exits = maze->cells[cell] & CELL_EXITS; exits; exits &= exits - 1) {
            const Cell next = maze_next(maze, cell, lowest_bit(exits));
            if (distances->steps[next] != UNREACHED) continue;
            distances->steps[next] = distances->steps[cell] + 1;
            distances->order[distances->reached++] = next;
            distances->entry[next] = (uint8_t)lowest_bit(exits);
        }
    }
    return true;
}

bool distances_bfs(Distances *distances, const Maze *maze, BfsQuery query, const Observer *observer,
                   Error *error) {
    enum { BATCH = 64 };
    uint32_t pending[BATCH * DIRECTIONS] = {query.from << DIR_BITS | WAIT};
    NeighbourTable table;
    neighbour_table_fill(&table, maze, false);
    reset(distances, maze);
    visit_neighbours(distances, maze, pending, pending + 1);
    if (!report_progress(observer, 0, maze->size, error)) return false;
    if (!maze_is_square(maze)) return search_graph(distances, maze, query, observer, error);
    for (uint32_t head = 0;
         head < distances->reached && distances->steps[query.until] == UNREACHED;) {
        if (progress_due(head) && !report_progress(observer, head, maze->size, error)) return false;
        /* A batch ends at each count where progress may be due. */
        const uint32_t stop = MIN(distances->reached, (head + 1) | (BATCH - 1));
        uint32_t *end = pending;
        for (; head < stop; head++) {
            const Cell cell = distances->order[head];
            if (!is_barrier(&query, cell))
                end = add_neighbours(&table, end, cell,
                                     maze->cells[cell] & table.onward[distances->entry[cell]]);
        }
        visit_neighbours(distances, maze, pending, end);
    }
    return true;
}

void distances_measure(Distances *distances, const Maze *maze, Cell from, const Cell *barriers,
                       size_t barrier_count) {
    Error unused;
    distances_bfs(distances, maze, (BfsQuery){from, barriers, barrier_count, NO_CELL}, NULL,
                  &unused);
}

bool distances_route(const Distances *distances, const Maze *maze, Cell to, Route *route,
                     Error *error) {
    const size_t end = route->length + distances->steps[to];
    uint8_t *moves = reserve(route->moves, &route->capacity, end, 1, error);
    if (!moves) return false;
    for (size_t i = end; i > route->length; to = maze_previous(maze, to, moves[i]))
        moves[--i] = distances->entry[to];
    route->moves = moves;
    route->length = end;
    return true;
}

void distances_free(Distances *distances) {
    free(distances->steps);
    free(distances->order);
    free(distances->entry);
    *distances = (Distances){0};
}
