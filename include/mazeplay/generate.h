/* Recipes, their codes, and the generators that turn them into mazes. */
#ifndef MAZEPLAY_GENERATE_H
#define MAZEPLAY_GENERATE_H

#include <mazeplay/maze.h>

typedef struct Carver Carver;

typedef enum {
    TRAIT_TILES = 1, /* makes a tile maze, with loops */
    TRAIT_RIVER = 2, /* honours `river` */
    TRAIT_SETS = 4,  /* works by joining sets of cells */
    TRAIT_WALLS = 8, /* starts from an open room and builds walls */
} Trait;

typedef struct {
    const char *name;
    bool (*carve)(Carver *carver);
    unsigned traits;
    const char *character;     /* what its mazes are like, in a line */
    const char *idea;          /* how it works, in a sentence or two */
    const char *legend[MARKS]; /* what each mark that it reports means */
} Algorithm;

enum { ALGORITHM_COUNT = 12 };
extern const Algorithm ALGORITHMS[ALGORITHM_COUNT];

enum { RIVER_UNSET = -1, RIVER_DEFAULT = 50 };

/* Everything that decides a maze. */
typedef struct {
    const Algorithm *algorithm;
    int width, height; /* 0 until someone chooses */
    int floors, bias, river, braid;
    bool far_ends;
    uint64_t seed;
} Recipe;

Recipe recipe_default(void);
/* Sets algorithm, size, seed, bias, river, braid, floors or ends from text. Options, codes and
 * level files all come through here. */
bool recipe_set(Recipe *recipe, const char *key, const char *value, Error *error);
/* Refuses a size beyond the limits, or an option that the algorithm cannot honour. */
bool recipe_check(const Recipe *recipe, Error *error);

/* ALGORITHM:WxH:SEED[:key=value,...]. code_write gives one spelling for each maze. */
typedef struct {
    char text[128];
} Code;
bool code_parse(const char *code, Recipe *recipe, Error *error);
Code code_write(const Recipe *recipe);

/* The caller frees the maze, also after a failure. */
bool generate(const Recipe *recipe, const Observer *observer, Maze *maze, Error *error);

#endif
