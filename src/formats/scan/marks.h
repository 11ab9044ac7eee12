/* Finds the start and the goal that a picture marks. */
#ifndef FORMATS_SCAN_MARKS_H
#define FORMATS_SCAN_MARKS_H

#include "plane.h"

enum { MAX_PATCHES = 64, SAME_HUE = 25 };

/* A SnapFunction says where a point lies, and moves it to where a route from it would begin. */
typedef enum { ELSEWHERE, BY_A_GAP, INSIDE } PatchLocation;
typedef PatchLocation SnapFunction(const void *context, Point *at);

/* What is needed of a maze, with or without a grid, to tell its marks from other colours on the
 * page. */
typedef struct {
    const RgbImage *photo;
    const Plane *plane;
    double corridor;
    SnapFunction *snap;
    const void *context;
    uint32_t gap_count;
    Point gaps[2];
} MarkSearch;

/* Blobs of one colour that lie close together: a word, a disc and its arrow, or the two halves of a
 * mark that a wall divides. Its position is that of the largest blob inside the maze. */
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

/* Both list their finds in reading order. A symbol is a dot or a letter in the colour of the
 * walls. */
bool patches_find(const MarkSearch *search, PatchList *patches, Error *error);
bool symbols_find(const MarkSearch *search, PatchList *symbols, Error *error);

static inline float hue_distance(float a, float b) {
    return fminf(fabsf(a - b), 360 - fabsf(a - b));
}

enum { START, GOAL };

/* The ends, indexed by START and GOAL. If only one is marked, a gap may supply the other. */
typedef struct {
    bool has[2];
    Point at[2];
    EndsDoubt doubt;
} Marks;

bool marks_find(const MarkSearch *search, Marks *marks, Error *error);
/* Finds the marks of a maze on a grid, and sets its start and goal from them. */
bool marks_apply(const RgbImage *photo, const Plane *plane, ScanResult *result, Error *error);

#endif
