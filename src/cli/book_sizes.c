#include "book_sizes.h"

#include <math.h>

/* Pieces need room among the cells, and cells of so many points in which they can be told apart. A
 * puzzle is hard for its rules, and is no better for being large. */
enum {
    MIN_CELLS = 32,
    MIN_CELLS_WITH_PIECES = 110,
    FINEST_WITH_PIECES = 14,
    MAX_PUZZLE_CELLS = 720
};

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

bool book_fills_page(const Args *args) {
    return args->values[OPT_DIFFICULTY] && args->difficulty == HARD &&
           !rules_have(&args->rules, RULE_PUZZLE);
}

/* These two count the cells of one floor. */
static double fewest_cells(const Args *args) {
    const Recipe *recipe = &args->recipe;
    return rules_any(&args->rules) || recipe->rooms
               ? MIN_CELLS_WITH_PIECES + 12.0 * recipe->rooms / recipe->floors
               : MIN_CELLS;
}

static double rising_cells(const Args *args, const BookSettings *settings, double position) {
    const BookStyle *style = settings->style;
    const bool puzzle = rules_have(&args->rules, RULE_PUZZLE);
    const int on_a4 = per_page(settings->grid) * (paper_is_bound(settings->paper) ? 2 : 1);
    const double last = (puzzle ? MIN(style->last_cells, MAX_PUZZLE_CELLS) : style->last_cells) /
                        pow(on_a4, 0.6) / args->recipe.floors,
                 first = fmax(fewest_cells(args), puzzle ? 0 : fmin(style->first_cells, last / 2));
    if (args->values[OPT_DIFFICULTY]) position = (position + (int)args->difficulty) / DIFFICULTIES;
    return first * pow(fmax(first, last) / first, position);
}

/* How many of the finest cells one floor can have, across and down. */
static Point floor_room(const Args *args, const BookSettings *settings) {
    const int floors = args->recipe.floors, across = (int)sqrt(floors),
              down = (floors + across - 1) / across;
    const bool has_pieces = rules_any(&args->rules) || floors > 1;
    const double finest = fmax(settings->style->finest_cell, has_pieces ? FINEST_WITH_PIECES : 0);
    const Point points = book_maze_room(settings, spells_words(&args->recipe));
    return (Point){points.x / across / finest, points.y / down / finest};
}

static bool fits_room(const Recipe *recipe, Point room) {
    const Point extent = grid_extent(recipe->grid, recipe->width, recipe->height);
    const int tiles_per_cell = recipe->algorithm->traits & TRAIT_TILES ? 2 : 1;
    return extent.x <= tiles_per_cell * room.x + 1 && extent.y <= tiles_per_cell * room.y + 1;
}

static void scale_size(Recipe *recipe, const Recipe *usual, double scale) {
    const int odd = usual->algorithm->traits & TRAIT_TILES ? 1 : 0;
    recipe->width = (int)lround(usual->width * scale) | odd;
    recipe->height = (int)lround(usual->height * scale) | odd;
}

/* The size of words is a multiple of their usual one. It shrinks until the page has room for them,
 * but not beyond what can be read. */
static void size_words(const Args *args, double cells, Point room, Recipe *recipe) {
    /* Letters cover about half of their rectangle. Under WELL_FORMED they begin to look rough. */
    static const double FILL_RATIO = 0.5, WELL_FORMED = 0.8, LEGIBLE = 0.5, STEP = 0.97;
    Recipe usual = *recipe, smaller = *recipe;
    Error ignored;
    recipe_fit_shape(&usual, 0);
    const double cells_per_square = usual.algorithm->traits & TRAIT_TILES ? 0.25 : 1,
                 usual_cells = FILL_RATIO * cells_per_square * usual.width * usual.height,
                 least = fmax(LEGIBLE, sqrt(fewest_cells(args) / usual_cells));
    double scale = fmax(WELL_FORMED, sqrt(cells / usual_cells));
    scale_size(recipe, &usual, scale);
    if (!rules_check(&args->rules, recipe, &ignored)) {
        *recipe = usual;
        scale = 1;
    }
    while (!fits_room(recipe, room) && (scale *= STEP) >= least) {
        scale_size(&smaller, &usual, scale);
        if (!rules_check(&args->rules, &smaller, &ignored)) return;
        *recipe = smaller;
    }
}

void book_choose_size(const Args *args, const BookSettings *settings, double position,
                      Recipe *recipe) {
    const Point room = floor_room(args, settings);
    const double fewest = fewest_cells(args);
    double cells = book_fills_page(args) ? fmax(fewest, room.x * room.y)
                                         : rising_cells(args, settings, position);
    if (spells_words(recipe)) {
        size_words(args, cells, room, recipe);
        return;
    }
    /* Off the square grid the gaps slant, so the cartoons stand more beside the maze than above. */
    const bool narrow =
        settings->style->playful && recipe->grid != GRID_SQUARE && recipe->grid != GRID_POLAR;
    const double aspect = room.y / room.x * (narrow ? 1.5 : 1);
    Error ignored;
    /* Shrink the maze until the page has room for it, and the rules accept it. */
    do set_size(recipe, cells, aspect);
    while ((cells *= 0.96) > MIN_CELLS && ((cells > fewest && !fits_room(recipe, room)) ||
                                           !rules_check(&args->rules, recipe, &ignored)));
}
