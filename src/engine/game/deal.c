/* Dealing a game from a level. */
#include <mazeplay/engine/game/level.h>
#include <mazeplay/engine/puzzle.h>

#include <string.h>

enum { DEAL_TRIES = 64, TRIAL_BYTES = 4 << 20 };

/* Keeps the level about as large and its rules in force. Where the two cannot go together, as
 * with tiles and shifting walls, the level keeps its own algorithm. */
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

/* Only a small maze can lack room, and a large one must not be made again and again. */
static bool is_small(const Recipe *recipe) {
    return recipe->width * recipe->height * recipe->floors <= MAX_DYNAMIC_CELLS;
}

static bool is_wanted(Board *board, DealFilter wanted) {
    int grade = 0;
    Error ignored;
    return (!wanted.max_par ||
            (board->par >= (uint32_t)wanted.min_par && board->par <= (uint32_t)wanted.max_par)) &&
           (!wanted.min_grade ||
            (board_grade(board, &grade, &ignored) && grade >= wanted.min_grade));
}

/* Leaves the recipe at the seed that it stopped on. */
static Game *deal_onward(const Level *level, Recipe *recipe, DealFilter wanted,
                         const Observer *observer, Error *error) {
    Game *spare = NULL;
    for (int tries = is_small(recipe) ? DEAL_TRIES : 1;; recipe->seed++) {
        Draft draft = draft_of(recipe, &level->rules);
        Game *game = game_make(&draft, observer, error);
        draft_free(&draft);
        /* A fixed seed gives everyone the same deal, so only the maze itself may rule one out. */
        const bool settled = game ? is_wanted(&game->board, wanted)
                                  : error->kind != ERROR_NOT_FOUND &&
                                        (level->fixed_seed || error->kind != ERROR_OVER_BUDGET);
        if (game || settled) {
            game_free(spare);
            spare = game;
        }
        if (settled || !--tries) return spare;
    }
}

Game *level_deal(const Level *level, const Algorithm *algorithm, uint64_t seed,
                 const Observer *observer, Error *error) {
    if (level->drawn) return game_new(level->drawn, &level->rules, observer, error);
    Recipe recipe = algorithm ? with_algorithm(level, algorithm) : level->recipe;
    if (!level->fixed_seed) recipe.seed = seed;
    /* Among tiles every route is of another length. */
    const bool retiled = (recipe.algorithm->traits ^ level->recipe.algorithm->traits) & TRAIT_TILES;
    return deal_onward(level, &recipe, retiled ? (DealFilter){0} : level->filter, observer, error);
}

static bool is_its_drawing(const Level *level, const char *maze, const char *rules) {
    Draft draft;
    Code name;
    Error ignored;
    bool same = draft_parse(level->drawn, &draft, &ignored) &&
                (!rules_any(&level->rules) || draft_add_rules(&draft, &level->rules, &ignored));
    const Rules dealt = draft_game_rules(&draft);
    same = same && strcmp(rules_write(&dealt).text, rules) == 0 &&
           draft_name(&draft, &name, &ignored) && strcmp(name.text, maze) == 0;
    draft_free(&draft);
    return same;
}

/* A fixed seed may give way to one of the next, and only dealing tells which. */
static bool is_its_seed(const Level *level, const Recipe *played, const char *maze) {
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
    if (level->drawn) return is_its_drawing(level, maze, rules);
    const Rules dealt = rules_as_dealt(&level->rules);
    Recipe played;
    Error ignored;
    if (strcmp(rules_write(&dealt).text, rules) != 0 || !code_parse(maze, &played, &ignored))
        return false;
    Recipe own = with_algorithm(level, played.algorithm);
    own.seed = played.seed;
    return strcmp(code_write(&own).text, maze) == 0 &&
           (!level->fixed_seed || is_its_seed(level, &played, maze));
}

Game *draft_deal(Draft *draft, bool any_seed, DealFilter wanted, const Observer *observer,
                 Error *error) {
    return any_seed && draft->generated && !draft->placed
               ? deal_onward(&(Level){.rules = draft->rules}, &draft->recipe, wanted, observer,
                             error)
               : game_make(draft, observer, error);
}

bool level_check(const Level *level, const Observer *observer, Error *error) {
    if (!level->drawn && !is_small(&level->recipe)) return true;
    /* A long search for a way past the minotaur is left until the level is played. */
    Observer brief = observer ? *observer : (Observer){0};
    brief.max_bytes = TRIAL_BYTES;
    /* Any deal will do: where none is as wanted, the last one stands. */
    Level any = *level;
    any.filter = (DealFilter){0};
    Game *game = level_deal(&any, NULL, 0, &brief, error);
    const bool ok =
        game ? !board_cannot_be_won(&game->board) ||
                   fail(error, "%s has no route", *level->file ? level->file : "the board")
             : error->kind == ERROR_OVER_BUDGET;
    game_free(game);
    return ok || (level->drawn && fail_at(error, "line %d", level->file_line));
}
