/* The maze that a form shows of its recipe. */
#include "preview.h"

enum { CELLS_PER_ROOM = 30 };

static void paint_overlay(const View *view, void *context) {
    (void)context;
    if (view->maze->start != NO_CELL) paint_start_and_goals(view);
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
    recipe->rooms = MIN(recipe->rooms, recipe->width * recipe->height / CELLS_PER_ROOM);
}

/* Words and pictures cannot be made out in so few cells, so they show as a shadow. */
static bool make_filled_shape(Recipe recipe, Maze *maze, Error *error) {
    recipe.algorithm = ALGORITHMS;
    recipe.river = RIVER_UNSET;
    recipe_fit_shape(&recipe, 0);
    if (!generate_blank(&recipe, NULL, maze, error)) return false;
    for (int y = 0; y < maze->height; y++)
        for (int x = 0; x < maze->width; x++) maze->cells[maze_cell(maze, x, y, 0)] ^= CELL_SOLID;
    maze->tiles = true;
    maze->shaped = false;
    return true;
}

void recipe_preview_paint(Ui *ui, Recipe recipe, Rect area) {
    Maze maze;
    Error ignored;
    recipe.floors = 1;
    shrink(&recipe, area);
    if (*recipe.text || recipe.mask ? make_filled_shape(recipe, &maze, &ignored)
                                    : generate(&recipe, NULL, &maze, &ignored))
        overview_paint(&(View){.ui = ui, .maze = &maze, .zoom = ZOOM_NEAR, .area = area},
                       paint_overlay, NULL);
    maze_free(&maze);
}
