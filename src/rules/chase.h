/* The minotaur's table, which its moves and the search for a way past it share. */
#ifndef RULES_CHASE_H
#define RULES_CHASE_H

#include "rule.h"

typedef struct {
    uint16_t *numbers; /* per cell: the open ones counted from 0, which keeps the tables small */
    uint32_t count;
    /* Three bits for each pair of the player's cell and the minotaur's: the direction that leads
     * away from the player, XOR WAIT, so that with no way between them it stays where it is. */
    uint8_t *ways;
    size_t bytes;  /* of `ways` */
    int borrowers; /* boards that use it, besides one */
} Chase;

static inline const Chase *chase_of(const Board *board) {
    return board->state[RULE_MINOTAUR];
}

static inline uint32_t chase_pair(const Chase *chase, Cell player, Cell minotaur) {
    return chase->numbers[player] * chase->count + chase->numbers[minotaur];
}

/* A slow one rests every second turn, a steady one every third, a fast one every fourth. */
static inline uint32_t chase_period(const Board *board) {
    return (uint32_t)board->rules.of[RULE_MINOTAUR] + 1;
}

#endif
