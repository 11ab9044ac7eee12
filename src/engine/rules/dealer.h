/* The state of a deal, and the helpers that the rules' dealers share. All of it is frozen: no
 * choice that it makes may ever change. */
#ifndef ENGINE_RULES_DEALER_H
#define ENGINE_RULES_DEALER_H

#include "rule.h"

struct Dealer {
    Board *board;
    Random random;
    Distances distances; /* unused in a perfect maze, where the board's tree serves */
    BfsRanks bfs_ranks;
    Cell *route; /* the cells of a shortest route, from the start */
    uint32_t route_length;
    /* Per cell, or in a perfect maze per preorder number: 1 + its steps from the route. It is
     * lowered near items that were placed with `spread_out`. */
    uint32_t *remoteness;
    const Observer *observer;
    Error *error;
};

/* Fills in `distances`. */
bool dealer_bfs(Dealer *dealer, BfsQuery search);
/* For loops over all cells, so that the user can stop the deal. It reports the present pass as
 * complete. */
static inline bool dealer_check_progress(const Dealer *dealer, uint32_t count) {
    return !progress_due(count) || report_progress(dealer->observer, 1, 1, dealer->error);
}
bool dealer_is_free(const Dealer *dealer, Cell cell);
bool dealer_place(Dealer *dealer, Piece piece);

typedef struct {
    BfsQuery search;      /* the cells to choose from; any barriers are in route order */
    uint32_t bonus_steps; /* cells at least this many steps from `search.from` get a bonus */
    /* Caps each cell's remoteness at about half its steps from `search.from`, for this item and all
     * later ones. */
    bool spread_out;
} ItemPlacement;

/* Places a key or gem on the free cell that scores best by remoteness, being a dead end, and
 * luck. */
bool dealer_place_item(Dealer *dealer, Piece piece, ItemPlacement placement);
/* Makes a winning route the board's best route and par. It takes the route over. */
void dealer_set_best(Dealer *dealer, Solution *proof);

#endif
