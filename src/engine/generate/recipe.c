/* Sets and checks the fields of a recipe, and converts it to and from a code. */
#include "stencil.h"

#include <inttypes.h>
#include <string.h>

typedef enum {
    ALGORITHM,
    SIZE,
    SEED,
    BIAS,
    RIVER,
    BRAID,
    FLOORS,
    ENDS,
    SHAPE,
    TEXT,
    ROOMS,
    GRID
} Key;
static const char *const KEYS[] = {"algorithm", "size", "seed",  "bias", "river", "braid",
                                   "floors",    "ends", "shape", "text", "rooms", "grid"};

Recipe recipe_default(void) {
    return (Recipe){.algorithm = ALGORITHMS, .floors = 1, .river = RIVER_UNSET};
}

static bool set_size(Recipe *recipe, const char *value, Error *error) {
    char size[64];
    char *cross = strpbrk(PRINT(size, "%s", value), "xX");
    if (!cross || strlen(value) >= sizeof size)
        return fail(error, "size must be WIDTHxHEIGHT, such as 30x15, not '%.40s'", value);
    *cross = '\0';
    return parse_int("a size's width", trim(size), 1, MAX_GENERATED_SIDE, &recipe->width, error) &&
           parse_int("a size's height", trim(cross + 1), 1, MAX_GENERATED_SIDE, &recipe->height,
                     error);
}

static bool set_shape(Recipe *recipe, const char *value, Error *error) {
    const char *names[1 + SILHOUETTE_COUNT] = {[SILHOUETTE_COUNT] = "rectangle"};
    for (size_t i = 0; i < SILHOUETTE_COUNT; i++) names[i] = SILHOUETTES[i].name;
    const int found = FIND_NAME("shape", value, names, error);
    if (found >= 0) recipe->silhouette = found < SILHOUETTE_COUNT ? &SILHOUETTES[found] : NULL;
    return found >= 0;
}

bool recipe_set(Recipe *recipe, const char *key, const char *value, Error *error) {
    static const char *const ends[] = {"corners", "far"};
    int found;
    switch (FIND_NAME("key", key, KEYS, error)) {
    case ALGORITHM:
        found = FIND_NAME("algorithm", value, ALGORITHMS, error);
        if (found >= 0) recipe->algorithm = &ALGORITHMS[found];
        return found >= 0;
    case SIZE: return set_size(recipe, value, error);
    case SEED: return parse_u64("seed", value, &recipe->seed, error);
    case BIAS: return parse_int("bias", value, -100, 100, &recipe->bias, error);
    case RIVER: return parse_int("river", value, 0, 100, &recipe->river, error);
    case BRAID: return parse_int("braid", value, 0, 100, &recipe->braid, error);
    case FLOORS: return parse_int("floors", value, 1, MAX_FLOORS, &recipe->floors, error);
    case ENDS:
        found = FIND_NAME("ends", value, ends, error);
        recipe->far_ends = found == 1;
        return found >= 0;
    case SHAPE: return set_shape(recipe, value, error);
    case TEXT: return shape_text_parse(recipe->text, value, error);
    case ROOMS: return parse_int("rooms", value, 0, MAX_ROOMS, &recipe->rooms, error);
    case GRID:
        found = FIND_NAME("grid", value, GRIDS, error);
        if (found >= 0) recipe->grid = (Grid)found;
        return found >= 0;
    default: return false;
    }
}

/* What an algorithm that has no version for the other grids is built on. */
static const char *square_need(const Algorithm *algorithm) {
    return algorithm->traits & TRAIT_TILES   ? "digs square tiles"
           : algorithm->traits & TRAIT_WALLS ? "splits rectangles"
                                             : "works along rows of squares";
}

static bool check_grid(const Recipe *recipe, Error *error) {
    const char *name = GRIDS[recipe->grid].name;
    if (recipe->grid == GRID_SQUARE) return true;
    if (!recipe->algorithm->carve_graph)
        return fail(error,
                    "%s %s, so it cannot make a maze on the %s grid; choose another algorithm",
                    recipe->algorithm->name, square_need(recipe->algorithm), name);
    if (recipe->bias || recipe->rooms)
        return fail(error, "the %s grid cannot have %s; only square can", name,
                    recipe->bias ? "a bias" : "rooms");
    return recipe->grid != GRID_POLAR || !recipe_is_shaped(recipe) ||
           fail(error, "the polar grid is always round, and cannot have a shape, text or mask");
}

bool recipe_check(const Recipe *recipe, Error *error) {
    const Algorithm *algorithm = recipe->algorithm;
    if (!check_grid(recipe, error) ||
        !grid_size_allowed(recipe->grid, recipe->width, recipe->height, recipe->floors, error) ||
        !recipe_check_shape(recipe, error))
        return false;
    if (recipe->river != RIVER_UNSET && !(algorithm->traits & TRAIT_RIVER))
        return fail(error, "%s has no river option; only growing-tree has", algorithm->name);
    if (!(algorithm->traits & TRAIT_TILES)) return true;
    if (recipe->braid)
        return fail(error, "tiles has no braid option: it already has every loop that fits");
    return (recipe->width >= 3 && recipe->height >= 3) ||
           fail(error, "tiles needs a size of at least 3x3, since its border counts");
}

bool recipe_has_loops(const Recipe *recipe) {
    return recipe->braid || recipe->rooms || recipe->algorithm->traits & TRAIT_TILES;
}

static bool parse_options(char *options, Recipe *recipe, Error *error) {
    unsigned given = 0;
    while (options) {
        char *value = split_field(&options, ',');
        const char *key = split_field(&value, '=');
        const int found =
            find_name("key", key, KEYS + BIAS, COUNT(KEYS) - BIAS, sizeof *KEYS, error);
        if (found < 0) return false;
        if (!value) return fail(error, "%s needs a value, as in key=value", key);
        if (given >> found & 1) return fail(error, "%s is given twice", key);
        given |= 1U << found;
        if (!recipe_set(recipe, key, trim(value), error)) return false;
    }
    return true;
}

bool code_parse(const char *code, Recipe *recipe, Error *error) {
    char copy[256], *rest = PRINT(copy, "%s", code);
    *recipe = recipe_default();
    bool ok = strlen(code) < sizeof copy || fail(error, "it is too long");
    for (Key key = ALGORITHM; ok && key <= SEED; key++)
        ok = rest ? recipe_set(recipe, KEYS[key], split_field(&rest, ':'), error)
                  : fail(error, "no %s; a code looks like wilson:30x15:42", KEYS[key]);
    return (ok && parse_options(rest, recipe, error) && recipe_check(recipe, error)) ||
           fail_at(error, "bad code '%.80s'", code);
}

Code code_write(const Recipe *recipe) {
    char options[120] = "", text[SHAPE_TEXT_SIZE];
    if (recipe->bias) PRINT_MORE(options, ",bias=%d", recipe->bias);
    if (recipe->river != RIVER_UNSET && recipe->river != RIVER_DEFAULT)
        PRINT_MORE(options, ",river=%d", recipe->river);
    if (recipe->braid) PRINT_MORE(options, ",braid=%d", recipe->braid);
    if (recipe->floors > 1) PRINT_MORE(options, ",floors=%d", recipe->floors);
    if (recipe->far_ends) PRINT_MORE(options, ",ends=far");
    if (recipe->silhouette) PRINT_MORE(options, ",shape=%s", recipe->silhouette->name);
    shape_text_escape(text, sizeof text, recipe->text);
    if (*text) PRINT_MORE(options, ",text=%s", text);
    if (recipe->rooms) PRINT_MORE(options, ",rooms=%d", recipe->rooms);
    if (recipe->grid != GRID_SQUARE) PRINT_MORE(options, ",grid=%s", GRIDS[recipe->grid].name);
    if (*options) *options = ':';
    Code code;
    PRINT(code.text, "%s:%dx%d:%" PRIu64 "%s", recipe->algorithm->name, recipe->width,
          recipe->height, recipe->seed, options);
    return code;
}
