/* The micromouse flood fill. The mouse knows the outline of the maze, where the goals are, and the
 * walls of the cells that it has visited. It assumes that there are no other walls, follows a
 * shortest route on that map, and floods (searches) the map again when a wall is in the way. */
#include "search.h"

#include <stdlib.h>

/* Flooding the whole map at each new wall takes time quadratic in the cells. So in a maze of more
 * than 8,192 cells a flood stops early, at the most promising cell that the mouse has not
 * visited. */
enum { FLOODING_BUDGET = 1 << 26, MIN_FLOOD = 8 };

typedef struct {
    Maze map;
    Search flood; /* a search of the map from the mouse's cell */
    Solution flood_solution;
    AStar astar;
    CellList flooded;
    CellList plan; /* the planned route, with the next cell last */
} Mouse;

static void erase_walls(Maze *map, const Maze *maze) {
    for (Cell cell = 0; cell < map->size; cell++)
        if (maze_contains(map, maze_place(map, cell)) && !maze_is_outside(maze, cell))
            map->cells[cell] &= CELL_GOAL;
    for (Cell cell = 0; cell < map->size; cell++)
        for (unsigned i = 0; i < DIRECTIONS / 2 && !maze_is_solid(map, cell); i++)
            if (maze_next(map, cell, forward_side(i)) < map->size &&
                maze_has_neighbour(map, cell, forward_side(i)))
                maze_carve(map, cell, forward_side(i));
}

static void look_around(const Search *search, Mouse *mouse, Cell cell) {
    for (Direction d = NORTH; d < WAIT; d++)
        if (maze_is_open(&mouse->map, cell, d) && !maze_is_open(search->maze, cell, d))
            maze_build_wall(&mouse->map, cell, d);
    report_step(search->watcher, cell, MARK_ACTIVE);
}

static void clear_cells(uint8_t *entry, CellList *list) {
    while (list->count) entry[list->cells[--list->count]] = 0;
}

static void mark_plan(const Search *search, const Mouse *mouse, Mark mark) {
    for (size_t i = 0; search->watcher && i < mouse->plan.count; i++)
        if (!search->entry[mouse->plan.cells[i]])
            report(search->watcher, EVENT_MARK, mouse->plan.cells[i], mark);
}

/* Leaves the plan empty if the map shows that there is no route. */
static bool flood(const Search *search, Mouse *mouse, Cell from) {
    const size_t budget = MAX(MIN_FLOOD, FLOODING_BUDGET / maze_cell_count(search->maze));
    mark_plan(search, mouse, MARK_NONE);
    mouse->plan.count = 0;
    clear_cells(mouse->flood.entry, &mouse->flooded);
    for (size_t i = 0; i < ASTAR_STACKS; i++)
        clear_cells(mouse->flood.entry, &mouse->astar.stacks[i]);
    mouse->flood.entry[from] = ENTERED_AT_START;
    if (!cells_add(&mouse->astar.stacks[mouse->astar.current], from, search->error)) return false;
    Cell cell, target = from;
    do {
        if (!astar_next(&mouse->astar, &mouse->flood, &cell)) return false;
        if (cell == NO_CELL) return true;
        if (!cells_add(&mouse->flooded, cell, search->error)) return false;
        if (!search->entry[cell]) target = cell;
    } while (!maze_is_goal(&mouse->map, cell) &&
             (target == from || mouse->flooded.count <= budget));
    for (; target != from;
         target = maze_previous(&mouse->map, target, entry_direction(&mouse->flood, target)))
        if (!cells_add(&mouse->plan, target, search->error)) return false;
    mark_plan(search, mouse, MARK_FRONTIER);
    return true;
}

/* Returns WAIT if the plan has ended or is blocked by a wall. */
static Direction planned_move(const Mouse *mouse, Cell cell) {
    if (!mouse->plan.count) return WAIT;
    const Direction dir = entry_direction(&mouse->flood, mouse->plan.cells[mouse->plan.count - 1]);
    return maze_is_open(&mouse->map, cell, dir) ? dir : WAIT;
}

static bool explore(Search *search, Mouse *mouse) {
    /* A round may include a flood, so progress is reported more often than usual. */
    enum { ROUNDS_PER_REPORT = 1024 };
    Cell cell = search->start;
    look_around(search, mouse, cell);
    for (uint64_t round = 1; !search_reached_goal(search, cell); round++) {
        if (planned_move(mouse, cell) == WAIT && !flood(search, mouse, cell)) return false;
        if (!mouse->plan.count) break;
        cell = search_step(search, cell, planned_move(mouse, cell));
        mouse->plan.count--;
        look_around(search, mouse, cell);
        if (round % ROUNDS_PER_REPORT == 0 && !search_report_progress(search)) return false;
    }
    return true;
}

bool search_flood_fill(Search *search) {
    Mouse mouse = {.astar = astar_init(search->maze)};
    mouse.flood = (Search){.maze = &mouse.map,
                           .entry = allocate(search->maze->size, 1, search->error),
                           .solution = &mouse.flood_solution,
                           .error = search->error};
    bool ok = mouse.flood.entry && maze_copy(&mouse.map, search->maze, search->error);
    if (ok) {
        erase_walls(&mouse.map, search->maze);
        ok = explore(search, &mouse);
    }
    maze_free(&mouse.map);
    astar_free(&mouse.astar);
    free(mouse.flood.entry);
    free(mouse.flooded.cells);
    free(mouse.plan.cells);
    return ok;
}
