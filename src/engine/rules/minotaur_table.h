/* The minotaur's table, which its moves and the search for a way past it share. */
#ifndef ENGINE_RULES_MINOTAUR_TABLE_H
#define ENGINE_RULES_MINOTAUR_TABLE_H

#include "rule.h"

typedef struct ScreenPos ScreenPos;

typedef struct {
    uint16_t *numbers; /* per cell: the open ones counted from 0, which keeps the tables small */
    uint32_t count;
    ScreenPos *cells;        /* per number: where its way lies in a row */
    uint8_t *directions;     /* a row for each cell of the player's */
    size_t row_bytes, bytes; /* of `ways` */
    int extra_users;         /* boards that use it, besides one */
} MinotaurTable;

/* Takes one that is allocated and all zeros. minotaur_table_free frees it, also after a failure. */
bool minotaur_table_fill(MinotaurTable *chase, const Maze *maze, const Observer *observer,
                         Error *error);
void minotaur_table_free(MinotaurTable *chase);
/* The minotaur's next step on a shortest way to the player, or WAIT if there is none to take. */
unsigned minotaur_direction(const MinotaurTable *chase, Cell player, Cell minotaur);

static inline const MinotaurTable *minotaur_table_of(const Board *board) {
    return board->state[RULE_MINOTAUR];
}

static inline uint32_t minotaur_pair_index(const MinotaurTable *chase, Cell player, Cell minotaur) {
    return chase->numbers[player] * chase->count + chase->numbers[minotaur];
}

/* A slow one rests every second turn, a steady one every third, a fast one every fourth. */
static inline uint32_t minotaur_period(const Board *board) {
    return (uint32_t)board->rules.strength[RULE_MINOTAUR] + 1;
}

#endif
