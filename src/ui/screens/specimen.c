/* The maze that a form shows of its recipe. */
#include "preview.h"

enum { CELLS_FOR_A_ROOM = 30 };

static void decorate(const View *view, void *context) {
    (void)context;
    if (view->maze->start != NO_CELL) paint_ends(view);
}

/* A maze too large for the area is stood in for by a smaller one of the same kind. */
static void shrink(Recipe *recipe, Rect area) {
    const int scale = recipe->algorithm->traits & TRAIT_TILES ? 1 : 2;
    const int width = (area.columns - 1) / scale, height = (2 * area.rows - 2) / scale;
    const int64_t was_wide = recipe->width, was_tall = recipe->height;
    recipe->width = MIN(recipe->width, width);
    recipe->height = MIN(recipe->height, height);
    if (recipe->silhouette) {
        recipe->width = (int)MIN(recipe->width, was_wide * height / was_tall);
        recipe->height = (int)MIN(recipe->height, was_tall * width / was_wide);
    }
    recipe->rooms = MIN(recipe->rooms, recipe->width * recipe->height / CELLS_FOR_A_ROOM);
}

/* Words and pictures cannot be made out in so few cells, so they show as a shadow. */
static bool cast_shadow(Recipe recipe, Maze *maze, Error *error) {
    recipe.algorithm = ALGORITHMS;
    recipe.river = RIVER_UNSET;
    recipe_size_shape(&recipe, 0);
    if (!generate_blank(&recipe, NULL, maze, error)) return false;
    for (int y = 0; y < maze->height; y++)
        for (int x = 0; x < maze->width; x++) maze->cells[maze_cell(maze, x, y, 0)] ^= CELL_SOLID;
    maze->tiles = true;
    maze->shaped = false;
    return true;
}

void specimen_paint(Ui *ui, Recipe recipe, Rect area) {
    Maze maze;
    Error ignored;
    recipe.floors = 1;
    shrink(&recipe, area);
    if (*recipe.words || recipe.mask ? cast_shadow(recipe, &maze, &ignored)
                                     : generate(&recipe, NULL, &maze, &ignored))
        overview_paint(&(View){.ui = ui, .maze = &maze, .zoom = ZOOM_NEAR, .area = area}, decorate,
                       NULL);
    maze_free(&maze);
}
