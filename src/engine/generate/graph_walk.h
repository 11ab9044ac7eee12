/* A random walk on any grid, for the three generators that are made of one.
 *
 * Such a walk takes a hundred steps for each cell of a large maze, and the next step depends on the
 * neighbourhood of the cell that the last one reached. Waiting for that to be loaded would double
 * the time. So each choice remembers the neighbourhood that it led to last time. That is nearly
 * always right again, and the processor can go ahead with it while the real one is checked. */
#ifndef ENGINE_GENERATE_GRAPH_WALK_H
#define ENGINE_GENERATE_GRAPH_WALK_H

#include "graph.h"

/* Twelve slots divide evenly among 3, 4 or 6 sides. With 5, the two left over make no move. */
enum { WALK_SLOTS = 12, STEPS_PER_NUMBER = 10 };

typedef struct WalkChoice {
    struct WalkChoice *onward; /* the slots of the `expected` neighbourhood */
    uint32_t step;
    uint16_t expected;
    uint8_t side;
} WalkChoice;

typedef struct {
    WalkChoice (*choices)[WALK_SLOTS]; /* by neighbourhood; the caller frees them */
    const uint16_t *neighbourhood_of;
    Cell cell;
    WalkChoice *slots; /* of its neighbourhood */
} GraphWalk;

bool graph_walk_init(GraphWalk *walk, const Generator *gen);

static inline void graph_walk_jump(GraphWalk *walk, Cell cell) {
    walk->cell = cell;
    walk->slots = walk->choices[walk->neighbourhood_of[cell]];
}

/* Chooses a step, which may lead to a solid cell or nowhere. The low 60 of the random bits are a
 * fraction, and this takes its next digit in base twelve. */
static ALWAYS_INLINE WalkChoice *graph_walk_choose(const GraphWalk *walk, uint64_t *bits) {
    *bits = (*bits & low_bits(60)) * WALK_SLOTS;
    return &walk->slots[*bits >> 60];
}

static ALWAYS_INLINE void graph_walk_take(GraphWalk *walk, WalkChoice *choice) {
    walk->cell += choice->step;
    const uint16_t real = walk->neighbourhood_of[walk->cell];
    if (UNLIKELY(choice->expected != real)) {
        choice->expected = real;
        choice->onward = walk->choices[real];
    }
    walk->slots = choice->onward;
}

#endif
