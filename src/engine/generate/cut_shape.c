/* Gives a maze its shape. The generators fill a rectangle and their output is frozen, so none of
 * them knows about shapes. Instead the cells outside the stencil are made solid afterwards, and the
 * parts that this disconnects are joined again: in a wall maze through a random choice of the walls
 * between them, and in a tile maze by tunnels. */
#include "generator.h"

#include <stdlib.h>

static void pass_inner_event(void *context, EventKind kind, Cell cell, unsigned value) {
    const Generator *gen = context;
    const Maze *stencil = gen->stencil;
    const bool of_wall = kind == EVENT_CARVE || kind == EVENT_WALL;
    if (stencil_contains(stencil, cell) &&
        (!of_wall || stencil_contains(stencil, cell + stencil->step[value])))
        report(gen->observer, kind, cell, value);
}

Observer shape_watcher(Generator *gen) {
    return (Observer){.event = pass_inner_event, .context = gen};
}

void cut_outside(Maze *maze, const Maze *stencil) {
    maze->shaped = true;
    for (Cell base = 0; base < maze->size - stencil->step[UP]; base += stencil->step[UP])
        for (Cell cell = 0; cell < stencil->step[UP]; cell++)
            if (maze_is_solid(stencil, cell) && !maze_is_solid(maze, base + cell))
                maze_fill_tile(maze, base + cell);
}

static bool join_walls(Generator *gen) {
    const Maze *maze = gen->maze;
    Joiner joiner = {0};
    bool ok = joiner_find_parts(&joiner, gen);
    for (Cell cell = 0; ok && cell < maze->size; cell++) {
        ok = gen_pass_progress(gen, cell);
        for (Direction side = EAST; ok && side <= SOUTH && !maze_is_solid(maze, cell); side++) {
            const Cell next = cell + maze->step[side];
            if (!maze_is_solid(maze, next) &&
                set_root(joiner.sets, cell) != set_root(joiner.sets, next))
                ok = joiner_add_wall(&joiner, cell, side, gen->error);
        }
    }
    if (ok) joiner_join(&joiner, gen);
    joiner_free(&joiner);
    return ok;
}

static bool would_open_block(const Maze *maze, Cell tile) {
    for (unsigned d = 0; d < FLAT_DIRECTIONS; d++) {
        const Cell ahead = maze->step[d], beside = maze->step[(d + 1) % FLAT_DIRECTIONS];
        if (!maze_is_solid(maze, tile + ahead) && !maze_is_solid(maze, tile + beside) &&
            !maze_is_solid(maze, tile + ahead + beside))
            return true;
    }
    return false;
}

/* Connects the floor tiles of one floor, keeping corridors one tile wide where possible. The first
 * and last tiles of the stencil are opened on every floor, so that stairs always have a place and
 * the start can differ from the goal. */
static bool join_tiles(Generator *gen, int floor, uint8_t *barred) {
    Maze *maze = gen->maze;
    const Maze *stencil = gen->stencil;
    const Cell base = (Cell)floor * maze->step[UP], first = base + maze_first_open(stencil),
               last = base + maze_last_open(stencil);
    for (Cell tile = first; tile <= last; tile += last - first) {
        maze->cells[tile] &= (uint8_t)~CELL_SOLID;
        report(gen->watcher, EVENT_DIG, tile, 0);
    }
    for (Cell cell = 0; cell < stencil->size; cell++)
        barred[cell] =
            maze_is_solid(stencil, cell) || would_open_block(maze, base + cell) ? CELL_SOLID : 0;
    return dig_tunnels(maze, floor, barred, gen->observer, gen->error) &&
           dig_tunnels(maze, floor, stencil->cells, gen->observer, gen->error);
}

bool cut_out_shape(Generator *gen) {
    Maze *maze = gen->maze;
    cut_outside(maze, gen->stencil);
    if (!maze->tiles) return join_walls(gen);
    uint8_t *barred = allocate(gen->stencil->size, 1, gen->error);
    bool ok = barred;
    for (int floor = 0; ok && floor < maze->floors; floor++) ok = join_tiles(gen, floor, barred);
    free(barred);
    maze_join_tiles(maze);
    return ok;
}
