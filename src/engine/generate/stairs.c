/* Joins the floors. One stair between two floors would do, but the route would only ever climb.
 * So there are more, and a wall cuts the loop that each one closes. */
#include "generator.h"

enum { EXTRA_STAIRS = 2, CELLS_PER_EXTRA_STAIR = 12 };

static void climb(Generator *gen, Cell cell) {
    maze_carve(gen->maze, cell, UP);
    report(gen->watcher, EVENT_CARVE, cell, UP);
    report(gen->watcher, EVENT_STEP, cell, 0);
}

static bool has_stairs(const Maze *maze, Cell cell) {
    return maze_is_open(maze, cell, UP) || maze_is_open(maze, cell, DOWN);
}

/* Ends, because some tile is floor on every floor: 1,1, or one that the cut has seen to. */
static Cell landing(Generator *gen) {
    const Maze *maze = gen->maze;
    for (;;) {
        const Cell cell = gen_random_cell(gen);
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
    uint8_t *const ways = joined->distances.entry;
    while (cell != last) {
        const Direction was = ways[cell];
        ways[cell] = (uint8_t)way;
        way = opposite(was);
        cell -= maze->step[was];
    }
    ways[last] = (uint8_t)way;
}

static void add_extra_stair(Generator *gen, Joined *joined) {
    Maze *maze = gen->maze;
    const uint8_t *const ways = joined->distances.entry;
    const Cell foot = landing(gen), head = foot + maze->step[UP];
    if (has_stairs(maze, foot) || has_stairs(maze, head)) return;
    turn_round(joined, maze, foot, WAIT, joined->root);
    joined->root = foot;
    uint32_t length = 0;
    Cell cell;
    for (cell = head; cell != foot; cell -= maze->step[ways[cell]]) length++;
    cell = head;
    for (uint32_t back = random_below(&gen->random, length); back; back--)
        cell -= maze->step[ways[cell]];
    if (ways[cell] >= FLAT_DIRECTIONS) return;
    const Direction side = opposite(ways[cell]);
    maze_build_wall(maze, cell, side);
    report(gen->watcher, EVENT_WALL, cell, side);
    climb(gen, foot);
    turn_round(joined, maze, head, UP, cell);
}

/* Takes in the floor of `entrance`, which has no stairs yet. */
static bool take_in(const Generator *gen, Joined *joined, Cell entrance) {
    if (!distances_bfs(&joined->distances, gen->maze, (BfsQuery){.from = entrance}, gen->observer,
                       gen->error))
        return false;
    joined->distances.entry[entrance] = UP;
    return true;
}

bool add_stairs(Generator *gen) {
    Maze *maze = gen->maze;
    /* No wall can stand between two floor tiles, so tiles get the one stair. */
    const uint32_t extra = maze->tiles ? 0 : MIN(EXTRA_STAIRS, gen->count / CELLS_PER_EXTRA_STAIR);
    Joined joined = {.root = maze_first_open(maze)};
    bool ok = !extra || (distances_init(&joined.distances, maze, gen->error) &&
                         take_in(gen, &joined, joined.root));
    for (gen->floor = 0; ok && gen->floor + 1 < maze->floors; gen->floor++) {
        gen->first = maze_cell(maze, 0, 0, gen->floor);
        const Cell foot = landing(gen);
        ok = !extra || take_in(gen, &joined, foot + maze->step[UP]);
        climb(gen, foot);
        for (uint32_t i = 0; ok && i < extra; i++) add_extra_stair(gen, &joined);
    }
    distances_free(&joined.distances);
    return ok;
}
