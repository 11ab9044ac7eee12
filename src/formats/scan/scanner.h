/* The search for a reading of one copy of a photo. */
#ifndef FORMATS_SCAN_SCANNER_H
#define FORMATS_SCAN_SCANNER_H

#include "reading.h"

/* A reduced copy is not read if its corridors have fewer pixels than this. */
enum { MIN_REDUCED_CORRIDOR = 6 };

/* What any reading has shown, the best or not. Each spares attempts or rules out an answer. */
typedef struct {
    bool grid;  /* a grid fits at least roughly, so a finer copy is worth reading */
    bool route; /* a route exists, even if it failed a check, so "no route" is not the answer */
    /* Each of these is a connected maze, with or without ends. */
    bool maze_with_few_loops; /* so no ruling cuts up the floor */
    bool thin_walled_maze;    /* so light and dark need not be swapped */
    bool complete_maze; /* it has thin walls, few loops and at most two openings, so no part of it
                           was left out */
    /* The area of the box around the first with thin walls, few loops and no floor cut off, as a
     * fraction of the picture; 0 if there is none yet. */
    double maze_area;
} Findings;

typedef struct {
    ScanInput input;
    Reading best; /* its placement is in pixels of the original */
    Findings found;
    double corridor; /* as the first attempt on this copy measured it */
    /* Work is counted, and not time, so that a picture gets the same answer on every machine. */
    int64_t work_done, work_limit;
} Scanner;

/* The work of each step for one pixel. A unit takes a few nanoseconds. */
enum {
    LIGHT_WORK = 2,
    INK_WORK = 2,
    IMAGE_WORK = 1,
    GRID_WORK = 3,
    GRIDLESS_WORK = 15, /* for a square of the floor map */
    RULING_WORK = 20,
    RUN_WORK = 25 /* for a run of dark pixels */
};

static inline bool has_work_left(const Scanner *scanner) {
    return scanner->work_done < scanner->work_limit;
}

static inline void count_work(Scanner *scanner, double per_pixel) {
    const RgbImage *photo = &scanner->input.reduction.photo;
    scanner->work_done += (int64_t)(per_pixel * photo->width * photo->height);
}

/* A guess at how the picture shows its walls. */
typedef struct {
    bool swapped; /* light and dark are the other way round than they seem */
    Lighting lighting;
    WallColour colour;
} Guess;

/* These keep the best reading in the scanner. They fail only for an error that another attempt
 * would not mend. */
bool try_guesses(Scanner *scanner, Error *error);
bool try_thresholds(Scanner *scanner, Guess guess, const Ink *ink, Error *error);

#endif
