/* One attempt to read a maze from classified pixels, and how far it can be trusted. */
#ifndef FORMATS_SCAN_READING_H
#define FORMATS_SCAN_READING_H

#include "reduce.h"
#include "wall_image.h"

/* From the worst to the best. */
typedef enum {
    NOT_A_MAZE,
    UNRELIABLE,   /* it is like a maze, but fails a check */
    ENDS_UNCLEAR, /* the walls are read, but not the ends */
    ENDS_APART,   /* the floor is two parts, with one end in each */
    PARTLY_READ,  /* there is a route, though some of the floor is cut off */
    WHOLLY_READ
} Grade;

typedef struct {
    ScanResult result; /* below ENDS_APART its maze may be empty, and `unclear` says why */
    Grade grade;
    double share;      /* the fraction of the floor that is connected */
    uint32_t loops;    /* a wall that was missed adds one */
    bool has_route;    /* even if it failed a check */
    bool crosses_wall; /* its route does, so the reading does not match the picture */
} Reading;

static inline bool has_refusal(const Reading *reading) {
    return *reading->result.unclear.reason;
}

static inline bool is_on_grid(const Reading *reading) {
    return reading->result.maze.cells && !has_no_grid(&reading->result.placement);
}

/* Whether both are on a grid and have their ends, and not in the same places. */
bool readings_differ_in_ends(const Reading *a, const Reading *b);

/* What is the same for all attempts on one copy of a photo. */
typedef struct {
    Reduction reduction;
    const Ends *given;
} ScanInput;

/* A reading with more than `max_loops` has lost walls. These two fail only for an error that
 * another attempt would not mend. The caller frees the result, also after a failure. */
bool read_on_grid(const ScanInput *input, const WallImage *image, uint32_t max_loops,
                  Reading *reading, Error *error);
bool read_gridless(const ScanInput *input, const WallImage *image, uint32_t max_loops,
                   Reading *reading, Error *error);

/* A quick test, which read_gridless expects to have passed. */
bool could_be_gridless(const WallImage *image);

/* Makes the error of a step that failed the reading's refusal. Returns false if it is one that
 * another attempt would not mend. */
bool reading_refuse(Reading *reading, const Error *error);
/* These grade a reading that is no maze, one that has lost walls, and one whose floor is in too
 * many parts. */
void reading_no_maze(Reading *reading);
void reading_too_faint(Reading *reading);
void reading_cut_off(Reading *reading);
/* Sets the grade of a maze whose ends, share and loops are known. `from_start` is a search from its
 * start that has reached the goal. */
bool reading_grade_with_route(const ScanInput *input, const WallImage *image, uint32_t max_loops,
                              const Distances *from_start, Reading *reading, Error *error);
/* The same for a maze whose goal is in another part of the floor, which has `goal_share` of it. */
void reading_grade_without_route(Reading *reading, double goal_share);
/* The same for one whose ends are in doubt. */
void reading_grade_without_ends(const ScanInput *input, Reading *reading);

/* A reading explains too little of the picture below the first share, and nearly all of it from the
 * second. */
#define MIN_SHARE 0.7
#define GOOD_SHARE 0.9

#endif
