/* Works out the size and the stencil of a recipe's shape. */
#include "stencil.h"

#include <string.h>

enum { MIN_SHAPE_SIDE = 5, MASK_CELLS = 1200 };
/* Words in a mask can still be read with their area divided by this. */
enum { MAX_WORDS_SHRINK = 6 };

bool recipe_is_shaped(const Recipe *recipe) {
    return recipe->silhouette || *recipe->text || recipe->mask;
}

/* The size with the mask's proportions that has at least that many cells. */
static void measure_mask(const Bitmap *mask, int cells, int *width, int *height) {
    const int pixels = MAX(mask->width, mask->height);
    *width = *height = 0;
    for (int64_t longer = 1; *width * *height < cells; longer++) {
        *width = (int)MAX(1, (longer * mask->width + pixels / 2) / pixels);
        *height = (int)MAX(1, (longer * mask->height + pixels / 2) / pixels);
    }
}

bool recipe_check_shape(const Recipe *recipe, Error *error) {
    const int border = 2 * area_inset(recipe);
    int width = MIN_SHAPE_SIDE, height = MIN_SHAPE_SIDE;
    if (!!recipe->silhouette + !!*recipe->text + !!recipe->mask > 1) return fail(error, ONE_SHAPE);
    if (*recipe->text) {
        if (shape_text_fits(recipe->text, recipe->width - border, recipe->height - border))
            return true;
        shape_text_measure(recipe->text, true, &width, &height);
    } else if (recipe->mask_cells)
        measure_mask(recipe->mask, recipe->mask_cells / MAX_WORDS_SHRINK + 1, &width, &height);
    else if (recipe->mask) width = height = 1;
    return !recipe_is_shaped(recipe) ||
           (recipe->width >= width + border && recipe->height >= height + border) ||
           fail(error, "%dx%d is too small for %s%s: it needs a size of at least %dx%d",
                recipe->width, recipe->height, recipe->silhouette ? "a " : "this ",
                recipe->silhouette                    ? recipe->silhouette->name
                : recipe->mask && !recipe->mask_cells ? "mask"
                                                      : "text",
                width + border, height + border);
}

/* Triangles take fewer rows for the same height, and text or a mask would then be too coarse to
 * recognise. So it is enlarged until it has as many rows as on squares. */
static void cover_shape(Recipe *recipe) {
    const int width = recipe->width, height = recipe->height;
    const bool grows = recipe->grid == GRID_TRIANGLE && !recipe->silhouette;
    recipe_cover(recipe, grows ? width * 3 / 2 : width, grows ? (height * 3 + 1) / 2 : height);
    if (recipe->silhouette && recipe->grid != GRID_POLAR) {
        recipe->width |= 1;
        recipe->height = MAX(recipe->height, MIN(height, MIN_SHAPE_SIDE));
    }
}

void recipe_fit_shape(Recipe *recipe, int side) {
    recipe->width = recipe->height = side;
    if (*recipe->text) shape_text_measure(recipe->text, false, &recipe->width, &recipe->height);
    if (recipe->mask)
        measure_mask(recipe->mask, MAX(MASK_CELLS, recipe->mask_cells), &recipe->width,
                     &recipe->height);
    if (recipe->grid != GRID_SQUARE) cover_shape(recipe);
    if (!area_inset(recipe)) return;
    recipe->width = 2 * recipe->width + 1;
    recipe->height = 2 * recipe->height + 1;
}

static void fill(const StencilArea *area, uint8_t value) {
    for (size_t y = 0; y < (size_t)area->height; y++)
        memset(area->cells + y * area->row, value, (size_t)area->width);
}

static bool rasterize_shape(const StencilArea *area, const Recipe *recipe, Error *error) {
    fill(area, CELL_SOLID);
    return recipe->silhouette ? rasterize_silhouette(area, recipe->silhouette, error)
           : recipe->mask     ? rasterize_mask(area, recipe->mask, error)
                              : rasterize_text(area, recipe->text, error);
}

static bool has_two_cells(const Maze *stencil, Error *error) {
    return maze_first_open(stencil) != maze_last_open(stencil) ||
           fail(error, "at this size the shape has no room for a maze; give a larger one");
}

bool stencil_make(Maze *stencil, const Recipe *recipe, const Observer *observer, Error *error) {
    const int inset = area_inset(recipe);
    if (!maze_init_on(stencil, recipe->grid, recipe->width, recipe->height, 1, error)) return false;
    const StencilArea area = {stencil->cells + maze_cell(stencil, inset, inset, 0),
                              stencil->step[SOUTH],
                              recipe->width - 2 * inset,
                              recipe->height - 2 * inset,
                              observer,
                              recipe->grid == GRID_HEX};
    memset(stencil->cells, CELL_SOLID, stencil->size);
    fill(&area, 0);
    if (!recipe_is_shaped(recipe)) return true;
    Maze whole;
    const bool ok = maze_copy(&whole, stencil, error) && rasterize_shape(&area, recipe, error) &&
                    has_two_cells(stencil, error) &&
                    dig_tunnels(stencil, 0, whole.cells, observer, error);
    maze_free(&whole);
    return ok;
}
