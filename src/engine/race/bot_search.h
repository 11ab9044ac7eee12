/* How a bot chooses where to go. Like a person's eye, it traces one corridor at a time, and prefers
 * the one that looks nearest to its target. It uses no planner, and may look only at cells for
 * which game_knows is true. */
#ifndef ENGINE_RACE_BOT_SEARCH_H
#define ENGINE_RACE_BOT_SEARCH_H

#include <mazeplay/engine/game.h>

/* A node of the search tree: a position, and the move that leads to it from its parent. */
typedef struct {
    Position position;
    uint32_t parent;
    uint32_t same_cell; /* 1 + the index of the previous node in the same cell, or 0 */
    uint32_t depth;     /* moves from the root */
    int32_t cost;       /* the lower, the more promising */
    uint8_t move;
    bool on_path; /* it is on the path from the root to where the bot stands */
} BotNode;

typedef struct {
    const Game *game;
    Random random;
    BotNode *nodes;
    size_t count, capacity;
    uint32_t *frontier; /* the nodes that have not been expanded */
    size_t frontier_count, frontier_capacity;
    uint32_t *last_in_cell; /* per cell: 1 + the index of its last node, or 0 */
    uint8_t *expansions;    /* per cell: how many nodes were expanded there */
    uint32_t here;          /* the node at which the bot stands */
} BotSearch;

#define NO_NODE UINT32_MAX

/* The caller frees the search, also after a failure. */
bool bot_search_init(BotSearch *search, const Game *game, uint64_t seed, Error *error);
/* Discards all nodes, and starts again from the game's current position. */
bool bot_search_reset(BotSearch *search, Error *error);
void bot_search_free(BotSearch *search);

/* Expands at most `*traced` nodes in unfamiliar cells, and sets `*traced` to how many it did.
 * `*next` is the node to walk to, or NO_NODE if none is left. */
bool bot_search_next(BotSearch *search, int *traced, uint32_t *next, Error *error);

#endif
