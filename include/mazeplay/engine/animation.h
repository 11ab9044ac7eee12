/* A generator's or a solver's work as frames that can be played in either direction.
 *
 * Only a window of the events is kept. Algorithms are deterministic, so to reach a frame outside
 * it the work is done again. That bounds the memory, however long the work is. */
#ifndef MAZEPLAY_ENGINE_ANIMATION_H
#define MAZEPLAY_ENGINE_ANIMATION_H

#include <mazeplay/engine/generate.h>
#include <mazeplay/engine/solve.h>

/* Events in a window, unless the first observer has a budget. A maze of more cells gets one for
 * each, so that a solver's film takes the same few windows at any size. It runs over by at most one
 * frame's. */
enum { ANIMATION_WINDOW = 1 << 18 };

enum { MAX_LABELLED_CELLS = 4000 };

typedef struct {
    Cell cell;
    uint8_t kind, value;
    uint16_t flipped; /* the bits that it flips, so that it is its own undoing */
} AnimationEvent;

typedef struct {
    Recipe recipe;
    const Solver *solver; /* NULL for the film of a generator */
    const Maze *maze;     /* the finished one */
    Solution solution;
    uint32_t length; /* in frames */

    /* The picture after `frame` frames. */
    uint32_t frame;
    Maze partial; /* a generator's walls so far */
    uint8_t *marks;
    struct CellLabel {
        uint16_t cost, order;
    } * labels; /* per cell; NULL unless the algorithm shows costs or arrows, and the maze is small
                 */
    uint32_t marked; /* cells with a mark, the frontier aside */
    Cell cursor;

    AnimationEvent *events;
    size_t window, count, capacity, played;
    uint32_t first, last; /* the frames that the window spans */
    Cell first_cursor;
} Animation;

/* What the numbers in its cells mean; NULL if it has none. */
static inline const char *animation_cost_label(const Animation *animation) {
    return animation->solver ? animation->solver->cost_label
                             : animation->recipe.algorithm->cost_label;
}

static inline bool animation_has_arrows(const Animation *animation) {
    return !animation->solver && animation->recipe.algorithm->traits & TRAIT_ARROWS;
}

/* Each leaves the film at frame 0. `maze` must outlive it; animate_generator also fills it in. The
 * caller frees the film, also after a failure. */
bool animate_generator(Animation *animation, const Recipe *recipe, Maze *maze,
                       const Observer *observer, Error *error);
bool animate_solver(Animation *animation, const Solver *solver, const Maze *maze,
                    const Observer *observer, Error *error);
/* To the last frame at most. After a failure the film is at frame 0. */
bool animation_seek(Animation *animation, uint32_t frame, const Observer *observer, Error *error);
/* Plays it through in one run of the algorithm, however many windows it has, and calls `show` at
 * each frame from 0. If that returns false it fails, and the film is at frame 0. */
typedef bool FrameHandler(void *context, uint64_t frame, Error *error);
bool animation_play(Animation *animation, FrameHandler *show, void *context, Error *error);
void animation_free(Animation *animation);

#endif
