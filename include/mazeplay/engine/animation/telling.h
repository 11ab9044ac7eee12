/* What the screen and a GIF both say and show of a film. */
#ifndef MAZEPLAY_ENGINE_ANIMATION_TELLING_H
#define MAZEPLAY_ENGINE_ANIMATION_TELLING_H

#include <mazeplay/engine/animation.h>

enum { MAX_RACERS = 4 };
#define RACE_IDEA "Each solver takes one step at a time, in the same maze."

typedef struct {
    char text[sizeof(Code)];
} Subtitle;

static inline bool film_is_over(const Film *film) {
    return film->frame == film->length;
}

/* The walls as they are at this frame. */
static inline const Maze *film_walls(const Film *film) {
    return film->solver || film_is_over(film) ? film->maze : &film->built;
}

/* Its code; for a mask, which has none, what it is. */
Subtitle recipe_title(const Recipe *recipe);
/* How far it has come. */
Subtitle film_progress(const Film *film);
/* The same with its name, and at the end its place among the `count` racers. */
Subtitle film_standing(const Film *film, const Film *racers, int count);
/* What each Mark means; NULL for one that needs no word. */
const char *const *film_legend(const Film *film, bool in_a_race);

/* Fills `cells` with the first `room` of the frontier, in the order that they are to be taken.
 * Returns how many it has in all; 0 if the film has no labels. */
size_t film_queue(const Film *film, Cell *cells, size_t room);

/* Sets are found again for every frame, which only a maze of about a window's size allows. */
enum { MOST_CELLS_FOR_SETS = 20000 };
bool film_shows_sets(const Film *film);
/* Gives the cells of each set one number, which is seldom another set's and never 0. `sets` has a 0
 * for each cell. `distances` is of the film's maze, and is used up. */
void film_number_sets(const Film *film, Distances *distances, uint16_t *sets);

#endif
