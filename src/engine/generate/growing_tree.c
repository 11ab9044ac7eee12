/* Growing tree: keeps a list of cells, and carves from the newest or from a random one. */
#include "pick_queue.h"

#include <stdlib.h>

/* Carves from one list entry if possible, without a branch. Returns the new size of the list. */
static ALWAYS_INLINE size_t grow(const LocalGrid *grid, Cell *list, size_t size, size_t index,
                                 Cell cell, uint64_t bits) {
    const Cell newest = list[size - 1];
    const Move *move = grid_choose_move(grid, grid_untouched_sides(grid, cell), bits);
    const size_t kept = size - move->last, grown = kept + move->any;
    /* A cell leaves the list when it uses its last side, so that it is not picked again in vain. */
    list[index] = select_u32(move->last, newest, cell);
    list[kept] = (Cell)grid_carve_move(grid, cell, *move);
    if (grid->watcher && move->last) grid_mark(grid, cell, MARK_DONE);
    if (grid->watcher && move->any) grid_step(grid, list[kept], MARK_FRONTIER);
    return grown;
}

/* Carves from the newest entry `turns` times. That entry can nearly always grow, so here a branch
 * is cheap and the cell can stay in a register. */
static ALWAYS_INLINE size_t grow_newest(const LocalGrid *grid, Cell *list, size_t size, int turns,
                                        Random *random) {
    for (size_t cell = list[size - 1]; turns--;) {
        const Move *move =
            grid_choose_move(grid, grid_untouched_sides(grid, cell), random_next(random));
        if (grid->watcher && move->last) grid_mark(grid, cell, MARK_DONE);
        if (UNLIKELY(!grid_untouched_sides(grid, cell))) {
            if (!--size) break;
            cell = list[size - 1];
            continue;
        }
        size -= move->last;
        cell = grid_carve_move(grid, cell, *move);
        list[size++] = (Cell)cell;
        grid_step(grid, cell, MARK_FRONTIER);
    }
    return size;
}

static ALWAYS_INLINE size_t pick(const LocalGrid *grid, PickQueue *picks, const Cell *list,
                                 size_t size, uint64_t bits) {
    const size_t index = next_pick(picks, list, size, bits);
    const uint8_t *soon = grid->cells + picks->soon;
    PREFETCH(soon - grid->row);
    PREFETCH(soon);
    PREFETCH(soon + grid->row);
    return index;
}

static ALWAYS_INLINE bool run(Generator *gen, const LocalGrid grid) {
    Cell *const list = allocate(gen->count + 1, sizeof *list, gen->error);
    if (!list) return false;
    const int river = gen->recipe->river == RIVER_UNSET ? RIVER_DEFAULT : gen->recipe->river;
    list[0] = gen_random_cell(gen);
    Random random = gen->random;
    gen_fill(gen, UNTOUCHED);
    grid.cells[list[0]] = 0;
    grid_step(&grid, list[0], MARK_FRONTIER);
    size_t size = 1;
    PickQueue picks = {.soon = list[0]};
    for (uint32_t round = 0; size; round++) {
        /* A cell takes about one and a half turns. */
        if (progress_due(round << 8 | 0xff) &&
            !gen_progress(gen, MIN(round * (TURNS * 2 / 3), gen->count)))
            break;
        size = grow_newest(&grid, list, size, river, &random);
        for (int turn = river; turn < TURNS && size; turn++) {
            const uint64_t bits = random_next(&random);
            const size_t index = turn % 2 ? size - 1 : pick(&grid, &picks, list, size, bits);
            size = grow(&grid, list, size, index, list[index], bits);
        }
    }
    gen->random = random;
    free(list);
    return size == 0;
}

bool carve_growing_tree(Generator *gen) {
    return RUN_SPECIALISED(run, gen);
}
