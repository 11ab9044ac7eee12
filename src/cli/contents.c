/* What the options leave open rises through the book: the size, and the difficulty for it. */
#include "contents.h"

#include <mazeplay/engine/puzzle.h>

#include <math.h>

/* Each puzzle has seeds of its own, more than picking and dealing can skip, so none comes twice. */
enum { SEED_STRIDE = 2000, CANDIDATES = 7, CELLS_FOR_CANDIDATES = 6000 };

/* The cells of the first maze and of the last, where each has a page. The last are 5 mm wide. */
enum { FIRST_MAZE_CELLS = 64, LAST_MAZE_CELLS = 720, CELLS_FOR_PIECES = 110 };

/* Those that need the most cells to be recognised come last. */
static const char *const SHAPE_CYCLE[] = {"rectangle", "circle",   "diamond", "heart",
                                          "cross",     "triangle", "ring",    "star"};

static double fill_ratio(const Silhouette *silhouette) {
    enum { STEP = 50, SAMPLES = 1000 / STEP * 2000 / STEP };
    int inside = 0;
    for (int u = STEP / 2; u < 1000; u += STEP)
        for (int v = STEP / 2 - 1000; v < 1000; v += STEP) inside += silhouette->contains(u, v);
    return (double)inside / SAMPLES;
}

static void size_for(Recipe *recipe, double cells, const PageGrid *grid) {
    if (recipe_is_shaped(recipe)) {
        /* An odd side has a middle cell for a tip to end in. */
        recipe_fit_shape(
            recipe, recipe->silhouette ? (int)sqrt(cells / fill_ratio(recipe->silhouette)) | 1 : 0);
        return;
    }
    const double page = 1.3 * grid->columns / grid->rows;
    const int tiles = recipe->algorithm->traits & TRAIT_TILES ? 1 : 0;
    recipe->width = (1 + tiles) * (int)lround(sqrt(cells / page)) + tiles;
    recipe->height = (1 + tiles) * (int)lround(sqrt(cells * page)) + tiles;
}

/* `along` runs from 0 to 1 through the book. */
static void choose_size(const Args *request, const BookSettings *edition, double along,
                        Draft *draft) {
    const PageGrid *grid = edition->grid;
    Recipe *recipe = &draft->recipe;
    Error ignored;
    const double fewest = rules_any(&draft->rules) || recipe->rooms
                              ? CELLS_FOR_PIECES + 12.0 * recipe->rooms / recipe->floors
                              : FIRST_MAZE_CELLS,
                 most = MAX(fewest, LAST_MAZE_CELLS / pow(grid->columns * grid->rows, 0.6) /
                                        recipe->floors);
    if (request->values[OPT_DIFFICULTY]) along = (along + (int)request->difficulty) / DIFFICULTIES;
    double cells = fewest * pow(most / fewest, along);
    /* A puzzle's rules have a largest size. */
    do size_for(recipe, cells, grid);
    while (!rules_check(&draft->rules, recipe, &ignored) &&
           (cells *= 0.9) > FIRST_MAZE_CELLS / 2.0);
}

/* Takes the one of a few seeds that is as far up among them as the puzzle is in the book. */
static bool choose_seed(Recipe *recipe, double along, Error *error) {
    const int count = clamp(
        CELLS_FOR_CANDIDATES / (recipe->width * recipe->height * recipe->floors), 1, CANDIDATES);
    if (count == 1) return true;
    const long wanted = lround(along * (count - 1));
    Effort efforts[CANDIDATES];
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

/* Finding a band of --difficulty takes forty mazes, so each shape keeps that of its last size. */
typedef struct {
    int width, height;
    EffortRange band;
} CachedBand;

static bool load_game(const Args *request, GameSource *source, CachedBand *known,
                      LoadedGame *subject, Error *error) {
    const Recipe *recipe = &source->draft.recipe;
    source->has_band = known->width == recipe->width && known->height == recipe->height;
    source->band = known->band;
    const bool ok = loaded_game_make(request, &FORMATS[FORMAT_CODE], source, subject, error);
    *known = (CachedBand){recipe->width, recipe->height, source->band};
    return ok;
}

/* Difficulty is of the walls alone. Those say nothing of a puzzle, and may not even join its ends.
 */
static bool rate(BookMaze *puzzle, Error *error) {
    Game *game = puzzle->loaded.game;
    if (game && game->board.puzzle) {
        int grade;
        if (!board_grade(&game->board, &grade, error)) return false;
        puzzle->rank = (uint64_t)grade << 32 | game->board.par;
        PRINT(puzzle->rating, "Grade %d, par %u", grade, (unsigned)game->board.par);
        return true;
    }
    Effort effort;
    if (!maze_effort(puzzle->loaded.figure.maze, NULL, &effort, error)) return false;
    puzzle->rank = effort;
    PRINT(puzzle->rating, "Difficulty %d", difficulty_of(effort));
    return true;
}

static bool make_book_maze(const Args *request, const BookSettings *edition, int index,
                           CachedBand *known, BookMaze *puzzle, Error *error) {
    const double along = edition->count > 1 ? (double)index / (edition->count - 1) : 0.5;
    const bool mixed = !request->values[OPT_SIZE] && !request->values[OPT_SHAPE] &&
                       !recipe_is_shaped(&request->recipe);
    GameSource source;
    Draft *draft = &source.draft;
    bool ok = source_find(request, NULL, &source, error) &&
              (!mixed || recipe_set(&draft->recipe, "shape",
                                    SHAPE_CYCLE[(size_t)index % COUNT(SHAPE_CYCLE)], error));
    if (ok && !draft->recipe.width) choose_size(request, edition, along, draft);
    draft->recipe.seed += (uint64_t)index * SEED_STRIDE;
    source.any_seed = true;
    ok = ok && rules_check(&draft->rules, &draft->recipe, error) &&
         (request->values[OPT_DIFFICULTY] || edition->count == 1 ||
          choose_seed(&draft->recipe, along, error)) &&
         load_game(request, &source, known, &puzzle->loaded, error) && rate(puzzle, error);
    source_free(&source);
    return ok;
}

bool choose_book_mazes(const Args *request, const BookSettings *edition, BookMaze *puzzles,
                       Error *error) {
    CachedBand known[COUNT(SHAPE_CYCLE)] = {{0}};
    for (int i = 0; i < edition->count; i++)
        if (!make_book_maze(request, edition, i, &known[(size_t)i % COUNT(known)], &puzzles[i],
                            error) ||
            !report_progress(progress_for("Choosing mazes"), (uint64_t)i, (uint64_t)edition->count,
                             error))
            return false;
    return true;
}
