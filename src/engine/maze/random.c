/* Computes random numbers in batches. Compilers vectorise a loop of fixed length at -O2, but the
 * vectors of baseline x86-64 are too narrow to help. So each loop is also compiled for AVX2 and for
 * AVX-512, which is the only one with a 64-bit vector multiplication, and chosen at run time. */
#include <mazeplay/base/bits.h>
#include <mazeplay/engine/maze/random.h>

#if defined(__x86_64__) && defined(__GNUC__)
#define TARGET(name) __attribute__((target(name)))
#define CPU_SUPPORTS(name) __builtin_cpu_supports(name)
#else
#define TARGET(name)
#define CPU_SUPPORTS(name) false
#endif

static ALWAYS_INLINE void peek(Random random, uint64_t *numbers) {
    for (size_t i = 0; i < RANDOM_BATCH; i++) numbers[i] = random_next(&random);
}

TARGET("avx2") static void peek_avx2(Random random, uint64_t *numbers) {
    peek(random, numbers);
}

TARGET("avx512dq") static void peek_avx512(Random random, uint64_t *numbers) {
    peek(random, numbers);
}

void random_peek_batch(Random random, uint64_t numbers[RANDOM_BATCH]) {
    if (CPU_SUPPORTS("avx512dq")) peek_avx512(random, numbers);
    else if (CPU_SUPPORTS("avx2")) peek_avx2(random, numbers);
    else peek(random, numbers);
}

static ALWAYS_INLINE uint64_t flip(Random random, uint32_t threshold, size_t count) {
    uint64_t coins = 0;
    for (uint64_t i = 0; i < count; i++)
        coins |= (uint64_t)((random_next(&random) & UINT32_MAX) < threshold) << i;
    return coins;
}

TARGET("avx2") static uint64_t flip_avx2(Random random, uint32_t threshold) {
    return flip(random, threshold, RANDOM_BATCH);
}

TARGET("avx512dq") static uint64_t flip_avx512(Random random, uint32_t threshold) {
    return flip(random, threshold, RANDOM_BATCH);
}

uint64_t random_coin_flips(Random *random, uint32_t threshold, size_t count) {
    const Random first = *random;
    *random = random_after(first, count);
    if (count > RANDOM_BATCH / 4 && CPU_SUPPORTS("avx512dq"))
        return flip_avx512(first, threshold) & low_bits(count);
    if (count > RANDOM_BATCH / 2 && CPU_SUPPORTS("avx2"))
        return flip_avx2(first, threshold) & low_bits(count);
    return flip(first, threshold, count);
}
