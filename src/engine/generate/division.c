/* Recursive division: splits a region with a wall that has one gap, then splits both halves.
 *
 * A split only flags the two ends of its wall, and one final pass opens every side that is not in a
 * wall. So a split has no loop and no branch, which would cost two mispredictions each. */
#include "generator.h"

/* A rectangle's top left cell, height and width packed in one word, so that selecting one is a
 * single operation. Axis 0 is horizontal. */
typedef uint64_t Region;
enum { SPAN_BITS = 17, SPAN_MASK = (1 << SPAN_BITS) - 1, CORNER_SHIFT = 2 * SPAN_BITS };
_Static_assert((int)MAX_GENERATED_SIDE <= (int)SPAN_MASK, "a span fits its bits");

static inline size_t corner_of(Region region) {
    return (size_t)(region >> CORNER_SHIFT);
}

static inline uint32_t span_of(Region region, unsigned axis) {
    return (uint32_t)(region >> axis * SPAN_BITS) & SPAN_MASK;
}

static inline Region select_region(bool condition, Region yes, Region no) {
    return no ^ ((yes ^ no) & (0 - (Region)condition));
}

/* What differs between a split of the width and a split of the height. */
typedef struct {
    size_t step, aside;
    /* Subtract or add these to drop a region's last or first line of cells. */
    Region shorter, further;
    uint8_t flag, gap;
} SplitAxis;

/* A wall toggles its flag in its first cell and in the cell after its last, which may be in the
 * border. */
enum { EAST_FLAG = 0x10, SOUTH_FLAG = 0x20 };

static inline void flag_wall(uint8_t *first, size_t length, const SplitAxis *axis) {
    first[0] ^= axis->flag;
    first[length * axis->aside] ^= axis->flag;
}

/* Opens the east and south sides that are not walls, in one cell or in eight. `walled` is the
 * running parity of the south flags in the row. */
static inline uint64_t opened(uint64_t cells, uint64_t walled) {
    return (cells & REPEAT_BYTE(CELL_SIDES)) | (~cells / EAST_FLAG & REPEAT_BYTE(1)) << EAST |
           (~walled & REPEAT_BYTE(1)) << SOUTH;
}

/* Turns the flags into open sides. East flags are carried down each column, and south flags along
 * each row. */
static void open_the_rest(const Generator *gen) {
    const size_t width = gen->width, stride = gen->maze->step[SOUTH];
    uint8_t *row = gen->maze->cells + gen->first;
    for (size_t y = 0; y < gen->height; y++, row += stride) {
        uint8_t *const below = row + stride;
        uint64_t walled = 0;
        size_t x = 0;
        for (; x + 8 <= width; x += 8) {
            const uint64_t cells = load_le64(row + x);
            /* The multiplication adds to each byte all the bytes before it. */
            walled =
                (cells / SOUTH_FLAG & REPEAT_BYTE(1)) * REPEAT_BYTE(1) ^ (0 - (walled >> 56 & 1));
            store_le64(below + x, load_le64(below + x) ^ (cells & REPEAT_BYTE(EAST_FLAG)));
            store_le64(row + x, opened(cells, walled));
        }
        for (walled >>= 56; x < width; x++) {
            walled ^= row[x] / SOUTH_FLAG;
            below[x] ^= row[x] & EAST_FLAG;
            row[x] = (uint8_t)opened(row[x], walled);
        }
        row[width] = CELL_SOLID;
    }
}

static void mark_region(const LocalGrid *grid, Region region, Mark mark) {
    for (size_t y = 0; y < span_of(region, 1); y++)
        for (size_t x = 0; x < span_of(region, 0); x++)
            grid_mark(grid, corner_of(region) + y * grid->row + x, mark);
}

static void report_wall(const LocalGrid *grid, Region region, unsigned axis, size_t first,
                        uint32_t gap) {
    mark_region(grid, region, MARK_ACTIVE);
    for (size_t i = 0; i < span_of(region, !axis); i++) {
        const Cell cell = (Cell)(first + i * grid->step[SOUTH - axis]);
        if (i != gap) report(grid->watcher, EVENT_WALL, cell, EAST + axis);
        report(grid->watcher, EVENT_STEP, cell, 0);
    }
    mark_region(grid, region, MARK_NONE);
}

/* The smaller half is always split first, so the stack is never deeper than log2 of the cell count.
 * Its bottom entry is 0, which means that no region is left. */
enum { MAX_DEPTH = 64 };

typedef struct {
    SplitAxis axes[2];
    uint32_t horizontal, vertical;
    Region stack[MAX_DEPTH];
} Splitter;

/* Splits a region and returns the next one to split. A half that is one cell wide is finished. */
static ALWAYS_INLINE Region split(const LocalGrid *grid, const Splitter *splitter, Region region,
                                  Region **top, uint64_t bits) {
    const uint32_t width = span_of(region, 0), height = span_of(region, 1);
    /* Splitting the longer side keeps regions square; the bias stretches them. */
    const bool tall =
        height * splitter->horizontal + (uint32_t)(bits & 1) > width * splitter->vertical;
    const SplitAxis *const axis = &splitter->axes[tall];
    const uint32_t length = select_u32(tall, height, width), breadth = width + height - length;
    /* Both positions are computed in parallel with `tall`, since the next split waits for this. */
    const size_t near = 1 + (size_t)select_u32(tall, scale_below((uint32_t)bits, height - 1),
                                               scale_below((uint32_t)bits, width - 1));
    const size_t far = length - near;
    const Region before = region - far * axis->shorter, after = region + near * axis->further;
    const bool two_left = MIN(near, far) > 1, none_left = length == 2;
    const Region half = select_region((near < far) == two_left, before, after);
    const Region next = select_region(none_left, (*top)[-1], half);
    **top = before ^ after ^ half;
    *top += two_left - none_left;

    const size_t wall = corner_of(after) - axis->step;
    const uint32_t gap = scale_below((uint32_t)(bits >> 32), breadth);
    if (grid->watcher) report_wall(grid, region, tall, wall, gap);
    flag_wall(grid->cells + wall, breadth, axis);
    grid->cells[wall + gap * axis->aside] |= axis->gap;
    return next;
}

static ALWAYS_INLINE bool run(Generator *gen, const LocalGrid grid) {
    const Region one_row = (Region)1 << SPAN_BITS, one_cell = (Region)1 << CORNER_SHIFT;
    Splitter splitter = {
        {{1, grid.row, 1, one_cell - 1, EAST_FLAG, side_bit(EAST)},
         {grid.row, 1, one_row, grid.row * one_cell - one_row, SOUTH_FLAG, side_bit(SOUTH)}},
        gen->horizontal,
        gen->vertical,
        {0}};
    uint8_t *const first = grid.cells + gen->first;
    flag_wall(first + gen->width - 1, gen->height, &splitter.axes[0]);
    flag_wall(first + (gen->height - 1) * grid.row, gen->width, &splitter.axes[1]);
    Region region = gen->first * one_cell + gen->height * one_row + gen->width;
    Region *top = splitter.stack + 1;
    for (uint32_t splits = 0; region; splits += RANDOM_BATCH) {
        /* There is a split for about every two cells. */
        if (progress_due(splits | (RANDOM_BATCH - 1)) &&
            !gen_progress(gen, MIN(2 * splits, gen->count)))
            return false;
        uint64_t numbers[RANDOM_BATCH];
        const uint64_t *bits = numbers;
        random_peek_batch(gen->random, numbers);
        do region = split(&grid, &splitter, region, &top, *bits++);
        while (region && bits < numbers + RANDOM_BATCH);
        gen->random = random_after(gen->random, (uint64_t)(bits - numbers));
    }
    open_the_rest(gen);
    gen_complete_passages(gen);
    return true;
}

bool carve_division(Generator *gen) {
    return RUN_SPECIALISED(run, gen);
}
