/* Hints. A planner's route is cached for as long as the player follows it. */
#include "internal.h"

#include <mazeplay/engine/rules/plan.h>

void plan_from_best(Game *game) {
    const Route *best = &game->board.best.route;
    Error ignored;
    game->plan.length = 0;
    game->plan_gave_up = game->quick_search_done = game->earlier_search_done = false;
    game->plan_known = game->board.best.verdict == SOLVED;
    for (size_t left = best->length; game->plan_known && left;)
        game->plan_known = route_add(&game->plan, best->moves[--left], &ignored);
}

void plan_follow(Game *game, Direction direction, bool undoing) {
    Route *plan = &game->plan;
    Error ignored;
    game->quick_search_done = game->earlier_search_done = false;
    if (!game->plan_known) return;
    const bool bare = !rules_have(&game->board.rules, RULE_AFFECTS_ROUTE);
    if (plan->length && plan->moves[plan->length - 1] == direction && (bare || !undoing))
        game->plan_known = --plan->length > 0;
    /* In a perfect maze the only way on from a wrong step is the way back. */
    else
        game->plan_known =
            bare && game->board.perfect && route_add(plan, opposite(direction), &ignored);
}

static void set_plan(Game *game, Solution solution, bool valid) {
    route_free(&game->plan);
    game->plan = solution.route;
    route_reverse(&game->plan);
    game->plan_known = valid && game->now.outcome == PLAYING;
    game->plan_gave_up = solution.verdict == GAVE_UP;
}

bool game_is_hopeless(Game *game) {
    Board *board = &game->board;
    if (!board->puzzle || board_cannot_be_won(board) || game->now.outcome != PLAYING) return false;
    if (!game->plan_known && !game->quick_search_done) {
        Solution solution = {0};
        Error ignored;
        const bool ok = board_search_limited(board, game->now, QUICK_SEARCH_POSITIONS, NULL,
                                             &solution, &ignored);
        set_plan(game, solution, ok && solution.verdict != GAVE_UP);
        game->quick_search_done = true;
    }
    return game->plan_known && !game->plan.length && !game->plan_gave_up;
}

bool game_is_walled_in(const Game *game) {
    for (Direction direction = NORTH; direction <= WAIT; direction++) {
        Position next = game->now;
        if (!(board_move(&game->board, &next, direction) & EV_BLOCKED)) return false;
    }
    return true;
}

static bool was_hopeless_earlier(Game *game) {
    if (!game->earlier_search_done) {
        const Position earlier = game->history[game->now.steps - PATIENCE_MOVES].before;
        Solution solution = {0};
        Error ignored;
        game->was_hopeless = board_search_limited(&game->board, earlier, QUICK_SEARCH_POSITIONS,
                                                  NULL, &solution, &ignored) &&
                             solution.verdict != SOLVED;
        game->earlier_search_done = true;
        route_free(&solution.route);
    }
    return game->was_hopeless;
}

bool game_should_warn_hopeless(Game *game) {
    if (game->hopeless_told || game_is_walled_in(game))
        game->hopeless_told = game_is_hopeless(game);
    else if (game->now.steps >= PATIENCE_MOVES)
        game->hopeless_told = game_is_hopeless(game) && was_hopeless_earlier(game);
    return game->hopeless_told;
}

const Route *game_hint(Game *game, const Observer *observer, Error *error) {
    if (game->plan_known && game->now.outcome == PLAYING) return &game->plan;
    Board *board = &game->board;
    Solution solution = {0};
    MultiPass passes;
    const int pass_count =
        1 + board->rules.strength[RULE_KEYS] + (board->item_table ? 0 : (int)board->pieces.count);
    const bool ok = board_plan(board, game->now, multipass_observer(&passes, observer, pass_count),
                               &solution, error);
    set_plan(game, solution, ok);
    return ok ? &game->plan : NULL;
}
