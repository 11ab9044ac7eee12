#include "bot_search.h"

#include <stdlib.h>

enum { MAX_NODES = 24000 };
/* The weights of a node's cost. An item is a key or a gem, and NOISE is the range of a random
 * term. */
enum { DISTANCE_COST = 4, WALK_COST = 3, REVISIT_COST = 5, ITEM_BONUS = 4000, NOISE = 7 };

static bool add_node(BotSearch *search, BotNode node, Error *error) {
    BotNode *nodes =
        reserve(search->nodes, &search->capacity, search->count + 1, sizeof *nodes, error);
    if (!nodes) return false;
    search->nodes = nodes;
    uint32_t *frontier = reserve(search->frontier, &search->frontier_capacity,
                                 search->frontier_count + 1, sizeof *frontier, error);
    if (!frontier) return false;
    search->frontier = frontier;
    node.same_cell = search->last_in_cell[node.position.player];
    frontier[search->frontier_count++] = (uint32_t)search->count;
    nodes[search->count++] = node;
    search->last_in_cell[node.position.player] = (uint32_t)search->count;
    return true;
}

bool bot_search_reset(BotSearch *search, Error *error) {
    while (search->count) search->last_in_cell[search->nodes[--search->count].position.player] = 0;
    search->frontier_count = search->here = 0;
    return add_node(search, (BotNode){.position = search->game->now, .on_path = true}, error);
}

bool bot_search_init(BotSearch *search, const Game *game, uint64_t seed, Error *error) {
    const uint32_t size = game->board.maze.size;
    *search = (BotSearch){.game = game, .random = random_seeded(seed)};
    return (search->last_in_cell = allocate(size, sizeof *search->last_in_cell, error)) &&
           (search->expansions = allocate(size, 1, error)) && bot_search_reset(search, error);
}

void bot_search_free(BotSearch *search) {
    free(search->nodes);
    free(search->frontier);
    free(search->last_in_cell);
    free(search->expansions);
}

static bool has_node_for(const BotSearch *search, Position position) {
    /* The minotaur rests on some turns, so two positions differ if they are at different points of
     * its cycle. */
    const Board *board = &search->game->board;
    const uint32_t period = RULES[RULE_MINOTAUR]->period(board);
    for (uint32_t i = search->last_in_cell[position.player]; i;
         i = search->nodes[i - 1].same_cell) {
        const Position *other = &search->nodes[i - 1].position;
        if (other->hunter == position.hunter && other->held == position.held &&
            other->fallen == position.fallen && other->flipped == position.flipped &&
            other->steps % period == position.steps % period)
            return true;
    }
    return false;
}

/* The cost of a position. It grows with the straight distance to the nearest known item that is
 * still to be taken, or to the goal if there is none. */
static int32_t cost_of(BotSearch *search, const Position *position, Cell cell) {
    const Board *board = &search->game->board;
    int nearest = INT32_MAX, taken = 0;
    for (size_t i = 0; i < board->pieces.count; i++) {
        const Piece *piece = &board->pieces.list[i];
        if (!piece_is(piece, PIECE_COLLECTIBLE) || !game_knows(search->game, piece->cell)) continue;
        if (board_locate(board, position, piece) == NO_CELL) taken++;
        else nearest = MIN(nearest, maze_least_steps(&board->maze, cell, piece->cell));
    }
    if (nearest == INT32_MAX) nearest = maze_least_steps(&board->maze, cell, board->maze.goals[0]);
    return DISTANCE_COST * nearest - ITEM_BONUS * taken + REVISIT_COST * search->expansions[cell] +
           (int32_t)random_below(&search->random, NOISE);
}

/* Adds the nodes that one move leads to from this one, at the end of the frontier. */
static bool expand(BotSearch *search, uint32_t index, Error *error) {
    const Game *game = search->game;
    const BotNode from = search->nodes[index];
    const Cell cell = from.position.player;
    if (search->expansions[cell] < UINT8_MAX) search->expansions[cell]++;
    for (Direction move = NORTH; move <= WAIT; move++) {
        BotNode node = {from.position, index, .depth = from.depth + 1, .move = (uint8_t)move};
        const Events events = board_move(&game->board, &node.position, move);
        if (events & EV_BLOCKED || has_node_for(search, node.position) ||
            (events & EV_CAUGHT && game_sees(game, from.position.hunter)))
            continue;
        /* The bot does not know where stairs or a portal lead until it has tried them. */
        const bool known = game_knows(game, node.position.player);
        node.cost = known && events & EV_WON
                        ? INT32_MIN / 2
                        : cost_of(search, &node.position, known ? node.position.player : cell);
        if (!add_node(search, node, error)) return false;
    }
    return true;
}

/* The length of the walk through the tree to a node, or FAR if that is far off the current path. */
static int32_t steps_from_here(const BotSearch *search, uint32_t index) {
    enum { FAR = 60 };
    int32_t steps = 0;
    for (; !search->nodes[index].on_path && steps < FAR; steps++)
        index = search->nodes[index].parent;
    return steps == FAR
               ? FAR
               : steps + (int32_t)(search->nodes[search->here].depth - search->nodes[index].depth);
}

/* The index in the frontier of its cheapest node from `first` on, counting the walk to it. */
static size_t best_in_frontier(const BotSearch *search, size_t first) {
    size_t best = first;
    int32_t min_cost = INT32_MAX;
    for (size_t i = first; i < search->frontier_count; i++) {
        const uint32_t index = search->frontier[i];
        const int32_t cost = search->nodes[index].cost;
        if (index == search->here) return i;
        if (cost >= min_cost) continue;
        const int32_t total = cost + WALK_COST * steps_from_here(search, index);
        if (total < min_cost) best = i;
        min_cost = MIN(min_cost, total);
    }
    return best;
}

/* Whether the bot has been in this cell of a plain maze. Tracing through it then takes no time. */
static bool is_familiar(const BotSearch *search, const BotNode *node) {
    const Board *board = &search->game->board;
    return !board->dynamic && !board->puzzle &&
           game_has_visited(search->game, node->position.player);
}

/* Whether the bot can expand a node without walking there. In fog it can only from cells that it
 * has visited. It also stops at anything that it would pick up, since that changes its target. */
static bool can_expand(const BotSearch *search, uint32_t index) {
    const BotNode *node = &search->nodes[index];
    return index == search->here ||
           (node->position.outcome == PLAYING && node->position.held == search->game->now.held &&
            (!search->game->board.foggy || is_familiar(search, node)));
}

bool bot_search_next(BotSearch *search, int *traced, uint32_t *next, Error *error) {
    const int max_traced = *traced;
    *traced = 0;
    /* It keeps to the corridor that it is tracing: if the last node led to new ones, which begin at
     * `newest`, it chooses among those. */
    for (size_t newest = 0; search->frontier_count && search->count < MAX_NODES;) {
        const size_t best = best_in_frontier(search, newest < search->frontier_count ? newest : 0);
        *next = search->frontier[best];
        if (*next != search->here && (*traced >= max_traced || !can_expand(search, *next)))
            return true;
        search->frontier[best] = search->frontier[newest = --search->frontier_count];
        if (search->nodes[*next].position.outcome != PLAYING) continue;
        *traced += !is_familiar(search, &search->nodes[*next]);
        if (!expand(search, *next, error)) return false;
    }
    *next = NO_NODE;
    return true;
}
