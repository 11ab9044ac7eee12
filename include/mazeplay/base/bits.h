/* Bit and byte operations on 64-bit words. The results do not depend on the machine's byte
 * order. */
#ifndef MAZEPLAY_BASE_BITS_H
#define MAZEPLAY_BASE_BITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* A mask of the lowest `count` bits. */
static inline uint64_t low_bits(size_t count) {
    return count < 64 ? (UINT64_C(1) << count) - 1 : UINT64_MAX;
}

/* The index of the lowest set bit. `bits` must not be 0. */
static inline uint32_t lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return (uint32_t)__builtin_ctzll(bits);
#else
    uint32_t number = 0;
    while (!(bits >> number & 1)) number++;
    return number;
#endif
}

static inline int bit_count(uint64_t bits) {
    int count = 0;
    for (; bits; bits &= bits - 1) count++;
    return count;
}

static inline bool has_several_bits(uint64_t bits) {
    return bits & (bits - 1);
}

#define REPEAT_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

static inline uint64_t load_le64(const uint8_t *bytes) {
    uint64_t word = 0;
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    memcpy(&word, bytes, sizeof word);
#else
    for (int i = 0; i < 8; i++) word |= (uint64_t)bytes[i] << 8 * i;
#endif
    return word;
}

static inline void store_le64(uint8_t *bytes, uint64_t word) {
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    memcpy(bytes, &word, sizeof word);
#else
    for (int i = 0; i < 8; i++) bytes[i] = (uint8_t)(word >> 8 * i);
#endif
}

static inline int zero_byte_count(uint64_t word) {
    const uint64_t low = REPEAT_BYTE(0x7f), zeros = ~(((word & low) + low) | word | low) >> 7;
    return (int)(zeros * REPEAT_BYTE(1) >> 56);
}

/* Bit i becomes byte i, as 0 or 1. */
static inline uint64_t bits_to_bytes(uint8_t bits) {
    const uint64_t one_each = REPEAT_BYTE(bits) & UINT64_C(0x8040201008040201);
    return (one_each + REPEAT_BYTE(0x7f)) >> 7 & REPEAT_BYTE(1);
}

#endif
