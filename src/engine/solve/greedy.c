#include "search.h"

#include <stdlib.h>

/* A stack for each distance to the goals, threaded through the cells. */
typedef struct {
    AStar aim;
    Cell *tops, *below;
    uint32_t nearest, farthest;
} Frontier;

static void add(Search *search, Frontier *frontier, Cell cell) {
    const uint32_t steps = astar_steps_left(&frontier->aim, maze_place(search->maze, cell));
    frontier->below[cell] = frontier->tops[steps];
    frontier->tops[steps] = cell;
    frontier->nearest = MIN(frontier->nearest, steps);
    report_queued(search->watcher, cell, steps, MAX_QUEUE_ORDER - search->solution->visited);
}

/* NO_CELL if there is none. */
static Cell take(Frontier *frontier) {
    while (frontier->nearest < frontier->farthest && !frontier->tops[frontier->nearest])
        frontier->nearest++;
    const Cell cell = frontier->tops[frontier->nearest];
    frontier->tops[frontier->nearest] = frontier->below[cell];
    return cell;
}

bool search_greedy(Search *search) {
    const Maze *maze = search->maze;
    const uint32_t farthest = (uint32_t)(maze->width + maze->height + maze->floors);
    Frontier frontier = {astar_init(maze), allocate(farthest + 1, sizeof(Cell), search->error),
                         allocate(maze->size, sizeof(Cell), search->error), farthest, farthest};
    bool ok = frontier.tops && frontier.below;
    if (ok) add(search, &frontier, search->start);
    Cell cell;
    for (uint64_t round = 0; ok && (cell = take(&frontier)) && !search_reached_goal(search, cell);
         round++) {
        for (unsigned way = DIRECTIONS; way--;)
            if (maze_is_open(maze, cell, way) && !search->ways[cell + maze->step[way]])
                add(search, &frontier, search_step(search, cell, way));
        report_step(search->watcher, cell, MARK_DONE);
        ok = search_progress(search, round);
    }
    free(frontier.tops);
    free(frontier.below);
    return ok;
}
