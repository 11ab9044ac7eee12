/* The main loop of composing. Each rule in turn adds its pieces. Then the board is mutated until it
 * is as hard as was asked or the stage's effort is spent. If a rule finds no room for its pieces,
 * composing starts again from the bare maze. */
#include "composer.h"

#include <stdlib.h>
#include <string.h>

/* The rules that multiply the positions come last, so that the others are tried cheaply. */
static const RuleId ORDER[] = {RULE_BRIDGES, RULE_ICE,  RULE_PORTALS, RULE_KEYS,
                               RULE_LEVERS,  RULE_BULL, RULE_GEMS,    RULE_CRACKS};

/* Effort is in positions searched, and a position with the bull takes longer. The budgets are for a
 * maze that fills a window, and grow in proportion for a larger one. */
enum { EFFORT = 600000, BULL_EFFORT = 330000, MAX_POSITIONS = 100000, WINDOW_CELLS = 420 };
enum { TRIES_TO_ADD = 60, MAX_ATTEMPTS = 16, MAX_BUDGETS = 12 };

static uint32_t max_positions(const Composer *composer) {
    return MAX_POSITIONS * composer->scale;
}

/* Past this effort, starting again with a simpler board is more likely to succeed. */
static bool is_exhausted(const Composer *composer) {
    return composer->builder.effort - composer->effort_at_start > composer->budget * 3 / 2;
}

/* Adds the pieces of this stage's rule. `until` is the effort at which the stage should end.
 * `*enough` is false if the rule did not get the pieces that it must have. */
static bool add_pieces(Composer *composer, uint32_t until, bool *enough) {
    const RuleId id = composer->stages[composer->stage];
    const PuzzleMutator *mutator = &MUTATORS[id];
    const Maze *maze = &composer->builder.board->maze;
    const int strength = composer_strength(composer, id);
    const bool counts = RULES[id]->traits & RULE_COUNTS_PIECES;
    const int wanted =
        counts ? strength
               : mutator->add_count(strength, maze_cell_count(maze) / (maze->tiles ? 2 : 1));
    int added = 0;
    for (int tries = 0; added < wanted && tries < TRIES_TO_ADD; tries++) {
        bool accepted = false;
        if (is_exhausted(composer) ||
            (!counts && added &&
             composer->builder.effort > until + (added < 2 ? composer->budget / 8 : 0)))
            break;
        if (!mutator->add(&composer->builder, added)) {
            if (!composer_revert(composer)) return false;
            continue;
        }
        /* Each try that fails allows a longer search. */
        const uint32_t positions =
            MAX(composer_search_target(composer), composer->accepted.best.visited) *
            (uint32_t)(4 + tries) / 4 * (counts ? 2 : 1);
        if (!composer_evaluate(composer, MIN(positions, max_positions(composer)), UINT32_MAX,
                               &accepted))
            return false;
        added += accepted;
        if (accepted) tries = 0;
    }
    *enough = counts ? added == wanted : added > 0;
    return true;
}

static bool mutate(Composer *composer) {
    PuzzleBuilder *builder = &composer->builder;
    const uint32_t choice = builder_random(builder, 8);
    if (choice < 2) {
        const Cell cell = builder_on_route(builder, false).player;
        return builder_toggle_wall(builder, cell, builder_random_side(builder));
    }
    const uint32_t stage =
        choice < 4 ? builder_random(builder, composer->stage + 1) : composer->stage;
    return MUTATORS[composer->stages[stage]].mutate(builder);
}

static bool improve(Composer *composer, uint32_t until) {
    bool ok = true, accepted;
    /* The last stage gets extra effort while the walker still wins, since that is no puzzle at
     * all. */
    const uint32_t extra_effort =
        composer->stage + 1 == composer->stage_count ? composer->budget / 2 : 0;
    while (ok && composer->accepted.penalty &&
           composer->builder.effort < until + (composer->accepted.easy ? extra_effort : 0)) {
        /* A change that makes the search far longer would use up the effort of many others. */
        const uint32_t now = composer->accepted.best.visited,
                       positions =
                           MAX(now, MIN(now * 3 / 2 + 8 * composer->builder.board->maze.size,
                                        composer_search_target(composer)));
        composer->builder.effort += 8;
        ok = mutate(composer) ? composer_evaluate(composer, MIN(positions, max_positions(composer)),
                                                  composer->accepted.penalty, &accepted)
                              : composer_revert(composer);
    }
    return ok;
}

static void remove_some_walls(Composer *composer) {
    PuzzleBuilder *builder = &composer->builder;
    uint32_t open_percent = 0;
    for (uint32_t i = 0; i < composer->stage_count; i++)
        open_percent += (uint32_t)MUTATORS[composer->stages[i]].open_percent;
    if (composer->simplify) open_percent /= 4;
    /* Loops forgive mistakes, so the maze's own are closed. Only those that the rules ask for are
     * then opened. */
    if (!builder->board->perfect) builder_reconnect(builder, true);
    const uint32_t out_of =
        100 * (uint32_t)composer->puzzle_rules * (builder->board->maze.tiles ? 3 : 1);
    for (Cell cell = 0; cell < builder->board->maze.size; cell++)
        for (unsigned i = 0; i < maze_side_count(&builder->board->maze) / 2; i++)
            if (builder_random(builder, out_of) < open_percent)
                builder_open_wall(builder, cell, forward_side(i));
    builder->no_loops = !open_percent;
}

static bool run_stages(Composer *composer, bool *done) {
    composer->stage = 0;
    remove_some_walls(composer);
    bool ok = composer_evaluate(composer, max_positions(composer), UINT32_MAX, done);
    for (; ok && *done && composer->stage < composer->stage_count; composer->stage++) {
        /* The last stage gets a triple share. */
        const uint32_t left = composer->stage_count - composer->stage,
                       until = composer->builder.effort +
                               shortfall(composer->effort_at_start + composer->budget,
                                         composer->builder.effort) /
                                   (left > 1 ? left + 2 : 1);
        ok = add_pieces(composer, until, done) && (!*done || improve(composer, until));
    }
    return ok;
}

static bool prepare(Composer *composer) {
    Board *board = composer->builder.board;
    Pieces *pieces = &board->pieces;
    for (size_t i = 0; i < COUNT(ORDER); i++) {
        const int strength = board->rules.strength[ORDER[i]];
        if (strength) composer->stages[composer->stage_count++] = ORDER[i];
        if (!strength || !(RULES[ORDER[i]]->traits & RULE_PUZZLE)) continue;
        composer->puzzle_rules++;
        composer->grade = MAX(composer->grade, strength);
    }
    composer->budget = composer->scale * (board->dynamic ? BULL_EFFORT : EFFORT);
    return (composer->accepted.cells = allocate(board->maze.size, 1, composer->error)) &&
           (composer->walker_visits = allocate(board->maze.size, 1, composer->error)) &&
           (composer->builder.walker_visits = allocate(board->maze.size, 1, composer->error)) &&
           (composer->builder.sets =
                allocate(board->maze.size, sizeof(uint32_t), composer->error)) &&
           (pieces->list = reserve(NULL, &pieces->capacity, board->maze.size, sizeof(Piece),
                                   composer->error)) &&
           pieces_copy(pieces, &(Pieces){0}, &board->maze, composer->error);
}

bool puzzle_compose(Board *board, const Observer *observer, Error *error) {
    const uint32_t cells = maze_cell_count(&board->maze) / (board->maze.tiles ? 2 : 1);
    Composer composer = {
        .builder = {.board = board, .random = random_seeded(maze_checksum(&board->maze))},
        .rules = board->rules,
        .scale = cells / WINDOW_CELLS + 1,
        .observer = observer,
        .error = error};
    Maze bare;
    bool done = false, ok = maze_copy(&bare, &board->maze, error) && prepare(&composer);
    for (int attempts = 0; ok && !done && composer.builder.effort < MAX_BUDGETS * composer.budget &&
                           attempts < MAX_ATTEMPTS;
         attempts++) {
        memcpy(composer.accepted.cells, bare.cells, bare.size);
        pieces_free(&composer.accepted.pieces);
        composer.simplify |= attempts && is_exhausted(&composer);
        composer.effort_at_start = composer.builder.effort;
        ok = composer_revert(&composer) && run_stages(&composer, &done);
    }
    board->rules = composer.rules;
    board->perfect = false;
    board->best = composer.accepted.best;
    board->par = (uint32_t)board->best.route.length;
    board->planned = true;
    maze_free(&bare);
    pieces_free(&composer.accepted.pieces);
    free(composer.accepted.cells);
    free(composer.walker_visits);
    free(composer.builder.walker_visits);
    free(composer.builder.sets);
    free(composer.builder.trail);
    return ok && (done || fail_as(ERROR_UNSUITABLE, error,
                                  "this maze leaves no room for a puzzle under the rules %s; try a "
                                  "larger one, or fewer rules",
                                  rules_write(&board->rules).text));
}
