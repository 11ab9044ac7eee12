/* Recipes, their codes, and the generators that turn them into mazes.
 *
 * A code gives the same maze for ever and on every machine. So generation uses only SplitMix64 and
 * fixed-width integers, and no floating point or library sort. The output of every generator and
 * later pass is frozen, as are the silhouettes and the capital letters of text shapes.
 * tests/catalogue/expected.txt checks this, also on 32-bit and big-endian machines: lines may be
 * added to it, but none may change.
 *
 * Codes are parsed here, and not in the maze module, because they name the algorithms. */
#ifndef MAZEPLAY_ENGINE_GENERATE_H
#define MAZEPLAY_ENGINE_GENERATE_H

#include <mazeplay/base/bitmap.h>
#include <mazeplay/engine/maze/grid.h>

typedef struct Generator Generator;

typedef enum {
    TRAIT_TILES = 1,   /* makes a tile maze, with loops */
    TRAIT_RIVER = 2,   /* uses Recipe.river */
    TRAIT_SETS = 4,    /* works by joining sets of cells */
    TRAIT_WALLS = 8,   /* starts from an open room and builds walls */
    TRAIT_ARROWS = 16, /* reports as a cell's cost 1 + the direction of its arrow */
} Trait;

typedef struct {
    const char *name;
    bool (*carve)(Generator *gen);
    bool (*carve_graph)(Generator *gen); /* on the other grids; NULL if it needs squares */
    unsigned traits;
    const char *summary;       /* one line on what its mazes are like */
    const char *explanation;   /* how it works, in a sentence or two */
    const char *legend[MARKS]; /* what each mark that it reports means */
    const char *cost_label;    /* what its costs mean; NULL if it shows no numbers */
} Algorithm;

enum { ALGORITHM_COUNT = 15 };
extern const Algorithm ALGORITHMS[ALGORITHM_COUNT];

typedef struct {
    const char *name;
    /* Tests a point. u and v are in thousandths of the distance from the centre to the edge: u is
     * sideways and never negative, and v is downwards. */
    bool (*contains)(int u, int v);
    const char *summary;
} Silhouette;

enum { SILHOUETTE_COUNT = 7 };
extern const Silhouette SILHOUETTES[SILHOUETTE_COUNT];

enum { RIVER_UNSET = -1, RIVER_DEFAULT = 50, MAX_ROOMS = 1000, SHAPE_TEXT_SIZE = 41 };

/* Everything that decides a maze. */
typedef struct {
    const Algorithm *algorithm;
    Grid grid;
    int width, height; /* 0 until a size is chosen */
    int floors, bias, river, braid, rooms;
    bool far_ends;
    uint64_t seed;

    /* At most one of these three gives the maze a shape, which is stretched to the maze's size. */
    const Silhouette *silhouette;
    char text[SHAPE_TEXT_SIZE];
    const Bitmap *mask; /* borrowed; a maze that is made with a mask has no code */
    int mask_cells;     /* if the mask shows words: the area that suits them; else 0 */
} Recipe;

#define ONE_SHAPE "a maze has one shape; choose one of shape, text and mask"

Recipe recipe_default(void);
/* Sets algorithm, size, seed, bias, river, braid, floors, ends, shape, text, rooms or grid from
 * text. Options, codes and level files all come through here. */
bool recipe_set(Recipe *recipe, const char *key, const char *value, Error *error);
/* Rejects a size that is beyond the limits or too small for the shape, and an option that the
 * algorithm or the grid does not support. */
bool recipe_check(const Recipe *recipe, Error *error);
bool recipe_is_shaped(const Recipe *recipe);
bool recipe_has_loops(const Recipe *recipe);

/* On all floors, counting those outside any shape. */
static inline int64_t recipe_cell_count(const Recipe *recipe) {
    return grid_cell_count(recipe->grid, recipe->width, recipe->height) * recipe->floors;
}

/* Sets the size at which the recipe's grid covers about as much as that many square cells. 15
 * columns of hexagons or triangles are about as wide as 13 of squares. */
static inline void recipe_cover(Recipe *recipe, int width, int height) {
    const Grid grid = recipe->grid;
    recipe->width = grid == GRID_SQUARE  ? width
                    : grid == GRID_POLAR ? MAX(2, (width + height + 2) / 4)
                                         : MAX(2, (15 * width + 6) / 13);
    recipe->height = grid == GRID_POLAR ? 1 : grid == GRID_TRIANGLE ? (2 * height + 1) / 3 : height;
}
/* Sets the size of a shaped recipe to suit the shape's proportions. A silhouette gets `side` cells
 * each way; text and masks ignore `side`. For tiles the size is doubled, to make room for walls. */
void recipe_fit_shape(Recipe *recipe, int side);

/* A recipe as text: ALGORITHM:WxH:SEED[:key=value,...]. code_write gives the canonical spelling. */
typedef struct {
    char text[176];
} Code;
bool code_parse(const char *code, Recipe *recipe, Error *error);
Code code_write(const Recipe *recipe);

/* The caller frees the maze, also after a failure. */
bool generate(const Recipe *recipe, const Observer *observer, Maze *maze, Error *error);
/* Makes the grid on which an animation starts: every wall is closed, and cells outside the shape
 * are solid. generate reports no events for those cells. The caller frees the maze as above. */
bool generate_blank(const Recipe *recipe, const Observer *observer, Maze *maze, Error *error);

#endif
