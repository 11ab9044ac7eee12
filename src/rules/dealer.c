#include "dealer.h"

bool dealer_survey(Dealer *dealer, Cell from, const Cell *barriers, size_t barrier_count) {
    return distances_survey(&dealer->distances, &dealer->board->maze, from, barriers, barrier_count,
                            dealer->observer, dealer->error);
}

bool dealer_goes_on(const Dealer *dealer, uint32_t count) {
    return !progress_due(count) || report_progress(dealer->observer, 1, 1, dealer->error);
}

bool dealer_is_free(const Dealer *dealer, Cell cell) {
    const Board *board = dealer->board;
    return !pieces_at(&board->pieces, cell) && cell != board->maze.start &&
           !maze_is_goal(&board->maze, cell);
}

bool dealer_place(Dealer *dealer, Piece piece) {
    return pieces_add(&dealer->board->pieces, &dealer->board->maze, piece, dealer->error);
}

bool dealer_hide(Dealer *dealer, Piece piece, uint32_t beyond) {
    const Board *board = dealer->board;
    uint64_t best = 0;
    for (uint32_t i = 0; i < dealer->distances.reached; i++) {
        if (!dealer_goes_on(dealer, i)) return false;
        const Cell cell = dealer->distances.order[i];
        const uint64_t score = (uint64_t)MIN(dealer->remoteness[cell], dealer->length / 3 + 2) *
                               (maze_exit_count(&board->maze, cell) == 1 ? 3U : 1U) *
                               (dealer->distances.steps[cell] >= beyond ? 3U : 1U) *
                               (64 + random_below(&dealer->random, 64));
        if (score <= best || !dealer_is_free(dealer, cell)) continue;
        best = score;
        piece.cell = cell;
    }
    return best ? dealer_place(dealer, piece)
                : fail_as(ERROR_NO_ROOM, dealer->error, "the maze is too small for that many %ss",
                          piece.kind->name);
}

void dealer_keep_proof(Dealer *dealer, Solution *proof) {
    Board *board = dealer->board;
    route_free(&board->best.route);
    board->best = *proof;
    board->par = (uint32_t)proof->route.length;
    board->planned = true;
    *proof = (Solution){0};
}
