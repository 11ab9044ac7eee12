/* Composes a puzzle. The rules come in one after another. Each adds its pieces, and then the board
 * is changed a little at a time, solved and tried on the plain walker, until it is as hard as was
 * asked or the effort is spent. Effort is counted and not timed, so a code gives one deal. */
#include "composer.h"

#include <stdlib.h>
#include <string.h>

/* Those that multiply the positions come last, so that the others are tried cheaply. */
static const RuleId ORDER[] = {RULE_BRIDGES, RULE_ICE,  RULE_PORTALS, RULE_KEYS,
                               RULE_LEVERS,  RULE_BULL, RULE_GEMS,    RULE_CRACKS};

/* Effort is in positions searched, and one with the bull takes longer. A maze of more
 * than WINDOW_CELLS gets more of everything in proportion. */
enum { EFFORT = 600000, BULL_EFFORT = 330000, MOST_POSITIONS = 100000, WINDOW_CELLS = 420 };
enum { TRIES_TO_ADD = 60, FRESH_STARTS = 16, UTMOST_EFFORTS = 12 };

static uint32_t most_positions(const Composer *composer) {
    return MOST_POSITIONS * composer->scale;
}

/* Past this, a simpler board from a fresh start is the better hope. */
static bool is_exhausted(const Composer *composer) {
    return composer->easel.effort - composer->began > composer->effort * 3 / 2;
}

/* `*enough` is false if the rule is left without the pieces that it must have. */
static bool add_pieces(Composer *composer, uint32_t until, bool *enough) {
    const RuleId id = composer->stages[composer->stage];
    const Motif *motif = RULES[id]->motif;
    const Maze *maze = &composer->easel.board->maze;
    const int strength = composer_share(composer, id);
    const bool counts = RULES[id]->traits & RULE_COUNTS;
    const int lots =
        counts ? strength : motif->lots(strength, maze_cell_count(maze) / (maze->tiles ? 2 : 1));
    int added = 0;
    for (int tries = 0; added < lots && tries < TRIES_TO_ADD; tries++) {
        bool kept = false;
        if (is_exhausted(composer) ||
            (!counts && added &&
             composer->easel.effort > until + (added < 2 ? composer->effort / 8 : 0)))
            break;
        if (!motif->add(&composer->easel, added)) {
            if (!composer_take_back(composer)) return false;
            continue;
        }
        /* Each try that fails allows a longer search. */
        const uint32_t positions = MAX(composer_comfort(composer), composer->kept.best.visited) *
                                   (uint32_t)(4 + tries) / 4 * (counts ? 2 : 1);
        if (!composer_judge(composer, MIN(positions, most_positions(composer)), UINT32_MAX, &kept))
            return false;
        added += kept;
        if (kept) tries = 0;
    }
    *enough = counts ? added == lots : added > 0;
    return true;
}

static bool alter(Composer *composer) {
    Easel *easel = &composer->easel;
    const uint32_t choice = easel_below(easel, 8);
    if (choice < 2) {
        const Cell cell = easel_on_route(easel, false).player;
        return easel_toggle(easel, cell, easel_side(easel));
    }
    const uint32_t stage = choice < 4 ? easel_below(easel, composer->stage + 1) : composer->stage;
    return RULES[composer->stages[stage]]->motif->alter(easel);
}

static bool improve(Composer *composer, uint32_t until) {
    bool ok = true, kept;
    /* To be left with no puzzle at all is worth some overtime. */
    const uint32_t overtime =
        composer->stage + 1 == composer->stage_count ? composer->effort / 2 : 0;
    while (ok && composer->kept.faults &&
           composer->easel.effort < until + (composer->kept.easy ? overtime : 0)) {
        /* A change that makes the search far longer would use up the effort of many others. */
        const uint32_t now = composer->kept.best.visited,
                       positions = MAX(now, MIN(now * 3 / 2 + 8 * composer->easel.board->maze.size,
                                                composer_comfort(composer)));
        composer->easel.effort += 8;
        ok = alter(composer) ? composer_judge(composer, MIN(positions, most_positions(composer)),
                                              composer->kept.faults, &kept)
                             : composer_take_back(composer);
    }
    return ok;
}

static void thin_walls(Composer *composer) {
    Easel *easel = &composer->easel;
    uint32_t openness = 0;
    for (uint32_t i = 0; i < composer->stage_count; i++)
        openness += (uint32_t)RULES[composer->stages[i]]->motif->openness;
    if (composer->simply) openness /= 4;
    /* Loops forgive mistakes, so the only ones are those that the rules ask for. */
    if (!easel->board->perfect) easel_mend(easel, true);
    const uint32_t out_of = 100 * (uint32_t)composer->puzzles * (easel->board->maze.tiles ? 3 : 1);
    for (Cell cell = 0; cell < easel->board->maze.size; cell++)
        for (Direction side = EAST; side <= SOUTH; side++)
            if (easel_below(easel, out_of) < openness) easel_open(easel, cell, side);
    easel->tree = !openness;
}

static bool compose(Composer *composer, bool *done) {
    composer->stage = 0;
    thin_walls(composer);
    bool ok = composer_judge(composer, most_positions(composer), UINT32_MAX, done);
    for (; ok && *done && composer->stage < composer->stage_count; composer->stage++) {
        /* The last stage gets a triple share. */
        const uint32_t left = composer->stage_count - composer->stage,
                       until = composer->easel.effort + short_of(composer->began + composer->effort,
                                                                 composer->easel.effort) /
                                                            (left > 1 ? left + 2 : 1);
        ok = add_pieces(composer, until, done) && (!*done || improve(composer, until));
    }
    return ok;
}

static bool prepare(Composer *composer) {
    Board *board = composer->easel.board;
    Pieces *pieces = &board->pieces;
    for (size_t i = 0; i < COUNT(ORDER); i++) {
        const int strength = board->rules.of[ORDER[i]];
        if (strength) composer->stages[composer->stage_count++] = ORDER[i];
        if (!strength || !(RULES[ORDER[i]]->traits & RULE_PUZZLE)) continue;
        composer->puzzles++;
        composer->grade = MAX(composer->grade, strength);
    }
    composer->effort = composer->scale * (board->lively ? BULL_EFFORT : EFFORT);
    return (composer->kept.cells = allocate(board->maze.size, 1, composer->error)) &&
           (composer->tread = allocate(board->maze.size, 1, composer->error)) &&
           (composer->easel.tread = allocate(board->maze.size, 1, composer->error)) &&
           (composer->easel.sets = allocate(board->maze.size, sizeof(uint32_t), composer->error)) &&
           (pieces->list = reserve(NULL, &pieces->capacity, board->maze.size, sizeof(Piece),
                                   composer->error)) &&
           pieces_copy(pieces, &(Pieces){0}, &board->maze, composer->error);
}

bool board_compose(Board *board, const Observer *observer, Error *error) {
    const uint32_t cells = maze_cell_count(&board->maze) / (board->maze.tiles ? 2 : 1);
    Composer composer = {
        .easel = {.board = board, .random = random_seeded(maze_checksum(&board->maze))},
        .rules = board->rules,
        .scale = cells / WINDOW_CELLS + 1,
        .observer = observer,
        .error = error};
    Maze made;
    bool done = false, ok = maze_copy(&made, &board->maze, error) && prepare(&composer);
    for (int starts = 0; ok && !done && composer.easel.effort < UTMOST_EFFORTS * composer.effort &&
                         starts < FRESH_STARTS;
         starts++) {
        memcpy(composer.kept.cells, made.cells, made.size);
        pieces_free(&composer.kept.pieces);
        composer.simply |= starts && is_exhausted(&composer);
        composer.began = composer.easel.effort;
        ok = composer_take_back(&composer) && compose(&composer, &done);
    }
    board->rules = composer.rules;
    board->perfect = false;
    board->best = composer.kept.best;
    board->par = (uint32_t)board->best.route.length;
    board->planned = true;
    maze_free(&made);
    pieces_free(&composer.kept.pieces);
    free(composer.kept.cells);
    free(composer.tread);
    free(composer.easel.tread);
    free(composer.easel.sets);
    free(composer.easel.trail);
    return ok && (done || fail_as(ERROR_NO_ROOM, error,
                                  "this maze leaves no room for a puzzle under the rules %s; try a "
                                  "larger one, or fewer rules",
                                  rules_write(&board->rules).text));
}
