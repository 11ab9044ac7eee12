/* How a rule takes part in composing a puzzle, and the tools for that. A composer makes one small
 * change at a time, and takes it back unless the board is then as good. A change that does nothing
 * is no harm. Like a generator, none of this can ever change its choices. */
#ifndef RULES_MOTIF_H
#define RULES_MOTIF_H

#include "rule.h"

typedef struct {
    Board *board;
    Random random;
    uint32_t effort; /* spent so far, in the time that a search takes for a position */
    bool tree;       /* the rules want no loops, so those that a piece makes are closed again */
    /* The best route so far, cell by cell, with how things stood before each move. */
    Position *trail;
    size_t trail_length, trail_capacity;
    uint8_t *tread; /* per cell: how often the plain walker comes there */
    uint32_t *sets; /* per cell, for mending */
} Easel;

struct Motif {
    int openness; /* the percentage of the inner walls that it wants taken out first */
    /* How many times `add` is to succeed. NULL where the strength is that count. */
    int (*lots)(int strength, uint32_t cells);
    /* Both return false if they found nothing to do. `lot` counts from 0. */
    bool (*add)(Easel *easel, int lot);
    bool (*alter)(Easel *easel);
    Events use; /* of a move in which one of its pieces plays a part; 0 for passing a barrier */
};

/* The board is the maze as it was made, with no pieces. Leaves the best route in it. */
bool board_compose(Board *board, const Observer *observer, Error *error);

static inline uint32_t easel_below(Easel *easel, uint32_t range) {
    return random_below(&easel->random, range);
}

static inline Direction easel_side(Easel *easel) {
    return (Direction)easel_below(easel, FLAT_DIRECTIONS);
}

/* Each of these four may give a cell that is solid or taken. */
Cell easel_anywhere(Easel *easel);
/* If one is soon found. */
Cell easel_dead_end(Easel *easel);
/* With two exits, if one is soon found. */
Position easel_on_route(Easel *easel, bool in_corridor);
Cell easel_near(Easel *easel, Cell cell, int reach);

/* No piece, no end and no stairs. A barrier also keeps clear of what carries a move. */
bool easel_is_free(const Easel *easel, Cell cell, const PieceKind *kind);
bool easel_put(Easel *easel, const PieceKind *kind, int id, Cell cell);
/* NULL if there is none of that kind. */
Piece *easel_pick(Easel *easel, const PieceKind *kind);
/* `piece` may be NULL. */
bool easel_move(Easel *easel, const Piece *piece, Cell to);
/* Moves one of that kind to a dead end. */
bool easel_hide(Easel *easel, const PieceKind *kind);

/* In a tile maze it is the tile on that side that changes. The border stays. */
bool easel_open(Easel *easel, Cell cell, Direction side);
/* Opens walls until all is joined, by passages, bridges and portals. With `prune` it also closes
 * loops. */
void easel_mend(Easel *easel, bool prune);
/* Opens that side if it is closed, and else closes it and mends the maze. What a bridge needs stays
 * open. */
bool easel_toggle(Easel *easel, Cell cell, Direction side);

#endif
