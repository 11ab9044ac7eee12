#include "dealer.h"

bool dealer_bfs(Dealer *dealer, BfsQuery search) {
    return distances_bfs(&dealer->distances, &dealer->board->maze, search, dealer->observer,
                         dealer->error);
}

bool dealer_is_free(const Dealer *dealer, Cell cell) {
    const Board *board = dealer->board;
    return !pieces_at(&board->pieces, cell) && cell != board->maze.start &&
           !maze_is_goal(&board->maze, cell);
}

bool dealer_place(Dealer *dealer, Piece piece) {
    return pieces_add(&dealer->board->pieces, &dealer->board->maze, piece, dealer->error);
}

void dealer_set_best(Dealer *dealer, Solution *proof) {
    Board *board = dealer->board;
    route_free(&board->best.route);
    board->best = *proof;
    board->par = (uint32_t)proof->route.length;
    board->planned = true;
    *proof = (Solution){0};
}
