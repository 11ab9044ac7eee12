/* Dealing a game from a level. */
#include "internal.h"

#include <mazeplay/engine/game/level.h>
#include <mazeplay/engine/puzzle.h>

#include <string.h>

enum { DEAL_TRIES = 64, PUZZLE_DOOR_TRIES = 6, CHECK_BYTES = 4 << 20 };

/* The level's recipe with another algorithm, at about the same size. If that algorithm does not
 * suit the rules, as with tiles and shifting walls, the level keeps its own. */
static Recipe with_algorithm(const Level *level, const Algorithm *algorithm) {
    Recipe recipe = level->recipe;
    const bool was_tiles = recipe.algorithm->traits & TRAIT_TILES,
               tiles = algorithm->traits & TRAIT_TILES;
    recipe.algorithm = algorithm;
    if (!(algorithm->traits & TRAIT_RIVER)) recipe.river = RIVER_UNSET;
    if (tiles != was_tiles) {
        recipe.width = tiles ? 2 * recipe.width + 1 : recipe.width / 2;
        recipe.height = tiles ? 2 * recipe.height + 1 : recipe.height / 2;
        recipe.braid =
            !tiles && rules_have(&level->rules, RULE_NEEDS_LOOPS) ? DEFAULT_LOOPS_BRAID : 0;
    }
    Error ignored;
    return rules_check(&level->rules, &recipe, &ignored) ? recipe : level->recipe;
}

/* Only small mazes are tried with many seeds. A large one seldom lacks room, and is slow to
 * make. */
static bool is_small(const Recipe *recipe) {
    return recipe_cell_count(recipe) <= MAX_DYNAMIC_CELLS;
}

/* How many seeds a deal tries. What a chosen seed gives is frozen. With any other, the search for a
 * range of par goes on for longer, unless each deal is slow. */
static int seed_tries(const Recipe *recipe, const Rules *rules, bool wants_par, bool chosen_seed) {
    enum { MAX_PAR_TRIES = 1024, MIN_PAR_TRIES = 8, CELLS_FOR_ALL_TRIES = 2000000 };
    const int usual = is_small(recipe) ? DEAL_TRIES : 1;
    if (!wants_par || chosen_seed || rules_have(rules, RULE_PUZZLE | RULE_DYNAMIC)) return usual;
    return clamp((int)(CELLS_FOR_ALL_TRIES / recipe_cell_count(recipe)), MIN_PAR_TRIES,
                 MAX_PAR_TRIES);
}

static bool has_par_in_range(const Board *board, DealFilter filter) {
    return board->par >= (uint32_t)filter.min_par && board->par <= (uint32_t)filter.max_par;
}

static bool passes_filter(Board *board, DealFilter filter) {
    int grade = 0;
    Error ignored;
    return (!filter.max_par || has_par_in_range(board, filter)) &&
           (!filter.min_grade ||
            (board_grade(board, &grade, &ignored) && grade >= filter.min_grade));
}

/* Composing a puzzle is slow, so it has few tries to come out as its rules ask. The last
 * PUZZLE_DOOR_TRIES are for its doors alone, since the grade may be out of reach. */
static int puzzle_tries(const Recipe *recipe) {
    enum { MAX_GRADE_TRIES = 16, CELLS_FOR_GRADE_TRIES = 3000 };
    return PUZZLE_DOOR_TRIES +
           (int)MIN(CELLS_FOR_GRADE_TRIES / recipe_cell_count(recipe), MAX_GRADE_TRIES);
}

/* Whether its doors are needed, and its grade is the highest strength of its puzzle rules. A level
 * with a par or a grade of its own has said how hard it is to be. */
static bool is_puzzle_as_asked(Board *board, DealFilter filter, int tries_left) {
    DealFilter by_rules = {0};
    for (size_t id = 0; id < RULE_COUNT; id++)
        if (RULES[id]->traits & RULE_PUZZLE)
            by_rules.min_grade = MAX(by_rules.min_grade, board->rules.strength[id]);
    return needs_every_door(board) && (tries_left < PUZZLE_DOOR_TRIES || filter.max_par ||
                                       filter.min_grade || passes_filter(board, by_rules));
}

/* Tries one seed after another, and leaves the recipe at the last. If no deal passes the filter, it
 * returns the last one that could be dealt. */
static Game *deal_trying_seeds(const Level *level, Recipe *recipe, DealFilter filter,
                               const Observer *observer, Error *error) {
    const bool puzzle = rules_have(&level->rules, RULE_PUZZLE);
    int composings = puzzle && filter.needed_doors ? puzzle_tries(recipe) : 0;
    bool picks_doors = !puzzle && filter.needed_doors;
    Game *last_dealt = NULL;
    for (int tries = seed_tries(recipe, &level->rules, filter.max_par, !filter.needed_doors);;
         recipe->seed++) {
        Draft draft = draft_of(recipe, &level->rules);
        Game *game = !picks_doors || pick_seed_for_doors(&draft, filter.effort, observer,
                                                         &picks_doors, error)
                         ? game_make(&draft, observer, error)
                         : NULL;
        recipe->seed = draft.recipe.seed;
        draft_free(&draft);
        /* A fixed seed must give everyone the same deal, so a server's budget is no reason to skip
         * to the next. */
        const bool done =
            game ? passes_filter(&game->board, filter) &&
                       (--composings <= 0 || is_puzzle_as_asked(&game->board, filter, composings))
                 : error->kind != ERROR_UNSUITABLE &&
                       (level->fixed_seed || error->kind != ERROR_OVER_BUDGET);
        if (game || done) {
            game_free(last_dealt);
            last_dealt = game;
        }
        if (done || !--tries) return last_dealt;
    }
}

Game *level_deal(const Level *level, const Algorithm *algorithm, uint64_t seed,
                 const Observer *observer, Error *error) {
    if (level->drawn) return game_new(level->drawn, &level->rules, observer, error);
    Recipe recipe = algorithm ? with_algorithm(level, algorithm) : level->recipe;
    if (!level->fixed_seed) recipe.seed = seed;
    /* Routes have other lengths in a tile maze, so the filter would not fit. */
    const bool tiles_changed =
        (recipe.algorithm->traits ^ level->recipe.algorithm->traits) & TRAIT_TILES;
    return deal_trying_seeds(level, &recipe, tiles_changed ? (DealFilter){0} : level->filter,
                             observer, error);
}

static bool matches_drawing(const Level *level, const char *maze, const char *rules) {
    Draft draft;
    Code name;
    Error ignored;
    bool same = draft_parse_with_rules(level->drawn, &level->rules, &draft, &ignored);
    const Rules dealt = draft_game_rules(&draft);
    same = same && strcmp(rules_write(&dealt).text, rules) == 0 &&
           draft_name(&draft, &name, &ignored) && strcmp(name.text, maze) == 0;
    draft_free(&draft);
    return same;
}

/* A deal may have moved on from the fixed seed to a later one, and only dealing again tells
 * which. */
static bool matches_seed(const Level *level, const Recipe *played, const char *maze) {
    Error ignored;
    if (played->seed == level->recipe.seed) return true;
    Game *game = played->seed - level->recipe.seed < DEAL_TRIES && is_small(played)
                     ? level_deal(level, played->algorithm, 0, NULL, &ignored)
                     : NULL;
    const bool same = game && strcmp(game->board.name.text, maze) == 0;
    game_free(game);
    return same;
}

bool level_matches_game(const Level *level, const char *maze, const char *rules) {
    if (level->drawn) return matches_drawing(level, maze, rules);
    const Rules dealt = rules_as_dealt(&level->rules);
    Recipe played;
    Error ignored;
    if (strcmp(rules_write(&dealt).text, rules) != 0 || !code_parse(maze, &played, &ignored))
        return false;
    Recipe expected = with_algorithm(level, played.algorithm);
    expected.seed = played.seed;
    return strcmp(code_write(&expected).text, maze) == 0 &&
           (!level->fixed_seed || matches_seed(level, &played, maze));
}

Game *draft_deal(Draft *draft, bool any_seed, DealFilter filter, const Observer *observer,
                 Error *error) {
    return any_seed && draft->generated && !draft->placed
               ? deal_trying_seeds(&(Level){.rules = draft->rules}, &draft->recipe, filter,
                                   observer, error)
               : game_make(draft, observer, error);
}

bool level_check_par(const Level *level, const Observer *observer, Error *error) {
    if (level->drawn || !level->filter.max_par) return true;
    Recipe recipe = level->recipe;
    /* More than a deal tries, so that bad luck does not refuse a range that can be met. */
    const int tries =
        seed_tries(&recipe, &level->rules, true, level->fixed_seed) * (level->fixed_seed ? 1 : 4);
    uint32_t lowest = NO_PAR, highest = 0;
    for (int i = 0; i < tries; i++, recipe.seed++) {
        Draft draft = draft_of(&recipe, &level->rules);
        Game *game = game_make(&draft, observer, error);
        draft_free(&draft);
        if (!game && error->kind == ERROR_UNSUITABLE) continue;
        if (!game) return error->kind == ERROR_OVER_BUDGET;
        const uint32_t par = game->board.par;
        const bool fits = has_par_in_range(&game->board, level->filter);
        game_free(game);
        if (fits) return true;
        lowest = MIN(lowest, par);
        if (par != NO_PAR) highest = MAX(highest, par);
    }
    /* If nothing could be dealt, the deal itself gives the reason. */
    return lowest == NO_PAR ||
           fail(error,
                "par = %d-%d cannot be met: %d seed%s gave a par from %u to %u; change the "
                "range or the size",
                level->filter.min_par, level->filter.max_par, tries, plural((uint64_t)tries),
                (unsigned)lowest, (unsigned)highest);
}

bool level_check(const Level *level, const Observer *observer, Error *error) {
    if (!level_check_par(level, observer, error)) return false;
    if (!level->drawn && !is_small(&level->recipe)) return true;
    /* A long search for a way past the minotaur is left until the level is played. */
    Observer limited = observer ? *observer : (Observer){0};
    limited.max_bytes = CHECK_BYTES;
    /* The filter never makes a deal fail, so it is left out. */
    Level any = *level;
    any.filter = (DealFilter){0};
    Game *game = level_deal(&any, NULL, 0, &limited, error);
    const bool ok =
        game ? !board_cannot_be_won(&game->board) ||
                   fail(error, "%s has no route", *level->file ? level->file : "the board")
             : error->kind == ERROR_OVER_BUDGET;
    game_free(game);
    return ok || (level->drawn && fail_at(error, "line %d", level->file_line));
}
