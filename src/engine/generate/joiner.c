/* Joins the parts of a wall maze by opening as few of the candidate walls as possible. */
#include "generator.h"

#include <stdlib.h>

bool joiner_find_parts(Joiner *joiner, const Generator *gen) {
    const Maze *maze = gen->maze;
    joiner->sets = allocate(maze->size, sizeof(uint32_t), gen->error);
    for (Cell cell = 0; joiner->sets && cell < maze->size; cell++) {
        static const Direction earlier[] = {NORTH, WEST, DOWN};
        if (!gen_pass_progress(gen, cell)) return false;
        joiner->sets[cell] = cell;
        for (size_t i = 0; i < COUNT(earlier); i++)
            if (maze_is_open(maze, cell, earlier[i]))
                sets_unite(joiner->sets, cell, cell + maze->step[earlier[i]]);
    }
    return joiner->sets;
}

bool joiner_add_wall(Joiner *joiner, Cell cell, Direction side, Error *error) {
    uint32_t *walls =
        reserve(joiner->walls, &joiner->capacity, joiner->count + 1, sizeof *walls, error);
    if (!walls) return false;
    joiner->walls = walls;
    walls[joiner->count++] = 2 * cell + (side == SOUTH);
    return true;
}

void joiner_join(Joiner *joiner, Generator *gen) {
    Maze *maze = gen->maze;
    while (joiner->count) {
        uint32_t *chosen = &joiner->walls[random_below(&gen->random, (uint32_t)joiner->count)];
        const Cell cell = *chosen / 2;
        const Direction side = *chosen % 2 ? SOUTH : EAST;
        *chosen = joiner->walls[--joiner->count];
        const bool needed = sets_unite(joiner->sets, cell, cell + maze->step[side]);
        if (needed) maze_carve(maze, cell, side);
        report(gen->watcher, needed ? EVENT_CARVE : EVENT_WALL, cell, side);
        if (needed) report(gen->watcher, EVENT_STEP, cell, 0);
    }
}

void joiner_free(Joiner *joiner) {
    free(joiner->sets);
    free(joiner->walls);
}
