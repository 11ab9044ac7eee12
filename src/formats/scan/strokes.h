/* A sample of the lines in a photo, from which the walls' colour and the thresholds are chosen. */
#ifndef FORMATS_SCAN_STROKES_H
#define FORMATS_SCAN_STROKES_H

#include "colour.h"
#include "light.h"

/* A place where a row of pixels crosses ink. It counts for more if it has clean paper beside it, as
 * a wall does and the texture of a tablecloth does not. */
typedef struct {
    FloatRgb ink; /* by how much its darkest pixel is darker than the paper */
    float weight;
} Stroke;

typedef struct {
    FloatRgb paper; /* in even light; a little below white if it is grainy */
    float faintest; /* ink that is no darker than this cannot be told from the grain */
    Stroke *list;   /* the faintest first */
    size_t count, capacity;
} Strokes;

/* The caller frees the list, also after a failure. */
bool strokes_find(const Light *light, Strokes *strokes, Error *error);

#endif
