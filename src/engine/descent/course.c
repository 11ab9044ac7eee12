/* From depth to depth and from life to life. */
#include "delving.h"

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
    descent->hooded = descent->guided = 0;
    descent->phase = DELVING;
}

static void arrive(Descent *descent, Game *game, bool rich) {
    const Pieces *pieces = &game->board.pieces;
    take_game(descent, game);
    descent->depth++;
    descent->ember_spent = false;
    *present_tale(descent) =
        (Tale){.par = game->board.par,
               .loot_left = pieces_count(pieces, &OIL_PIECE) + pieces_count(pieces, &GOLD_PIECE),
               .rich = rich,
               .dark = game->board.foggy,
               .taken = NO_BOON};
    torch_fill(descent, MAX(0, (int)game->board.par - descent_waypoint(descent)->region->draught));
    descent->oil = MAX(descent->oil, least_oil(&game->board));
    descent->oil_on_arriving = descent->oil;
    descent->tidings |= DESCENDED;
    look_around(descent);
}

bool descent_open(Descent *descent, uint64_t seed, int grade, Error *error) {
    *descent = (Descent){.seed = seed, .grade = grade, .lives = LIVES};
    descent->oil = descent_grade(descent)->first_oil;
    itinerary_of(seed, descent->waypoints);
    Game *game = depth_deal(descent->waypoints, descent_grade(descent), false, error);
    if (game) arrive(descent, game, false);
    return game;
}

void descent_close(Descent *descent) {
    game_free(descent->game);
    text_free(&descent->deeds);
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
    Game *game =
        depth_deal(&descent->waypoints[descent->depth], descent_grade(descent), rich, error);
    if (!game) return false;
    if (descent->depth % REGION_DEPTHS == 0) {
        descent->amulet_spent = false;
        mend_tools(descent);
    }
    present_tale(descent)->taken = boon;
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
    Game *game = depth_deal(descent_waypoint(descent), descent_grade(descent),
                            present_tale(descent)->rich, error);
    if (!game) return false;
    for (size_t i = 0; i < game->board.pieces.count; i++) {
        const Piece *piece = &game->board.pieces.list[i];
        if (is_loot(piece) && earlier->board.pieces.list[i].cell == NO_CELL)
            game_transmute(game, piece->cell, NULL);
    }
    game_recall(game, earlier);
    take_game(descent, game);
    return true;
}

bool rise(Descent *descent, Error *error) {
    /* A lit puzzle may have been past winning long before the torch went out. */
    const Tale *tale = present_tale(descent);
    const bool in_place = tale->fate == BY_THE_DARK && tale->dark;
    if (!in_place && !begin_again(descent, error)) return false;
    descent->phase = DELVING;
    descent->tidings |= ROSE;
    descent->oil =
        MAX(descent->oil, in_place ? FRESH_OIL : least_oil(&descent->game->board) + SPARE_OIL);
    /* A life is price enough for being caught, without the oil for the same way twice. */
    if (tale->fate == BY_THE_MINOTAUR || tale->fate == BY_THE_BULL)
        descent->oil = MAX(descent->oil, descent->oil_on_arriving);
    ANNOUNCE(descent, in_place ? "You strike a new torch." : "You wake where this depth began.");
    look_around(descent);
    return true;
}

void lose_life(Descent *descent, Fate fate) {
    Tale *tale = present_tale(descent);
    tale->lives_lost++;
    tale->fate = fate;
    tale->oil = descent->oil;
    descent->tidings |= LOST_LIFE;
    descent->phase = --descent->lives ? FALLEN : PERISHED;
}

static void reach_the_stairs(Descent *descent) {
    Tale *tale = present_tale(descent);
    const int price = descent_grade(descent)->life_price;
    tale->cleared = true;
    tale->oil = descent->oil;
    descent->phase = descent->depth == DEPTHS ? TRIUMPHANT : CHOOSING;
    if (descent->phase == TRIUMPHANT) return;
    if (gift_power(descent, GIFT_LAUREL) && 4 * tale->steps <= 5 * tale->par)
        ANNOUNCE(descent, "The laurel gives %d oil.",
                 torch_fill(descent, gift_power(descent, GIFT_LAUREL)));
    if (descent->lives < LIVES && descent->purse >= price) {
        descent->purse -= price;
        descent->lives++;
        descent->tidings |= BOUGHT_LIFE;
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
    game_displace(game, spared);
    game->events &= ~(Events)EV_CAUGHT;
    descent->amulet_spent = true;
    descent->tidings |= SAVED_BY_GIFT;
    ANNOUNCE(descent, "The amulet flashes, and the %s is thrown back!", hunter->kind->name);
}

static void rekindle(Descent *descent) {
    descent->ember_spent = true;
    descent->tidings |= SAVED_BY_GIFT;
    ANNOUNCE(descent, "The ember flares up: %d more steps!",
             torch_fill(descent, gift_power(descent, GIFT_EMBER)));
}

void settle_fate(Descent *descent) {
    const Game *game = descent->game;
    if (game->now.outcome == CAUGHT && gift_power(descent, GIFT_AMULET) && !descent->amulet_spent)
        ward_off(descent);
    look_around(descent);
    if (game->now.outcome == WON) reach_the_stairs(descent);
    else if (game->now.outcome == CAUGHT)
        lose_life(descent, game->board.rules.of[RULE_BULL] ? BY_THE_BULL : BY_THE_MINOTAUR);
    else if (descent->oil) return;
    else if (!gift_power(descent, GIFT_EMBER) || descent->ember_spent)
        lose_life(descent, BY_THE_DARK);
    else {
        rekindle(descent);
        look_around(descent);
    }
}
