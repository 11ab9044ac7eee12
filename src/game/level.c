/* The level file, and dealing a game from it. */
#include <mazeplay/game/level.h>
#include <mazeplay/read.h>

#include <string.h>

enum { DEAL_TRIES = 64, TRIAL_BYTES = 4 << 20 };
enum { NAME, CHAPTER, TEXT, SPOKEN, FILE_NAME, ALGORITHM, SIZE, SEED, FIRST_RULE = 13 };
enum { KEY_COUNT = FIRST_RULE + RULE_COUNT };

typedef struct {
    Level *level;
    int lines[KEY_COUNT]; /* where each key was given, or 0 */
} LevelText;

static int find_key(const char *key, Error *error) {
    const char *keys[KEY_COUNT] = {"name",      "chapter", "text", "spoken", "file",
                                   "algorithm", "size",    "seed", "bias",   "river",
                                   "braid",     "floors",  "ends"};
    for (size_t id = 0; id < RULE_COUNT; id++) keys[FIRST_RULE + id] = RULES[id]->name;
    return FIND_NAME("key", key, keys, error);
}

static bool set_text(char *field, size_t size, const IniLine *line, const char *value,
                     Error *error) {
    if (strlen(value) >= size)
        return fail(error, "%s is longer than %zu bytes", line->key, size - 1);
    if (*value) make_printable(print_to(field, size, "%s", value));
    return true;
}

static bool take_entry(void *context, const IniLine *line, Error *error) {
    static const char *const sections[] = {"level", "maze", "rules"};
    LevelText *given = context;
    Level *level = given->level;
    if (*line->section && FIND_NAME("section", line->section, sections, error) < 0) return false;
    const int key = find_key(line->key, error);
    if (key < 0) return false;
    if (given->lines[key])
        return fail(error, "%s was already given on line %d", line->key, given->lines[key]);
    given->lines[key] = line->line;
    switch (key) {
    case NAME: return set_text(level->name, sizeof level->name, line, line->whole_value, error);
    case CHAPTER:
        return set_text(level->chapter, sizeof level->chapter, line, line->whole_value, error);
    case TEXT: return set_text(level->text, sizeof level->text, line, line->whole_value, error);
    case SPOKEN:
        return set_text(level->spoken, sizeof level->spoken, line, line->whole_value, error);
    case FILE_NAME:
        return *line->value ? set_text(level->file, sizeof level->file, line, line->value, error)
                            : fail(error, "file needs the name of a maze file");
    default:
        return key < FIRST_RULE ? recipe_set(&level->recipe, line->key, line->value, error)
                                : rules_set(&level->rules, line->key, line->value, error);
    }
}

static int last_line(const LevelText *given, size_t from, size_t to) {
    int last = 0;
    for (size_t key = from; key < to; key++) last = MAX(last, given->lines[key]);
    return last;
}

bool level_parse(const char *id, const char *bytes, size_t length, Level *level, Error *error) {
    LevelText given = {level, {0}};
    *level = (Level){.recipe = recipe_default()};
    make_printable(PRINT(level->id, "%s", id));
    PRINT(level->name, "%s", level->id);
    if (!ini_read(bytes, length, take_entry, &given, error)) return false;
    level->fixed_seed = given.lines[SEED];
    level->file_line = given.lines[FILE_NAME];
    const int recipe_line = last_line(&given, ALGORITHM, FIRST_RULE);
    if (level->file_line)
        return !recipe_line ||
               fail(error, "line %d: a level names a file or gives a recipe, not both",
                    MAX(recipe_line, level->file_line));
    if (!given.lines[SIZE])
        return fail(error, "line %d: the level ends without a size or a file",
                    MAX(1, last_line(&given, 0, KEY_COUNT)));
    return (recipe_check(&level->recipe, error) || fail_at(error, "line %d", recipe_line)) &&
           (rules_check(&level->rules, &level->recipe, error) ||
            fail_at(error, "line %d", last_line(&given, FIRST_RULE, KEY_COUNT)));
}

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
        recipe.braid = !tiles && rules_have(&level->rules, RULE_LOOPS) ? USUAL_LOOPS_BRAID : 0;
    }
    Error ignored;
    return rules_check(&level->rules, &recipe, &ignored) ? recipe : level->recipe;
}

/* Only a small maze can lack room, and a large one must not be made again and again. */
static bool is_small(const Recipe *recipe) {
    return recipe->width * recipe->height * recipe->floors <= MAX_LIVELY_CELLS;
}

Game *level_deal(const Level *level, const Algorithm *algorithm, uint64_t seed,
                 const Observer *observer, Error *error) {
    if (level->drawn) return game_new(level->drawn, &level->rules, observer, error);
    Recipe recipe = algorithm ? with_algorithm(level, algorithm) : level->recipe;
    if (!level->fixed_seed) recipe.seed = seed;
    for (int tries = is_small(&recipe) ? DEAL_TRIES : 1; tries--; recipe.seed++) {
        Game *game = game_new(code_write(&recipe).text, &level->rules, observer, error);
        if (game) return game;
        /* A fixed seed gives everyone the same deal, so only the maze itself may rule one out. */
        if (error->kind != ERROR_NO_ROOM && (level->fixed_seed || error->kind != ERROR_OVER_BUDGET))
            break;
    }
    return NULL;
}

Game *draft_deal(Draft *draft, bool any_seed, const Observer *observer, Error *error) {
    return any_seed && draft->generated && !draft->placed
               ? level_deal(&(Level){.recipe = draft->recipe, .rules = draft->rules}, NULL,
                            draft->recipe.seed, observer, error)
               : game_make(draft, observer, error);
}

bool level_check(const Level *level, const Observer *observer, Error *error) {
    if (!level->drawn && !is_small(&level->recipe)) return true;
    /* A long search for a way past the minotaur is left until the level is played. */
    Observer brief = observer ? *observer : (Observer){0};
    brief.most_bytes = TRIAL_BYTES;
    Game *game = level_deal(level, NULL, 0, &brief, error);
    const bool ok = game ? game->board.par != NO_PAR || fail(error, "%s has no route", level->file)
                         : error->kind == ERROR_OVER_BUDGET;
    game_free(game);
    return ok || (level->drawn && fail_at(error, "line %d", level->file_line));
}
