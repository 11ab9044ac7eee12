/* The helpers that generators share. */
#include "generator.h"

#include <string.h>

bool gen_progress(const Generator *gen, uint32_t cells_done) {
    return report_progress(gen->observer, (uint64_t)gen->floor * gen->count + cells_done,
                           maze_cell_count(gen->maze), gen->error);
}

Cell gen_random_cell(Generator *gen) {
    const uint32_t index = random_below(&gen->random, gen->count);
    return gen->first + index / gen->width * gen->maze->step[SOUTH] + index % gen->width;
}

uint32_t gen_horizontal_threshold(const Generator *gen) {
    return (uint32_t)(((uint64_t)gen->horizontal << 32) / (gen->horizontal + gen->vertical));
}

void gen_fill(const Generator *gen, uint8_t byte) {
    for (size_t y = 0; y < gen->height; y++)
        memset(gen->maze->cells + gen->first + y * gen->maze->step[SOUTH], byte, gen->width);
}

/* Returns the sides that its neighbours have opened towards a cell, for one cell or for eight. */
static inline uint64_t opened_by(uint64_t north, uint64_t east, uint64_t south, uint64_t west) {
    return ((north & REPEAT_BYTE(1 << SOUTH)) | (east & REPEAT_BYTE(1 << WEST))) >> 2 |
           ((south & REPEAT_BYTE(1 << NORTH)) | (west & REPEAT_BYTE(1 << EAST))) << 2;
}

void gen_complete_passages(const Generator *gen) {
    const size_t row = gen->maze->step[SOUTH];
    uint8_t *at = gen->maze->cells + gen->first;
    const uint8_t *const end = at + gen->height * row - 1;
    /* Load the next west neighbours before the store that overlaps them, which would stall it. */
    for (uint64_t west = load_le64(at - 1); end - at >= 16; at += 8) {
        const uint64_t opened =
            opened_by(load_le64(at - row), load_le64(at + 1), load_le64(at + row), west);
        west = load_le64(at + 7);
        store_le64(at, load_le64(at) | opened);
    }
    for (; at < end; at++) *at |= (uint8_t)opened_by(*(at - row), at[1], at[row], at[-1]);
}

uint64_t gen_flip_east_coins(Generator *gen, uint32_t threshold, uint32_t x, uint32_t y) {
    const uint32_t left = gen->width - x;
    const uint64_t coins = random_coin_flips(&gen->random, threshold, MIN(RANDOM_BATCH, left));
    return (y ? coins : UINT64_MAX) & low_bits(MIN(RANDOM_BATCH, left - 1));
}
