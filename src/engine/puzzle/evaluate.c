/* Decides whether a change to a puzzle is kept: solves the board, tries the walker on it, and works
 * out a penalty. */
#include "composer.h"

#include <mazeplay/engine/rules/plan.h>

#include <string.h>

enum { FEW_POSITIONS = 600, TARGET_POSITIONS = 12000 };
/* A key that is not needed is an easy way to add a detour or two, so an unused piece costs more
 * than those detours would gain. */
enum {
    PENALTY_WALKER_WINS = 40,
    PENALTY_UNUSED_PIECE = 9,
    PENALTY_MISSING_USE = 2,
    PENALTY_MISSING_DETOUR = 5,
    PENALTY_EXTRA_DETOUR = 2,
    PENALTY_LONG_SEARCH = 8
};

int composer_strength(const Composer *composer, RuleId id) {
    const int strength = composer->rules.strength[id];
    if (!(RULES[id]->traits & RULE_PUZZLE)) return strength;
    if (composer->simplify) return 1;
    return (2 * strength + composer->puzzle_rules) / (composer->puzzle_rules + 1);
}

uint32_t composer_search_target(const Composer *composer) {
    const Board *board = composer->builder.board;
    uint32_t positions = TARGET_POSITIONS * composer->scale;
    for (uint32_t i = composer->stage + 1; i < composer->stage_count; i++)
        if (composer->stages[i] == RULE_CRACKS) positions /= 2;
    for (int gems = pieces_count(&board->pieces, &GEM_PIECE);
         gems < composer->rules.strength[RULE_GEMS]; gems++)
        positions = positions * 4 / 7;
    return MAX(positions, 3 * maze_cell_count(&board->maze));
}

static uint32_t penalty_of(const Composer *composer, const Solution *best,
                           const WalkerStats *stats) {
    const uint32_t wanted = detours_for_grade(composer->grade);
    uint32_t penalty = stats->winning_steps == NO_PAR ? 0 : PENALTY_WALKER_WINS;
    for (uint32_t i = 0; i <= composer->stage; i++) {
        const RuleId id = composer->stages[i];
        const uint32_t strength = (uint32_t)composer_strength(composer, id);
        const bool counts = RULES[id]->traits & RULE_COUNTS_PIECES;
        penalty += PENALTY_UNUSED_PIECE * shortfall(counts ? strength : 2, stats->uses[id]) +
                   PENALTY_MISSING_USE * shortfall(strength + !counts, stats->uses[id]);
    }
    if (composer->stage + 1 < composer->stage_count)
        penalty += PENALTY_LONG_SEARCH *
                   shortfall(2 * best->visited / composer_search_target(composer), 2);
    /* Each stage leaves detours for the later ones to add. */
    penalty += PENALTY_MISSING_DETOUR *
               shortfall(wanted * (composer->stage + 1) / composer->stage_count, stats->detours);
    return penalty + (composer->grade < MAX_PUZZLE_GRADE
                          ? PENALTY_EXTRA_DETOUR * shortfall(stats->detours, wanted + 1)
                          : 0);
}

static bool fill_trail(PuzzleBuilder *builder, const Route *route, Error *error) {
    const Board *board = builder->board;
    Position at = board_start(board);
    builder->trail_length = 0;
    for (size_t i = 0; i < route->length; i++) {
        Position passing = at;
        board_move(board, &at, route->moves[i]);
        const uint32_t cells =
            MAX(1, board_move_length(board, passing.player, route->moves[i], at.player));
        Position *trail = reserve(builder->trail, &builder->trail_capacity,
                                  builder->trail_length + cells, sizeof *trail, error);
        if (!trail) return false;
        builder->trail = trail;
        for (uint32_t n = 0; n < cells;
             n++, passing.player = maze_next(&board->maze, passing.player, route->moves[i]))
            trail[builder->trail_length++] = passing;
    }
    return true;
}

static bool accept_board(Composer *composer, Solution *best, const WalkerStats *stats) {
    const Board *board = composer->builder.board;
    Candidate *accepted = &composer->accepted;
    memcpy(accepted->cells, board->maze.cells, board->maze.size);
    memcpy(composer->builder.walker_visits, composer->walker_visits, board->maze.size);
    route_free(&accepted->best.route);
    accepted->best = *best;
    accepted->penalty = penalty_of(composer, best, stats);
    accepted->easy = stats->winning_steps != NO_PAR;
    best->route = (Route){0};
    return pieces_copy(&accepted->pieces, &board->pieces, &board->maze, composer->error) &&
           fill_trail(&composer->builder, &accepted->best.route, composer->error);
}

bool composer_revert(Composer *composer) {
    Board *board = composer->builder.board;
    memcpy(board->maze.cells, composer->accepted.cells, board->maze.size);
    return pieces_copy(&board->pieces, &composer->accepted.pieces, &board->maze, composer->error);
}

/* A change that leaves the penalty the same may lead on to a better one, so it is accepted. But it
 * may lengthen the search only a little, or the search would grow until few more changes could be
 * tried. */
static bool is_as_good(const Composer *composer, const Solution *best, const WalkerStats *stats,
                       uint32_t max_penalty) {
    const uint32_t penalty = penalty_of(composer, best, stats),
                   positions = MAX(FEW_POSITIONS * composer->scale,
                                   composer->accepted.best.visited * 11 / 10);
    return penalty < max_penalty || (penalty == max_penalty && best->visited <= positions);
}

/* The walker's play can only raise the penalty, so it is skipped for a board that has already
 * failed. */
static bool run_walker(Composer *composer, const Solution *best, uint32_t max_penalty,
                       WalkerStats *stats, bool *passed) {
    Board *board = composer->builder.board;
    /* As many steps as three stars allow in fog, so that fog need not change the deal. */
    const uint32_t max_steps = (uint32_t)best->route.length * 21 / 10 + 2;
    const bool ok = walker_compare_route(board, &best->route, stats, composer->error) &&
                    (!is_as_good(composer, best, stats, max_penalty) ||
                     walker_play(board, max_steps, stats, composer->error));
    composer->builder.effort += stats->cells_measured / CELLS_PER_POSITION;
    *passed = ok && is_as_good(composer, best, stats, max_penalty);
    return ok;
}

bool composer_evaluate(Composer *composer, uint32_t max_positions, uint32_t max_penalty,
                       bool *accepted) {
    Board *board = composer->builder.board;
    const Observer *observer = composer->observer;
    const Observer silent = {.max_bytes = observer ? observer->max_bytes : 0};
    const uint32_t budget = composer->budget;
    Solution best = {0};
    WalkerStats stats = {.visits = composer->walker_visits};
    board->rules.strength[RULE_GEMS] = pieces_count(&board->pieces, &GEM_PIECE);
    bool ok = report_progress(observer, MIN(composer->builder.effort, budget - 1), budget,
                              composer->error) &&
              board_search_limited(board, board_start(board), max_positions, &silent, &best,
                                   composer->error);
    composer->builder.effort += best.visited + board->maze.size / 4 + (uint32_t)best.route.length;
    *accepted = ok && best.verdict == SOLVED && best.route.length;
    if (*accepted) ok = run_walker(composer, &best, max_penalty, &stats, accepted);
    ok = ok && (*accepted ? accept_board(composer, &best, &stats) : composer_revert(composer));
    route_free(&best.route);
    return ok;
}
