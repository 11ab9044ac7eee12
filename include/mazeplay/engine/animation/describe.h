/* What the screen and a GIF both say and show of a film. */
#ifndef MAZEPLAY_ENGINE_ANIMATION_DESCRIBE_H
#define MAZEPLAY_ENGINE_ANIMATION_DESCRIBE_H

#include <mazeplay/engine/animation.h>

enum { MAX_RACING_SOLVERS = 4 };
#define SOLVER_RACE_EXPLANATION "Each solver takes one step at a time, in the same maze."

typedef struct {
    char text[sizeof(Code)];
} Subtitle;

static inline bool animation_is_over(const Animation *animation) {
    return animation->frame == animation->length;
}

/* The walls as they are at this frame. */
static inline const Maze *animation_walls(const Animation *animation) {
    return animation->solver || animation_is_over(animation) ? animation->maze
                                                             : &animation->partial;
}

/* Its code; for a mask, which has none, what it is. */
Subtitle recipe_title(const Recipe *recipe);
/* How far it has come. */
Subtitle animation_progress_text(const Animation *animation);
/* The same with its name, and at the end its place among the `count` racers. */
Subtitle animation_race_text(const Animation *animation, const Animation *racers, int count);
/* What each Mark means; NULL for one that needs no word. */
const char *const *animation_legend(const Animation *animation, bool in_race);

/* Fills `cells` with the first `capacity` of the frontier, in the order that they are to be taken.
 * Returns how many it has in all; 0 if the film has no labels. */
size_t animation_queue(const Animation *animation, Cell *cells, size_t capacity);

/* Sets are found again for every frame, which only a maze of about a window's size allows. */
enum { MAX_CELLS_FOR_SETS = 20000 };
bool animation_shows_sets(const Animation *animation);
/* Gives the cells of each set one number, which is seldom another set's and never 0. `sets` has a 0
 * for each cell. `distances` is of the film's maze, and is used up. */
void animation_number_sets(const Animation *animation, Distances *distances, uint16_t *sets);

#endif
