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

enum { MAX_PUZZLE_CELLS = MAX_LIVELY_CELLS, MAX_PUZZLE_ITEMS = 6 };
/* Effort is in positions searched. A maze of more than WINDOW_CELLS gets more in proportion. */
enum { EFFORT = 400000, WINDOW_CELLS = 420, TRIES_TO_ADD = 60, FRESH_STARTS = 4 };
/* What counts against a board. */
enum { FOR_AN_EASY_WALK = 40, FOR_A_USE_SHORT = 6, FOR_A_DETOUR_SHORT = 5, FOR_A_DETOUR_OVER = 2 };

typedef struct {
    uint8_t *cells;
    Pieces pieces;
    Solution best;
    uint32_t faults;
} Kept;

typedef struct {
    Easel easel;
    Rules rules; /* as asked; the board's have only the gems that are there so far */
    RuleId stages[COUNT(ORDER)];
    uint32_t stage, stage_count;
    int puzzles, grade; /* how many of the rules are a puzzle's, and the strongest */
    Kept kept;          /* the best board so far, which can be won */
    uint8_t *tread;     /* of the board that is being judged */
    uint32_t scale, spent;
    const Observer *observer;
    Error *error;
} Composer;

static const Rule *first_puzzle(const Rules *rules) {
    size_t id = 0;
    while (!rules->of[id] || !(RULES[id]->traits & RULE_PUZZLE)) id++;
    return RULES[id];
}

bool puzzle_fits(const Rules *rules, Terrain terrain, Error *error) {
    const char *name = first_puzzle(rules)->name;
    if (terrain.cells > MAX_PUZZLE_CELLS)
        return fail(error, "the rule %s needs a maze of at most %d cells", name, MAX_PUZZLE_CELLS);
    return terrain.furnished || item_count(rules) <= MAX_PUZZLE_ITEMS ||
           fail(error, "the rule %s is dealt with at most %d keys and gems together", name,
                MAX_PUZZLE_ITEMS);
}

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

static uint32_t faults_of(const Composer *composer, const Trial *trial) {
    const uint32_t wanted = detours_for_grade(composer->grade);
    uint32_t faults = trial->walked == NO_PAR ? 0 : FOR_AN_EASY_WALK;
    for (uint32_t i = 0; i <= composer->stage; i++) {
        const RuleId id = composer->stages[i];
        const int uses = share_of(composer, id) + !(RULES[id]->traits & RULE_COUNTS);
        faults += FOR_A_USE_SHORT * short_of((uint32_t)uses, trial->uses[id]);
    }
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

static bool keep(Composer *composer, Solution *best, uint32_t faults) {
    const Board *board = composer->easel.board;
    Kept *kept = &composer->kept;
    memcpy(kept->cells, board->maze.cells, board->maze.size);
    memcpy(composer->easel.tread, composer->tread, board->maze.size);
    route_free(&kept->best.route);
    kept->best = *best;
    kept->faults = faults;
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
static bool judge(Composer *composer, uint32_t most_faults, bool *kept) {
    Board *board = composer->easel.board;
    const Observer *observer = composer->observer;
    const Observer silent = {.most_bytes = observer ? observer->most_bytes : 0};
    const uint32_t effort = EFFORT * composer->scale;
    /* A change that makes the search far longer would use up the effort of many others. */
    const uint32_t most_positions =
        MIN(QUICK_POSITIONS * composer->scale,
            most_faults == UINT32_MAX ? UINT32_MAX
                                      : composer->kept.best.visited * 3 / 2 + 8 * board->maze.size);
    Solution best = {0};
    Trial trial = {.tread = composer->tread};
    board->rules.of[RULE_GEMS] = pieces_count(&board->pieces, &GEM_PIECE);
    bool ok =
        report_progress(observer, MIN(composer->spent, effort - 1), effort, composer->error) &&
        board_search_within(board, board_start(board), most_positions, &silent, &best,
                            composer->error);
    composer->spent += best.visited + board->maze.size / 2;
    *kept = ok && best.verdict == SOLVED && best.route.length;
    if (*kept) {
        /* As many steps as three stars allow in fog, so that fog need not change the deal. */
        ok = board_try(board, &best.route, (uint32_t)best.route.length * 21 / 10 + 2, &trial,
                       composer->error);
        composer->spent +=
            board->maze.size / 16 *
            (8 + trial.uses[RULE_BULL] / 2 +
             2 * (trial.uses[RULE_LEVERS] + trial.uses[RULE_PORTALS] + trial.uses[RULE_CRACKS]));
        *kept = ok && faults_of(composer, &trial) <= most_faults;
    }
    ok = ok && (*kept ? keep(composer, &best, faults_of(composer, &trial)) : take_back(composer));
    route_free(&best.route);
    return ok;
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
        if (!counts && added > 1 && composer->spent > until) break;
        if (!(motif->add(&composer->easel, added) ? judge(composer, UINT32_MAX, &kept)
                                                  : take_back(composer)))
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
    while (ok && composer->kept.faults && composer->spent < until) {
        composer->spent += 8;
        ok = alter(composer) ? judge(composer, composer->kept.faults, &kept) : take_back(composer);
    }
    return ok;
}

static void thin_walls(Composer *composer) {
    Easel *easel = &composer->easel;
    uint32_t openness = 0;
    for (uint32_t i = 0; i < composer->stage_count; i++)
        openness += (uint32_t)RULES[composer->stages[i]]->motif->openness;
    /* A maze with loops of its own needs fewer. */
    const uint32_t out_of = 100 * (uint32_t)composer->puzzles * (easel->board->perfect ? 1 : 2) *
                            (easel->board->maze.tiles ? 2 : 1);
    for (Cell cell = 0; cell < easel->board->maze.size; cell++)
        for (Direction side = EAST; side <= SOUTH; side++)
            if (easel_below(easel, out_of) < openness) easel_open(easel, cell, side);
    easel->tree = easel->board->perfect && !openness;
}

static bool compose(Composer *composer, bool *done) {
    composer->stage = 0;
    thin_walls(composer);
    bool ok = judge(composer, UINT32_MAX, done);
    for (; ok && *done && composer->stage < composer->stage_count; composer->stage++) {
        /* The last stage gets a triple share. */
        const uint32_t left = composer->stage_count - composer->stage,
                       until =
                           composer->spent + short_of(EFFORT * composer->scale, composer->spent) /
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
    for (int starts = 0; ok && !done && starts < FRESH_STARTS; starts++) {
        memcpy(composer.kept.cells, made.cells, made.size);
        pieces_free(&composer.kept.pieces);
        composer.spent = 0;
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
