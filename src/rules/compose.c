/* Composes a puzzle. The rules come in one after another. Each adds its pieces, and then the board
 * is changed a little at a time, solved and tried on the plain walker, until it is as hard as was
 * asked or the effort is spent. Effort is counted and not timed, so a code gives one deal. */
#include "motif.h"

#include <mazeplay/rules/grade.h>
#include <mazeplay/rules/plan.h>

#include <stdlib.h>
#include <string.h>

/* Those that multiply the positions come last, so that the others are tried cheaply. */
static const RuleId ORDER[] = {RULE_BRIDGES, RULE_ICE,  RULE_PORTALS, RULE_KEYS,
                               RULE_LEVERS,  RULE_BULL, RULE_GEMS,    RULE_CRACKS};

/* Effort is in positions searched, and one with cracks or the bull takes longer. A maze of more
 * than WINDOW_CELLS gets more of everything in proportion. */
enum {
    EFFORT = 560000,
    CRACKS_EFFORT = 440000,
    BULL_EFFORT = 330000,
    COMFORTABLE_POSITIONS = 12000,
    WINDOW_CELLS = 420
};
enum { TRIES_TO_ADD = 60, FRESH_STARTS = 16, UTMOST_EFFORTS = 12 };
/* What counts against a board. */
enum {
    FOR_AN_EASY_WALK = 40,
    FOR_A_USE_SHORT = 6,
    FOR_A_DETOUR_SHORT = 5,
    FOR_A_DETOUR_OVER = 2,
    FOR_A_LONG_SEARCH = 8
};

typedef struct {
    uint8_t *cells;
    Pieces pieces;
    Solution best;
    uint32_t faults;
    bool easy; /* the walker wins it */
} Kept;

typedef struct {
    Easel easel;
    Rules rules; /* as asked; the board's have only the gems that are there so far */
    RuleId stages[COUNT(ORDER)];
    uint32_t stage, stage_count;
    int puzzles, grade; /* how many of the rules are a puzzle's, and the strongest */
    Kept kept;          /* the best board so far, which can be won */
    uint8_t *tread;     /* of the board that is being judged */
    uint32_t scale;
    uint32_t effort, began; /* what one start may take, and what had been spent before this one */
    const Observer *observer;
    Error *error;
} Composer;

static uint32_t short_of(uint32_t wanted, uint32_t have) {
    return wanted > have ? wanted - have : 0;
}

/* The rules of a mix share the board, so each has less of it. */
static int share_of(const Composer *composer, RuleId id) {
    const int strength = composer->rules.of[id];
    return RULES[id]->traits & RULE_PUZZLE
               ? (2 * strength + composer->puzzles) / (composer->puzzles + 1)
               : strength;
}

/* How long a search may be now, to be comfortable once the pieces that are still to come have
 * multiplied it. */
static uint32_t positions_for_now(const Composer *composer) {
    const Board *board = composer->easel.board;
    uint32_t positions = COMFORTABLE_POSITIONS * composer->scale;
    for (uint32_t i = composer->stage + 1; i < composer->stage_count; i++)
        if (composer->stages[i] == RULE_CRACKS) positions /= 2;
    for (int gems = pieces_count(&board->pieces, &GEM_PIECE); gems < composer->rules.of[RULE_GEMS];
         gems++)
        positions = positions * 4 / 7;
    return MAX(positions, 3 * maze_cell_count(&board->maze));
}

static uint32_t faults_of(const Composer *composer, const Solution *best, const Trial *trial) {
    const uint32_t wanted = detours_for_grade(composer->grade);
    uint32_t faults = trial->walked == NO_PAR ? 0 : FOR_AN_EASY_WALK;
    for (uint32_t i = 0; i <= composer->stage; i++) {
        const RuleId id = composer->stages[i];
        const int uses = share_of(composer, id) + !(RULES[id]->traits & RULE_COUNTS);
        faults += FOR_A_USE_SHORT * short_of((uint32_t)uses, trial->uses[id]);
    }
    if (composer->stage + 1 < composer->stage_count)
        faults += FOR_A_LONG_SEARCH * short_of(2 * best->visited / positions_for_now(composer), 2);
    /* Each stage leaves detours for the later ones to add. */
    faults += FOR_A_DETOUR_SHORT *
              short_of(wanted * (composer->stage + 1) / composer->stage_count, trial->detours);
    return faults + (composer->grade < HARDEST_GRADE
                         ? FOR_A_DETOUR_OVER * short_of(trial->detours, wanted + 1)
                         : 0);
}

static bool lay_trail(Easel *easel, const Route *route, Error *error) {
    const Board *board = easel->board;
    Position at = board_start(board);
    easel->trail_length = 0;
    for (size_t i = 0; i < route->length; i++) {
        Position passing = at;
        board_move(board, &at, route->moves[i]);
        const uint32_t cells =
            MAX(1, board_reach(board, passing.player, route->moves[i], at.player));
        Position *trail = reserve(easel->trail, &easel->trail_capacity, easel->trail_length + cells,
                                  sizeof *trail, error);
        if (!trail) return false;
        easel->trail = trail;
        for (uint32_t n = 0; n < cells; n++, passing.player += board->maze.step[route->moves[i]])
            trail[easel->trail_length++] = passing;
    }
    return true;
}

static bool keep(Composer *composer, Solution *best, const Trial *trial) {
    const Board *board = composer->easel.board;
    Kept *kept = &composer->kept;
    memcpy(kept->cells, board->maze.cells, board->maze.size);
    memcpy(composer->easel.tread, composer->tread, board->maze.size);
    route_free(&kept->best.route);
    kept->best = *best;
    kept->faults = faults_of(composer, best, trial);
    kept->easy = trial->walked != NO_PAR;
    best->route = (Route){0};
    return pieces_copy(&kept->pieces, &board->pieces, &board->maze, composer->error) &&
           lay_trail(&composer->easel, &kept->best.route, composer->error);
}

static bool take_back(Composer *composer) {
    Board *board = composer->easel.board;
    memcpy(board->maze.cells, composer->kept.cells, board->maze.size);
    return pieces_copy(&board->pieces, &composer->kept.pieces, &board->maze, composer->error);
}

/* Keeps the board as it is now if it can be won, with at most these faults. Else takes it back. */
static bool judge(Composer *composer, uint32_t most_positions, uint32_t most_faults, bool *kept) {
    Board *board = composer->easel.board;
    const Observer *observer = composer->observer;
    const Observer silent = {.most_bytes = observer ? observer->most_bytes : 0};
    const uint32_t effort = composer->effort;
    Solution best = {0};
    Trial trial = {.tread = composer->tread};
    board->rules.of[RULE_GEMS] = pieces_count(&board->pieces, &GEM_PIECE);
    bool ok = report_progress(observer, MIN(composer->easel.effort, effort - 1), effort,
                              composer->error) &&
              board_search_within(board, board_start(board), most_positions, &silent, &best,
                                  composer->error);
    composer->easel.effort += best.visited + board->maze.size / 4 + (uint32_t)best.route.length;
    *kept = ok && best.verdict == SOLVED && best.route.length;
    if (*kept) {
        /* As many steps as three stars allow in fog, so that fog need not change the deal. */
        ok = board_try(board, &best.route, (uint32_t)best.route.length * 21 / 10 + 2, &trial,
                       composer->error);
        composer->easel.effort += trial.cells_measured / CELLS_FOR_A_POSITION;
        *kept = ok && faults_of(composer, &best, &trial) <= most_faults;
    }
    ok = ok && (*kept ? keep(composer, &best, &trial) : take_back(composer));
    route_free(&best.route);
    return ok;
}

static uint32_t most_positions(const Composer *composer) {
    return QUICK_POSITIONS * composer->scale;
}

static bool is_exhausted(const Composer *composer) {
    return composer->easel.effort > UTMOST_EFFORTS * composer->effort;
}

/* `*enough` is false if the rule is left without the pieces that it must have. */
static bool add_pieces(Composer *composer, uint32_t until, bool *enough) {
    const RuleId id = composer->stages[composer->stage];
    const Motif *motif = RULES[id]->motif;
    const Maze *maze = &composer->easel.board->maze;
    const int strength = share_of(composer, id);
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
            if (!take_back(composer)) return false;
            continue;
        }
        /* Each try that fails allows a longer search. */
        const uint32_t positions = MAX(positions_for_now(composer), composer->kept.best.visited) *
                                   (uint32_t)(4 + tries) / 4 * (counts ? 2 : 1);
        if (!judge(composer, MIN(positions, most_positions(composer)), UINT32_MAX, &kept))
            return false;
        if (kept) added++, tries = 0;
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
                                                positions_for_now(composer)));
        composer->easel.effort += 8;
        ok = alter(composer) ? judge(composer, MIN(positions, most_positions(composer)),
                                     composer->kept.faults, &kept)
                             : take_back(composer);
    }
    return ok;
}

static void thin_walls(Composer *composer) {
    Easel *easel = &composer->easel;
    uint32_t openness = 0;
    for (uint32_t i = 0; i < composer->stage_count; i++)
        openness += (uint32_t)RULES[composer->stages[i]]->motif->openness;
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
    bool ok = judge(composer, most_positions(composer), UINT32_MAX, done);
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
    composer->effort = composer->scale * (board->lively                  ? BULL_EFFORT
                                          : board->rules.of[RULE_CRACKS] ? CRACKS_EFFORT
                                                                         : EFFORT);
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
    for (int starts = 0; ok && !done && !is_exhausted(&composer) && starts < FRESH_STARTS;
         starts++) {
        memcpy(composer.kept.cells, made.cells, made.size);
        pieces_free(&composer.kept.pieces);
        composer.began = composer.easel.effort;
        ok = take_back(&composer) && compose(&composer, &done);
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
