/* The captions, legend, queue and set colours of an animation, shared by the screen and GIFs. */
#ifndef MAZEPLAY_ENGINE_ANIMATION_DESCRIBE_H
#define MAZEPLAY_ENGINE_ANIMATION_DESCRIBE_H

#include <mazeplay/engine/animation.h>

enum { MAX_RACING_SOLVERS = 4 };
#define SOLVER_RACE_EXPLANATION "Each solver takes one step at a time, in the same maze."

typedef struct {
    char text[sizeof(Code)];
} Subtitle;

static inline bool animation_is_over(const Animation *anim) {
    return anim->frame == anim->length;
}

/* The walls as they are at this frame. */
static inline const Maze *animation_walls(const Animation *anim) {
    return anim->solver || animation_is_over(anim) ? anim->maze : &anim->partial;
}

/* Returns the recipe's code, or a description if it uses a mask and so has no code. */
Subtitle recipe_title(const Recipe *recipe);
/* Returns text such as "step 12 of 80", and for a solver that has finished, its result. */
Subtitle animation_progress_text(const Animation *anim);
/* The same for one of `count` racing solvers, with its name and, once it has finished, its
 * place. */
Subtitle animation_race_text(const Animation *anim, const Animation *racers, int count);
/* Returns a label for each Mark. A mark that needs none has NULL. */
const char *const *animation_legend(const Animation *anim, bool in_race);

/* Fills `cells` with the first `capacity` frontier cells, in the order in which the algorithm will
 * take them. Returns the size of the whole frontier, or 0 if the animation has no labels. */
size_t animation_queue(const Animation *anim, Cell *cells, size_t capacity);

/* The sets of connected cells are recomputed for every frame, which is too slow in a large maze. */
enum { MAX_CELLS_FOR_SETS = 20000 };
bool animation_shows_sets(const Animation *anim);
/* Gives all cells of a connected set the same non-zero number, which seldom equals another set's.
 * `sets` must hold a 0 for each cell. `distances` is scratch space, initialised for the same
 * maze. */
void animation_number_sets(const Animation *anim, Distances *distances, uint16_t *sets);

#endif
