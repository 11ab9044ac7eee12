/* Random numbers, many at a time. A loop of a fixed length is one that compilers vectorise at -O2,
 * but of the vector units on x86 only AVX-512 multiplies 64 bits. So each loop is compiled a second
 * time for that. */
#include <mazeplay/base/bits.h>
#include <mazeplay/maze.h>

#if defined(__x86_64__) && defined(__GNUC__)
#define WIDE __attribute__((target("avx512dq")))
#define HAS_WIDE __builtin_cpu_supports("avx512dq")
#else
#define WIDE
#define HAS_WIDE false
#endif

static ALWAYS_INLINE void foresee(Random random, uint64_t *numbers) {
    for (size_t i = 0; i < HANDFUL; i++) numbers[i] = random_next(&random);
}

WIDE static void foresee_wide(Random random, uint64_t *numbers) {
    foresee(random, numbers);
}

void random_foresee(Random random, uint64_t numbers[HANDFUL]) {
    if (HAS_WIDE) foresee_wide(random, numbers);
    else foresee(random, numbers);
}

static ALWAYS_INLINE uint64_t toss(Random random, uint32_t threshold, size_t count) {
    uint64_t coins = 0;
    for (uint64_t i = 0; i < count; i++)
        coins |= (uint64_t)((random_next(&random) & UINT32_MAX) < threshold) << i;
    return coins;
}

WIDE static uint64_t toss_wide(Random random, uint32_t threshold) {
    return toss(random, threshold, HANDFUL);
}

uint64_t random_coins(Random *random, uint32_t threshold, size_t count) {
    const Random first = *random;
    *random = random_after(first, count);
    return count > HANDFUL / 4 && HAS_WIDE ? toss_wide(first, threshold) & low_bits(count)
                                           : toss(first, threshold, count);
}
