/* Recipes, their codes, and the generators that turn them into mazes. */
#ifndef MAZEPLAY_ENGINE_GENERATE_H
#define MAZEPLAY_ENGINE_GENERATE_H

#include <mazeplay/base/bitmap.h>
#include <mazeplay/engine/maze.h>

typedef struct Generator Generator;

typedef enum {
    TRAIT_TILES = 1,   /* makes a tile maze, with loops */
    TRAIT_RIVER = 2,   /* honours `river` */
    TRAIT_SETS = 4,    /* works by joining sets of cells */
    TRAIT_WALLS = 8,   /* starts from an open room and builds walls */
    TRAIT_ARROWS = 16, /* reports as a cell's cost 1 + the direction that it points in */
} Trait;

typedef struct {
    const char *name;
    bool (*carve)(Generator *gen);
    unsigned traits;
    const char *summary;       /* what its mazes are like, in a line */
    const char *explanation;   /* how it works, in a sentence or two */
    const char *legend[MARKS]; /* what each mark that it reports means */
    const char *cost_label;    /* and what a cost does, if it shows that as a number */
} Algorithm;

enum { ALGORITHM_COUNT = 15 };
extern const Algorithm ALGORITHMS[ALGORITHM_COUNT];

typedef struct {
    const char *name;
    /* For a point so many thousandths of the way from the middle to the side, and down. */
    bool (*contains)(int u, int v);
    const char *summary;
} Silhouette;

enum { SILHOUETTE_COUNT = 7 };
extern const Silhouette SILHOUETTES[SILHOUETTE_COUNT];

enum { RIVER_UNSET = -1, RIVER_DEFAULT = 50, MAX_ROOMS = 1000, SHAPE_TEXT_SIZE = 41 };

/* Everything that decides a maze. */
typedef struct {
    const Algorithm *algorithm;
    int width, height; /* 0 until someone chooses */
    int floors, bias, river, braid, rooms;
    bool far_ends;
    uint64_t seed;

    /* At most one of these gives it a shape, which is stretched to its size. */
    const Silhouette *silhouette;
    char text[SHAPE_TEXT_SIZE];
    const Bitmap *mask; /* borrowed. No code can name a maze that is made with one */
} Recipe;

Recipe recipe_default(void);
/* Sets algorithm, size, seed, bias, river, braid, floors, ends, shape, text or rooms from text.
 * Options, codes and level files all come through here. */
bool recipe_set(Recipe *recipe, const char *key, const char *value, Error *error);
/* Refuses a size beyond the limits or too small for the shape, and an option that the algorithm
 * cannot honour. */
bool recipe_check(const Recipe *recipe, Error *error);
bool recipe_is_shaped(const Recipe *recipe);
bool recipe_has_loops(const Recipe *recipe);
/* Gives a shaped recipe a size of its own proportions. `side` is for a silhouette, in cells with
 * walls. */
void recipe_fit_shape(Recipe *recipe, int side);

/* ALGORITHM:WxH:SEED[:key=value,...]. code_write gives one spelling for each maze. */
typedef struct {
    char text[176];
} Code;
bool code_parse(const char *code, Recipe *recipe, Error *error);
Code code_write(const Recipe *recipe);

/* The caller frees the maze, also after a failure. */
bool generate(const Recipe *recipe, const Observer *observer, Maze *maze, Error *error);
/* The same for the grid as a watcher should imagine it before the first event: every wall closed,
 * and the outside solid. No event is reported there. */
bool generate_blank(const Recipe *recipe, const Observer *observer, Maze *maze, Error *error);

#endif
