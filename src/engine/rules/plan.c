/* Chooses the planner. */
#include "planners.h"

static bool plan_bare(Board *board, Position from, const Observer *observer, Solution *solution,
                      Error *error) {
    return solve(SHORTEST_ROUTE, &board->maze, from.player, observer, solution, error);
}

static bool plan_shift(Board *board, Position from, const Observer *observer, Solution *solution,
                       Error *error) {
    enum { PATIENCE = 40 };
    return plan_shifting(board, from, PATIENCE, observer, solution, error);
}

static bool plan_chase(Board *board, Position from, const Observer *observer, Solution *solution,
                       Error *error) {
    enum { MOST_NODES = 1 << 20 };
    return plan_minotaur(board, from, MOST_NODES, observer, solution, error);
}

/* The first that knows every rule that steers is taken. */
enum { ITEMS = 1 << RULE_KEYS | 1 << RULE_GEMS };
static const struct {
    unsigned knows;
    Planner *plan;
} FAST_PATHS[] = {{0, plan_bare},
                  {ITEMS, plan_items},
                  {ITEMS | 1 << RULE_SHIFT, plan_shift},
                  {ITEMS | 1 << RULE_MINOTAUR, plan_chase}};

static Planner *fast_path(const Rules *rules) {
    unsigned steering = 0;
    for (unsigned id = 0; id < RULE_COUNT; id++)
        if (rules->strength[id] && RULES[id]->traits & RULE_AFFECTS_ROUTE) steering |= 1U << id;
    for (size_t i = 0; i < COUNT(FAST_PATHS); i++)
        if (!(steering & ~FAST_PATHS[i].knows)) return FAST_PATHS[i].plan;
    return NULL;
}

bool board_plan(Board *board, Position from, const Observer *observer, Solution *solution,
                Error *error) {
    Planner *const fast = from.outcome == PLAYING ? fast_path(&board->rules) : NULL;
    if (fast && !fast(board, from, observer, solution, error)) return false;
    if (fast && solution->verdict != GAVE_UP) return true;
    /* It holds each position once, so it can still prove what a fast path gave up on. */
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
    Error also;
    bool ok = true;
    board_rewind(board, 0);
    while (ok && best.verdict == SOLVED && position.outcome == PLAYING)
        ok = add_leg(board, &position, observer, &best, error);
    best.goal = position.player;
    if (!board_set_turn(board, turn, ok ? error : &also) || !ok) {
        route_free(&best.route);
        return false;
    }
    board->best = best;
    board->planned = true;
    if (best.verdict != GAVE_UP)
        board->par = best.verdict == SOLVED ? (uint32_t)best.route.length : NO_PAR;
    return true;
}
