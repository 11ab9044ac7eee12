/* The state of the watch screen, shared by its keys and its painting. */
#ifndef UI_THEATRE_H
#define UI_THEATRE_H

#include "view.h"

#include <mazeplay/film.h>

/* For a maze larger than its panel. */
typedef struct {
    Cell cell;
    Spot scroll;
    int64_t moved;
} Camera;

/* The show is one line of frames: the generator's, and then the solvers' side by side. */
typedef struct {
    Ui *ui;
    Show show;
    Maze generated;
    const Maze *maze;
    Film generator, solvers[MAX_RACERS];
    uint32_t position, length;
    double owed; /* the part of a frame that time has paid for */
    int gear;    /* each doubles the speed */
    bool paused, by_distance;
    int64_t rest_until;
    Distances distances; /* from the start, or for a generator's sets */
    bool from_start;     /* it holds the former */
    Camera cameras[MAX_RACERS];
} Theatre;

static inline bool theatre_is_generating(const Theatre *theatre) {
    return theatre->generator.length && theatre->position <= theatre->generator.length;
}

/* In frames a second. */
double theatre_speed(const Theatre *theatre);
/* A Painter of a Theatre. */
void theatre_paint(Ui *ui, void *context);

#endif
