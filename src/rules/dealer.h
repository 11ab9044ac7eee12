/* What a rule's dealer is handed, and the helpers that dealers share. Like a generator, none of it
 * can ever change its choices. */
#ifndef RULES_DEALER_H
#define RULES_DEALER_H

#include "rule.h"

struct Dealer {
    Board *board;
    Random random;
    Distances distances;
    Cell *route; /* the cells of a shortest one, from the start */
    uint32_t length;
    uint32_t *remoteness; /* per cell: how far it is out of the way */
    const Observer *observer;
    Error *error;
};

/* Puts the pieces of the active rules on the board, by its maze alone. */
bool board_deal(Board *board, const Observer *observer, Error *error);
/* About how many times that goes over the whole maze. */
int deal_sweeps(const Rules *rules);

bool dealer_survey(Dealer *dealer, Cell from, const Cell *barriers, size_t barrier_count);
/* For a loop over what the last survey reached, which counts as the end of its sweep. */
bool dealer_goes_on(const Dealer *dealer, uint32_t count);
bool dealer_is_free(const Dealer *dealer, Cell cell);
bool dealer_place(Dealer *dealer, Piece piece);
/* On the best free cell that the last survey reached: remote, a dead end, and lucky. Cells that are
 * `beyond` steps or more from its start count extra. */
bool dealer_hide(Dealer *dealer, Piece piece, uint32_t beyond);
/* Takes over a search's proof that the board can be won, as its best route. */
void dealer_keep_proof(Dealer *dealer, Solution *proof);

#endif
