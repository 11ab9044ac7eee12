/* Greedy best-first search: always expands the cell that is nearest to the goals. */
#include "search.h"

#include <stdlib.h>

/* A priority queue with a stack for each distance. `below` links each cell to the next in its
 * stack. */
typedef struct {
    AStar heuristic;
    Cell *tops, *below;
    uint32_t nearest, farthest;
} DistanceQueue;

static void push(Search *search, DistanceQueue *queue, Cell cell) {
    const uint32_t steps = astar_steps_left(&queue->heuristic, cell);
    queue->below[cell] = queue->tops[steps];
    queue->tops[steps] = cell;
    queue->nearest = MIN(queue->nearest, steps);
    report_queued(search->watcher, cell, steps, MAX_QUEUE_ORDER - search->solution->visited);
}

/* Returns NO_CELL if the queue is empty. */
static Cell pop(DistanceQueue *queue) {
    while (queue->nearest < queue->farthest && !queue->tops[queue->nearest]) queue->nearest++;
    const Cell cell = queue->tops[queue->nearest];
    queue->tops[queue->nearest] = queue->below[cell];
    return cell;
}

bool search_greedy(Search *search) {
    const Maze *maze = search->maze;
    const uint32_t farthest = (uint32_t)(maze->width + maze->height + maze->floors);
    DistanceQueue queue = {astar_init(maze), allocate(farthest + 1, sizeof(Cell), search->error),
                           allocate(maze->size, sizeof(Cell), search->error), farthest, farthest};
    bool ok = queue.tops && queue.below;
    if (ok) push(search, &queue, search->start);
    Cell cell;
    for (uint64_t round = 0; ok && (cell = pop(&queue)) && !search_reached_goal(search, cell);
         round++) {
        for (unsigned dir = DIRECTIONS; dir--;)
            if (maze_is_open(maze, cell, dir) && !search->entry[maze_next(maze, cell, dir)])
                push(search, &queue, search_step(search, cell, dir));
        report_step(search->watcher, cell, MARK_DONE);
        ok = search_progress(search, round);
    }
    free(queue.tops);
    free(queue.below);
    return ok;
}
