/* Joins the floors. One stair between two floors would do, but the route would only ever climb.
 * So there are more, and a wall cuts the loop that each one closes. */
#include "carver.h"

enum { EXTRA_STAIRS = 2, CELLS_PER_EXTRA_STAIR = 12 };

static void climb(Carver *carver, Cell cell) {
    maze_carve(carver->maze, cell, UP);
    report(carver->watcher, EVENT_CARVE, cell, UP);
    report(carver->watcher, EVENT_STEP, cell, 0);
}

static bool has_stairs(const Maze *maze, Cell cell) {
    return maze_is_open(maze, cell, UP) || maze_is_open(maze, cell, DOWN);
}

/* Ends, because some tile is floor on every floor: 1,1, or one that the cut has seen to. */
static Cell landing(Carver *carver) {
    const Maze *maze = carver->maze;
    for (;;) {
        const Cell cell = carver_random_cell(carver);
        if (!maze_is_solid(maze, cell) && !maze_is_solid(maze, cell + maze->step[UP])) return cell;
    }
}

static bool add_extra_stair(Carver *carver, Distances *distances) {
    Maze *maze = carver->maze;
    const Cell foot = landing(carver), head = foot + maze->step[UP];
    if (has_stairs(maze, foot) || has_stairs(maze, head)) return true;
    if (!distances_survey(distances, maze, foot, NULL, 0, carver->observer, carver->error))
        return false;
    Cell cell = head;
    for (uint32_t back = random_below(&carver->random, distances->steps[head]); back; back--)
        cell -= maze->step[distances->ways[cell]];
    if (distances->ways[cell] < FLAT_DIRECTIONS) {
        const Direction side = opposite(distances->ways[cell]);
        maze_build_wall(maze, cell, side);
        report(carver->watcher, EVENT_WALL, cell, side);
        climb(carver, foot);
    }
    return true;
}

bool add_stairs(Carver *carver) {
    Maze *maze = carver->maze;
    /* No wall can stand between two floor tiles, so tiles get the one stair. */
    const uint32_t extra =
        maze->tiles ? 0 : MIN(EXTRA_STAIRS, carver->count / CELLS_PER_EXTRA_STAIR);
    Distances distances = {0};
    bool ok = !extra || distances_init(&distances, maze, carver->error);
    for (carver->floor = 0; ok && carver->floor + 1 < maze->floors; carver->floor++) {
        carver->first = maze_cell(maze, 0, 0, carver->floor);
        climb(carver, landing(carver));
        for (uint32_t i = 0; ok && i < extra; i++) ok = add_extra_stair(carver, &distances);
    }
    distances_free(&distances);
    return ok;
}
