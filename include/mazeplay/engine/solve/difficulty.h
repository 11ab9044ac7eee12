/* Rates how hard a maze's walls are for a person with a pencil, and picks seeds by that rating. */
#ifndef MAZEPLAY_ENGINE_SOLVE_DIFFICULTY_H
#define MAZEPLAY_ENGINE_SOLVE_DIFFICULTY_H

#include <mazeplay/engine/generate.h>

/* The work of solving a maze, in hundredths of the work of drawing through one cell. effort.c has
 * the method. It is the same on every machine. */
typedef uint64_t Effort;
#define NO_EFFORT UINT64_MAX /* there is no route */

bool maze_effort(const Maze *maze, const Observer *observer, Effort *effort, Error *error);
bool recipe_effort(const Recipe *recipe, const Observer *observer, Effort *effort, Error *error);
/* Converts an effort to 0..100: ten points for each doubling above the effort of ten cells. */
int difficulty_of(Effort effort);

typedef enum { EASY, MEDIUM, HARD, DIFFICULTIES } Difficulty;
extern const char *const DIFFICULTY_NAMES[DIFFICULTIES];

typedef struct {
    Effort min, max;
} EffortRange;

/* Samples the recipe with seeds from 1, and gives the range of effort of the easiest, the middle or
 * the hardest fifth of those mazes. */
bool effort_range_find(const Recipe *recipe, Difficulty difficulty, const Observer *observer,
                       EffortRange *range, Error *error);
/* Increases the recipe's seed, if necessary, until its maze has an effort in the range. */
bool effort_range_pick_seed(EffortRange range, Recipe *recipe, const Observer *observer,
                            Error *error);

#endif
