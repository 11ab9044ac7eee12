/* The pictures of things, and of the landmarks on walls. */
#ifndef UI_VIEW_ART_H
#define UI_VIEW_ART_H

#include <mazeplay/ui/term/pixels.h>

/* Rows of characters, each of which names a paint; a blank is clear. */
typedef struct {
    const char *const *rows;
    int width, height; /* of the whole */
    bool mirrored;     /* the rows are its left half */
} Art;

#define ART_ROWS(...) ((const char *const[]){__VA_ARGS__})
#define ART_FIRST(row, ...) row
#define ART_WIDTH(...) ((int)sizeof(ART_FIRST(__VA_ARGS__, 0)) - 1)
#define WHOLE(...)                                                                                 \
    { ART_ROWS(__VA_ARGS__), ART_WIDTH(__VA_ARGS__), COUNT(ART_ROWS(__VA_ARGS__)), false }
/* The last column is the middle one. */
#define MIRRORED(...)                                                                              \
    { ART_ROWS(__VA_ARGS__), 2 * ART_WIDTH(__VA_ARGS__) - 1, COUNT(ART_ROWS(__VA_ARGS__)), true }

extern const Art KEY_ART, GEM_ART, STAR_ART, FLAG_ART, LADDER_ART, DOWN_ART, PORTAL_ART, LEVER_ART,
    SPARK_ART, GHOST_ART, RUNNER_ART, MINOTAUR_ART, BULL_ART, FLASK_ART, COINS_ART;

enum { LANDMARKS = 8 };
extern const Art LANDMARK_ART[LANDMARKS];

/* `u` and `v` go from 0 to 1, from the top left. */
static inline char art_at(const Art *art, float u, float v) {
    const int x = clamp((int)(u * (float)art->width), 0, art->width - 1),
              y = clamp((int)(v * (float)art->height), 0, art->height - 1);
    return art->rows[y][art->mirrored ? MIN(x, art->width - 1 - x) : x];
}

typedef struct {
    Hue hue;
    int level;
    bool shines; /* by its own light */
    char glyph;  /* in a line drawing; 0 for the thing's own letter */
} Paint;

/* `own` is the hue of the thing. */
Paint paint_named(char name, Hue own);

#endif
