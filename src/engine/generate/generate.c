/* From a recipe to a maze: each floor, its shape, stairs, rooms, loops, and then the two ends. */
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
                carver->moves[slot][sides] = (Move){
                    .step = plot.step[d],
                    .side = (uint8_t)d,
                    .exit = side_bit(d),
                    .entrance = side_bit(opposite(d)),
                    .onward = (uint16_t)((CELL_SIDES ^ side_bit(opposite(d))) * sizeof(Move)),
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
    const Observer *const watcher = carver->watcher, inner = inner_watcher(carver);
    bool ok = true;
    if (watcher && recipe_is_shaped(recipe)) carver->watcher = &inner;
    for (; ok && carver->floor < recipe->floors; carver->floor++) {
        carver->first = maze_cell(carver->maze, 0, 0, carver->floor);
        if (recipe->width == 1 || recipe->height == 1) carve_corridor(carver);
        else ok = recipe->algorithm->carve(carver);
    }
    carver->watcher = watcher;
    if (ok && recipe->algorithm->traits & TRAIT_TILES) maze_join_tiles(carver->maze);
    return ok;
}

static bool run_passes(Carver *carver) {
    const Recipe *recipe = carver->recipe;
    fill_moves(carver);
    return carve_floors(carver) && (!recipe_is_shaped(recipe) || cut_out_shape(carver)) &&
           (recipe->floors == 1 || add_stairs(carver)) && (!recipe->rooms || open_rooms(carver)) &&
           (!recipe->braid || braid_dead_ends(carver)) && choose_ends(carver);
}

static bool prepare(const Recipe *recipe, const Observer *observer, Maze *maze, Maze *stencil,
                    Error *error) {
    *maze = *stencil = (Maze){0};
    return recipe_check(recipe, error) &&
           maze_init(maze, recipe->width, recipe->height, recipe->floors, error) &&
           ((!recipe_is_shaped(recipe) && !recipe->rooms) ||
            stencil_make(stencil, recipe, observer, error));
}

bool generate_blank(const Recipe *recipe, const Observer *observer, Maze *maze, Error *error) {
    Maze stencil;
    const bool ok = prepare(recipe, observer, maze, &stencil, error);
    if (ok && recipe_is_shaped(recipe)) cut_outside(maze, &stencil);
    maze_free(&stencil);
    return ok;
}

bool generate(const Recipe *recipe, const Observer *observer, Maze *maze, Error *error) {
    Maze stencil;
    if (!prepare(recipe, observer, maze, &stencil, error)) {
        maze_free(&stencil);
        return false;
    }
    Carver carver = {.maze = maze,
                     .recipe = recipe,
                     .stencil = &stencil,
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
    const bool ok = carver.moves && run_passes(&carver);
    free(carver.moves);
    maze_free(&stencil);
    return ok;
}
