/* A* search, one cell at a time, so that flood_fill.c can use it too. */
#include "search.h"

#include <stdlib.h>

/* The upper bits of `entry`: whether the cell is expanded, and which stack holds its best entry. */
enum { CLOSED = 0x08, STACK_SHIFT = 4 };

AStar astar_init(const Maze *maze) {
    Place low = {MAX_SIDE, MAX_SIDE, MAX_FLOORS}, high = {0, 0, 0};
    for (size_t i = 0; i < maze->goal_count; i++) {
        const Place at = maze_place(maze, maze->goals[i]);
        low = (Place){MIN(low.x, at.x), MIN(low.y, at.y), MIN(low.z, at.z)};
        high = (Place){MAX(high.x, at.x), MAX(high.y, at.y), MAX(high.z, at.z)};
    }
    return (AStar){.maze = maze, .low = low, .high = high};
}

/* On the other grids a box means nothing, so there is an estimate only for a single goal. */
uint32_t astar_steps_left(const AStar *astar, Cell cell) {
    const Maze *maze = astar->maze;
    if (!maze_is_square(maze))
        return maze->goal_count == 1 ? (uint32_t)maze_least_steps(maze, cell, *maze->goals) : 0;
    const Place place = maze_place(maze, cell), low = astar->low, high = astar->high;
    return (uint32_t)place_distance(place, (Place){clamp(place.x, low.x, high.x),
                                                   clamp(place.y, low.y, high.y),
                                                   clamp(place.z, low.z, high.z)});
}

/* Returns how much a step along one axis raises the estimate: 0 towards the box of the goals, 1
 * within it, and 2 away from it. */
static unsigned rise_along(int ahead_of_near_edge, int ahead_of_far_edge) {
    return ahead_of_near_edge < 0 ? 0 : ahead_of_far_edge < 0 ? 1 : 2;
}

static void find_rises(const AStar *astar, const Maze *maze, Cell cell,
                       unsigned rises[DIRECTIONS]) {
    if (!maze_is_square(maze)) {
        const uint32_t here = astar_steps_left(astar, cell);
        for (unsigned d = 0; d < DIRECTIONS; d++)
            if (maze_is_open(maze, cell, d))
                rises[d] = 1 + astar_steps_left(astar, maze_next(maze, cell, d)) - here;
        return;
    }
    const Place at = maze_place(maze, cell), low = astar->low, high = astar->high;
    rises[NORTH] = rise_along(high.y - at.y, low.y - at.y);
    rises[EAST] = rise_along(at.x - low.x, at.x - high.x);
    rises[SOUTH] = rise_along(at.y - low.y, at.y - high.y);
    rises[WEST] = rise_along(high.x - at.x, low.x - at.x);
    rises[UP] = rise_along(at.z - low.z, at.z - high.z);
    rises[DOWN] = rise_along(high.z - at.z, low.z - at.z);
}

static bool expand(AStar *astar, Search *search, Cell cell) {
    const Maze *maze = search->maze;
    unsigned rises[DIRECTIONS] = {0};
    find_rises(astar, maze, cell, rises);
    search->entry[cell] |= CLOSED;
    for (unsigned d = DIRECTIONS; d--;) {
        const Cell next = maze_next(maze, cell, d);
        if (!maze_is_open(maze, cell, d) || search->entry[next] & CLOSED) continue;
        const unsigned known = search->entry[next];
        const unsigned known_rise =
            ((known >> STACK_SHIFT) + ASTAR_STACKS - astar->current) % ASTAR_STACKS;
        if (known && known_rise <= rises[d]) continue;
        const unsigned stack = (astar->current + rises[d]) % ASTAR_STACKS;
        if (!cells_add(&astar->stacks[stack], next, search->error)) return false;
        search->solution->visited += !known;
        search->entry[next] = (uint8_t)(stack << STACK_SHIFT | (1 + d));
        report_queued(search->watcher, next, astar->estimate + rises[d],
                      MAX_QUEUE_ORDER - astar->pushes++);
    }
    report_step(search->watcher, cell, MARK_DONE);
    return true;
}

bool astar_next(AStar *astar, Search *search, Cell *cell) {
    for (int tried = 0; tried < ASTAR_STACKS; tried++) {
        for (CellList *stack = &astar->stacks[astar->current]; stack->count;) {
            *cell = stack->cells[--stack->count];
            if (!(search->entry[*cell] & CLOSED)) return expand(astar, search, *cell);
        }
        astar->current = (astar->current + 1) % ASTAR_STACKS;
        astar->estimate++;
    }
    *cell = NO_CELL;
    return true;
}

void astar_free(AStar *astar) {
    for (size_t i = 0; i < ASTAR_STACKS; i++) free(astar->stacks[i].cells);
}

bool search_astar(Search *search) {
    AStar astar = astar_init(search->maze);
    Cell cell = search->start;
    astar.estimate = astar_steps_left(&astar, cell);
    bool ok = cells_add(&astar.stacks[0], cell, search->error);
    for (uint64_t round = 0; ok && cell != NO_CELL && !search_reached_goal(search, cell); round++)
        ok = astar_next(&astar, search, &cell) && search_progress(search, round);
    astar_free(&astar);
    return ok;
}
