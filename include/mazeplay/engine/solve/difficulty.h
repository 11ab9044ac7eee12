/* How hard a maze's walls are for a person with a pencil, and choosing seeds by that. */
#ifndef MAZEPLAY_ENGINE_SOLVE_DIFFICULTY_H
#define MAZEPLAY_ENGINE_SOLVE_DIFFICULTY_H

#include <mazeplay/engine/generate.h>

/* In hundredths of a cell drawn; pencil.c has the method. The same on every machine. */
typedef uint64_t Effort;
#define NO_EFFORT UINT64_MAX /* there is no route */

bool maze_effort(const Maze *maze, const Observer *observer, Effort *effort, Error *error);
bool recipe_effort(const Recipe *recipe, const Observer *observer, Effort *effort, Error *error);
/* From 0 to 100: ten points for each doubling of the effort above ten cells. */
int difficulty_of(Effort effort);

typedef enum { EASY, MEDIUM, HARD, DIFFICULTIES } Difficulty;
extern const char *const DIFFICULTY_NAMES[DIFFICULTIES];

typedef struct {
    Effort min, max;
} EffortRange;

/* The easiest, the middle or the hardest fifth of the mazes that a recipe's first seeds give. */
bool effort_range_find(const Recipe *recipe, Difficulty difficulty, const Observer *observer,
                       EffortRange *range, Error *error);
/* Moves the recipe on to the first seed, from its own, whose maze is in the band. */
bool effort_range_pick_seed(EffortRange range, Recipe *recipe, const Observer *observer,
                            Error *error);

#endif
