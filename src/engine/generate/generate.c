/* Runs the passes that turn a recipe into a maze: carve each floor, cut out the shape, add stairs,
 * rooms and loops, and choose the start and the goal. */
#include "graph.h"

#include <stdlib.h>

/* Each axis has this weight plus or minus the bias. At full bias the other axis still has about a
 * twentieth, or a random walk would never finish. */
enum { EVEN_WEIGHT = 110 };

/* For each set of sides, divides the slots among those sides in proportion to their weights. */
static void fill_moves(const Generator *gen) {
    const LocalGrid grid = local_grid(gen, NULL);
    for (uint32_t slot = 0; slot < gen->slots; slot++) gen->moves[slot][0].last = true;
    for (unsigned sides = 1; sides <= CELL_SIDES; sides++) {
        uint32_t cumulative[FLAT_DIRECTIONS + 1] = {0}, slot = 0;
        for (unsigned d = 0; d < FLAT_DIRECTIONS; d++)
            cumulative[d + 1] =
                cumulative[d] + (sides >> d & 1) * (d % 2 ? gen->horizontal : gen->vertical);
        for (unsigned d = 0; d < FLAT_DIRECTIONS; d++)
            for (; slot < cumulative[d + 1] * gen->slots / cumulative[FLAT_DIRECTIONS]; slot++)
                gen->moves[slot][sides] = (Move){
                    .step = grid.step[d],
                    .side = (uint8_t)d,
                    .exit = side_bit(d),
                    .entrance = side_bit(opposite(d)),
                    .onward = (uint16_t)((CELL_SIDES ^ side_bit(opposite(d))) * sizeof(Move)),
                    .any = true,
                    .last = sides == side_bit(d)};
    }
}

/* A single row or column has only one perfect maze, and a random walk would take the square of its
 * length to find it. */
static void carve_corridor(Generator *gen) {
    const LocalGrid grid = local_grid(gen, gen->watcher);
    size_t cell = gen->first;
    grid_step(&grid, cell, MARK_DONE);
    for (uint32_t left = gen->count - 1; left; left--) {
        cell = grid_carve(&grid, cell, gen->height == 1 ? EAST : SOUTH);
        grid_step(&grid, cell, MARK_DONE);
    }
}

static bool carve_floors(Generator *gen) {
    const Recipe *recipe = gen->recipe;
    const Observer *const watcher = gen->watcher, inner = shape_watcher(gen);
    bool ok = true;
    if (watcher && recipe_is_shaped(recipe)) gen->watcher = &inner;
    for (; ok && gen->floor < recipe->floors; gen->floor++) {
        gen->first = maze_cell(gen->maze, 0, 0, gen->floor);
        if (recipe->width == 1 || recipe->height == 1) carve_corridor(gen);
        else ok = recipe->algorithm->carve(gen);
    }
    gen->watcher = watcher;
    if (ok && recipe->algorithm->traits & TRAIT_TILES) maze_join_tiles(gen->maze);
    return ok;
}

static bool carve_squares(Generator *gen) {
    const Recipe *recipe = gen->recipe;
    fill_moves(gen);
    return carve_floors(gen) && (!recipe_is_shaped(recipe) || cut_out_shape(gen)) &&
           (recipe->floors == 1 || add_stairs(gen)) && (!recipe->rooms || open_rooms(gen));
}

static bool run_passes(Generator *gen) {
    const Recipe *recipe = gen->recipe;
    return (maze_is_square(gen->maze) ? carve_squares(gen) : carve_graph(gen)) &&
           (!recipe->braid || braid_dead_ends(gen)) && choose_ends(gen);
}

/* On the other grids the generators keep inside a shape, so the stencil is the maze itself. */
static bool prepare(const Recipe *recipe, const Observer *observer, Maze *maze, Maze *stencil,
                    Error *error) {
    *maze = *stencil = (Maze){0};
    if (!recipe_check(recipe, error)) return false;
    if (recipe->grid != GRID_SQUARE && recipe_is_shaped(recipe)) {
        const bool ok = stencil_make(maze, recipe, observer, error);
        maze->shaped = true;
        return ok;
    }
    return maze_init_on(maze, recipe->grid, recipe->width, recipe->height, recipe->floors, error) &&
           ((!recipe_is_shaped(recipe) && !recipe->rooms) ||
            stencil_make(stencil, recipe, observer, error));
}

bool generate_blank(const Recipe *recipe, const Observer *observer, Maze *maze, Error *error) {
    Maze stencil;
    const bool ok = prepare(recipe, observer, maze, &stencil, error);
    if (ok && recipe_is_shaped(recipe) && maze_is_square(maze)) cut_outside(maze, &stencil);
    maze_free(&stencil);
    return ok;
}

bool generate(const Recipe *recipe, const Observer *observer, Maze *maze, Error *error) {
    Maze stencil;
    if (!prepare(recipe, observer, maze, &stencil, error)) {
        maze_free(&stencil);
        return false;
    }
    Generator gen = {.maze = maze,
                     .recipe = recipe,
                     .stencil = &stencil,
                     .width = (uint32_t)recipe->width,
                     .height = (uint32_t)recipe->height,
                     .count = (uint32_t)recipe->width * (uint32_t)recipe->height,
                     .random = random_seeded(recipe->seed),
                     .horizontal = (uint32_t)(EVEN_WEIGHT + recipe->bias),
                     .vertical = (uint32_t)(EVEN_WEIGHT - recipe->bias),
                     .slots = recipe->bias ? BIASED_SLOTS : EVEN_SLOTS,
                     .observer = observer,
                     .watcher = watcher_of(observer),
                     .error = error};
    gen.moves = allocate(gen.slots, sizeof *gen.moves, error);
    const bool ok = gen.moves && run_passes(&gen);
    free(gen.moves);
    maze_free(&stencil);
    return ok;
}
