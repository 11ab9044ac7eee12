/* Random numbers, by SplitMix64. Codes depend on every bit of its output, so it can never
 * change. */
#ifndef MAZEPLAY_ENGINE_MAZE_RANDOM_H
#define MAZEPLAY_ENGINE_MAZE_RANDOM_H

#include <mazeplay/base.h>

typedef struct {
    uint64_t state;
} Random;

/* SplitMix64's mixing function, which also serves as a hash. */
static inline uint64_t scramble(uint64_t bits) {
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

static inline uint64_t scramble_text(const char *text) {
    uint64_t hash = 0;
    for (; *text; text++) hash = scramble(hash + (uint8_t)*text);
    return hash;
}

static inline Random random_seeded(uint64_t seed) {
    return (Random){scramble(seed)};
}

/* Skips `draws` numbers. The state is a counter, so this takes constant time. */
static inline Random random_after(Random random, uint64_t draws) {
    return (Random){random.state + draws * UINT64_C(0x9e3779b97f4a7c15)};
}

static inline uint64_t random_next(Random *random) {
    *random = random_after(*random, 1);
    return scramble(random->state);
}

enum { RANDOM_BATCH = 64 };
/* Computes the next numbers without advancing the generator. Use random_after to consume them. */
void random_peek_batch(Random random, uint64_t numbers[RANDOM_BATCH]);
/* Draws `count` numbers at once, at most RANDOM_BATCH. Bit i of the result is set if the low 32
 * bits of number i are below `threshold`. */
uint64_t random_coin_flips(Random *random, uint32_t threshold, size_t count);

/* Maps 32 random bits to 0..range-1 without dividing. */
static inline uint32_t scale_below(uint32_t bits, uint32_t range) {
    return (uint32_t)((uint64_t)bits * range >> 32);
}

static inline uint32_t random_below(Random *random, uint32_t range) {
    return scale_below((uint32_t)random_next(random), range);
}

#endif
