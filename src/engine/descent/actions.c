/* Doing a deed. */
#include "action_text.h"
#include "internal.h"

/* Every other deed uses something up, so this bounds the length of a run. */
enum { MOST_FLAGS = 200 };

static bool check_phase(const Descent *descent, DescentPhase wanted, Error *error) {
    static const char *const excuses[] = {[PHASE_EXPLORING] =
                                              "you are still on your way to the stairs",
                                          [PHASE_CHOOSING] = "first take one of the three on offer",
                                          [PHASE_LIFE_LOST] = "you have lost a life; next goes on",
                                          [PHASE_LOST] = "the run is over; next starts another",
                                          [PHASE_WON] = "the run is won; next starts another"};
    return descent->phase == wanted || fail(error, "%s", excuses[descent->phase]);
}

static bool is_walled_in(const Game *game) {
    for (Direction way = NORTH; way <= WAIT; way++) {
        Position next = game->now;
        if (!(board_move(&game->board, &next, way) & EV_BLOCKED)) return false;
    }
    return true;
}

bool descent_is_unwinnable(Descent *descent) {
    Game *game = descent->game;
    /* The search does not know that a lure wears off, and in the dark it would tell too much. */
    const bool lured = game->now.steps < game->board.lure_until;
    return descent->phase == PHASE_EXPLORING &&
           (is_walled_in(game) || (!game->board.foggy && !lured && game_is_hopeless(game)));
}

/* The game has made the move, or the player has tried one with none to make. */
static bool pay_for_move(Descent *descent, Direction way, bool on_new_ground, Error *error) {
    Game *game = descent->game;
    const int echo = gift_power(descent, GIFT_BELL);
    descent_action_write(&descent->actions,
                         (DescentAction){.kind = DESCENT_MOVE, .direction = way});
    current_stats(descent)->steps++;
    torch_burn(descent, on_new_ground);
    if (echo && on_new_ground && game->board.foggy && game->now.outcome == PLAYING &&
        maze_exit_count(&game->board.maze, game->now.player) == 1) {
        game_reveal(game, game->now.player, echo);
        ANNOUNCE(descent, "The bell echoes.");
    }
    resolve_move(descent);
    if (!descent->oracle_steps || --descent->oracle_steps || game->now.outcome != PLAYING)
        return true;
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

static bool leads_nowhere(const Game *game, const AutoWalk *walk) {
    return !walk->route.length &&
           game->notes[game->now.player + game->board.maze.step[walk->direction]] &
               NOTE_EMPTY_BRANCH;
}

bool descent_auto_walk(Descent *descent, AutoWalk *walk, Error *error) {
    Game *game = descent->game;
    if (!check_phase(descent, PHASE_EXPLORING, error)) return false;
    if (!walk->route.length && walk->active && is_walled_in(game))
        return move(descent, walk->direction, error);
    while (walk->active) {
        const uint32_t steps = game->now.steps;
        if (!auto_walk_step(game, walk, error) || !follow_the_game(descent, steps, error))
            return false;
        if (*descent->message || descent->phase != PHASE_EXPLORING || descent->oil <= LOW_OIL / 4 ||
            (walk->active && leads_nowhere(game, walk)))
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

static bool use(Descent *descent, DescentAction action, Error *error) {
    const Boon *tool = &BOON_TABLE[action.choice];
    if (!tool->uses) return fail(error, "the %s is a gift, and works by itself", tool->name);
    if (!descent->uses[action.choice]) return fail(error, "you have no %s", tool->name);
    if (!tool_use(descent, (BoonId)action.choice, action.direction, error)) return false;
    descent->uses[action.choice]--;
    descent->used |= 1U << action.choice;
    descent->events |= USED_TOOL;
    current_stats(descent)->tools_used++;
    if (gift_power(descent, GIFT_FLINT))
        ANNOUNCE(descent, "The flint gives %d oil.",
                 torch_fill(descent, gift_power(descent, GIFT_FLINT)));
    update_light_and_loot(descent);
    return true;
}

static bool take(Descent *descent, DescentAction action, Error *error) {
    return (!action.rich || descent_forks(descent) ||
            fail(error, "only one flight of stairs leads down from here")) &&
           go_down(descent, descent->offer[action.choice], action.rich, error);
}

static bool abandon(Descent *descent, Error *error) {
    if (descent_has_ended(descent)) return check_phase(descent, PHASE_EXPLORING, error);
    current_stats(descent)->death = DEATH_GAVE_UP;
    current_stats(descent)->oil = descent->oil;
    descent->lives = 0;
    descent->phase = PHASE_LOST;
    return true;
}

static bool perform(Descent *descent, DescentAction action, Error *error) {
    switch (action.kind) {
    case DESCENT_FLAG: return flag(descent, error);
    case DESCENT_USE_TOOL: return use(descent, action, error);
    case DESCENT_TAKE_BOON: return take(descent, action, error);
    case DESCENT_RESPAWN: return respawn(descent, error);
    case DESCENT_RESTART: lose_life(descent, DEATH_GAVE_UP); return true;
    default: return abandon(descent, error);
    }
}

bool descent_act(Descent *descent, DescentAction action, Error *error) {
    const DescentPhase phase = action.kind == DESCENT_TAKE_BOON ? PHASE_CHOOSING
                               : action.kind == DESCENT_RESPAWN ? PHASE_LIFE_LOST
                                                                : PHASE_EXPLORING;
    if (action.kind != DESCENT_ABANDON && !check_phase(descent, phase, error)) return false;
    if (action.kind == DESCENT_MOVE) return move(descent, action.direction, error);
    if (!perform(descent, action, error)) return false;
    descent_action_write(&descent->actions, action);
    return true;
}
