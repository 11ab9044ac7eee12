/* Chooses the planner, and keeps its plan for as long as the player follows it. */
#include "board.h"

#include <mazeplay/solve.h>

bool board_plan(Board *board, Position from, const Observer *observer, Route *route, Error *error) {
    if (from.outcome != PLAYING) return true;
    if (board->shift) return plan_shift(board, from, observer, route, error);
    if (board->chase) return plan_chase(board, from, observer, route, error);
    if (board->tour) return plan_tour(board, from, observer, route, error);
    Solution solution;
    if (!solve(SHORTEST_ROUTE, &board->maze, from.player, observer, &solution, error)) return false;
    route_free(route);
    *route = solution.route;
    return true;
}

void plan_follow(Game *game, Direction direction, bool undoing) {
    const Board *board = &game->board;
    Route *plan = &game->plan;
    const bool bare = !board->tour && !board->shift;
    Error ignored;
    if (!game->plan_known) return;
    if (plan->length && plan->moves[plan->length - 1] == direction && (bare || !undoing))
        game->plan_known = --plan->length > 0;
    /* In a perfect maze the only way on from a wrong step is the way back. */
    else
        game->plan_known = bare && board->perfect && route_add(plan, opposite(direction), &ignored);
}

const Route *game_hint(Game *game, const Observer *observer, Error *error) {
    if (!game->plan_known || game->now.outcome != PLAYING) {
        Sweeps sweeps;
        game->plan.length = 0;
        if (!board_plan(&game->board, game->now,
                        sweeps_observer(&sweeps, observer, 1 + game->board.rules.keys), &game->plan,
                        error))
            return NULL;
        route_reverse(&game->plan);
        game->plan_known = game->now.outcome == PLAYING;
    }
    return &game->plan;
}

bool game_best_route(Game *game, const Observer *observer, Route *route, Error *error) {
    Board *board = &game->board;
    Position position = board_start(board);
    Route leg = {0};
    bool ok;
    do {
        leg.length = 0;
        ok = board_plan(board, position, observer, &leg, error);
        for (size_t i = 0; ok && i < leg.length; i++) {
            ok = route_add(route, leg.moves[i], error);
            board_move(board, &position, leg.moves[i]);
        }
    } while (ok && leg.length && board->tour && !board->chase);
    route_free(&leg);
    return ok && shift_to_turn(board, game->now.steps, error);
}
