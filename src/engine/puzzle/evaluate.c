/* Whether a change to a puzzle is kept: it is solved, tried on the plain walker, and scored. */
#include "composer.h"

#include <mazeplay/engine/rules/plan.h>

#include <string.h>

enum { FEW_POSITIONS = 600, COMFORTABLE_POSITIONS = 12000 };
/* What counts against a board. A key that is not needed is an easy way to a detour or two, so an
 * idle piece costs more than those would gain. */
enum {
    FOR_AN_EASY_WALK = 40,
    FOR_AN_IDLE_PIECE = 9,
    FOR_A_USE_SHORT = 2,
    FOR_A_DETOUR_SHORT = 5,
    FOR_A_DETOUR_OVER = 2,
    FOR_A_LONG_SEARCH = 8
};

int composer_strength(const Composer *composer, RuleId id) {
    const int strength = composer->rules.strength[id];
    if (composer->simplify && RULES[id]->traits & RULE_PUZZLE) return 1;
    return RULES[id]->traits & RULE_PUZZLE
               ? (2 * strength + composer->puzzle_rules) / (composer->puzzle_rules + 1)
               : strength;
}

uint32_t composer_search_target(const Composer *composer) {
    const Board *board = composer->builder.board;
    uint32_t positions = COMFORTABLE_POSITIONS * composer->scale;
    for (uint32_t i = composer->stage + 1; i < composer->stage_count; i++)
        if (composer->stages[i] == RULE_CRACKS) positions /= 2;
    for (int gems = pieces_count(&board->pieces, &GEM_PIECE);
         gems < composer->rules.strength[RULE_GEMS]; gems++)
        positions = positions * 4 / 7;
    return MAX(positions, 3 * maze_cell_count(&board->maze));
}

static uint32_t faults_of(const Composer *composer, const Solution *best,
                          const WalkerStats *trial) {
    const uint32_t wanted = detours_for_grade(composer->grade);
    uint32_t faults = trial->winning_steps == NO_PAR ? 0 : FOR_AN_EASY_WALK;
    for (uint32_t i = 0; i <= composer->stage; i++) {
        const RuleId id = composer->stages[i];
        const uint32_t share = (uint32_t)composer_strength(composer, id);
        const bool counts = RULES[id]->traits & RULE_COUNTS_PIECES;
        faults += FOR_AN_IDLE_PIECE * shortfall(counts ? share : 2, trial->uses[id]) +
                  FOR_A_USE_SHORT * shortfall(share + !counts, trial->uses[id]);
    }
    if (composer->stage + 1 < composer->stage_count)
        faults +=
            FOR_A_LONG_SEARCH * shortfall(2 * best->visited / composer_search_target(composer), 2);
    /* Each stage leaves detours for the later ones to add. */
    faults += FOR_A_DETOUR_SHORT *
              shortfall(wanted * (composer->stage + 1) / composer->stage_count, trial->detours);
    return faults + (composer->grade < MAX_GRADE
                         ? FOR_A_DETOUR_OVER * shortfall(trial->detours, wanted + 1)
                         : 0);
}

static bool lay_trail(PuzzleBuilder *builder, const Route *route, Error *error) {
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
        for (uint32_t n = 0; n < cells; n++, passing.player += board->maze.step[route->moves[i]])
            trail[builder->trail_length++] = passing;
    }
    return true;
}

static bool keep(Composer *composer, Solution *best, const WalkerStats *trial) {
    const Board *board = composer->builder.board;
    Candidate *kept = &composer->accepted;
    memcpy(kept->cells, board->maze.cells, board->maze.size);
    memcpy(composer->builder.walker_visits, composer->walker_visits, board->maze.size);
    route_free(&kept->best.route);
    kept->best = *best;
    kept->penalty = faults_of(composer, best, trial);
    kept->easy = trial->winning_steps != NO_PAR;
    best->route = (Route){0};
    return pieces_copy(&kept->pieces, &board->pieces, &board->maze, composer->error) &&
           lay_trail(&composer->builder, &kept->best.route, composer->error);
}

bool composer_revert(Composer *composer) {
    Board *board = composer->builder.board;
    memcpy(board->maze.cells, composer->accepted.cells, board->maze.size);
    return pieces_copy(&board->pieces, &composer->accepted.pieces, &board->maze, composer->error);
}

/* A change that gains nothing may still lead on to one that does. But if such changes could
 * lengthen the search freely, it would drift up until few more could be tried. */
static bool is_as_good(const Composer *composer, const Solution *best, const WalkerStats *trial,
                       uint32_t most_faults) {
    const uint32_t faults = faults_of(composer, best, trial),
                   positions = MAX(FEW_POSITIONS * composer->scale,
                                   composer->accepted.best.visited * 11 / 10);
    return faults < most_faults || (faults == most_faults && best->visited <= positions);
}

/* The walk can only add faults, so a board that has too many without it is spared it. */
static bool examine(Composer *composer, const Solution *best, uint32_t most_faults,
                    WalkerStats *trial, bool *passed) {
    Board *board = composer->builder.board;
    /* As many steps as three stars allow in fog, so that fog need not change the deal. */
    const uint32_t most_steps = (uint32_t)best->route.length * 21 / 10 + 2;
    const bool ok = walker_compare_route(board, &best->route, trial, composer->error) &&
                    (!is_as_good(composer, best, trial, most_faults) ||
                     walker_play(board, most_steps, trial, composer->error));
    composer->builder.effort += trial->cells_measured / CELLS_PER_POSITION;
    *passed = ok && is_as_good(composer, best, trial, most_faults);
    return ok;
}

bool composer_evaluate(Composer *composer, uint32_t most_positions, uint32_t most_faults,
                       bool *kept) {
    Board *board = composer->builder.board;
    const Observer *observer = composer->observer;
    const Observer silent = {.max_bytes = observer ? observer->max_bytes : 0};
    const uint32_t effort = composer->budget;
    Solution best = {0};
    WalkerStats trial = {.visits = composer->walker_visits};
    board->rules.strength[RULE_GEMS] = pieces_count(&board->pieces, &GEM_PIECE);
    bool ok = report_progress(observer, MIN(composer->builder.effort, effort - 1), effort,
                              composer->error) &&
              board_search_limited(board, board_start(board), most_positions, &silent, &best,
                                   composer->error);
    composer->builder.effort += best.visited + board->maze.size / 4 + (uint32_t)best.route.length;
    *kept = ok && best.verdict == SOLVED && best.route.length;
    if (*kept) ok = examine(composer, &best, most_faults, &trial, kept);
    ok = ok && (*kept ? keep(composer, &best, &trial) : composer_revert(composer));
    route_free(&best.route);
    return ok;
}
