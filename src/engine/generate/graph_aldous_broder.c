/* Aldous-Broder on any grid: a random walk that carves whenever it first enters a cell. */
#include "graph_walk.h"

#include <stdlib.h>

static ALWAYS_INLINE bool run(Generator *gen, GraphWalk walk, const Observer *watcher) {
    const uint8_t *const cells = gen->maze->cells;
    uint32_t done = 1;
    graph_walk_jump(&walk, graph_first_cell(gen));
    report_step(watcher, walk.cell, MARK_DONE);
    for (uint64_t turn = 0; done < gen->count; turn++) {
        if (!graph_progress(gen, turn, done)) return false;
        uint64_t bits = random_next(&gen->random);
#pragma GCC unroll 10
        for (int i = 0; i < STEPS_PER_NUMBER; i++) {
            WalkChoice *const choice = graph_walk_choose(&walk, &bits);
            const uint8_t state = cells[walk.cell + choice->step];
            if (UNLIKELY(!(state & ~CELL_SOLID))) {
                if (state) continue;
                report(watcher, EVENT_MARK, graph_carve(gen, walk.cell, choice->side), MARK_DONE);
                done++;
            }
            graph_walk_take(&walk, choice);
            if (watcher && choice->step) report(watcher, EVENT_STEP, walk.cell, 0);
        }
    }
    return true;
}

bool graph_aldous_broder(Generator *gen) {
    GraphWalk walk;
    const bool ok = graph_walk_init(&walk, gen) &&
                    (gen->watcher ? run(gen, walk, gen->watcher) : run(gen, walk, NULL));
    free(walk.choices);
    return ok;
}
