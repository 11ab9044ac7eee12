/* From depth to depth and from life to life. */
#include "internal.h"

/* A new torch, and what it holds beyond the least for a depth that is begun again. */
enum { FRESH_OIL = 35, SPARE_OIL = 20 };

/* So every depth can be finished with what the player has on arriving. A puzzle in the light must
 * not take the very best answer. */
static int least_oil(const Board *board) {
    return (int)(board->foggy ? board->par : board->par * 5 / 4 + 4);
}

static void take_game(Descent *descent, Game *game) {
    game_free(descent->game);
    descent->game = game;
    descent->hood_steps = descent->oracle_steps = 0;
    descent->phase = PHASE_EXPLORING;
}

static void arrive(Descent *descent, Game *game, bool rich) {
    const Pieces *pieces = &game->board.pieces;
    take_game(descent, game);
    descent->depth++;
    descent->ember_spent = false;
    *current_stats(descent) = (DepthStats){.par = game->board.par,
                                           .loot_left = pieces_count(pieces, &OIL_PIECE) +
                                                        pieces_count(pieces, &GOLD_PIECE),
                                           .rich = rich,
                                           .dark = game->board.foggy,
                                           .boon = NO_BOON};
    torch_fill(descent,
               MAX(0, (int)game->board.par - descent_depth_plan(descent)->region->oil_deficit));
    descent->oil = MAX(descent->oil, least_oil(&game->board));
    descent->oil_on_arriving = descent->oil;
    descent->events |= DESCENDED;
    update_light_and_loot(descent);
}

bool descent_open(Descent *descent, uint64_t seed, int grade, Error *error) {
    *descent = (Descent){.seed = seed, .grade = grade, .lives = LIVES};
    descent->oil = descent_grade(descent)->start_oil;
    plan_depths(seed, descent->plans);
    Game *game = depth_deal(descent->plans, descent_grade(descent), false, error);
    if (game) arrive(descent, game, false);
    return game;
}

void descent_close(Descent *descent) {
    game_free(descent->game);
    text_free(&descent->actions);
    *descent = (Descent){0};
}

uint64_t descent_seed_of_day(int64_t day) {
    /* Past every fresh seed, and short enough to type. */
    const uint64_t least = UINT64_C(1000000000);
    return least + scramble((uint64_t)day + scramble_text("descent")) % (9 * least);
}

static void mend_tools(Descent *descent) {
    for (BoonId tool = 0; tool < TOOLS; tool++)
        if (descent_has_taken(descent, tool))
            descent->uses[tool] += gift_power(descent, GIFT_SATCHEL);
}

bool go_down(Descent *descent, BoonId boon, bool rich, Error *error) {
    Game *game = depth_deal(&descent->plans[descent->depth], descent_grade(descent), rich, error);
    if (!game) return false;
    if (descent->depth % REGION_DEPTHS == 0) {
        descent->amulet_spent = false;
        mend_tools(descent);
    }
    current_stats(descent)->boon = boon;
    descent->taken |= 1U << boon;
    if (boon < TOOLS) descent->uses[boon] += descent_uses_offered(descent, boon);
    if (boon == GIFT_SATCHEL) mend_tools(descent);
    arrive(descent, game, rich);
    return true;
}

/* The depth is dealt again, since a tool may have left it past winning. What was taken stays taken,
 * and what was seen stays known. */
static bool begin_again(Descent *descent, Error *error) {
    const Game *earlier = descent->game;
    Game *game = depth_deal(descent_depth_plan(descent), descent_grade(descent),
                            current_stats(descent)->rich, error);
    if (!game) return false;
    for (size_t i = 0; i < game->board.pieces.count; i++) {
        const Piece *piece = &game->board.pieces.list[i];
        if (is_loot(piece) && earlier->board.pieces.list[i].cell == NO_CELL)
            game_replace_piece(game, piece->cell, NULL);
    }
    game_copy_knowledge(game, earlier);
    take_game(descent, game);
    return true;
}

bool respawn(Descent *descent, Error *error) {
    /* A lit puzzle may have been past winning long before the torch went out. */
    const DepthStats *stats = current_stats(descent);
    const bool in_place = stats->death == DEATH_DARK && stats->dark;
    if (!in_place && !begin_again(descent, error)) return false;
    descent->phase = PHASE_EXPLORING;
    descent->events |= RESPAWNED;
    descent->oil =
        MAX(descent->oil, in_place ? FRESH_OIL : least_oil(&descent->game->board) + SPARE_OIL);
    /* A life is price enough for being caught, without the oil for the same way twice. */
    if (stats->death == DEATH_MINOTAUR || stats->death == DEATH_BULL)
        descent->oil = MAX(descent->oil, descent->oil_on_arriving);
    ANNOUNCE(descent, in_place ? "You strike a new torch." : "You wake where this depth began.");
    update_light_and_loot(descent);
    return true;
}

void lose_life(Descent *descent, DeathCause death) {
    DepthStats *stats = current_stats(descent);
    stats->lives_lost++;
    stats->death = death;
    stats->oil = descent->oil;
    descent->events |= LOST_LIFE;
    descent->phase = --descent->lives ? PHASE_LIFE_LOST : PHASE_LOST;
}

static void reach_the_stairs(Descent *descent) {
    DepthStats *stats = current_stats(descent);
    const int price = descent_grade(descent)->life_price;
    stats->cleared = true;
    stats->oil = descent->oil;
    descent->phase = descent->depth == DEPTHS ? PHASE_WON : PHASE_CHOOSING;
    if (descent->phase == PHASE_WON) return;
    if (gift_power(descent, GIFT_LAUREL) && 4 * stats->steps <= 5 * stats->par)
        ANNOUNCE(descent, "The laurel gives %d oil.",
                 torch_fill(descent, gift_power(descent, GIFT_LAUREL)));
    if (descent->lives < LIVES && descent->gold >= price) {
        descent->gold -= price;
        descent->lives++;
        descent->events |= BOUGHT_LIFE;
        ANNOUNCE(descent, "%d gold buys back a life.", price);
    }
    offer_draw(descent);
}

static void ward_off(Descent *descent) {
    Game *game = descent->game;
    const Piece *hunter = board_hunter(&game->board);
    Position spared = game->now;
    spared.outcome = PLAYING;
    spared.hunter = hunter->cell == spared.player ? game->board.maze.start : hunter->cell;
    game_set_position(game, spared);
    game->events &= ~(Events)EV_CAUGHT;
    descent->amulet_spent = true;
    descent->events |= SAVED_BY_GIFT;
    ANNOUNCE(descent, "The amulet flashes, and the %s is thrown back!", hunter->kind->name);
}

static void rekindle(Descent *descent) {
    descent->ember_spent = true;
    descent->events |= SAVED_BY_GIFT;
    ANNOUNCE(descent, "The ember flares up: %d more steps!",
             torch_fill(descent, gift_power(descent, GIFT_EMBER)));
}

void resolve_move(Descent *descent) {
    const Game *game = descent->game;
    if (game->now.outcome == CAUGHT && gift_power(descent, GIFT_AMULET) && !descent->amulet_spent)
        ward_off(descent);
    update_light_and_loot(descent);
    if (game->now.outcome == WON) reach_the_stairs(descent);
    else if (game->now.outcome == CAUGHT)
        lose_life(descent, game->board.rules.strength[RULE_BULL] ? DEATH_BULL : DEATH_MINOTAUR);
    else if (descent->oil) return;
    else if (!gift_power(descent, GIFT_EMBER) || descent->ember_spent)
        lose_life(descent, DEATH_DARK);
    else {
        rekindle(descent);
        update_light_and_loot(descent);
    }
}
