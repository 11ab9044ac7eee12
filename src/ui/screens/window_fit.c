/* Chooses the size of a maze from the size of the window. */
#include "screen.h"

enum { MIN_WIDTH_FOR_PIECES = 8, MIN_HEIGHT_FOR_PIECES = 5 };
/* A shape is hard to recognise in fewer cells, so in a small window it scrolls or is zoomed out. */
enum { MIN_SHAPE_SIDE = 15, MIN_RACE_SHAPE_SIDE = 7 };

Rect play_area(Rect window) {
    const int top = window.rows > 2, below = window.rows >= 10 ? 2 : window.rows > 3;
    return (Rect){top, 0, window.rows - top - below, window.columns};
}

/* Whether the maze is too large for its rules. Shrinking stops at SMALL_CELLS: if the rules still
 * fail there, size is not the cause, and the caller reports the error. */
static bool is_too_large(const Recipe *recipe, const Rules *rules) {
    enum { SMALL_CELLS = 200 };
    const int cells = recipe->width * recipe->height * recipe->floors;
    Error ignored;
    if (rules_have(rules, RULE_PUZZLE))
        return cells > SMALL_CELLS && !rules_check(rules, recipe, &ignored);
    return rules_have(rules, RULE_DYNAMIC) && cells > MAX_DYNAMIC_CELLS;
}

static void fit_shape(Recipe *recipe, const Rules *rules, int side) {
    do recipe_fit_shape(recipe, side--);
    while (recipe->silhouette && is_too_large(recipe, rules));
}

void fit_recipe(Recipe *recipe, const Rules *rules, int panels) {
    Rect area = play_area(terminal_window_size());
    /* The watch screen has two more rows of text. A race of solvers also has a label over each
     * panel. */
    if (panels) area.rows -= 2;
    if (panels > 1)
        area = (Rect){0, 0, 2 * (area.rows / (panels > 2 ? 2 : 1) - 1) - 1, area.columns - 4};
    if (recipe_is_shaped(recipe)) {
        fit_shape(recipe, rules,
                  MAX(panels > 1 ? MIN_RACE_SHAPE_SIDE : MIN_SHAPE_SIDE,
                      MIN((area.columns - 2) / 4, (area.rows - 1) / 2)));
        return;
    }
    const bool tiles = recipe->algorithm->traits & TRAIT_TILES;
    recipe->width = tiles ? MAX(5, area.columns / 2 - 1) | 1 : MAX(2, (area.columns - 2) / 4);
    recipe->height = tiles ? MAX(5, area.rows - 1) | 1 : MAX(2, (area.rows - 1) / 2);
    if (panels > 1) recipe->height = MIN(recipe->height, recipe->width);
    /* Pieces need room, even if the maze then has to scroll. */
    if (rules_have(rules, RULE_NEEDS_SPACE)) {
        recipe->width =
            MAX(recipe->width, tiles ? 2 * MIN_WIDTH_FOR_PIECES + 1 : MIN_WIDTH_FOR_PIECES);
        recipe->height =
            MAX(recipe->height, tiles ? 2 * MIN_HEIGHT_FOR_PIECES + 1 : MIN_HEIGHT_FOR_PIECES);
    }
    while (is_too_large(recipe, rules))
        --*(recipe->width > 2 * recipe->height ? &recipe->width : &recipe->height);
}
