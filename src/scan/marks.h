/* Coloured patches as the start and the goal. */
#ifndef SCAN_MARKS_H
#define SCAN_MARKS_H

#include "plane.h"

enum { START, GOAL };

/* Where a point lies. It is moved to where a walk from it would begin. */
typedef enum { ELSEWHERE, BY_A_GAP, INSIDE } Whereabouts;
typedef Whereabouts Landing(const void *context, Point *at);

/* A maze, as much as is needed to tell its marks from other colours on the page. */
typedef struct {
    const Photo *photo;
    const Plane *plane;
    double room;
    Landing *land;
    const void *context;
    uint32_t gap_count;
    Point gaps[2];
} Setting;

/* One mark and one gap are both ends too. */
typedef struct {
    bool has[2];
    Point at[2];
    bool unclear;
} Marks;

bool marks_find(const Setting *setting, Marks *marks, Error *error);
/* For a maze on a grid. */
bool marks_apply(const Photo *photo, const Plane *plane, Finding *finding, Error *error);

#endif
