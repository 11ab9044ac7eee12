/* Where a key or a gem is hidden. Each cell has the random number of its rank in a survey, and the
 * first of those with the best score wins. */
#include "dealer.h"

enum { BONUS = 3, LEAST_LUCK = 64, MOST_FACTOR = BONUS * BONUS * (2 * LEAST_LUCK - 1) };

typedef struct {
    const Dealer *dealer;
    ItemPlacement hiding;
    uint64_t best;
    uint32_t rank;
    uint32_t least; /* a cell that is less remote would lose with the best of everything else */
    Cell cell;
} Contest;

static void judge(Contest *contest, Cell cell, uint32_t remoteness, uint32_t steps, uint32_t rank) {
    const Dealer *dealer = contest->dealer;
    Random luck = random_after(dealer->random, rank);
    const uint64_t score =
        (uint64_t)MIN(remoteness, dealer->route_length / 3 + 2) *
        (1U + (BONUS - 1U) * (maze_exit_count(&dealer->board->maze, cell) == 1)) *
        (steps >= contest->hiding.bonus_steps ? BONUS : 1U) *
        (LEAST_LUCK + random_below(&luck, LEAST_LUCK));
    if (score < contest->best || (score == contest->best && rank >= contest->rank) ||
        !dealer_is_free(dealer, cell))
        return;
    contest->best = score;
    contest->rank = rank;
    contest->cell = cell;
    contest->least = (uint32_t)(score / MOST_FACTOR);
}

/* What a cell's remoteness may exceed half its steps by. */
static uint32_t apart_of(const Contest *contest) {
    return contest->hiding.spread_out ? 1 : UINT32_MAX / 2;
}

static inline void enter(Contest *contest, uint32_t *remoteness, uint32_t apart, const Cell *cell,
                         uint32_t steps, uint32_t rank) {
    *remoteness = MIN(*remoteness, steps / 2 + apart);
    if (UNLIKELY(*remoteness >= contest->least)) judge(contest, *cell, *remoteness, steps, rank);
}

static bool enter_surveyed(Dealer *dealer, Contest *contest) {
    const Distances *distances = &dealer->distances;
    if (!dealer_bfs(dealer, contest->hiding.reach)) return false;
    for (uint32_t rank = 0; rank < distances->reached; rank++) {
        const Cell cell = distances->order[rank];
        if (!dealer_check_progress(dealer, rank)) return false;
        enter(contest, &dealer->remoteness[cell], apart_of(contest), &cell, distances->steps[cell],
              rank);
    }
    dealer->random = random_after(dealer->random, distances->reached);
    return true;
}

/* The barriers lie along one route, so in a tree the others are behind the first. */
static bool enter_tree(Dealer *dealer, Contest *contest) {
    const BfsQuery reach = contest->hiding.reach;
    const Tree *tree = &dealer->board->tree;
    const BfsRanks *bfs = &dealer->ripple;
    if (!report_progress(dealer->observer, 0, 1, dealer->error) ||
        !tree_bfs_ranks(tree, reach.from, reach.barrier_count ? *reach.barriers : NO_CELL,
                        &dealer->ripple, dealer->error))
        return false;
    const uint32_t *const depths = tree->depths, *const cells = tree->cells;
    uint32_t *const ranks = bfs->next_rank, *const remoteness = dealer->remoteness;
    const uint32_t apart = apart_of(contest);
    for (size_t i = 0; i < bfs->count; i++) {
        const PreorderRange sector = bfs->ranges[i];
        for (uint32_t number = sector.first; number < sector.end; number++) {
            const uint32_t steps = depths[number] + sector.offset;
            if (!dealer_check_progress(dealer, number)) return false;
            enter(contest, &remoteness[number], apart, &cells[number], steps, ranks[steps]++);
        }
    }
    dealer->random = random_after(dealer->random, bfs->reached);
    return true;
}

bool dealer_place_item(Dealer *dealer, Piece piece, ItemPlacement hiding) {
    Contest contest = {.dealer = dealer, .hiding = hiding};
    if (!(dealer->board->perfect ? enter_tree : enter_surveyed)(dealer, &contest)) return false;
    piece.cell = contest.cell;
    return contest.best ? dealer_place(dealer, piece)
                        : fail_as(ERROR_NOT_FOUND, dealer->error,
                                  "the maze is too small for that many %ss", piece.kind->name);
}
