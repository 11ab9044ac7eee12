#include <mazeplay/engine/solve/difficulty.h>

#include <math.h>

enum {
    BASE_EFFORT = 1000,
    MAX_SAMPLES = 40,
    MIN_SAMPLES = 5,
    CELLS_FOR_ALL_SAMPLES = 1 << 20,
    MAX_SEEDS = 1000
};

const char *const DIFFICULTY_NAMES[DIFFICULTIES] = {"easy", "medium", "hard"};

int difficulty_of(Effort effort) {
    return effort <= BASE_EFFORT ? 0
                                 : MIN(100, (int)lround(10 * log2((double)effort / BASE_EFFORT)));
}

bool recipe_effort(const Recipe *recipe, const Observer *observer, Effort *effort, Error *error) {
    Maze maze;
    const bool ok =
        generate(recipe, observer, &maze, error) && maze_effort(&maze, observer, effort, error);
    maze_free(&maze);
    return ok;
}

bool effort_range_find(const Recipe *recipe, Difficulty difficulty, const Observer *observer,
                       EffortRange *range, Error *error) {
    const int count =
        clamp((int)(CELLS_FOR_ALL_SAMPLES / recipe_cell_count(recipe)), MIN_SAMPLES, MAX_SAMPLES);
    Effort sorted[MAX_SAMPLES] = {0}, effort;
    Recipe sample = *recipe;
    for (int i = 0; i < count; i++) {
        sample.seed = (uint64_t)i + 1;
        if (!recipe_effort(&sample, observer, &effort, error)) return false;
        int at = i;
        for (; at && sorted[at - 1] > effort; at--) sorted[at] = sorted[at - 1];
        sorted[at] = effort;
    }
    /* However few the samples are, the range must be wide enough for other seeds to fall in it. */
    const int fifth = MAX(1, count / 5), tenth = MAX(1, count / 10);
    *range = difficulty == EASY ? (EffortRange){0, sorted[fifth - 1]}
             : difficulty == HARD
                 ? (EffortRange){sorted[count - fifth], NO_EFFORT}
                 : (EffortRange){sorted[count / 2 - tenth], sorted[count / 2 + tenth]};
    return true;
}

bool effort_range_pick_seed(EffortRange range, Recipe *recipe, const Observer *observer,
                            Error *error) {
    for (int tries = 0; tries < MAX_SEEDS; tries++, recipe->seed++) {
        Effort effort;
        if (!recipe_effort(recipe, observer, &effort, error)) return false;
        if (effort >= range.min && effort <= range.max) return true;
    }
    return fail(error, "none of %d seeds gives that difficulty; try another seed", MAX_SEEDS);
}
