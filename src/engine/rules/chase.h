/* The minotaur's table, which its moves and the search for a way past it share. */
#ifndef RULES_CHASE_H
#define RULES_CHASE_H

#include "rule.h"

typedef struct Spot Spot;

typedef struct {
    uint16_t *numbers; /* per cell: the open ones counted from 0, which keeps the tables small */
    uint32_t count;
    Spot *spots;             /* per number: where its way lies in a row */
    uint8_t *ways;           /* a row for each cell of the player's */
    size_t row_bytes, bytes; /* of `ways` */
    int borrowers;           /* boards that use it, besides one */
} Chase;

/* Takes one that is allocated and all zeros. chase_free frees it, also after a failure. */
bool chase_fill(Chase *chase, const Maze *maze, const Observer *observer, Error *error);
void chase_free(Chase *chase);
/* The minotaur's next step on a shortest way to the player, or WAIT if there is none to take. */
unsigned chase_way(const Chase *chase, Cell player, Cell minotaur);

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
