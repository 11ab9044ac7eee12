/* The frontier of Prim's algorithm with weights: the walls that lead out of the maze so far. There
 * are so few weights that one stack for each replaces a heap, and that they can be read in an
 * animation.
 *
 * Until a cell joins the maze, its own byte holds the weight of its lightest wall. So one
 * comparison tells whether a wall belongs in the queue. */
#ifndef ENGINE_GENERATE_WEIGHT_QUEUE_H
#define ENGINE_GENERATE_WEIGHT_QUEUE_H

#include "generator.h"

#include <stdlib.h>

enum { WEIGHTS = 100 };

/* The byte of a cell that has yet to join is UNSEEN, or WAITING plus that weight. */
enum { WAITING = 0x80, UNSEEN = 0xff };
_Static_assert((CELL_SOLID | CELL_EXITS) < WAITING && WAITING + WEIGHTS <= UNSEEN,
               "no wall is lighter than a joined or solid cell, or as heavy as an unseen one");

/* An entry of a stack is a waiting cell, and in its lowest bits the side that faces the maze. */
enum { ENTRY_SIDE_BITS = 3 };
_Static_assert(4 * (uint64_t)MAX_CELLS <= UINT32_MAX >> ENTRY_SIDE_BITS,
               "a cell fits in an entry, also with the solid borders");

typedef struct {
    CellList *stacks;      /* by weight */
    uint64_t light, heavy; /* a bit for each stack that is not empty: the first 64, and the rest */
    uint32_t pushes;
    uint8_t *cells;
    const Observer *watcher;
} WeightQueue;

/* Queues the wall on that side of a cell, if the cell has yet to join and has no lighter wall. That
 * cannot be predicted, so the entry is always written, and counted only then. */
static ALWAYS_INLINE bool weight_queue_offer(WeightQueue *queue, size_t cell, unsigned side,
                                             uint32_t weight, Error *error) {
    CellList *const stack = &queue->stacks[weight];
    if (UNLIKELY(stack->count == stack->capacity) && !cells_reserve(stack, stack->count + 1, error))
        return false;
    const uint32_t best = queue->cells[cell];
    const bool lighter = WAITING + weight < best;
    const uint64_t bit = (uint64_t)lighter << weight % 64, if_heavy = 0 - (uint64_t)(weight / 64);
    stack->cells[stack->count] = (Cell)cell << ENTRY_SIDE_BITS | side;
    stack->count += lighter;
    queue->light |= bit & ~if_heavy;
    queue->heavy |= bit & if_heavy;
    queue->cells[cell] = (uint8_t)MIN(best, WAITING + weight);
    if (queue->watcher && lighter)
        report_queued(queue->watcher, (Cell)cell, weight, MAX_QUEUE_ORDER - queue->pushes++);
    return true;
}

static ALWAYS_INLINE uint32_t pop_lightest(CellList *stacks, uint64_t *filled) {
    CellList *const stack = &stacks[lowest_bit(*filled)];
    const uint32_t entry = stack->cells[--stack->count];
    *filled &= *filled - (stack->count == 0); /* clears the lowest bit, or none */
    return entry;
}

/* Returns the cell behind the lightest wall, with its own side of that wall opened. It skips the
 * entries of cells that have since joined through a lighter one. Some cell must be waiting. */
static ALWAYS_INLINE Cell weight_queue_join(WeightQueue *queue) {
    uint32_t entry;
    do
        entry = UNLIKELY(!queue->light) ? pop_lightest(queue->stacks + 64, &queue->heavy)
                                        : pop_lightest(queue->stacks, &queue->light);
    while (queue->cells[entry >> ENTRY_SIDE_BITS] < WAITING);
    queue->cells[entry >> ENTRY_SIDE_BITS] = side_bit(entry % (1U << ENTRY_SIDE_BITS));
    return entry >> ENTRY_SIDE_BITS;
}

static inline void weight_queue_free(WeightQueue *queue) {
    for (size_t i = 0; i < WEIGHTS; i++) free(queue->stacks[i].cells);
}

#endif
