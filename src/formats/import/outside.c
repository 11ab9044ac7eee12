/* Finds the outside of a shaped maze that was read as a rectangle. */
#include "importer.h"

#include <stdlib.h>

typedef struct {
    const Maze *maze;
    uint8_t *reached;
    CellList waiting;
    Error *error;
} Flood;

static bool reach(Flood *flood, Cell cell) {
    if (cell == NO_CELL || flood->reached[cell]) return true;
    flood->reached[cell] = true;
    return cells_add(&flood->waiting, cell, flood->error);
}

static bool spread(Flood *flood) {
    while (flood->waiting.count) {
        const Cell cell = flood->waiting.cells[--flood->waiting.count];
        for (Direction side = NORTH; side < UP; side++)
            if (maze_is_open(flood->maze, cell, side) &&
                !reach(flood, cell + flood->maze->step[side]))
                return false;
    }
    return true;
}

bool importer_remove_outside(Importer *reading) {
    Maze *maze = reading->maze;
    const Pieces *pieces = &reading->info->pieces;
    if (maze->start == NO_CELL && !maze->goal_count)
        return fail(reading->error, "a shaped maze needs its S or its G, to tell inside from out");
    Flood flood = {maze, allocate(maze->size, 1, reading->error), .error = reading->error};
    bool ok = flood.reached && reach(&flood, maze->start);
    for (size_t i = 0; ok && i < maze->goal_count; i++) ok = reach(&flood, maze->goals[i]);
    for (size_t i = 0; ok && i < pieces->count; i++) ok = reach(&flood, pieces->list[i].cell);
    ok = ok && spread(&flood);
    for (Cell cell = 0; ok && cell < maze->size; cell++)
        if (!flood.reached[cell]) maze->cells[cell] = CELL_SOLID;
    maze->shaped = true;
    free(flood.reached);
    free(flood.waiting.cells);
    return ok;
}
