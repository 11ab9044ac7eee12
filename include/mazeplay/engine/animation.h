/* Records the events of a generator or a solver as frames that can be played in either direction.
 *
 * Only a window of the events is kept in memory. Algorithms are deterministic, so a frame outside
 * the window is reached by running the algorithm again. That bounds the memory however long the run
 * is. A GIF needs every frame once and in order, so it is painted during a single run
 * (animation_play). For a small maze each cell's cost and queue order are kept too, from which the
 * algorithm's queue can be shown. */
#ifndef MAZEPLAY_ENGINE_ANIMATION_H
#define MAZEPLAY_ENGINE_ANIMATION_H

#include <mazeplay/engine/generate.h>
#include <mazeplay/engine/solve.h>

/* The number of events in a window, unless the observer's max_bytes allows fewer. With no such
 * limit a larger maze gets one event per cell, so that a solver needs the same few windows at any
 * size. A window always ends with a whole frame, so it may hold slightly more. */
enum { ANIMATION_WINDOW = 1 << 18 };

enum { MAX_LABELLED_CELLS = 4000 };

typedef struct {
    Cell cell;
    uint8_t kind, value;
    uint16_t flipped; /* the bits that it toggles, so that applying it twice undoes it */
} AnimationEvent;

/* A cell's last EVENT_COST and EVENT_ORDER. */
typedef struct {
    uint16_t cost, order;
} CellLabel;

typedef struct {
    Recipe recipe;
    const Solver *solver; /* NULL when a generator is animated */
    const Maze *maze;     /* the finished maze */
    Solution solution;
    uint32_t length; /* in frames */

    /* The state after `frame` frames. */
    uint32_t frame;
    Maze partial; /* the walls that a generator has made so far */
    uint8_t *marks;
    CellLabel *labels; /* per cell; NULL unless the maze is small and has costs or arrows */
    uint32_t marked;   /* the number of cells with a mark other than MARK_FRONTIER */
    Cell cursor;

    /* The window. `window` is its nominal size, and the first `played` events have been applied. */
    AnimationEvent *events;
    size_t window, count, capacity, played;
    uint32_t first, last; /* the frames that the window spans */
    Cell first_cursor;
} Animation;

/* Returns what the numbers shown in the cells mean, or NULL if the algorithm shows none. */
static inline const char *animation_cost_label(const Animation *anim) {
    return anim->solver ? anim->solver->cost_label : anim->recipe.algorithm->cost_label;
}

static inline bool animation_has_arrows(const Animation *anim) {
    return !anim->solver && anim->recipe.algorithm->traits & TRAIT_ARROWS;
}

/* Both run the algorithm once and leave the animation at frame 0. `maze` must outlive the
 * animation; animate_generator also fills it in. The caller frees the animation, also after a
 * failure. */
bool animate_generator(Animation *anim, const Recipe *recipe, Maze *maze, const Observer *observer,
                       Error *error);
bool animate_solver(Animation *anim, const Solver *solver, const Maze *maze,
                    const Observer *observer, Error *error);
/* Goes to a frame, or to the last one if there are fewer. After a failure it is at frame 0. */
bool animation_seek(Animation *anim, uint32_t frame, const Observer *observer, Error *error);
/* Calls `show` for every frame from 0, during a single run of the algorithm. If `show` returns
 * false, animation_play fails and leaves the animation at frame 0. */
typedef bool FrameHandler(void *context, uint64_t frame, Error *error);
bool animation_play(Animation *anim, FrameHandler *show, void *context, Error *error);
void animation_free(Animation *anim);

#endif
