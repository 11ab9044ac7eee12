/* Joins the floors with stairs. With one staircase between two floors the route would only ever
 * climb. So there are more, and a new wall cuts the loop that each extra one closes. */
#include "generator.h"

enum { EXTRA_STAIRS = 2, CELLS_PER_EXTRA_STAIR = 12 };

static void carve_stairs(Generator *gen, Cell cell) {
    maze_carve(gen->maze, cell, UP);
    report(gen->watcher, EVENT_CARVE, cell, UP);
    report(gen->watcher, EVENT_STEP, cell, 0);
}

static bool has_stairs(const Maze *maze, Cell cell) {
    return maze_is_open(maze, cell, UP) || maze_is_open(maze, cell, DOWN);
}

/* The loop ends because some cell is open on every floor: in a tile maze either 1,1 or one that
 * cut_shape.c has opened. */
static Cell random_stair_cell(Generator *gen) {
    const Maze *maze = gen->maze;
    for (;;) {
        const Cell cell = gen_random_cell(gen);
        if (!maze_is_solid(maze, cell) && !maze_is_solid(maze, cell + maze->step[UP])) return cell;
    }
}

/* The floors joined so far, as a tree. distances.entry has the direction that leads into each cell
 * from the root. It is updated along the paths that change, since a new search for each staircase
 * would take time quadratic in the number of floors. */
typedef struct {
    Distances distances;
    Cell root;
} FloorTree;

/* Reverses the path from `cell` up to its ancestor `last`, and makes `dir` the entry of `cell`. */
static void reverse_path(FloorTree *tree, const Maze *maze, Cell cell, Direction dir, Cell last) {
    uint8_t *const entry = tree->distances.entry;
    while (cell != last) {
        const Direction was = entry[cell];
        entry[cell] = (uint8_t)dir;
        dir = opposite(was);
        cell -= maze->step[was];
    }
    entry[last] = (uint8_t)dir;
}

/* Tries one random place for a staircase, and one random passage of its loop for the wall. */
static void add_extra_stair(Generator *gen, FloorTree *tree) {
    Maze *maze = gen->maze;
    const uint8_t *const entry = tree->distances.entry;
    const Cell bottom = random_stair_cell(gen), top = bottom + maze->step[UP];
    if (has_stairs(maze, bottom) || has_stairs(maze, top)) return;
    reverse_path(tree, maze, bottom, WAIT, tree->root);
    tree->root = bottom;
    uint32_t length = 0;
    Cell cell;
    for (cell = top; cell != bottom; cell -= maze->step[entry[cell]]) length++;
    cell = top;
    for (uint32_t back = random_below(&gen->random, length); back; back--)
        cell -= maze->step[entry[cell]];
    if (entry[cell] >= FLAT_DIRECTIONS) return;
    const Direction side = opposite(entry[cell]);
    maze_build_wall(maze, cell, side);
    report(gen->watcher, EVENT_WALL, cell, side);
    carve_stairs(gen, bottom);
    reverse_path(tree, maze, top, UP, cell);
}

/* Adds the floor of `entrance`, which has no stairs yet, to the tree. */
static bool add_floor(const Generator *gen, FloorTree *tree, Cell entrance) {
    if (!distances_bfs(&tree->distances, gen->maze, (BfsQuery){.from = entrance}, gen->observer,
                       gen->error))
        return false;
    tree->distances.entry[entrance] = UP;
    return true;
}

bool add_stairs(Generator *gen) {
    Maze *maze = gen->maze;
    /* No wall can stand between two floor tiles, so a tile maze gets no extra stairs. */
    const uint32_t extra = maze->tiles ? 0 : MIN(EXTRA_STAIRS, gen->count / CELLS_PER_EXTRA_STAIR);
    FloorTree tree = {.root = maze_first_open(maze)};
    bool ok = !extra || (distances_init(&tree.distances, maze, gen->error) &&
                         add_floor(gen, &tree, tree.root));
    for (gen->floor = 0; ok && gen->floor + 1 < maze->floors; gen->floor++) {
        gen->first = maze_cell(maze, 0, 0, gen->floor);
        const Cell bottom = random_stair_cell(gen);
        ok = !extra || add_floor(gen, &tree, bottom + maze->step[UP]);
        carve_stairs(gen, bottom);
        for (uint32_t i = 0; ok && i < extra; i++) add_extra_stair(gen, &tree);
    }
    distances_free(&tree.distances);
    return ok;
}
