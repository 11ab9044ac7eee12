/* The minotaur's next step for every pair of its cell and the player's. Its moves and the planner
 * both read this table. */
#ifndef ENGINE_RULES_MINOTAUR_TABLE_H
#define ENGINE_RULES_MINOTAUR_TABLE_H

#include "rule.h"

typedef struct TableCell TableCell;

typedef struct {
    uint16_t *numbers; /* per cell: its index among the open cells, which keeps the table small */
    uint32_t count;
    TableCell *cells;        /* per number: where that cell's direction is stored in a row */
    uint8_t *directions;     /* a row of packed bits for each cell that the player may be on */
    size_t row_bytes, bytes; /* of `directions` */
    int extra_users;         /* how many boards share it, besides the first */
} MinotaurTable;

/* The rule's hooks for its part of Board.state. */
bool minotaur_table_prepare(Board *board, const Observer *observer, Error *error);
void *minotaur_table_share(void *state);
void minotaur_table_release(void *state);
/* The minotaur's next step on a shortest way to the player, or WAIT if there is none to take. */
unsigned minotaur_direction(const MinotaurTable *table, Cell player, Cell minotaur);

static inline const MinotaurTable *minotaur_table_of(const Board *board) {
    return board->state[RULE_MINOTAUR];
}

/* A slow minotaur rests every second turn, a steady one every third, a fast one every fourth. */
static inline uint32_t minotaur_period(const Board *board) {
    return (uint32_t)board->rules.strength[RULE_MINOTAUR] + 1;
}

#endif
