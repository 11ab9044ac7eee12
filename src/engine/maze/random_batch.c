/* Random numbers, many at a time. A loop of a fixed length is one that compilers vectorise at -O2,
 * but the vectors that every x86 has are too narrow to gain by. So each loop is compiled again for
 * AVX2, and for AVX-512, which alone multiplies 64 bits in one instruction. */
#include <mazeplay/base/bits.h>
#include <mazeplay/engine/maze.h>

#if defined(__x86_64__) && defined(__GNUC__)
#define FOR_UNIT(name) __attribute__((target(name)))
#define HAS_UNIT(name) __builtin_cpu_supports(name)
#else
#define FOR_UNIT(name)
#define HAS_UNIT(name) false
#endif

static ALWAYS_INLINE void foresee(Random random, uint64_t *numbers) {
    for (size_t i = 0; i < RANDOM_BATCH; i++) numbers[i] = random_next(&random);
}

FOR_UNIT("avx2") static void foresee_by_four(Random random, uint64_t *numbers) {
    foresee(random, numbers);
}

FOR_UNIT("avx512dq") static void foresee_by_eight(Random random, uint64_t *numbers) {
    foresee(random, numbers);
}

void random_peek_batch(Random random, uint64_t numbers[RANDOM_BATCH]) {
    if (HAS_UNIT("avx512dq")) foresee_by_eight(random, numbers);
    else if (HAS_UNIT("avx2")) foresee_by_four(random, numbers);
    else foresee(random, numbers);
}

static ALWAYS_INLINE uint64_t toss(Random random, uint32_t threshold, size_t count) {
    uint64_t coins = 0;
    for (uint64_t i = 0; i < count; i++)
        coins |= (uint64_t)((random_next(&random) & UINT32_MAX) < threshold) << i;
    return coins;
}

FOR_UNIT("avx2") static uint64_t toss_by_four(Random random, uint32_t threshold) {
    return toss(random, threshold, RANDOM_BATCH);
}

FOR_UNIT("avx512dq") static uint64_t toss_by_eight(Random random, uint32_t threshold) {
    return toss(random, threshold, RANDOM_BATCH);
}

uint64_t random_coin_flips(Random *random, uint32_t threshold, size_t count) {
    const Random first = *random;
    *random = random_after(first, count);
    if (count > RANDOM_BATCH / 4 && HAS_UNIT("avx512dq"))
        return toss_by_eight(first, threshold) & low_bits(count);
    if (count > RANDOM_BATCH / 2 && HAS_UNIT("avx2"))
        return toss_by_four(first, threshold) & low_bits(count);
    return toss(first, threshold, count);
}
