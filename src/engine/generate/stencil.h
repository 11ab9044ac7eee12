/* The cells that a maze may use, and the shapes that choose them. */
#ifndef GENERATE_STENCIL_H
#define GENERATE_STENCIL_H

#include <mazeplay/engine/generate.h>

/* One floor, solid where the maze may have no floor, and otherwise all of one piece. The caller
 * frees it, also after a failure. */
bool stencil_make(Maze *stencil, const Recipe *recipe, const Observer *observer, Error *error);

/* Refuses two shapes, and a size that is too small for one. */
bool recipe_check_shape(const Recipe *recipe, Error *error);

/* For a cell of any floor. */
static inline bool stencil_holds(const Maze *stencil, Cell cell) {
    return !maze_is_solid(stencil, cell % stencil->step[UP]);
}

/* The part of a stencil that a shape is stretched over. Among tiles the outer wall rings it. */
typedef struct {
    uint8_t *cells;
    size_t row;
    int width, height;
    const Observer *observer;
} Field;

static inline void field_open(const Field *field, int x, int y) {
    field->cells[(size_t)y * field->row + (size_t)x] = 0;
}

static inline int field_inset(const Recipe *recipe) {
    return recipe->algorithm->traits & TRAIT_TILES ? 1 : 0;
}

/* Each opens the cells that are inside. */
bool lay_silhouette(const Field *field, const Silhouette *silhouette, Error *error);
bool lay_words(const Field *field, const char *words, Error *error);
bool lay_mask(const Field *field, const Bitmap *mask, Error *error);

/* Takes words as they are typed, or as a code spells them. */
bool words_parse(char words[WORDS_SIZE], const char *text, Error *error);
void words_spell(char *spelling, size_t size, const char *words);
/* The size at which they read best, and the least at which they read at all. */
void words_measure(const char *words, bool least, int *width, int *height);
bool words_fit(const char *words, int width, int height);

/* Opens solid cells of one floor, along short ways, until all that is open there hangs together.
 * `barred` has a byte for each cell of a floor, and no way leads over one with CELL_SOLID. */
bool dig_tunnels(Maze *maze, int floor, const uint8_t *barred, const Observer *observer,
                 Error *error);

#endif
