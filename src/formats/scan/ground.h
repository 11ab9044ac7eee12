/* A maze with no grid: its floor, its ends, and tiles that keep its passages. */
#ifndef SCAN_GROUND_H
#define SCAN_GROUND_H

#include "tracing.h"

#include <math.h>

/* In squares of the ground. */
typedef struct {
    Ground ground;
    double room;
    Blots floors;    /* the parts that walls shut off from each other */
    uint32_t mouths; /* where a large part is open to the outside */
    Point mouth[2];
} Site;

/* The caller frees the site, also after a failure. */
bool site_survey(const Tracing *tracing, Site *site, Error *error);
void site_free(Site *site);
/* NULL where there is no floor. */
const Blot *site_part_at(const Site *site, Point at);

/* The tiles of the parts that hold the placement's ends. Fills in the maze and the middles. */
bool site_to_tiles(const Site *site, Finding *finding, Error *error);
/* Of those tiles. It shuts no passage. */
void seal_corners(Maze *maze);
/* All of the above, with the ends between. */
bool fit_no_grid(const Photo *photo, const Tracing *tracing, const Ends *ends, Finding *finding,
                 Error *error);

static inline Place ground_square(const Ground *ground, Point at) {
    return (Place){(int)floor((at.x - ground->left) / ground->scale),
                   (int)floor((at.y - ground->top) / ground->scale), 0};
}

/* The middle of a pixel in the middle of a square. */
static inline Point ground_point(const Ground *ground, int x, int y) {
    const int half = ground->scale / 2;
    return (Point){ground->left + x * ground->scale + half + 0.5,
                   ground->top + y * ground->scale + half + 0.5};
}

/* In pixels; 0 where one may not go. */
static inline double ground_clearance(const Ground *ground, Point at) {
    const Place square = ground_square(ground, at);
    return (double)plane_get(&ground->clearance, square.x, square.y) * ground->scale / STEP;
}

/* The pixels of a straight line, by steps north, east, south and west. */
typedef struct {
    Place at, to;
    int across, down, lean;
} Stride;

Stride stride_between(Point from, Point to);
/* WAIT at the end. */
Direction stride_on(Stride *stride);
/* Whether one may go to every pixel of that line. */
bool ground_is_clear(const Ground *ground, Point from, Point to);
bool thread_add(Thread *thread, Point at, Error *error);

#endif
