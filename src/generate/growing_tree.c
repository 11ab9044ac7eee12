#include "carver.h"

#include <stdlib.h>

/* Newest or random is read from a deck that is shuffled once and dealt round and round. The share
 * is exact, and a processor learns the deck, where it could never guess a coin. */
enum { DECK = 100 };

static void shuffle_deck(Carver *carver, bool take_newest[DECK]) {
    const int river = carver->recipe->river == RIVER_UNSET ? RIVER_DEFAULT : carver->recipe->river;
    for (uint32_t card = 0, wanted = (uint32_t)river; card < DECK; card++) {
        take_newest[card] = random_below(&carver->random, DECK - card) < wanted;
        wanted -= take_newest[card];
    }
}

/* Carves from one entry if it can, with no branch on whether it can. Returns the new size. */
static ALWAYS_INLINE size_t grow(const Plot *plot, Cell *list, size_t size, size_t index, Cell cell,
                                 uint64_t bits) {
    const Cell newest = list[size - 1];
    const Move *move = plot_move(plot, plot_fresh_sides(plot, cell), bits);
    const size_t kept = size - move->last, grown = kept + move->any;
    /* A cell leaves the list as it uses its last side, and is not drawn again in vain. */
    list[index] = pick(move->last, newest, cell);
    list[kept] = (Cell)plot_follow(plot, cell, *move);
    if (plot->watcher && move->last) plot_mark(plot, cell, MARK_DONE);
    if (plot->watcher && move->any) plot_step(plot, list[kept], MARK_FRONTIER);
    return grown;
}

static ALWAYS_INLINE bool run(Carver *carver, const Plot plot) {
    Cell *const list = allocate(carver->count + 1, sizeof *list, carver->error);
    if (!list) return false;
    bool take_newest[DECK];
    shuffle_deck(carver, take_newest);
    list[0] = carver_random_cell(carver);
    Random random = carver->random;
    carver_fill_untouched(carver);
    plot.cells[list[0]] = 0;
    plot_step(&plot, list[0], MARK_FRONTIER);
    size_t size = 1, drawn = 0;
    for (uint32_t deal = 0; size; deal++) {
        /* A cell takes about one and a half turns. */
        if (progress_due(deal << 8 | 0xff) && !carver_progress(carver, MIN(deal * (DECK * 2 / 3), carver->count)))
            break;
        for (size_t card = 0; card < DECK && size; card++) {
            const uint64_t bits = random_next(&random);
            if (take_newest[card]) {
                size = grow(&plot, list, size, size - 1, list[size - 1], bits);
                continue;
            }
            /* The random entry is drawn a turn early, so that its rows are in the cache in time. */
            const size_t index = RARELY(drawn >= size) ? random_below(&random, (uint32_t)size) : drawn;
            drawn = scale_below((uint32_t)(bits >> 32), (uint32_t)size);
            const uint8_t *soon = plot.cells + list[drawn];
            PREFETCH(soon - plot.row);
            PREFETCH(soon);
            PREFETCH(soon + plot.row);
            size = grow(&plot, list, size, index, list[index], bits);
        }
    }
    carver->random = random;
    free(list);
    return size == 0;
}

bool carve_growing_tree(Carver *carver) {
    return RUN_SPECIALISED(run, carver);
}
