/* Draws a sample maze for a recipe. */
#include "preview.h"

enum { CELLS_PER_ROOM = 30 };

static void paint_overlay(const View *view, void *context) {
    (void)context;
    if (view->maze->start != NO_CELL) paint_start_and_goals(view);
}

/* Shrinks the recipe until its maze fits the area. A silhouette keeps its proportions. */
static void shrink(Recipe *recipe, Rect area) {
    const int scale = recipe->algorithm->traits & TRAIT_TILES ? 1 : 2;
    const int width = (area.columns - 1) / scale, height = (2 * area.rows - 2) / scale;
    const int64_t old_width = recipe->width, old_height = recipe->height;
    recipe->width = MIN(recipe->width, width);
    recipe->height = MIN(recipe->height, height);
    if (recipe->silhouette) {
        recipe->width = (int)MIN(recipe->width, old_width * height / old_height);
        recipe->height = (int)MIN(recipe->height, old_height * width / old_width);
    }
    recipe->rooms = MIN(recipe->rooms, recipe->width * recipe->height / CELLS_PER_ROOM);
}

/* A maze in the shape of words or a picture is unreadable at this size. So this makes a tile maze
 * that is solid inside the shape and open outside it. */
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
