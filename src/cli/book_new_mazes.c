/* Chooses the new mazes of a book. Unless the options fix them, the size and the difficulty rise
 * through the book. In this file `position` is a maze's place in the book, from 0 for the first to
 * 1 for the last. */
#include "book_mazes.h"

#include <math.h>

/* Each maze starts SEED_STRIDE seeds after the one before. That is more than choosing a seed and
 * dealing can skip, so no maze comes twice. */
enum { SEED_STRIDE = 2000, MAX_CANDIDATES = 7, CANDIDATE_CELL_BUDGET = 6000 };

/* Pieces need room among the cells, and cells of so many points in which they can be told apart. A
 * puzzle is hard for its rules, and is no better for being large. */
enum {
    MIN_CELLS = 32,
    MIN_CELLS_WITH_PIECES = 110,
    FINEST_WITH_PIECES = 14,
    MAX_PUZZLE_CELLS = 720
};

/* The kinds of maze that take turns. The shapes that need the most cells to be recognised come
 * last. */
static const struct {
    Grid grid;
    const char *shape;
} CYCLE[] = {{GRID_SQUARE, "rectangle"},   {GRID_SQUARE, "circle"},   {GRID_HEX, "rectangle"},
             {GRID_SQUARE, "diamond"},     {GRID_POLAR, "rectangle"}, {GRID_SQUARE, "heart"},
             {GRID_TRIANGLE, "rectangle"}, {GRID_SQUARE, "cross"},    {GRID_SQUARE, "triangle"},
             {GRID_HEX, "circle"},         {GRID_SQUARE, "ring"},     {GRID_SQUARE, "star"}};

/* The fraction of its bounding box that a shape covers, found by sampling. */
static double fill_ratio(const Silhouette *silhouette) {
    enum { STEP = 50, SAMPLES = 1000 / STEP * 2000 / STEP };
    int inside = 0;
    for (int u = STEP / 2; u < 1000; u += STEP)
        for (int v = STEP / 2 - 1000; v < 1000; v += STEP) inside += silhouette->contains(u, v);
    return (double)inside / SAMPLES;
}

/* `aspect` is the height over the width. */
static void set_size(Recipe *recipe, double cells, double aspect) {
    if (recipe_is_shaped(recipe)) {
        /* An odd side gives the tip of a shape a middle cell to end in. */
        recipe_fit_shape(
            recipe, recipe->silhouette ? (int)sqrt(cells / fill_ratio(recipe->silhouette)) | 1 : 0);
        return;
    }
    const int tiles = recipe->algorithm->traits & TRAIT_TILES ? 1 : 0;
    if (recipe->grid != GRID_SQUARE) {
        /* A circle with as many cells is a little wider than the square. */
        if (recipe->grid == GRID_POLAR) cells *= 1.4;
        recipe_cover(recipe, (int)lround(sqrt(cells / aspect)), (int)lround(sqrt(cells * aspect)));
        return;
    }
    recipe->width = (1 + tiles) * (int)lround(sqrt(cells / aspect)) + tiles;
    recipe->height = (1 + tiles) * (int)lround(sqrt(cells * aspect)) + tiles;
}

static bool fills_page(const Args *args) {
    return args->values[OPT_DIFFICULTY] && args->difficulty == HARD &&
           !rules_have(&args->rules, RULE_PUZZLE);
}

static double rising_cell_count(const Args *args, const BookSettings *settings, double position) {
    const BookStyle *style = settings->style;
    const Recipe *recipe = &args->recipe;
    const bool puzzle = rules_have(&args->rules, RULE_PUZZLE);
    const int per_a4_page =
        settings->grid->columns * settings->grid->rows * (paper_is_bound(settings->paper) ? 2 : 1);
    const double shrink = pow(per_a4_page, 0.6) * recipe->floors,
                 last = (puzzle ? MIN(style->last_cells, MAX_PUZZLE_CELLS) : style->last_cells) /
                        shrink,
                 first = puzzle ? 0 : fmin(style->first_cells, last / 2),
                 least = rules_any(&args->rules) || recipe->rooms
                             ? MIN_CELLS_WITH_PIECES + 12.0 * recipe->rooms / recipe->floors
                             : MIN_CELLS,
                 from = fmax(least, first);
    if (args->values[OPT_DIFFICULTY]) position = (position + (int)args->difficulty) / DIFFICULTIES;
    return from * pow(fmax(from, last) / from, position);
}

/* `room` is counted in the finest cells. */
static bool fits_room(const Recipe *recipe, Point room) {
    const Point extent = grid_extent(recipe->grid, recipe->width, recipe->height);
    const int tiles_per_cell = recipe->algorithm->traits & TRAIT_TILES ? 2 : 1;
    return extent.x <= tiles_per_cell * room.x + 1 && extent.y <= tiles_per_cell * room.y + 1;
}

static void choose_size(const Args *args, const BookSettings *settings, double position,
                        Draft *draft) {
    const bool has_pieces = rules_any(&draft->rules) || draft->recipe.floors > 1;
    const double finest = fmax(settings->style->finest_cell, has_pieces ? FINEST_WITH_PIECES : 0) *
                          sqrt(draft->recipe.floors);
    const Point points = book_maze_room(settings), room = {points.x / finest, points.y / finest};
    const double aspect =
        fills_page(args) ? room.y / room.x : 1.3 * settings->grid->columns / settings->grid->rows;
    const double least = rules_any(&draft->rules) || draft->recipe.rooms
                             ? rising_cell_count(args, settings, 0)
                             : MIN_CELLS;
    double cells = fills_page(args) ? fmax(least, room.x * room.y)
                                    : rising_cell_count(args, settings, position);
    Error ignored;
    /* Shrink the maze until the page has room for it, and the rules accept it. */
    do set_size(&draft->recipe, cells, aspect);
    while ((cells *= 0.96) > MIN_CELLS && ((cells > least && !fits_room(&draft->recipe, room)) ||
                                           !rules_check(&draft->rules, &draft->recipe, &ignored)));
}

/* Ranks a few consecutive seeds by difficulty, and takes the one whose rank matches `position`. */
static bool choose_seed(Recipe *recipe, double position, Error *error) {
    const int count =
        clamp((int)(CANDIDATE_CELL_BUDGET / recipe_cell_count(recipe)), 1, MAX_CANDIDATES);
    if (count == 1) return true;
    const long wanted = lround(position * (count - 1));
    Effort efforts[MAX_CANDIDATES];
    Recipe candidate = *recipe;
    for (int i = 0; i < count; i++, candidate.seed++)
        if (!recipe_effort(&candidate, NULL, &efforts[i], error)) return false;
    for (int i = 0; i < count; i++) {
        int easier = 0;
        for (int j = 0; j < count; j++)
            easier += efforts[j] < efforts[i] || (efforts[j] == efforts[i] && j < i);
        if (easier == wanted) recipe->seed += (uint64_t)i;
    }
    return true;
}

/* Finding the effort range for --difficulty takes forty sample mazes, so the range is cached for
 * each kind of maze, at the size that it had last. */
typedef struct {
    int width, height;
    EffortRange effort_range;
} CachedRange;

static bool add_maze(BookMazes *list, const Args *args, GameSource *source, CachedRange *cache,
                     Error *error) {
    const Recipe *recipe = &source->draft.recipe;
    source->has_effort_range = cache->width == recipe->width && cache->height == recipe->height;
    source->effort_range = cache->effort_range;
    const bool ok = book_mazes_add(list, args, source, error);
    *cache = (CachedRange){recipe->width, recipe->height, source->effort_range};
    return ok;
}

/* Whether the generator, the options and the rules all allow that grid. */
static bool grid_suits(const Draft *draft, Grid grid) {
    enum { ANY_SIDE = 12 };
    Recipe recipe = draft->recipe;
    Error ignored;
    recipe.grid = grid;
    recipe_cover(&recipe, ANY_SIDE, ANY_SIDE);
    return rules_check(&draft->rules, &recipe, &ignored);
}

/* The next turn of CYCLE that the book can use. With --grid, the turns of the square grid
 * give their shapes to that one. */
static size_t next_turn(const Args *args, const Draft *draft, size_t turn) {
    do turn = (turn + 1) % COUNT(CYCLE);
    while (CYCLE[turn].grid != GRID_SQUARE &&
           (args->values[OPT_GRID] || !grid_suits(draft, CYCLE[turn].grid)));
    return turn;
}

typedef struct {
    size_t turn; /* of the last maze */
    CachedRange ranges[COUNT(CYCLE)];
} BookMix;

static bool choose_kind(const Args *args, BookMix *mix, Draft *draft, Error *error) {
    if (args->values[OPT_SIZE] || args->values[OPT_SHAPE] || recipe_is_shaped(&args->recipe) ||
        args->recipe.grid == GRID_POLAR || fills_page(args))
        return true;
    mix->turn = next_turn(args, draft, mix->turn);
    if (!args->values[OPT_GRID]) draft->recipe.grid = CYCLE[mix->turn].grid;
    return recipe_set(&draft->recipe, "shape", CYCLE[mix->turn].shape, error);
}

static bool add_new_maze(BookMazes *list, const Args *args, const BookSettings *settings, int count,
                         BookMix *mix, Error *error) {
    const int index = list->count;
    const double position = count > 1 ? (double)index / (count - 1) : 0.5;
    GameSource source;
    Draft *draft = &source.draft;
    bool ok = source_find(args, NULL, &source, error) && choose_kind(args, mix, draft, error);
    if (ok && !draft->recipe.width) choose_size(args, settings, position, draft);
    draft->recipe.seed += (uint64_t)index * SEED_STRIDE;
    source.any_seed = source.level.filter.needed_doors = true;
    /* The easiest of a few mazes as small as a child's often runs straight to its goal. */
    const double rank = settings->style->playful ? (1 + position) / 2 : position;
    ok = ok && check_suits_paper(draft, error) &&
         rules_check(&draft->rules, &draft->recipe, error) &&
         (args->values[OPT_DIFFICULTY] || count == 1 || choose_seed(&draft->recipe, rank, error)) &&
         add_maze(list, args, &source, &mix->ranges[mix->turn], error);
    source_free(&source);
    return ok;
}

bool add_new_mazes(BookMazes *list, const Args *args, const BookSettings *settings, int count,
                   Error *error) {
    BookMix mix = {.turn = COUNT(CYCLE) - 1};
    for (int i = 0; i < count; i++)
        if (!add_new_maze(list, args, settings, count, &mix, error) ||
            !report_progress(progress_for("Choosing mazes"), (uint64_t)i, (uint64_t)count, error))
            return false;
    return true;
}
