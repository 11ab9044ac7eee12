/* The course of a run: starting it, going down a depth, losing a life and respawning. */
#include "internal.h"

/* RESPAWN_OIL is in a new torch after the old one went out. A depth that restarts gives at least
 * RESTART_SPARE_OIL more than its minimum. */
enum { RESPAWN_OIL = 35, RESTART_SPARE_OIL = 20 };

/* The oil that a player is guaranteed on arriving, so that every depth can be finished. A lit
 * puzzle gets a margin, so that it does not demand the optimal solution. */
static int min_oil(const Board *board) {
    return (int)(board->foggy ? board->par : board->par * 5 / 4 + 4);
}

static void set_game(Descent *descent, Game *game) {
    game_free(descent->game);
    descent->game = game;
    descent->hood_steps = descent->oracle_steps = 0;
    descent->phase = PHASE_EXPLORING;
}

static void enter_depth(Descent *descent, Game *game, bool rich) {
    const Pieces *pieces = &game->board.pieces;
    set_game(descent, game);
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
    descent->oil = MAX(descent->oil, min_oil(&game->board));
    descent->oil_on_arriving = descent->oil;
    descent->events |= DESCENDED;
    update_light_and_loot(descent);
}

bool descent_open(Descent *descent, uint64_t seed, int grade, Error *error) {
    *descent = (Descent){.seed = seed, .grade = grade, .lives = LIVES};
    descent->oil = descent_grade(descent)->start_oil;
    plan_depths(seed, descent->plans);
    Game *game = depth_deal(descent->plans, descent_grade(descent), false, error);
    if (game) enter_depth(descent, game, false);
    return game;
}

void descent_close(Descent *descent) {
    game_free(descent->game);
    text_free(&descent->actions);
    *descent = (Descent){0};
}

uint64_t descent_seed_of_day(int64_t day) {
    /* Ten digits: above every random_seed, and still short enough to type. */
    const uint64_t min_seed = UINT64_C(1000000000);
    return min_seed + scramble((uint64_t)day + scramble_text("descent")) % (9 * min_seed);
}

static void add_satchel_uses(Descent *descent) {
    for (BoonId tool = 0; tool < TOOLS; tool++)
        if (descent_has_taken(descent, tool))
            descent->uses[tool] += gift_power(descent, GIFT_SATCHEL);
}

bool enter_next_depth(Descent *descent, BoonId boon, bool rich, Error *error) {
    Game *game = depth_deal(&descent->plans[descent->depth], descent_grade(descent), rich, error);
    if (!game) return false;
    if (descent->depth % REGION_DEPTHS == 0) {
        descent->amulet_spent = false;
        add_satchel_uses(descent);
    }
    current_stats(descent)->boon = boon;
    descent->taken |= 1U << boon;
    if (boon < TOOLS) descent->uses[boon] += descent_uses_offered(descent, boon);
    if (boon == GIFT_SATCHEL) add_satchel_uses(descent);
    enter_depth(descent, game, rich);
    return true;
}

/* The depth is dealt again, because a tool may have made it unwinnable. Loot that was taken stays
 * gone, and cells that were seen stay known. */
static bool restart_depth(Descent *descent, Error *error) {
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
    set_game(descent, game);
    return true;
}

bool respawn(Descent *descent, Error *error) {
    /* Only a dark depth goes on from the same cell. A lit puzzle may have become unwinnable long
     * before the torch went out. */
    const DepthStats *stats = current_stats(descent);
    const bool in_place = stats->death == DEATH_DARK && stats->dark;
    if (!in_place && !restart_depth(descent, error)) return false;
    descent->phase = PHASE_EXPLORING;
    descent->events |= RESPAWNED;
    descent->oil = MAX(descent->oil,
                       in_place ? RESPAWN_OIL : min_oil(&descent->game->board) + RESTART_SPARE_OIL);
    /* Being caught already costs a life, so the oil spent on this depth is refunded. */
    if (stats->death == DEATH_MINOTAUR || stats->death == DEATH_BULL)
        descent->oil = MAX(descent->oil, descent->oil_on_arriving);
    ADD_MESSAGE(descent, in_place ? "You strike a new torch." : "You wake where this depth began.");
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

static void clear_depth(Descent *descent) {
    DepthStats *stats = current_stats(descent);
    const int price = descent_grade(descent)->life_price;
    stats->cleared = true;
    stats->oil = descent->oil;
    descent->phase = descent->depth == DEPTHS ? PHASE_WON : PHASE_CHOOSING;
    if (descent->phase == PHASE_WON) return;
    if (gift_power(descent, GIFT_LAUREL) && 4 * stats->steps <= 5 * stats->par)
        ADD_MESSAGE(descent, "The laurel gives %d oil.",
                    torch_fill(descent, gift_power(descent, GIFT_LAUREL)));
    if (descent->lives < LIVES && descent->gold >= price) {
        descent->gold -= price;
        descent->lives++;
        descent->events |= BOUGHT_LIFE;
        ADD_MESSAGE(descent, "%d gold buys back a life.", price);
    }
    offer_draw(descent);
}

static void use_amulet(Descent *descent) {
    Game *game = descent->game;
    const Piece *hunter = board_hunter(&game->board);
    Position spared = game->now;
    spared.outcome = PLAYING;
    spared.hunter = hunter->cell == spared.player ? game->board.maze.start : hunter->cell;
    game_set_position(game, spared);
    game->events &= ~(Events)EV_CAUGHT;
    descent->amulet_spent = true;
    descent->events |= SAVED_BY_GIFT;
    ADD_MESSAGE(descent, "The amulet flashes, and the %s is thrown back!", hunter->kind->name);
}

static void use_ember(Descent *descent) {
    descent->ember_spent = true;
    descent->events |= SAVED_BY_GIFT;
    ADD_MESSAGE(descent, "The ember flares up: %d more steps!",
                torch_fill(descent, gift_power(descent, GIFT_EMBER)));
    update_light_and_loot(descent);
}

void resolve_move(Descent *descent) {
    const Game *game = descent->game;
    if (game->now.outcome == CAUGHT && gift_power(descent, GIFT_AMULET) && !descent->amulet_spent)
        use_amulet(descent);
    update_light_and_loot(descent);
    if (game->now.outcome == WON) clear_depth(descent);
    else if (game->now.outcome == CAUGHT)
        lose_life(descent, game->board.rules.strength[RULE_BULL] ? DEATH_BULL : DEATH_MINOTAUR);
    else if (descent->oil) return;
    else if (gift_power(descent, GIFT_EMBER) && !descent->ember_spent) use_ember(descent);
    else lose_life(descent, DEATH_DARK);
}
