/* What the files of a descent share. */
#ifndef ENGINE_DESCENT_INTERNAL_H
#define ENGINE_DESCENT_INTERNAL_H

#include <mazeplay/engine/descent.h>
#include <mazeplay/engine/game/overrides.h>

static inline DepthStats *current_stats(Descent *descent) {
    return &descent->stats[descent->depth - 1];
}

/* 0 unless the gift is held. */
static inline int gift_power(const Descent *descent, BoonId gift) {
    return descent_has_taken(descent, gift) ? BOON_TABLE[gift].power : 0;
}

static inline bool is_loot(const Piece *piece) {
    return piece && (piece->kind == &OIL_PIECE || piece->kind == &GOLD_PIECE);
}

/* Adds a sentence to the news. */
#define ANNOUNCE(descent, ...)                                                                     \
    (PRINT_MORE((descent)->message, "%s", *(descent)->message ? " " : ""),                         \
     PRINT_MORE((descent)->message, __VA_ARGS__))

/* A depth as it is first met, with its loot. */
Game *depth_deal(const DepthPlan *plan, const Grade *grade, bool rich, Error *error);
/* Puts loot off the best route, where it can be fetched and the depth still won. */
bool loot_scatter(Game *game, uint64_t seed, int flasks, int gold, Error *error);
void offer_draw(Descent *descent);

/* Returns how much of it the torch had room for. */
int torch_fill(Descent *descent, int oil);
void torch_burn(Descent *descent, bool on_new_ground);
/* Takes the loot in a cell. */
void loot_take(Descent *descent, Cell cell);
/* Takes what is within reach, and brings the light and all that it shows up to date. */
void update_light_and_loot(Descent *descent);
void mark_dead_ends(Descent *descent);

/* The depth is won, or a life lost, if the last move or the torch says so. */
void resolve_move(Descent *descent);
void lose_life(Descent *descent, DeathCause death);
bool go_down(Descent *descent, BoonId boon, bool rich, Error *error);
bool respawn(Descent *descent, Error *error);

/* Refuses, and changes nothing, where the tool would do nothing. */
bool tool_use(Descent *descent, BoonId tool, Direction way, Error *error);

#endif
