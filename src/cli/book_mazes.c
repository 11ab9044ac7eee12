/* Unless the options fix them, the size and the difficulty rise through the book. In this file
 * `position` is a maze's place in the book, from 0 for the first to 1 for the last. */
#include "book_mazes.h"

#include <mazeplay/engine/puzzle.h>

#include <math.h>

/* Each maze starts SEED_STRIDE seeds after the one before. That is more than choosing a seed and
 * dealing can skip, so no maze comes twice. */
enum { SEED_STRIDE = 2000, MAX_CANDIDATES = 7, CANDIDATE_CELL_BUDGET = 6000 };

/* The cell counts at one maze a page. The last maze's cells are then 5 mm wide. */
enum { FIRST_MAZE_CELLS = 64, LAST_MAZE_CELLS = 720, MIN_CELLS_WITH_PIECES = 110 };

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

static void set_size(Recipe *recipe, double cells, const PageGrid *grid) {
    if (recipe_is_shaped(recipe)) {
        /* An odd side gives the tip of a shape a middle cell to end in. */
        recipe_fit_shape(
            recipe, recipe->silhouette ? (int)sqrt(cells / fill_ratio(recipe->silhouette)) | 1 : 0);
        return;
    }
    const double aspect = 1.3 * grid->columns / grid->rows;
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

static void choose_size(const Args *args, const BookSettings *settings, double position,
                        Draft *draft) {
    const PageGrid *grid = settings->grid;
    Recipe *recipe = &draft->recipe;
    Error ignored;
    const double min_cells = rules_any(&draft->rules) || recipe->rooms
                                 ? MIN_CELLS_WITH_PIECES + 12.0 * recipe->rooms / recipe->floors
                                 : FIRST_MAZE_CELLS,
                 max_cells = MAX(min_cells, LAST_MAZE_CELLS / pow(grid->columns * grid->rows, 0.6) /
                                                recipe->floors);
    if (args->values[OPT_DIFFICULTY]) position = (position + (int)args->difficulty) / DIFFICULTIES;
    double cells = min_cells * pow(max_cells / min_cells, position);
    /* Shrink the maze until the rules accept it, since puzzle rules have a size limit. */
    do set_size(recipe, cells, grid);
    while (!rules_check(&draft->rules, recipe, &ignored) &&
           (cells *= 0.9) > FIRST_MAZE_CELLS / 2.0);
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

static bool load_game(const Args *args, GameSource *source, CachedRange *cache, LoadedGame *loaded,
                      Error *error) {
    const Recipe *recipe = &source->draft.recipe;
    source->has_effort_range = cache->width == recipe->width && cache->height == recipe->height;
    source->effort_range = cache->effort_range;
    const bool ok = loaded_game_make(args, &FORMATS[FORMAT_CODE], source, loaded, error);
    *cache = (CachedRange){recipe->width, recipe->height, source->effort_range};
    return ok;
}

/* A puzzle is rated by its grade and par. Difficulty measures only the walls, which say nothing
 * about a puzzle and may not even connect its start and goal. */
static bool rate_maze(BookMaze *entry, Error *error) {
    Game *game = entry->loaded.game;
    if (game && game->board.puzzle) {
        int grade;
        if (!board_grade(&game->board, &grade, error)) return false;
        entry->rank = (uint64_t)grade << 32 | game->board.par;
        PRINT(entry->rating, "Grade %d, par %u", grade, (unsigned)game->board.par);
        return true;
    }
    Effort effort;
    if (!maze_effort(entry->loaded.document.maze, NULL, &effort, error)) return false;
    entry->rank = effort;
    PRINT(entry->rating, "Difficulty %d", difficulty_of(effort));
    return true;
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
        args->recipe.grid == GRID_POLAR)
        return true;
    mix->turn = next_turn(args, draft, mix->turn);
    if (!args->values[OPT_GRID]) draft->recipe.grid = CYCLE[mix->turn].grid;
    return recipe_set(&draft->recipe, "shape", CYCLE[mix->turn].shape, error);
}

static bool make_book_maze(const Args *args, const BookSettings *settings, int index, BookMix *mix,
                           BookMaze *entry, Error *error) {
    const double position = settings->count > 1 ? (double)index / (settings->count - 1) : 0.5;
    GameSource source;
    Draft *draft = &source.draft;
    bool ok = source_find(args, NULL, &source, error) && choose_kind(args, mix, draft, error);
    if (ok && !draft->recipe.width) choose_size(args, settings, position, draft);
    draft->recipe.seed += (uint64_t)index * SEED_STRIDE;
    source.any_seed = source.level.filter.needed_doors = true;
    ok = ok && rules_check(&draft->rules, &draft->recipe, error) &&
         (args->values[OPT_DIFFICULTY] || settings->count == 1 ||
          choose_seed(&draft->recipe, position, error)) &&
         load_game(args, &source, &mix->ranges[mix->turn], &entry->loaded, error) &&
         rate_maze(entry, error);
    source_free(&source);
    return ok;
}

bool choose_book_mazes(const Args *args, const BookSettings *settings, BookMaze *mazes,
                       Error *error) {
    BookMix mix = {.turn = COUNT(CYCLE) - 1};
    for (int i = 0; i < settings->count; i++)
        if (!make_book_maze(args, settings, i, &mix, &mazes[i], error) ||
            !report_progress(progress_for("Choosing mazes"), (uint64_t)i, (uint64_t)settings->count,
                             error))
            return false;
    return true;
}
