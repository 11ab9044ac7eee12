/* The minotaur's tables, which its moves and the search for a way past it share. */
#ifndef GAME_CHASE_H
#define GAME_CHASE_H

#include "board.h"

struct Chase {
    uint16_t *numbers; /* per cell: the open ones counted from 0, which keeps the tables small */
    uint32_t count;
    uint8_t *ways;     /* half a byte for each pair of the player's cell and the minotaur's */
    Outlook *outlooks; /* by number */
    size_t bytes;      /* of `ways` */
};

static inline uint32_t chase_pair(const Chase *chase, Cell player, Cell minotaur) {
    return chase->numbers[player] * chase->count + chase->numbers[minotaur];
}

#endif
