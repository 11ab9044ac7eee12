/* The watch screen animates a generator and then one or more solvers. */
#ifndef UI_SCREENS_WATCH_H
#define UI_SCREENS_WATCH_H

#include "screen.h"

/* Follows the algorithm through a maze that is larger than its panel. */
typedef struct {
    Cell cell;
    ScreenPos scroll;
    int64_t moved_at;
} Camera;

/* There is one timeline with two phases: the generator's frames, and then those of the solvers,
 * which run side by side. */
typedef struct {
    Screens *screens;
    WatchOptions options;
    Maze generated;
    const Maze *maze;
    Animation generation, solvers[MAX_RACING_SOLVERS];
    uint32_t frame, length; /* on the timeline, in frames */
    double frame_fraction;  /* elapsed time that is not yet a whole frame */
    int speed_level;        /* each level above 0 doubles the speed */
    bool paused;
    bool by_distance;         /* cells are coloured by their distance from the start */
    bool labels_fit;          /* the last frame had room for numbers in the cells */
    ZoomKind zoom;            /* of the last frame */
    int64_t hold_until;       /* the end of the short pause after a phase */
    Distances distances;      /* also the workspace for numbering a generator's sets */
    bool has_start_distances; /* `distances` is measured from the start */
    Camera cameras[MAX_RACING_SOLVERS];
} Watch;

static inline bool watch_is_generating(const Watch *watch) {
    return watch->generation.length && watch->frame <= watch->generation.length;
}

enum { MAX_SPEED_LEVEL = 8 };

/* Returns frames a second. The base speed makes a phase last about PHASE_SECONDS, whatever the
 * algorithm. Solving counts as at most 6 frames a cell, so that one slow solver does not make a
 * race too fast to follow. */
static inline double watch_speed(const Watch *watch) {
    enum { PHASE_SECONDS = 12, MIN_BASE_SPEED = 14 };
    const uint32_t solving =
        MIN(watch->length - watch->generation.length, 6 * maze_cell_count(watch->maze));
    const double base_speed =
        MAX(MIN_BASE_SPEED,
            (watch_is_generating(watch) ? watch->generation.length : solving) / PHASE_SECONDS);
    return base_speed * (1 << (watch->speed_level + MAX_SPEED_LEVEL)) / (1 << MAX_SPEED_LEVEL);
}

/* Draws into the bottom `caption_rows` rows of the window. */
void watch_paint_caption(const Watch *watch, const Animation *animation, int caption_rows);
/* A Painter whose context is a Watch. */
void watch_paint(Ui *ui, void *context);

#endif
