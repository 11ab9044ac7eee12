/* The frontier of Prim's algorithm with weights. There are so few weights that one stack for each
 * replaces a heap, and that they can be read in an animation. */
#ifndef ENGINE_GENERATE_WEIGHT_QUEUE_H
#define ENGINE_GENERATE_WEIGHT_QUEUE_H

#include "generator.h"

#include <stdlib.h>

enum { WEIGHTS = 100, WEIGHT_WORDS = (WEIGHTS + 63) / 64 };

/* A byte of `best` is one of these, or 1 + the weight of the cell's lightest wall so far. */
enum { UNSEEN = 0, IN_MAZE = 0xff };

typedef struct {
    CellList stacks[WEIGHTS];
    uint64_t filled[WEIGHT_WORDS];
    uint8_t *best; /* per cell from `first` on */
    Cell first;
    uint32_t pushes;
} WeightQueue;

/* Whether a wall of that weight would be the lightest so far into a cell that is still out. */
static inline bool weight_queue_wants(const WeightQueue *queue, Cell cell, uint32_t weight) {
    const uint8_t best = queue->best[cell - queue->first];
    return best != IN_MAZE && (best == UNSEEN || best > weight + 1);
}

static ALWAYS_INLINE bool weight_queue_push(WeightQueue *queue, Cell cell, uint32_t weight,
                                            const Observer *watcher, Error *error) {
    if (!cells_add(&queue->stacks[weight], cell, error)) return false;
    queue->filled[weight / 64] |= UINT64_C(1) << weight % 64;
    queue->best[cell - queue->first] = (uint8_t)(weight + 1);
    report_queued(watcher, cell, weight, MAX_QUEUE_ORDER - queue->pushes++);
    return true;
}

/* NO_CELL if the queue is empty. It skips the stale entries of cells that have since joined the
 * maze through a lighter wall. */
static inline Cell weight_queue_pop(WeightQueue *queue) {
    _Static_assert(WEIGHT_WORDS == 2, "it looks in two words");
    while (queue->filled[0] | queue->filled[1]) {
        const uint32_t word = !queue->filled[0],
                       weight = 64 * word + lowest_bit(queue->filled[word]);
        CellList *const stack = &queue->stacks[weight];
        const Cell cell = stack->cells[--stack->count];
        queue->filled[word] ^= (uint64_t)!stack->count << weight % 64;
        if (queue->best[cell - queue->first] != IN_MAZE) return cell;
    }
    return NO_CELL;
}

static inline void weight_queue_free(WeightQueue *queue) {
    for (size_t i = 0; i < WEIGHTS; i++) free(queue->stacks[i].cells);
    free(queue->best);
}

#endif
