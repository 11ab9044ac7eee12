#include <mazeplay/engine/maze.h>

bool cells_reserve(CellList *list, size_t needed, Error *error) {
    Cell *cells = reserve(list->cells, &list->capacity, needed, sizeof *cells, error);
    if (cells) list->cells = cells;
    return cells;
}

bool cells_add(CellList *list, Cell cell, Error *error) {
    if (list->count == list->capacity && !cells_reserve(list, list->count + 1, error)) return false;
    list->cells[list->count++] = cell;
    return true;
}

void cells_swap(CellList *a, CellList *b) {
    const CellList old_a = *a;
    *a = *b;
    *b = old_a;
}
