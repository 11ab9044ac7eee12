/* The helpers that generators share. */
#include "carver.h"

#include <string.h>

bool carver_progress(const Carver *carver, uint32_t cells_done) {
    return report_progress(carver->observer, (uint64_t)carver->floor * carver->count + cells_done,
                           maze_cell_count(carver->maze), carver->error);
}

Cell carver_random_cell(Carver *carver) {
    const uint32_t index = random_below(&carver->random, carver->count);
    return carver->first + index / carver->width * carver->maze->step[SOUTH] +
           index % carver->width;
}

uint32_t carver_across_threshold(const Carver *carver) {
    return (uint32_t)(((uint64_t)carver->across << 32) / (carver->across + carver->along));
}

void carver_fill_untouched(const Carver *carver) {
    for (size_t y = 0; y < carver->height; y++)
        memset(carver->maze->cells + carver->first + y * carver->maze->step[SOUTH], UNTOUCHED,
               carver->width);
}
