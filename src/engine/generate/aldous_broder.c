/* Most of the walk crosses ground that is long since carved. Where no untouched cell is within
 * reach of the next 32 steps, only their sum matters, and counting bits gives it at once. */
#include "generator.h"

#include <stdlib.h>

enum { STRIDE = 32, BLOCK_BITS = 5 };

/* The floor in squares of STRIDE cells, with a margin of one square. */
typedef struct {
    struct Block {
        uint16_t untouched;
        uint8_t busy_around; /* blocks with untouched cells, among this and its eight neighbours */
    } * blocks;
    size_t row;
} Survey;

static struct Block *block_at(const Survey *survey, uint32_t x, uint32_t y) {
    return survey->blocks + ((y >> BLOCK_BITS) + 1) * survey->row + (x >> BLOCK_BITS) + 1;
}

static void tell_neighbours(const Survey *survey, struct Block *block, int change) {
    for (struct Block *line = block - survey->row; line <= block + survey->row; line += survey->row)
        for (int x = -1; x <= 1; x++) line[x].busy_around = (uint8_t)(line[x].busy_around + change);
}

static bool survey_init(Survey *survey, const Generator *gen) {
    survey->row = gen->width / STRIDE + 3;
    survey->blocks =
        allocate(survey->row * (gen->height / STRIDE + 4), sizeof(struct Block), gen->error);
    for (uint32_t y = 0; survey->blocks && y < gen->height; y += STRIDE) {
        for (uint32_t x = 0; x < gen->width; x += STRIDE) {
            struct Block *block = block_at(survey, x, y);
            block->untouched =
                (uint16_t)(MIN(STRIDE, gen->width - x) * MIN(STRIDE, gen->height - y));
            tell_neighbours(survey, block, 1);
        }
    }
    return survey->blocks;
}

static inline void survey_enter(const Survey *survey, uint32_t offset, uint32_t row) {
    struct Block *block = block_at(survey, offset % row, offset / row);
    if (--block->untouched == 0) tell_neighbours(survey, block, -1);
}

/* Adds up 32 two-bit fields, each 0 to 2. */
static inline int32_t sum_fields(uint64_t fields) {
    fields = (fields & UINT64_C(0x3333333333333333)) + (fields >> 2 & UINT64_C(0x3333333333333333));
    fields = (fields + (fields >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int32_t)(fields * REPEAT_BYTE(1) >> 56);
}

/* A walk that stays put when it bumps into the border is a free walk seen in two mirrors. */
static inline uint32_t reflect(int32_t place, uint32_t span) {
    while (UNLIKELY((uint32_t)place >= span))
        place = place < 0 ? -1 - place : 2 * (int32_t)span - 1 - place;
    return (uint32_t)place;
}

static inline void leap(const Generator *gen, uint64_t directions, uint32_t *x, uint32_t *y) {
    const uint64_t ones = UINT64_C(0x5555555555555555);
    const uint64_t sideways = directions & ones, high = directions >> 1 & ones;
    const uint64_t east = sideways & ~high, west = sideways & high;
    const uint64_t south = ~sideways & high, north = ones & ~sideways & ~high;
    *x = reflect((int32_t)*x + sum_fields(ones + east - west) - STRIDE, gen->width);
    *y = reflect((int32_t)*y + sum_fields(ones + south - north) - STRIDE, gen->height);
}

static ALWAYS_INLINE bool run(Generator *gen, const LocalGrid plot) {
    Survey survey;
    if (!survey_init(&survey, gen)) return false;
    const uint32_t row = (uint32_t)plot.row, first = gen->first;
    const Cell origin = gen_random_cell(gen);
    size_t cell = origin;
    Random random = gen->random;
    uint32_t left = gen->count - 1;
    survey_enter(&survey, origin - first, row);
    grid_step(&plot, cell, MARK_DONE);
    for (uint64_t round = 0; left; round++) {
        if (progress_due(round) && !gen_progress(gen, gen->count - left)) break;
        uint32_t x = ((Cell)cell - first) % row, y = ((Cell)cell - first) / row;
        if (!block_at(&survey, x, y)->busy_around) {
            do leap(gen, random_directions(gen, &random), &x, &y);
            while (!block_at(&survey, x, y)->busy_around && !progress_due(++round + 1));
            cell = first + y * row + x;
        }
        uint64_t directions = random_directions(gen, &random);
#pragma GCC unroll 8
        for (int i = 0; i < STRIDE; i++, directions >>= 2) {
            const size_t next = cell + plot.step[directions & 3];
            if (UNLIKELY(!(plot.cells[next] & CELL_SIDES))) {
                if (plot.cells[next]) continue;
                grid_mark(&plot, grid_carve(&plot, cell, directions & 3), MARK_DONE);
                survey_enter(&survey, (Cell)next - first, row);
                left--;
            }
            cell = next;
            report(plot.watcher, EVENT_STEP, (Cell)cell, 0);
        }
    }
    gen->random = random;
    free(survey.blocks);
    return left == 0;
}

bool carve_aldous_broder(Generator *gen) {
    return RUN_SPECIALISED(run, gen);
}
