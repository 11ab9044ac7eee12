/* From a recipe to a maze: each floor, then stairs, then loops, then the two ends. */
#include "carver.h"

#include <stdlib.h>

/* At full bias the other axis keeps a twentieth of the weight, or a walk could not end. */
enum { EVEN_WEIGHT = 110 };

static void fill_moves(const Carver *carver) {
    const Plot plot = plot_of(carver, NULL);
    for (uint32_t slot = 0; slot < carver->slots; slot++) carver->moves[slot][0].last = true;
    for (unsigned sides = 1; sides <= CELL_SIDES; sides++) {
        uint32_t up_to[FLAT_DIRECTIONS + 1] = {0}, slot = 0;
        for (unsigned d = 0; d < FLAT_DIRECTIONS; d++)
            up_to[d + 1] = up_to[d] + (sides >> d & 1) * (d % 2 ? carver->across : carver->along);
        for (unsigned d = 0; d < FLAT_DIRECTIONS; d++)
            for (; slot < up_to[d + 1] * carver->slots / up_to[FLAT_DIRECTIONS]; slot++)
                carver->moves[slot][sides] = (Move){.step = plot.step[d],
                                                    .side = (uint8_t)d,
                                                    .exit = side_bit(d),
                                                    .entrance = side_bit(opposite(d)),
                                                    .any = true,
                                                    .last = sides == side_bit(d)};
    }
}

/* A single row or column has one perfect maze, and a random walk would need the square of its
 * length to find it. */
static void carve_corridor(Carver *carver) {
    const Plot plot = plot_of(carver, carver->watcher);
    size_t cell = carver->first;
    plot_step(&plot, cell, MARK_DONE);
    for (uint32_t left = carver->count - 1; left; left--) {
        cell = plot_carve(&plot, cell, carver->height == 1 ? EAST : SOUTH);
        plot_step(&plot, cell, MARK_DONE);
    }
}

static bool carve_floors(Carver *carver) {
    const Recipe *recipe = carver->recipe;
    for (; carver->floor < recipe->floors; carver->floor++) {
        carver->first = maze_cell(carver->maze, 0, 0, carver->floor);
        if (recipe->width == 1 || recipe->height == 1) carve_corridor(carver);
        else if (!recipe->algorithm->carve(carver)) return false;
    }
    if (recipe->algorithm->traits & TRAIT_TILES) maze_join_tiles(carver->maze);
    return (recipe->floors == 1 || add_stairs(carver)) &&
           (!recipe->braid || braid_dead_ends(carver));
}

/* In a tree, the cell farthest from any cell is one end of the longest route. */
static bool choose_far_ends(Maze *maze, Cell *goal, const Observer *observer, Error *error) {
    Distances distances;
    Cell ends[] = {maze->start, maze->start};
    bool ok = distances_init(&distances, maze, error);
    for (size_t i = 0; ok && i < COUNT(ends); i++) {
        ok = distances_survey(&distances, maze, ends[0], NULL, 0, observer, error);
        ends[i] = distances.order[distances.reached - 1];
    }
    maze->start = MIN(ends[0], ends[1]);
    *goal = MAX(ends[0], ends[1]);
    distances_free(&distances);
    return ok;
}

bool generate(const Recipe *recipe, const Observer *observer, Maze *maze, Error *error) {
    *maze = (Maze){0};
    if (!recipe_check(recipe, error) ||
        !maze_init(maze, recipe->width, recipe->height, recipe->floors, error))
        return false;
    Carver carver = {.maze = maze,
                     .recipe = recipe,
                     .width = (uint32_t)recipe->width,
                     .height = (uint32_t)recipe->height,
                     .count = (uint32_t)recipe->width * (uint32_t)recipe->height,
                     .random = random_seeded(recipe->seed),
                     .across = (uint32_t)(EVEN_WEIGHT + recipe->bias),
                     .along = (uint32_t)(EVEN_WEIGHT - recipe->bias),
                     .slots = recipe->bias ? BIASED_SLOTS : EVEN_SLOTS,
                     .observer = observer,
                     .watcher = watcher_of(observer),
                     .error = error};
    carver.moves = allocate(carver.slots, sizeof *carver.moves, error);
    if (!carver.moves) return false;
    fill_moves(&carver);
    const bool carved = carve_floors(&carver);
    free(carver.moves);
    if (!carved) return false;
    maze->start = maze_first_open(maze);
    Cell goal = maze_last_open(maze);
    return (!recipe->far_ends || choose_far_ends(maze, &goal, observer, error)) &&
           maze_add_goal(maze, goal, error);
}
