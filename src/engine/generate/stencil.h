/* The cells that a maze may use, and the shapes that choose them. */
#ifndef ENGINE_GENERATE_STENCIL_H
#define ENGINE_GENERATE_STENCIL_H

#include <mazeplay/engine/generate.h>

/* One floor, solid where the maze may have no floor, and otherwise all of one piece. The caller
 * frees it, also after a failure. */
bool stencil_make(Maze *stencil, const Recipe *recipe, const Observer *observer, Error *error);

/* Refuses two shapes, and a size that is too small for one. */
bool recipe_check_shape(const Recipe *recipe, Error *error);

/* For a cell of any floor. */
static inline bool stencil_contains(const Maze *stencil, Cell cell) {
    return !maze_is_solid(stencil, cell % stencil->step[UP]);
}

/* The part of a stencil that a shape is stretched over. Among tiles the outer wall rings it. */
typedef struct {
    uint8_t *cells;
    size_t row;
    int width, height;
    const Observer *observer;
} StencilArea;

static inline void area_open(const StencilArea *area, int x, int y) {
    area->cells[(size_t)y * area->row + (size_t)x] = 0;
}

static inline int area_inset(const Recipe *recipe) {
    return recipe->algorithm->traits & TRAIT_TILES ? 1 : 0;
}

/* Each opens the cells that are inside. */
bool rasterize_silhouette(const StencilArea *area, const Silhouette *silhouette, Error *error);
bool rasterize_text(const StencilArea *area, const char *text, Error *error);
bool rasterize_mask(const StencilArea *area, const Bitmap *mask, Error *error);

/* Takes words as they are typed, or as a code spells them. */
bool shape_text_parse(char text[SHAPE_TEXT_SIZE], const char *input, Error *error);
void shape_text_escape(char *escaped, size_t size, const char *text);
/* The size at which they read best, and the least at which they read at all. */
void shape_text_measure(const char *text, bool minimum, int *width, int *height);
bool shape_text_fits(const char *text, int width, int height);

/* Opens solid cells of one floor, along short ways, until all that is open there hangs together.
 * `barred` has a byte for each cell of a floor, and no way leads over one with CELL_SOLID. */
bool dig_tunnels(Maze *maze, int floor, const uint8_t *barred, const Observer *observer,
                 Error *error);

#endif
