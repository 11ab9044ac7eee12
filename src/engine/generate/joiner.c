/* Joins the parts of a wall maze, through just enough of the walls that are offered. */
#include "generator.h"

#include <stdlib.h>

bool joiner_find_parts(Joiner *joinery, const Generator *gen) {
    const Maze *maze = gen->maze;
    joinery->sets = allocate(maze->size, sizeof(uint32_t), gen->error);
    for (Cell cell = 0; joinery->sets && cell < maze->size; cell++) {
        static const Direction earlier[] = {NORTH, WEST, DOWN};
        if (!gen_pass_progress(gen, cell)) return false;
        joinery->sets[cell] = cell;
        for (size_t i = 0; i < COUNT(earlier); i++)
            if (maze_is_open(maze, cell, earlier[i]))
                sets_unite(joinery->sets, cell, cell + maze->step[earlier[i]]);
    }
    return joinery->sets;
}

bool joiner_add_wall(Joiner *joinery, Cell cell, Direction side, Error *error) {
    uint32_t *walls =
        reserve(joinery->walls, &joinery->capacity, joinery->count + 1, sizeof *walls, error);
    if (!walls) return false;
    joinery->walls = walls;
    walls[joinery->count++] = 2 * cell + (side == SOUTH);
    return true;
}

void joiner_join(Joiner *joinery, Generator *gen) {
    Maze *maze = gen->maze;
    while (joinery->count) {
        uint32_t *chosen = &joinery->walls[random_below(&gen->random, (uint32_t)joinery->count)];
        const Cell cell = *chosen / 2;
        const Direction side = *chosen % 2 ? SOUTH : EAST;
        *chosen = joinery->walls[--joinery->count];
        const bool needed = sets_unite(joinery->sets, cell, cell + maze->step[side]);
        if (needed) maze_carve(maze, cell, side);
        report(gen->watcher, needed ? EVENT_CARVE : EVENT_WALL, cell, side);
        if (needed) report(gen->watcher, EVENT_STEP, cell, 0);
    }
}

void joiner_free(Joiner *joinery) {
    free(joinery->sets);
    free(joinery->walls);
}
