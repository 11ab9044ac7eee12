/* The state that a solver works on, and the helpers that solvers share. */
#ifndef ENGINE_SOLVE_SEARCH_H
#define ENGINE_SOLVE_SEARCH_H

#include <mazeplay/engine/maze/grid.h>
#include <mazeplay/engine/solve.h>

/* A byte of Search.entry is 0 for a cell not yet seen, else 1 + the direction that led into it. A
 * solver may use the bits above ENTRY_MASK as it likes. */
enum { ENTRY_MASK = 7, ENTERED_AT_START = 1 + WAIT };

/* When a solver starts, only the start has been seen, and it is not a goal. The solver sets
 * solution->goal to a goal from which `entry` leads back to the start, or leaves it NO_CELL. */
struct Search {
    const Maze *maze;
    Cell start;
    uint8_t *entry;
    Solution *solution;
    const Observer *observer, *watcher;
    Error *error;
};

bool search_bfs(Search *search);
bool search_dfs(Search *search);
bool search_astar(Search *search);
bool search_bidirectional(Search *search);
bool search_dead_end(Search *search);
bool search_wall_follower(Search *search);
bool search_tremaux(Search *search);
bool search_random_mouse(Search *search);
bool search_flood_fill(Search *search);
bool search_pledge(Search *search);
bool search_cul_de_sac(Search *search);
bool search_greedy(Search *search);

/* Returns the exit that a right hand on the wall meets after `side`. The cell must have an exit. */
Direction exit_after(const Maze *maze, Cell cell, Direction side);

static inline Direction entry_direction(const Search *search, Cell cell) {
    return (Direction)((search->entry[cell] & ENTRY_MASK) - 1);
}

/* Steps from `cell`, and records the direction if this is the first visit to the next cell. First
 * visits form a tree, so the route that they give has no detours. */
static inline Cell search_step(Search *search, Cell cell, unsigned direction) {
    const Cell next = maze_next(search->maze, cell, direction);
    if (!(search->entry[next] & ENTRY_MASK)) {
        search->entry[next] |= (uint8_t)(1 + direction);
        search->solution->visited++;
    }
    return next;
}

static inline bool search_reached_goal(Search *search, Cell cell) {
    if (maze_is_goal(search->maze, cell)) search->solution->goal = cell;
    return search->solution->goal != NO_CELL;
}

/* Returns false if the observer asks to stop. */
static inline bool search_report_progress(const Search *search) {
    return report_progress(search->observer, search->solution->visited,
                           maze_cell_count(search->maze), search->error);
}

/* The same for a loop, in only some of its rounds. */
static inline bool search_progress(const Search *search, uint64_t round) {
    return !progress_due(round) || search_report_progress(search);
}

/* The state of an A* search. A step raises the estimated length of the whole route by 0, 1 or 2, so
 * three stacks in rotation replace a heap. */
enum { ASTAR_STACKS = 3 };
typedef struct {
    CellList stacks[ASTAR_STACKS];
    unsigned current;
    uint32_t estimate, pushes; /* for a watcher: the current stack's estimate, and a count */
    const Maze *maze;
    Place low, high; /* the box around all goals; the distance to it never overestimates */
} AStar;

AStar astar_init(const Maze *maze);
uint32_t astar_steps_left(const AStar *astar, Cell cell);
/* Expands the most promising cell, and stores it in *cell; NO_CELL if none is left. */
bool astar_next(AStar *astar, Search *search, Cell *cell);
void astar_free(AStar *astar);

#endif
