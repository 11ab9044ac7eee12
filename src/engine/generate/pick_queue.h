/* The random picks of growing tree. In a large maze a random entry of its list misses the cache
 * twice, in the list and then in the grid. So it is picked some turns early, and both can be
 * prefetched in the meantime. */
#ifndef ENGINE_GENERATE_PICK_QUEUE_H
#define ENGINE_GENERATE_PICK_QUEUE_H

#include "generator.h"

/* Of every hundred turns, the first `river` take the newest cell, which makes winding passages. The
 * rest alternate between the newest and a random cell; that mix leaves more short dead ends than
 * random picks alone. The processor can predict this fixed pattern, unlike a coin flip. */
enum { TURNS = 100 };

enum { PICKS_AHEAD = 16, SHORT_LIST = 64 };

typedef struct {
    uint32_t indexes[PICKS_AHEAD];
    size_t turn;
    Cell soon; /* one that a later pick will probably give */
} PickQueue;

/* Returns an index into the list, using the upper 32 of the random bits. */
static ALWAYS_INLINE size_t next_pick(PickQueue *picks, const Cell *list, size_t size,
                                      uint64_t bits) {
    uint32_t *const slot = &picks->indexes[picks->turn++ % PICKS_AHEAD];
    const uint32_t due = *slot,
                   halfway = picks->indexes[(picks->turn + PICKS_AHEAD / 2) % PICKS_AHEAD];
    *slot = scale_below((uint32_t)(bits >> 32), (uint32_t)size);
    PREFETCH(list + *slot);
    if (UNLIKELY(size < SHORT_LIST || MAX(due, halfway) >= size)) return *slot;
    picks->soon = list[halfway];
    return due;
}

#endif
