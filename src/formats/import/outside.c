/* Removes the cells outside a shaped maze that was read as a rectangle. */
#include "importer.h"

#include <stdlib.h>

typedef struct {
    const Maze *maze;
    uint8_t *reached;
    CellList stack;
    Error *error;
} Flood;

static bool visit(Flood *flood, Cell cell) {
    if (cell == NO_CELL || flood->reached[cell]) return true;
    flood->reached[cell] = true;
    return cells_add(&flood->stack, cell, flood->error);
}

static bool flood_fill(Flood *flood) {
    while (flood->stack.count) {
        const Cell cell = flood->stack.cells[--flood->stack.count];
        for (Direction side = NORTH; side < UP; side++)
            if (maze_is_open(flood->maze, cell, side) &&
                !visit(flood, cell + flood->maze->step[side]))
                return false;
    }
    return true;
}

bool importer_remove_outside(Importer *importer) {
    Maze *maze = importer->maze;
    const Pieces *pieces = importer->pieces;
    if (maze->start == NO_CELL && !maze->goal_count)
        return fail(importer->error,
                    "a shaped maze needs its S or its G, to tell its inside from its outside");
    Flood flood = {maze, allocate(maze->size, 1, importer->error), .error = importer->error};
    bool ok = flood.reached && visit(&flood, maze->start);
    for (size_t i = 0; ok && i < maze->goal_count; i++) ok = visit(&flood, maze->goals[i]);
    for (size_t i = 0; ok && i < pieces->count; i++) ok = visit(&flood, pieces->list[i].cell);
    ok = ok && flood_fill(&flood);
    for (Cell cell = 0; ok && cell < maze->size; cell++)
        if (!flood.reached[cell]) maze->cells[cell] = CELL_SOLID;
    maze->shaped = true;
    free(flood.reached);
    free(flood.stack.cells);
    return ok;
}
