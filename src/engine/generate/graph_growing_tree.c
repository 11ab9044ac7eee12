/* Growing tree on any grid. */
#include "graph.h"
#include "pick_queue.h"

#include <stdlib.h>

/* The neighbours of a cell can be prefetched only once its neighbourhood has been, so that is done
 * for each in two stages. */
typedef struct {
    PickQueue queue;
    Cell waiting[PICKS_AHEAD / 4];
} GraphPicks;

static size_t pick(Generator *gen, GraphPicks *picks, const Cell *list, size_t size) {
    const size_t index = next_pick(&picks->queue, list, size, random_next(&gen->random));
    Cell *const waiting = &picks->waiting[picks->queue.turn % COUNT(picks->waiting)];
    graph_prefetch(gen->maze, *waiting);
    *waiting = picks->queue.soon;
    PREFETCH(gen->maze->neighbourhood_of + *waiting);
    return index;
}

bool graph_growing_tree(Generator *gen) {
    Cell *const list = allocate(gen->count, sizeof *list, gen->error);
    if (!list) return false;
    const uint32_t river =
        (uint32_t)(gen->recipe->river == RIVER_UNSET ? RIVER_DEFAULT : gen->recipe->river);
    uint32_t size = 1, done = 1;
    GraphPicks picks = {.queue.soon = NO_CELL};
    list[0] = graph_first_cell(gen);
    report_step(gen->watcher, list[0], MARK_FRONTIER);
    for (uint32_t turn = 0; size && graph_progress(gen, turn, done); turn++) {
        const size_t index =
            turn % TURNS < river || turn % 2 ? size - 1 : pick(gen, &picks, list, size);
        const Cell cell = list[index];
        const unsigned sides = graph_untouched_sides(gen->maze, cell);
        /* A cell leaves the list when it uses its last side, so that it is not picked in vain. */
        if (!has_several_bits(sides)) {
            list[index] = list[--size];
            report(gen->watcher, EVENT_MARK, cell, MARK_DONE);
        }
        if (!sides) continue;
        list[size] = graph_carve(gen, cell, graph_random_side(gen, sides));
        report_step(gen->watcher, list[size++], MARK_FRONTIER);
        done++;
    }
    free(list);
    return size == 0;
}
