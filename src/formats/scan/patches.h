/* What lies in a maze that might mark an end. */
#ifndef FORMATS_SCAN_PATCHES_H
#define FORMATS_SCAN_PATCHES_H

#include "plane.h"

enum { MAX_PATCHES = 8, SAME_HUE = 25 };

/* Where a point lies. It is moved to where a walk from it would begin. */
typedef enum { ELSEWHERE, BY_A_GAP, INSIDE } PatchLocation;
typedef PatchLocation SnapFunction(const void *context, Point *at);

/* A maze, as much as is needed to tell its marks from other colours on the page. */
typedef struct {
    const RgbImage *photo;
    const Plane *plane;
    double corridor;
    SnapFunction *snap;
    const void *context;
    uint32_t gap_count;
    Point gaps[2];
} MarkSearch;

/* Blots of one colour that lie close together: a word, a disc and its arrow, or two halves that a
 * wall parts. The largest one that is inside says where it is. */
typedef struct {
    Point at;
    PatchLocation location;
    uint32_t area;
    float hue;
} ColourPatch;

typedef struct {
    ColourPatch list[MAX_PATCHES];
    int count;
} PatchList;

/* Both give them in reading order. A sign is a dot or a letter in the walls' own ink. */
bool patches_find(const MarkSearch *search, PatchList *patches, Error *error);
bool symbols_find(const MarkSearch *search, PatchList *symbols, Error *error);

static inline float hue_distance(float a, float b) {
    return fminf(fabsf(a - b), 360 - fabsf(a - b));
}

#endif
