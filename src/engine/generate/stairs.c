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

/* The floors joined so far, as a tree. `ways` has for each cell the direction that leads into it
 * from the root. It is kept up along the paths that change: to survey it anew for each stair would
 * take the square of the floors. */
typedef struct {
    Distances distances;
    Cell root;
} Joined;

/* Makes `cell` the one that is entered by `way`, and `last`, which was above it, hang from it. */
static void turn_round(Joined *joined, const Maze *maze, Cell cell, Direction way, Cell last) {
    uint8_t *const ways = joined->distances.ways;
    while (cell != last) {
        const Direction was = ways[cell];
        ways[cell] = (uint8_t)way;
        way = opposite(was);
        cell -= maze->step[was];
    }
    ways[last] = (uint8_t)way;
}

static void add_extra_stair(Carver *carver, Joined *joined) {
    Maze *maze = carver->maze;
    const uint8_t *const ways = joined->distances.ways;
    const Cell foot = landing(carver), head = foot + maze->step[UP];
    if (has_stairs(maze, foot) || has_stairs(maze, head)) return;
    turn_round(joined, maze, foot, WAIT, joined->root);
    joined->root = foot;
    uint32_t length = 0;
    Cell cell;
    for (cell = head; cell != foot; cell -= maze->step[ways[cell]]) length++;
    cell = head;
    for (uint32_t back = random_below(&carver->random, length); back; back--)
        cell -= maze->step[ways[cell]];
    if (ways[cell] >= FLAT_DIRECTIONS) return;
    const Direction side = opposite(ways[cell]);
    maze_build_wall(maze, cell, side);
    report(carver->watcher, EVENT_WALL, cell, side);
    climb(carver, foot);
    turn_round(joined, maze, head, UP, cell);
}

/* Takes in the floor of `entrance`, which has no stairs yet. */
static bool take_in(const Carver *carver, Joined *joined, Cell entrance) {
    if (!distances_survey(&joined->distances, carver->maze, (Reach){.from = entrance},
                          carver->observer, carver->error))
        return false;
    joined->distances.ways[entrance] = UP;
    return true;
}

bool add_stairs(Carver *carver) {
    Maze *maze = carver->maze;
    /* No wall can stand between two floor tiles, so tiles get the one stair. */
    const uint32_t extra =
        maze->tiles ? 0 : MIN(EXTRA_STAIRS, carver->count / CELLS_PER_EXTRA_STAIR);
    Joined joined = {.root = maze_first_open(maze)};
    bool ok = !extra || (distances_init(&joined.distances, maze, carver->error) &&
                         take_in(carver, &joined, joined.root));
    for (carver->floor = 0; ok && carver->floor + 1 < maze->floors; carver->floor++) {
        carver->first = maze_cell(maze, 0, 0, carver->floor);
        const Cell foot = landing(carver);
        ok = !extra || take_in(carver, &joined, foot + maze->step[UP]);
        climb(carver, foot);
        for (uint32_t i = 0; ok && i < extra; i++) add_extra_stair(carver, &joined);
    }
    distances_free(&joined.distances);
    return ok;
}
