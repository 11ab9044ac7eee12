/* Chooses the size of a maze from the size of the window. */
#include "screen.h"

#include <mazeplay/formats/draw/characters.h>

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
    const int64_t cells = recipe_cell_count(recipe);
    Error ignored;
    if (rules_have(rules, RULE_PUZZLE))
        return cells > SMALL_CELLS && !rules_check(rules, recipe, &ignored);
    return rules_have(rules, RULE_DYNAMIC) && cells > MAX_DYNAMIC_CELLS;
}

static void fit_shape(Recipe *recipe, const Rules *rules, int side) {
    do recipe_fit_shape(recipe, side--);
    while (recipe->silhouette && is_too_large(recipe, rules));
}

static void fit_squares(Recipe *recipe, const Rules *rules, Rect area, int panels) {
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
}

/* `area` is counted as for squares, which a race of solvers shows at half their usual size. */
static void fit_graph(Recipe *recipe, const Rules *rules, Rect area, int panels) {
    /* Fewer rings are no puzzle, so in a small window they scroll. */
    enum { MIN_RINGS = 7, MIN_CELLS_FOR_PIECES = 45 };
    const bool polar = recipe->grid == GRID_POLAR;
    if (panels > 1)
        fit_to_characters(recipe, CHARACTERS_SMALL, area.rows / 2 + 1, area.columns / 2);
    else fit_to_characters(recipe, CHARACTERS_MEDIUM, area.rows, area.columns - 1);
    if (polar && !panels) recipe->width = MAX(recipe->width, MIN_RINGS);
    while (rules_have(rules, RULE_NEEDS_SPACE) && recipe_cell_count(recipe) < MIN_CELLS_FOR_PIECES)
        ++*(polar || recipe->width < 2 * recipe->height ? &recipe->width : &recipe->height);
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
    (recipe->grid == GRID_SQUARE ? fit_squares : fit_graph)(recipe, rules, area, panels);
    while (is_too_large(recipe, rules))
        --*(recipe->width > 2 * recipe->height ? &recipe->width : &recipe->height);
}
