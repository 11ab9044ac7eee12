#include "dealer.h"
#include "motif.h"

#include <stdlib.h>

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

static bool find_route(Dealer *dealer) {
    const Maze *maze = &dealer->board->maze;
    const Distances *distances = &dealer->distances;
    if (!dealer_survey(dealer, maze->start, NULL, 0)) return false;
    uint32_t nearest = 0;
    while (nearest < distances->reached && !maze_is_goal(maze, distances->order[nearest]))
        nearest++;
    if (nearest == distances->reached)
        return fail(dealer->error, "rules need a maze that has a route");
    Cell cell = distances->order[nearest];
    dealer->length = distances->steps[cell];
    dealer->route = allocate(dealer->length + 1, sizeof(Cell), dealer->error);
    dealer->remoteness = allocate(maze->size, sizeof(uint32_t), dealer->error);
    if (!dealer->route || !dealer->remoteness) return false;
    for (uint32_t i = dealer->length; i; i--, cell -= maze->step[distances->ways[cell]]) {
        dealer->route[i] = cell;
        dealer->remoteness[cell] = 1;
    }
    dealer->remoteness[dealer->route[0] = cell] = 1;
    for (uint32_t i = 1; i < distances->reached; i++) {
        if (!dealer_goes_on(dealer, i)) return false;
        cell = distances->order[i];
        if (!dealer->remoteness[cell])
            dealer->remoteness[cell] =
                dealer->remoteness[cell - maze->step[distances->ways[cell]]] + 1;
    }
    return true;
}

int deal_sweeps(const Rules *rules) {
    enum { FOR_A_LAIR = 25 };
    const int stops = 2 * rules->of[RULE_KEYS] + rules->of[RULE_GEMS];
    if (rules_have(rules, RULE_PUZZLE)) return 2;
    return 1 + 3 * stops + (rules->of[RULE_MINOTAUR] ? FOR_A_LAIR : 0);
}

bool board_deal(Board *board, const Observer *observer, Error *error) {
    Dealer dealer = {.board = board,
                     .random = random_seeded(maze_checksum(&board->maze)),
                     .observer = observer,
                     .error = error};
    bool ok = distances_init(&dealer.distances, &board->maze, error) && find_route(&dealer);
    if (board->puzzle) ok = ok && board_compose(board, observer, error);
    for (const Rule *const *rule = board->active; ok && !board->puzzle && *rule; rule++)
        ok = !(*rule)->deal || (*rule)->deal(&dealer);
    distances_free(&dealer.distances);
    free(dealer.route);
    free(dealer.remoteness);
    return ok;
}
