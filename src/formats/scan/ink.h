/* Tells the walls in a photo from paper, coloured marks and faint print such as a watermark. */
#ifndef FORMATS_SCAN_INK_H
#define FORMATS_SCAN_INK_H

#include "palette.h"

enum { MAX_THRESHOLDS = 10 };
/* From this value on, Ink.darkness stands for hues. */
enum { HUE_LEVELS = DARKEST + 1 };

/* All darknesses are the mean of the three channels, counted from the paper. */
typedef struct {
    bool negative; /* as in Light */
    Plane darkness;
    float wall;     /* the darkness of a typical wall */
    float faintest; /* as in Strokes */
    /* Those that give different walls, lowest first. There are none if no walls have that colour.
     */
    float thresholds[MAX_THRESHOLDS];
    int threshold_count;
    int usual; /* the index of the one that suits a clean picture */
} Ink;

static inline float ink_usual_threshold(const Ink *ink) {
    return ink->thresholds[ink->usual];
}

/* The caller frees the plane, also after a failure. */
bool ink_measure(Ink *ink, const Light *light, const Strokes *strokes, WallColour colour,
                 Error *error);
/* Makes a plane of PAPER, FAINT, WALL and hues. The caller frees it, also after a failure. */
bool ink_classify(const Ink *ink, float threshold, Plane *plane, Error *error);

#endif
