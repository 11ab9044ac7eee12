/* What a bot has thought of. It traces one corridor at a time with its eye, as a person does,
 * preferring the way that looks nearest to where it wants to be. It has no planner. */
#ifndef ENGINE_RACE_BOT_SEARCH_H
#define ENGINE_RACE_BOT_SEARCH_H

#include <mazeplay/engine/game.h>

/* A position, and the move that leads to it from another. */
typedef struct {
    Position position;
    uint32_t parent;
    uint32_t twin;    /* 1 + the one before it in the same cell, or 0 */
    uint32_t depth;   /* moves from the first */
    int32_t distaste; /* the lower, the better it looks */
    uint8_t move;
    bool underfoot; /* it is on the way from the first to where the bot stands */
} Idea;

typedef struct {
    const Game *game;
    Random random;
    Idea *ideas;
    size_t count, capacity;
    uint32_t *leads; /* the ideas that have not been followed up */
    size_t lead_count, lead_capacity;
    uint32_t *latest; /* per cell: 1 + the last idea in it, or 0 */
    uint8_t *dwelt;   /* per cell: how often it has been thought from */
    uint32_t here;
} Mind;

#define NO_IDEA UINT32_MAX

/* The caller frees the mind, also after a failure. */
bool mind_init(Mind *mind, const Game *game, uint64_t seed, Error *error);
/* Forgets every idea, and starts from where the game is. */
bool mind_clear(Mind *mind, Error *error);
void mind_free(Mind *mind);

/* Follows up at most `*thoughts` ideas in new ground, and leaves there how many it did. `*next` is
 * the idea to walk to, or NO_IDEA if none is left. */
bool mind_think(Mind *mind, int *thoughts, uint32_t *next, Error *error);

#endif
