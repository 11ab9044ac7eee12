/* Coloured patches as the start and the goal. */
#ifndef FORMATS_SCAN_MARKS_H
#define FORMATS_SCAN_MARKS_H

#include "patches.h"

enum { START, GOAL };

/* One mark and one gap are both ends too. */
typedef struct {
    bool has[2];
    Point at[2];
    EndsDoubt doubt;
} Marks;

bool marks_find(const MarkSearch *search, Marks *marks, Error *error);
/* For a maze on a grid. */
bool marks_apply(const RgbImage *photo, const Plane *plane, ScanResult *result, Error *error);

#endif
