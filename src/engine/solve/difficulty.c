#include <mazeplay/engine/solve/difficulty.h>

#include <math.h>

enum {
    EFFORTLESS = 1000,
    MOST_SAMPLES = 40,
    LEAST_SAMPLES = 5,
    CELLS_FOR_ALL_SAMPLES = 1 << 20,
    MOST_SEEDS = 1000
};

const char *const DIFFICULTY_NAMES[DIFFICULTIES] = {"easy", "medium", "hard"};

int difficulty_of(Effort effort) {
    return effort <= EFFORTLESS ? 0 : MIN(100, (int)lround(10 * log2((double)effort / EFFORTLESS)));
}

bool recipe_effort(const Recipe *recipe, const Observer *observer, Effort *effort, Error *error) {
    Maze maze;
    const bool ok =
        generate(recipe, observer, &maze, error) && maze_effort(&maze, observer, effort, error);
    maze_free(&maze);
    return ok;
}

bool effort_range_find(const Recipe *recipe, Difficulty difficulty, const Observer *observer,
                       EffortRange *band, Error *error) {
    const int count =
        clamp(CELLS_FOR_ALL_SAMPLES / (recipe->width * recipe->height * recipe->floors),
              LEAST_SAMPLES, MOST_SAMPLES);
    Effort sorted[MOST_SAMPLES] = {0}, effort;
    Recipe sample = *recipe;
    for (int i = 0; i < count; i++) {
        sample.seed = (uint64_t)i + 1;
        if (!recipe_effort(&sample, observer, &effort, error)) return false;
        int at = i;
        for (; at && sorted[at - 1] > effort; at--) sorted[at] = sorted[at - 1];
        sorted[at] = effort;
    }
    /* Wide enough to be met again, however few the samples. */
    const int fifth = MAX(1, count / 5), aside = MAX(1, count / 10);
    *band = difficulty == EASY ? (EffortRange){0, sorted[fifth - 1]}
            : difficulty == HARD
                ? (EffortRange){sorted[count - fifth], NO_EFFORT}
                : (EffortRange){sorted[count / 2 - aside], sorted[count / 2 + aside]};
    return true;
}

bool effort_range_pick_seed(EffortRange band, Recipe *recipe, const Observer *observer,
                            Error *error) {
    for (int tries = 0; tries < MOST_SEEDS; tries++, recipe->seed++) {
        Effort effort;
        if (!recipe_effort(recipe, observer, &effort, error)) return false;
        if (effort >= band.least && effort <= band.most) return true;
    }
    return fail(error, "none of %d seeds gives that difficulty; try another seed", MOST_SEEDS);
}
