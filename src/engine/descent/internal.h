/* Declarations that the files of descent/ share. */
#ifndef ENGINE_DESCENT_INTERNAL_H
#define ENGINE_DESCENT_INTERNAL_H

#include <mazeplay/engine/descent.h>
#include <mazeplay/engine/game/overrides.h>

static inline DepthStats *current_stats(Descent *descent) {
    return &descent->stats[descent->depth - 1];
}

/* The gift's `power` if the player has it, and otherwise 0. */
static inline int gift_power(const Descent *descent, BoonId gift) {
    return descent_has_taken(descent, gift) ? BOON_TABLE[gift].power : 0;
}

static inline bool has_stairs(const Maze *maze, Cell cell) {
    return maze_has_stairs(maze, cell, UP) || maze_has_stairs(maze, cell, DOWN);
}

static inline bool is_loot(const Piece *piece) {
    return piece && (piece->kind == &OIL_PIECE || piece->kind == &GOLD_PIECE);
}

/* Appends a sentence to the descent's message. */
#define ADD_MESSAGE(descent, ...)                                                                  \
    (PRINT_MORE((descent)->message, "%s", *(descent)->message ? " " : ""),                         \
     PRINT_MORE((descent)->message, __VA_ARGS__))

/* A new game for a depth, with its loot in place. NULL on failure. */
Game *depth_deal(const DepthPlan *plan, const Grade *grade, bool rich, Error *error);
/* Places loot off the best route, where the player can fetch it and still win the depth. */
bool loot_place(Game *game, uint64_t seed, int flasks, int gold, Error *error);
/* Draws the boons to offer at the end of the current depth. */
void offer_draw(Descent *descent);

/* Adds oil up to MAX_OIL, and returns how much was added. */
int torch_fill(Descent *descent, int oil);
void torch_burn(Descent *descent, bool on_new_ground);
/* Picks up the oil or gold in a cell. */
void loot_take(Descent *descent, Cell cell);
/* Picks up the loot within reach. Then updates the light, the loot that glints and the marks on
 * dead ends. */
void update_light_and_loot(Descent *descent);
void mark_dead_ends(Descent *descent);

/* After a move, clears the depth if the player is at the goal, or takes a life if the player was
 * caught or the oil ran out. */
void resolve_move(Descent *descent);
void lose_life(Descent *descent, DeathCause death);
bool enter_next_depth(Descent *descent, BoonId boon, bool rich, Error *error);
bool respawn(Descent *descent, Error *error);

/* Fails, and changes nothing, if the tool would have no effect. */
bool apply_tool_effect(Descent *descent, BoonId tool, Direction direction, Error *error);

#endif
