/* Chooses the cell for a key or a gem. Each cell gets a score, which includes the random number at
 * its breadth-first rank. The best score wins, and of equal scores the lowest rank. A perfect maze
 * takes the ranks from its tree, which gives the same result without a search. */
#include "dealer.h"

enum { BONUS = 3, MIN_LUCK = 64, MAX_FACTOR = BONUS * BONUS * (2 * MIN_LUCK - 1) };

typedef struct {
    const Dealer *dealer;
    ItemPlacement placement;
    uint64_t score;
    uint32_t rank;
    uint32_t min_remoteness; /* a less remote cell would lose even with MAX_FACTOR */
    Cell cell;
} BestCell;

static void score_cell(BestCell *best, Cell cell, uint32_t remoteness, uint32_t steps,
                       uint32_t rank) {
    const Dealer *dealer = best->dealer;
    Random luck = random_after(dealer->random, rank);
    const uint64_t score =
        (uint64_t)MIN(remoteness, dealer->route_length / 3 + 2) *
        (1U + (BONUS - 1U) * (maze_exit_count(&dealer->board->maze, cell) == 1)) *
        (steps >= best->placement.bonus_steps ? BONUS : 1U) *
        (MIN_LUCK + random_below(&luck, MIN_LUCK));
    if (score < best->score || (score == best->score && rank >= best->rank) ||
        !dealer_is_free(dealer, cell))
        return;
    best->score = score;
    best->rank = rank;
    best->cell = cell;
    best->min_remoteness = (uint32_t)(score / MAX_FACTOR);
}

/* A cell's remoteness is capped at half its steps plus this. */
static uint32_t remoteness_slack(const BestCell *best) {
    return best->placement.spread_out ? 1 : UINT32_MAX / 2;
}

static inline void visit_cell(BestCell *best, uint32_t *remoteness, uint32_t slack,
                              const Cell *cell, uint32_t steps, uint32_t rank) {
    *remoteness = MIN(*remoteness, steps / 2 + slack);
    if (UNLIKELY(*remoteness >= best->min_remoteness))
        score_cell(best, *cell, *remoteness, steps, rank);
}

static bool visit_by_bfs(Dealer *dealer, BestCell *best) {
    const Distances *distances = &dealer->distances;
    if (!dealer_bfs(dealer, best->placement.search)) return false;
    for (uint32_t rank = 0; rank < distances->reached; rank++) {
        const Cell cell = distances->order[rank];
        if (!dealer_check_progress(dealer, rank)) return false;
        visit_cell(best, &dealer->remoteness[cell], remoteness_slack(best), &cell,
                   distances->steps[cell], rank);
    }
    dealer->random = random_after(dealer->random, distances->reached);
    return true;
}

/* The barriers lie along one route, so in a tree the first one cuts off all the others. */
static bool visit_by_tree(Dealer *dealer, BestCell *best) {
    const BfsQuery search = best->placement.search;
    const Tree *tree = &dealer->board->tree;
    const BfsRanks *bfs = &dealer->bfs_ranks;
    if (!report_progress(dealer->observer, 0, 1, dealer->error) ||
        !tree_bfs_ranks(tree, search.from, search.barrier_count ? *search.barriers : NO_CELL,
                        &dealer->bfs_ranks, dealer->error))
        return false;
    const uint32_t *const depths = tree->depths, *const cells = tree->cells;
    uint32_t *const ranks = bfs->next_rank, *const remoteness = dealer->remoteness;
    const uint32_t slack = remoteness_slack(best);
    for (size_t i = 0; i < bfs->count; i++) {
        const PreorderRange range = bfs->ranges[i];
        for (uint32_t number = range.first; number < range.end; number++) {
            const uint32_t steps = depths[number] + range.offset;
            if (!dealer_check_progress(dealer, number)) return false;
            visit_cell(best, &remoteness[number], slack, &cells[number], steps, ranks[steps]++);
        }
    }
    dealer->random = random_after(dealer->random, bfs->reached);
    return true;
}

bool dealer_place_item(Dealer *dealer, Piece piece, ItemPlacement placement) {
    BestCell best = {.dealer = dealer, .placement = placement};
    if (!(dealer->board->perfect ? visit_by_tree : visit_by_bfs)(dealer, &best)) return false;
    piece.cell = best.cell;
    return best.score ? dealer_place(dealer, piece)
                      : fail_as(ERROR_UNSUITABLE, dealer->error,
                                "the maze is too small for that many %ss", piece.kind->name);
}
