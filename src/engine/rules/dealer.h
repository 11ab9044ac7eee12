/* What a rule's dealer is handed, and the helpers that dealers share. Like a generator, none of it
 * can ever change its choices. */
#ifndef ENGINE_RULES_DEALER_H
#define ENGINE_RULES_DEALER_H

#include "rule.h"

struct Dealer {
    Board *board;
    Random random;
    Distances distances; /* only where there may be loops; a perfect maze has its tree */
    BfsRanks ripple;
    Cell *route; /* the cells of a shortest one, from the start */
    uint32_t route_length;
    uint32_t *remoteness; /* how far out of the way each cell is; in a tree, by its number */
    const Observer *observer;
    Error *error;
};

bool dealer_bfs(Dealer *dealer, BfsQuery reach);
/* For a loop over what the last survey reached, which counts as the end of its sweep. */
static inline bool dealer_check_progress(const Dealer *dealer, uint32_t count) {
    return !progress_due(count) || report_progress(dealer->observer, 1, 1, dealer->error);
}
bool dealer_is_free(const Dealer *dealer, Cell cell);
bool dealer_place(Dealer *dealer, Piece piece);

typedef struct {
    BfsQuery reach;       /* any barriers lie in order along the route from the start */
    uint32_t bonus_steps; /* cells that are this many steps off or more count extra */
    bool spread_out;      /* from now on, no cell is more remote than half its steps from there */
} ItemPlacement;

/* On the best free cell within reach: remote, a dead end, and lucky. */
bool dealer_place_item(Dealer *dealer, Piece piece, ItemPlacement hiding);
/* Takes over a search's proof that the board can be won, as its best route. */
void dealer_set_best(Dealer *dealer, Solution *proof);

#endif
