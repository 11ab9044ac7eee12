/* Doing a deed. */
#include "delving.h"
#include "spelling.h"

/* Every other deed uses something up, so this bounds the length of a run. */
enum { MOST_FLAGS = 200 };

static bool check_phase(const Descent *descent, DescentPhase wanted, Error *error) {
    static const char *const excuses[] = {[DELVING] = "you are still on your way to the stairs",
                                          [CHOOSING] = "first take one of the three on offer",
                                          [FALLEN] = "you have lost a life; next goes on",
                                          [PERISHED] = "the run is over; next starts another",
                                          [TRIUMPHANT] = "the run is won; next starts another"};
    return descent->phase == wanted || fail(error, "%s", excuses[descent->phase]);
}

static bool is_walled_in(const Game *game) {
    for (Direction way = NORTH; way <= WAIT; way++) {
        Position next = game->now;
        if (!(board_move(&game->board, &next, way) & EV_BLOCKED)) return false;
    }
    return true;
}

bool descent_is_hopeless(Descent *descent) {
    Game *game = descent->game;
    /* The search does not know that a lure wears off, and in the dark it would tell too much. */
    const bool lured = game->now.steps < game->board.lure_until;
    return descent->phase == DELVING &&
           (is_walled_in(game) || (!game->board.foggy && !lured && game_is_hopeless(game)));
}

/* The game has made the move, or the player has tried one with none to make. */
static bool pay_for_move(Descent *descent, Direction way, bool on_new_ground, Error *error) {
    Game *game = descent->game;
    const int echo = gift_power(descent, GIFT_BELL);
    deed_write(&descent->deeds, (Deed){.kind = DEED_MOVE, .way = way});
    present_tale(descent)->steps++;
    torch_burn(descent, on_new_ground);
    if (echo && on_new_ground && game->board.foggy && game->now.outcome == PLAYING &&
        maze_exit_count(&game->board.maze, game->now.player) == 1) {
        game_reveal(game, game->now.player, echo);
        ANNOUNCE(descent, "The bell echoes.");
    }
    settle_fate(descent);
    if (!descent->guided || --descent->guided || game->now.outcome != PLAYING) return true;
    ANNOUNCE(descent, "The oracle falls silent.");
    return game_act(game, (Action){0, HINT_LETTERS[HINT_OFF]}, error);
}

static bool follow_the_game(Descent *descent, uint32_t steps_before, Error *error) {
    const Game *game = descent->game;
    if (game->now.steps == steps_before) return true;
    const PastMove *past = &game->history[steps_before];
    return pay_for_move(descent, past->direction, past->first_visit, error);
}

static bool move(Descent *descent, Direction way, Error *error) {
    Game *game = descent->game;
    const uint32_t steps = game->now.steps;
    const bool walled_in = is_walled_in(game);
    /* The torch burns on, or a run could be left that neither goes on nor ends. */
    return game_act(game, (Action){0, DIRECTION_LETTERS[way]}, error) &&
           (walled_in ? pay_for_move(descent, way, false, error)
                      : follow_the_game(descent, steps, error));
}

static bool leads_nowhere(const Game *game, const Trek *trek) {
    return !trek->route.length &&
           game->notes[game->now.player + game->board.maze.step[trek->way]] & NOTE_BARREN;
}

bool descent_trek(Descent *descent, Trek *trek, Error *error) {
    Game *game = descent->game;
    if (!check_phase(descent, DELVING, error)) return false;
    if (!trek->route.length && trek->goes_on && is_walled_in(game))
        return move(descent, trek->way, error);
    while (trek->goes_on) {
        const uint32_t steps = game->now.steps;
        if (!trek_step(game, trek, error) || !follow_the_game(descent, steps, error)) return false;
        if (*descent->news || descent->phase != DELVING || descent->oil <= LOW_OIL / 4 ||
            (trek->goes_on && leads_nowhere(game, trek)))
            break;
    }
    return true;
}

static bool flag(Descent *descent, Error *error) {
    if (descent->flags == MOST_FLAGS) return fail(error, "you have no flags left");
    if (!game_act(descent->game, (Action){0, ACTION_FLAG}, error)) return false;
    descent->flags++;
    return true;
}

static bool use(Descent *descent, Deed deed, Error *error) {
    const Boon *tool = &BOON_TABLE[deed.choice];
    if (!tool->uses) return fail(error, "the %s is a gift, and works by itself", tool->name);
    if (!descent->uses[deed.choice]) return fail(error, "you have no %s", tool->name);
    if (!tool_use(descent, (BoonId)deed.choice, deed.way, error)) return false;
    descent->uses[deed.choice]--;
    descent->used |= 1U << deed.choice;
    descent->tidings |= USED_TOOL;
    present_tale(descent)->tools_used++;
    if (gift_power(descent, GIFT_FLINT))
        ANNOUNCE(descent, "The flint gives %d oil.",
                 torch_fill(descent, gift_power(descent, GIFT_FLINT)));
    look_around(descent);
    return true;
}

static bool take(Descent *descent, Deed deed, Error *error) {
    return (!deed.rich || descent_forks(descent) ||
            fail(error, "only one flight of stairs leads down from here")) &&
           go_down(descent, descent->offer[deed.choice], deed.rich, error);
}

static bool abandon(Descent *descent, Error *error) {
    if (descent_has_ended(descent)) return check_phase(descent, DELVING, error);
    present_tale(descent)->fate = BY_GIVING_UP;
    present_tale(descent)->oil = descent->oil;
    descent->lives = 0;
    descent->phase = PERISHED;
    return true;
}

static bool perform(Descent *descent, Deed deed, Error *error) {
    switch (deed.kind) {
    case DEED_FLAG: return flag(descent, error);
    case DEED_USE: return use(descent, deed, error);
    case DEED_TAKE: return take(descent, deed, error);
    case DEED_RISE: return rise(descent, error);
    case DEED_YIELD: lose_life(descent, BY_GIVING_UP); return true;
    default: return abandon(descent, error);
    }
}

bool descent_do(Descent *descent, Deed deed, Error *error) {
    const DescentPhase phase = deed.kind == DEED_TAKE   ? CHOOSING
                               : deed.kind == DEED_RISE ? FALLEN
                                                        : DELVING;
    if (deed.kind != DEED_ABANDON && !check_phase(descent, phase, error)) return false;
    if (deed.kind == DEED_MOVE) return move(descent, deed.way, error);
    if (!perform(descent, deed, error)) return false;
    deed_write(&descent->deeds, deed);
    return true;
}
