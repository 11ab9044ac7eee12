/* Chooses the planner for a board's rules, and finds par. */
#include "planners.h"

/* The budgets for hints and par. The dealers have their own. */
enum { SHIFT_TURNS_PER_CELL = 40, MINOTAUR_NODES = 1 << 20 };

/* Whether plan_fast knows every active rule that affects the route. */
static bool has_fast_path(const Rules *rules) {
    const unsigned known = 1 << RULE_KEYS | 1 << RULE_GEMS | 1 << RULE_SHIFT | 1 << RULE_MINOTAUR;
    for (unsigned id = 0; id < RULE_COUNT; id++)
        if (rules->strength[id] && RULES[id]->traits & RULE_AFFECTS_ROUTE && !(known >> id & 1))
            return false;
    return true;
}

/* No board has both shifting walls and the minotaur. */
static bool plan_fast(Board *board, Position from, const Observer *observer, Solution *solution,
                      Error *error) {
    if (board->rules.strength[RULE_SHIFT])
        return plan_shifting(board, from, SHIFT_TURNS_PER_CELL, observer, solution, error);
    if (board->rules.strength[RULE_MINOTAUR])
        return plan_minotaur(board, from, MINOTAUR_NODES, observer, solution, error);
    if (item_count(&board->rules)) return plan_items(board, from, observer, solution, error);
    return solve(SHORTEST_ROUTE, &board->maze, from.player, observer, solution, error);
}

bool board_plan(Board *board, Position from, const Observer *observer, Solution *solution,
                Error *error) {
    if (from.outcome == PLAYING && has_fast_path(&board->rules)) {
        if (!plan_fast(board, from, observer, solution, error)) return false;
        if (solution->verdict != GAVE_UP) return true;
    }
    /* The general search stores each position only once, so it may succeed where a fast path gave
     * up. */
    solution->verdict = NO_ROUTE;
    return board_search(board, from, observer, solution, error);
}

static bool add_leg(Board *board, Position *position, const Observer *observer, Solution *whole,
                    Error *error) {
    Solution leg = {0};
    bool ok = board_plan(board, *position, observer, &leg, error);
    whole->verdict = leg.verdict;
    whole->visited = MAX(whole->visited, leg.visited);
    for (size_t i = 0; ok && i < leg.route.length; i++) {
        board_move(board, position, leg.route.moves[i]);
        ok = route_add(&whole->route, leg.route.moves[i], error) &&
             board_set_turn(board, position->steps, error);
    }
    route_free(&leg.route);
    return ok;
}

bool board_plan_to_win(Board *board, Position from, const Observer *observer, Solution *solution,
                       Error *error) {
    Position position = from;
    bool ok = true;
    solution->verdict = from.outcome == PLAYING || from.outcome == WON ? SOLVED : NO_ROUTE;
    solution->visited = 1;
    while (ok && solution->verdict == SOLVED && position.outcome == PLAYING)
        ok = add_leg(board, &position, observer, solution, error);
    solution->goal = position.player;
    board_rewind(board, from.steps);
    return ok;
}

bool board_find_best(Board *board, const Observer *observer, Error *error) {
    if (board->planned) return true;
    const uint32_t turn = board->turn;
    Solution best = {0};
    Error ignored;
    board_rewind(board, 0);
    const bool ok = board_plan_to_win(board, board_start(board), observer, &best, error);
    if (!board_set_turn(board, turn, ok ? error : &ignored) || !ok) {
        route_free(&best.route);
        return false;
    }
    board->best = best;
    board->planned = true;
    if (best.verdict != GAVE_UP)
        board->par = best.verdict == SOLVED ? (uint32_t)best.route.length : NO_PAR;
    return true;
}
