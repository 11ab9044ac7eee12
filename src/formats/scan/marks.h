/* Finds the start and the goal that a picture marks. */
#ifndef FORMATS_SCAN_MARKS_H
#define FORMATS_SCAN_MARKS_H

#include "patches.h"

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
