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

static bool passes_filter(Board *board, DealFilter filter) {
    int grade = 0;
    Error ignored;
    return (!filter.max_par ||
            (board->par >= (uint32_t)filter.min_par && board->par <= (uint32_t)filter.max_par)) &&
           (!filter.min_grade ||
            (board_grade(board, &grade, &ignored) && grade >= filter.min_grade));
}

/* Tries one seed after another, and leaves the recipe at the last. If no deal passes the filter, it
 * returns the last one that could be dealt. */
static Game *deal_trying_seeds(const Level *level, Recipe *recipe, DealFilter filter,
                               const Observer *observer, Error *error) {
    /* A puzzle's doors are known only once it is composed, which is slow. So it has few tries. */
    const bool puzzle = rules_have(&level->rules, RULE_PUZZLE);
    int door_tries = puzzle && filter.needed_doors ? PUZZLE_DOOR_TRIES : 0;
    bool picks_doors = !puzzle && filter.needed_doors;
    Game *last_dealt = NULL;
    for (int tries = is_small(recipe) ? DEAL_TRIES : 1;; recipe->seed++) {
        Draft draft = draft_of(recipe, &level->rules);
        Game *game = !picks_doors || pick_seed_for_doors(&draft, filter.effort, observer,
                                                         &picks_doors, error)
                         ? game_make(&draft, observer, error)
                         : NULL;
        recipe->seed = draft.recipe.seed;
        draft_free(&draft);
        /* A fixed seed must give everyone the same deal, so a server's budget is no reason to skip
         * to the next. */
        const bool done = game ? passes_filter(&game->board, filter) &&
                                     (--door_tries <= 0 || needs_every_door(&game->board))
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

bool level_check(const Level *level, const Observer *observer, Error *error) {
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
