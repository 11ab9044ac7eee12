/* Most of the walk crosses ground that is long since carved. Where no untouched cell is within
 * reach of the next 32 steps, only their sum matters, and counting bits gives it at once. */
#include "carver.h"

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

static bool survey_init(Survey *survey, const Carver *carver) {
    survey->row = carver->width / STRIDE + 3;
    survey->blocks =
        allocate(survey->row * (carver->height / STRIDE + 4), sizeof(struct Block), carver->error);
    for (uint32_t y = 0; survey->blocks && y < carver->height; y += STRIDE) {
        for (uint32_t x = 0; x < carver->width; x += STRIDE) {
            struct Block *block = block_at(survey, x, y);
            block->untouched =
                (uint16_t)(MIN(STRIDE, carver->width - x) * MIN(STRIDE, carver->height - y));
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
    return (int32_t)(fields * EACH_OF_EIGHT(1) >> 56);
}

/* A walk that stays put when it bumps into the border is a free walk seen in two mirrors. */
static inline uint32_t reflect(int32_t place, uint32_t span) {
    while (RARELY((uint32_t)place >= span))
        place = place < 0 ? -1 - place : 2 * (int32_t)span - 1 - place;
    return (uint32_t)place;
}

static inline void leap(const Carver *carver, uint64_t directions, uint32_t *x, uint32_t *y) {
    const uint64_t ones = UINT64_C(0x5555555555555555);
    const uint64_t sideways = directions & ones, high = directions >> 1 & ones;
    const uint64_t east = sideways & ~high, west = sideways & high;
    const uint64_t south = ~sideways & high, north = ones & ~sideways & ~high;
    *x = reflect((int32_t)*x + sum_fields(ones + east - west) - STRIDE, carver->width);
    *y = reflect((int32_t)*y + sum_fields(ones + south - north) - STRIDE, carver->height);
}

static ALWAYS_INLINE bool run(Carver *carver, const Plot plot) {
    Survey survey;
    if (!survey_init(&survey, carver)) return false;
    const uint32_t row = (uint32_t)plot.row, first = carver->first;
    const Cell origin = carver_random_cell(carver);
    size_t cell = origin;
    Random random = carver->random;
    uint32_t left = carver->count - 1;
    survey_enter(&survey, origin - first, row);
    plot_step(&plot, cell, MARK_DONE);
    for (uint64_t round = 0; left; round++) {
        if (progress_due(round) && !carver_progress(carver, carver->count - left)) break;
        uint32_t x = ((Cell)cell - first) % row, y = ((Cell)cell - first) / row;
        if (!block_at(&survey, x, y)->busy_around) {
            do leap(carver, random_directions(carver, &random), &x, &y);
            while (!block_at(&survey, x, y)->busy_around && !progress_due(++round + 1));
            cell = first + y * row + x;
        }
        uint64_t directions = random_directions(carver, &random);
#pragma GCC unroll 8
        for (int i = 0; i < STRIDE; i++, directions >>= 2) {
            const size_t next = cell + plot.step[directions & 3];
            if (RARELY(!(plot.cells[next] & CELL_SIDES))) {
                if (plot.cells[next]) continue;
                plot_mark(&plot, plot_carve(&plot, cell, directions & 3), MARK_DONE);
                survey_enter(&survey, (Cell)next - first, row);
                left--;
            }
            cell = next;
            report(plot.watcher, EVENT_STEP, (Cell)cell, 0);
        }
    }
    carver->random = random;
    free(survey.blocks);
    return left == 0;
}

bool carve_aldous_broder(Carver *carver) {
    return RUN_SPECIALISED(run, carver);
}
