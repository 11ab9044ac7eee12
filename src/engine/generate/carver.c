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

/* The sides that the neighbours have opened towards a cell, or towards each of eight. */
static inline uint64_t opened_by(uint64_t north, uint64_t east, uint64_t south, uint64_t west) {
    return ((north & EACH_OF_EIGHT(1 << SOUTH)) | (east & EACH_OF_EIGHT(1 << WEST))) >> 2 |
           ((south & EACH_OF_EIGHT(1 << NORTH)) | (west & EACH_OF_EIGHT(1 << EAST))) << 2;
}

void carver_open_far_sides(const Carver *carver) {
    const size_t row = carver->maze->step[SOUTH];
    uint8_t *at = carver->maze->cells + carver->first;
    const uint8_t *const end = at + carver->height * row - 1;
    /* Each west is loaded before the store that it overlaps, which would stall it. */
    for (uint64_t west = load_eight(at - 1); end - at >= 16; at += 8) {
        const uint64_t opened =
            opened_by(load_eight(at - row), load_eight(at + 1), load_eight(at + row), west);
        west = load_eight(at + 7);
        store_eight(at, load_eight(at) | opened);
    }
    for (; at < end; at++) *at |= (uint8_t)opened_by(*(at - row), at[1], at[row], at[-1]);
}

uint64_t toss_for_east(Carver *carver, uint32_t threshold, uint32_t x, uint32_t y) {
    const uint32_t left = carver->width - x;
    const uint64_t coins = random_coins(&carver->random, threshold, MIN(HANDFUL, left));
    return (y ? coins : UINT64_MAX) & low_bits(MIN(HANDFUL, left - 1));
}
