/* Chooses the planner for a board's rules, and finds par. */
#include "planners.h"

static bool plan_bare(Board *board, Position from, const Observer *observer, Solution *solution,
                      Error *error) {
    return solve(SHORTEST_ROUTE, &board->maze, from.player, observer, solution, error);
}

static bool plan_shifting_default(Board *board, Position from, const Observer *observer,
                                  Solution *solution, Error *error) {
    enum { TURNS_PER_CELL = 40 };
    return plan_shifting(board, from, TURNS_PER_CELL, observer, solution, error);
}

static bool plan_minotaur_default(Board *board, Position from, const Observer *observer,
                                  Solution *solution, Error *error) {
    enum { MAX_NODES = 1 << 20 };
    return plan_minotaur(board, from, MAX_NODES, observer, solution, error);
}

/* The first planner that knows all active RULE_AFFECTS_ROUTE rules is used. */
enum { ITEMS = 1 << RULE_KEYS | 1 << RULE_GEMS };
static const struct {
    unsigned known_rules;
    Planner *plan;
} FAST_PATHS[] = {{0, plan_bare},
                  {ITEMS, plan_items},
                  {ITEMS | 1 << RULE_SHIFT, plan_shifting_default},
                  {ITEMS | 1 << RULE_MINOTAUR, plan_minotaur_default}};

static Planner *fast_path(const Rules *rules) {
    unsigned needed = 0;
    for (unsigned id = 0; id < RULE_COUNT; id++)
        if (rules->strength[id] && RULES[id]->traits & RULE_AFFECTS_ROUTE) needed |= 1U << id;
    for (size_t i = 0; i < COUNT(FAST_PATHS); i++)
        if (!(needed & ~FAST_PATHS[i].known_rules)) return FAST_PATHS[i].plan;
    return NULL;
}

bool board_plan(Board *board, Position from, const Observer *observer, Solution *solution,
                Error *error) {
    Planner *const fast = from.outcome == PLAYING ? fast_path(&board->rules) : NULL;
    if (fast && !fast(board, from, observer, solution, error)) return false;
    if (fast && solution->verdict != GAVE_UP) return true;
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

bool board_find_best(Board *board, const Observer *observer, Error *error) {
    if (board->planned) return true;
    const uint32_t turn = board->turn;
    Position position = board_start(board);
    Solution best = {.verdict = SOLVED, .visited = 1};
    Error ignored;
    bool ok = true;
    board_rewind(board, 0);
    while (ok && best.verdict == SOLVED && position.outcome == PLAYING)
        ok = add_leg(board, &position, observer, &best, error);
    best.goal = position.player;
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
