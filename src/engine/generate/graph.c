#include "graph.h"

static void fill_side_lists(Generator *gen) {
    for (unsigned sides = 0; sides <= CELL_EXITS; sides++) {
        SideList *list = &gen->side_lists[sides];
        for (unsigned left = sides; left; left &= left - 1)
            list->sides[list->count++] = (uint8_t)lowest_bit(left);
    }
}

bool carve_graph(Generator *gen) {
    const Recipe *recipe = gen->recipe;
    uint8_t *const cells = gen->maze->cells;
    const uint32_t size = gen->maze->size;
    /* A single row or column has only one perfect maze, and a random walk would take the square of
     * its length to find it. */
    const bool is_corridor =
        recipe->grid != GRID_POLAR && (recipe->width == 1 || recipe->height == 1);
    uint32_t count = 0;
    for (Cell cell = 0; cell < size; cell++) count += !cells[cell];
    gen->count = count;
    fill_side_lists(gen);
    const bool ok =
        count == 1 || (is_corridor ? graph_backtracker : recipe->algorithm->carve_graph)(gen);
    for (Cell cell = 0; cell < size; cell++) cells[cell] &= (uint8_t)~SPARE_BIT;
    return ok;
}
