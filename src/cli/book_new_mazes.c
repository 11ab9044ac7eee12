/* Chooses the new mazes of a book. Unless the options fix them, the size and the difficulty rise
 * through the book. In this file `position` is a maze's place among them, from 0 for the first to
 * 1 for the last. */
#include "book_mazes.h"
#include "book_sizes.h"

#include <math.h>
#include <string.h>

/* Each maze starts SEED_STRIDE seeds after the one before. That is more than choosing a seed and
 * dealing can skip, so no maze comes twice. */
enum { SEED_STRIDE = 2000, MAX_CANDIDATES = 7, CANDIDATE_CELL_BUDGET = 6000 };

/* The kinds of maze that take turns. The shapes that need the most cells to be recognised come
 * last. */
static const struct {
    Grid grid;
    const char *shape;
} CYCLE[] = {{GRID_SQUARE, "rectangle"},   {GRID_SQUARE, "circle"},   {GRID_HEX, "rectangle"},
             {GRID_SQUARE, "diamond"},     {GRID_POLAR, "rectangle"}, {GRID_SQUARE, "heart"},
             {GRID_TRIANGLE, "rectangle"}, {GRID_SQUARE, "cross"},    {GRID_SQUARE, "triangle"},
             {GRID_HEX, "circle"},         {GRID_SQUARE, "ring"},     {GRID_SQUARE, "star"}};

/* Ranks a few consecutive seeds by difficulty, and takes one of the harder half by `position`. The
 * easiest ones often run straight to the goal. */
static bool choose_seed(Recipe *recipe, double position, Error *error) {
    const int count =
        clamp((int)(CANDIDATE_CELL_BUDGET / recipe_cell_count(recipe)), 1, MAX_CANDIDATES);
    if (count == 1) return true;
    const long wanted = lround((1 + position) / 2 * (count - 1));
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
        args->recipe.grid == GRID_POLAR || book_fills_page(args))
        return true;
    mix->turn = next_turn(args, draft, mix->turn);
    if (!args->values[OPT_GRID]) draft->recipe.grid = CYCLE[mix->turn].grid;
    return recipe_set(&draft->recipe, "shape", CYCLE[mix->turn].shape, error);
}

static bool add_new_maze(BookMazes *list, const Args *args, const BookSettings *settings, int index,
                         int count, int attempt, BookMix *mix, Error *error) {
    const double position = count > 1 ? (double)index / (count - 1) : 0.5;
    GameSource source;
    Draft *draft = &source.draft;
    bool ok = source_find(args, NULL, &source, error) && choose_kind(args, mix, draft, error);
    if (ok && !draft->recipe.width) book_choose_size(args, settings, position, &draft->recipe);
    draft->recipe.seed += (uint64_t)(index + attempt * MAX_BOOK_MAZES) * SEED_STRIDE;
    source.any_seed = source.level.filter.needed_doors = true;
    ok = ok && check_suits_paper(draft, error) &&
         rules_check(&draft->rules, &draft->recipe, error) &&
         (args->values[OPT_DIFFICULTY] || count == 1 ||
          choose_seed(&draft->recipe, position, error)) &&
         add_maze(list, args, &source, &mix->ranges[mix->turn], error);
    source_free(&source);
    return ok;
}

/* Hebrew, Arabic and the scripts beside them in Unicode. */
static bool runs_right_to_left(const char *text) {
    const uint32_t first = utf8_next(&text, text + strlen(text));
    return first >= 0x590 && first <= 0x8ff;
}

static bool starts_at_first_letter(const Maze *maze, const char *words) {
    const bool rightwards = maze_place(maze, maze->start).x < maze_place(maze, *maze->goals).x;
    return rightwards != runs_right_to_left(words);
}

static Args with_ends_swapped(const Args *args, const Maze *maze) {
    Args swapped = *args;
    swapped.ends.has_start = swapped.ends.has_goal = true;
    swapped.ends.start = maze_place(maze, *maze->goals);
    swapped.ends.goal = maze_place(maze, maze->start);
    return swapped;
}

/* A maze of words should run the way that they are read. A short code fixes the ends, so other
 * seeds are tried first. Some words run backwards with every seed, and then the ends are swapped,
 * unless the pieces cannot be dealt that way round. */
static bool add_forward_maze(BookMazes *list, const Args *args, const BookSettings *settings,
                             int index, int count, BookMix *mix, Error *error) {
    enum { ATTEMPTS = 10 };
    const char *words = args->values[OPT_TEXT];
    const int slot = list->count;
    Args swapped;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        if (!add_new_maze(list, args, settings, index, count, attempt, mix, error)) return false;
        const Maze *maze = list->mazes[slot].entry.doc.maze;
        if (!words || starts_at_first_letter(maze, words)) return true;
        swapped = with_ends_swapped(args, maze);
        book_mazes_remove_last(list);
    }
    if (add_new_maze(list, &swapped, settings, index, count, ATTEMPTS - 1, mix, error)) return true;
    if (list->count > slot) book_mazes_remove_last(list);
    return add_new_maze(list, args, settings, index, count, 0, mix, error);
}

bool add_new_mazes(BookMazes *list, const Args *args, const BookSettings *settings, int count,
                   Error *error) {
    BookMix mix = {.turn = COUNT(CYCLE) - 1};
    for (int i = 0; i < count; i++)
        if (!add_forward_maze(list, args, settings, i, count, &mix, error) ||
            !report_progress(progress_for("Choosing mazes"), (uint64_t)i, (uint64_t)count, error))
            return false;
    return true;
}
