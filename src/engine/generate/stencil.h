/* A stencil says which cells a maze may use. It is made from a silhouette, from text or a mask. */
#ifndef ENGINE_GENERATE_STENCIL_H
#define ENGINE_GENERATE_STENCIL_H

#include <mazeplay/engine/generate.h>

/* Makes a one-floor maze whose solid cells are outside the shape. Separate parts of the shape are
 * joined by tunnels. The caller frees it, also after a failure. */
bool stencil_make(Maze *stencil, const Recipe *recipe, const Observer *observer, Error *error);

/* Rejects a recipe with more than one shape, or with a size too small for its shape. */
bool recipe_check_shape(const Recipe *recipe, Error *error);

/* `cell` may be on any floor. */
static inline bool stencil_contains(const Maze *stencil, Cell cell) {
    return !maze_is_solid(stencil, cell % stencil->step[UP]);
}

/* The rectangle of a stencil that a shape is stretched over. In a tile maze it excludes the outer
 * wall. */
typedef struct {
    uint8_t *cells;
    size_t row;
    int width, height;
    const Observer *observer;
    bool staggered; /* the odd columns lie half a cell lower */
} StencilArea;

static inline void area_open(const StencilArea *area, int x, int y) {
    area->cells[(size_t)y * area->row + (size_t)x] = 0;
}

static inline int area_inset(const Recipe *recipe) {
    return recipe->algorithm->traits & TRAIT_TILES ? 1 : 0;
}

/* Each opens the cells that are inside the shape. */
bool rasterize_silhouette(const StencilArea *area, const Silhouette *silhouette, Error *error);
bool rasterize_text(const StencilArea *area, const char *text, Error *error);
bool rasterize_mask(const StencilArea *area, const Bitmap *mask, Error *error);

/* Accepts text as a user types it or as a code escapes it, and stores it in upper case. A letter
 * that it lacks is ERROR_UNSUITABLE. */
bool shape_text_parse(char text[SHAPE_TEXT_SIZE], const char *input, Error *error);
void shape_text_escape(char *escaped, size_t size, const char *text);
/* Gives the size in cells at which the text is most legible, or with `minimum` legible at all. */
void shape_text_measure(const char *text, bool minimum, int *width, int *height);
bool shape_text_fits(const char *text, int width, int height);

/* Digs short tunnels through the solid cells of one floor until its open cells are connected.
 * `barred` has a byte for each cell of a floor, and no tunnel crosses one that has CELL_SOLID. */
bool dig_tunnels(Maze *maze, int floor, const uint8_t *barred, const Observer *observer,
                 Error *error);

#endif
