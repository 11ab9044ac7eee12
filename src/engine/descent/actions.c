/* Checks an action, carries it out and appends it to the run. */
#include "internal.h"

/* Every other action uses up oil, a tool or a life, so this limit bounds the length of a run. */
enum { MAX_FLAGS = 200 };

static bool check_phase(const Descent *descent, DescentPhase wanted, Error *error) {
    static const char *const reasons[] = {
        [PHASE_EXPLORING] = "you are still on your way to the goal",
        [PHASE_CHOOSING] = "first take one of the three items on offer",
        [PHASE_LIFE_LOST] = "you have lost a life; next goes on",
        [PHASE_LOST] = "the run is over; next starts another",
        [PHASE_WON] = "the run is won; next starts another"};
    return descent->phase == wanted || fail(error, "%s", reasons[descent->phase]);
}

bool descent_is_unwinnable(Descent *descent) {
    Game *game = descent->game;
    /* The search does not know that a lure wears off, and under fog its answer would reveal what
     * the player has not seen. */
    const bool lured = game->now.steps < game->board.lure_until;
    return descent->phase == PHASE_EXPLORING &&
           (game_is_walled_in(game) || (!game->board.foggy && !lured && game_is_hopeless(game)));
}

/* Records a move, burns its oil and applies its results. The game has already made the move, unless
 * the player is walled in. */
static bool finish_move(Descent *descent, Direction direction, bool on_new_ground, Error *error) {
    Game *game = descent->game;
    const int bell_range = gift_power(descent, GIFT_BELL);
    descent_action_write(&descent->actions,
                         (DescentAction){.kind = DESCENT_MOVE, .direction = direction});
    current_stats(descent)->steps++;
    torch_burn(descent, on_new_ground);
    if (bell_range && on_new_ground && game->board.foggy && game->now.outcome == PLAYING &&
        maze_exit_count(&game->board.maze, game->now.player) == 1) {
        game_reveal(game, game->now.player, bell_range);
        ADD_MESSAGE(descent, "The bell echoes.");
    }
    resolve_move(descent);
    if (!descent->oracle_steps || --descent->oracle_steps || game->now.outcome != PLAYING)
        return true;
    ADD_MESSAGE(descent, "The oracle falls silent.");
    return game_act(game, (Action){0, HINT_LETTERS[HINT_OFF]}, error);
}

static bool finish_move_if_made(Descent *descent, uint32_t steps_before, Error *error) {
    const Game *game = descent->game;
    if (game->now.steps == steps_before) return true;
    const PastMove *past = &game->history[steps_before];
    return finish_move(descent, past->direction, past->first_visit, error);
}

static bool move(Descent *descent, Direction direction, Error *error) {
    Game *game = descent->game;
    const uint32_t steps = game->now.steps;
    const bool walled_in = game_is_walled_in(game);
    /* A player who is walled in pays oil for trying to move. Otherwise the run could neither go on
     * nor end. */
    return game_act(game, (Action){0, DIRECTION_LETTERS[direction]}, error) &&
           (walled_in ? finish_move(descent, direction, false, error)
                      : finish_move_if_made(descent, steps, error));
}

static bool enters_empty_dead_end(const Game *game, const AutoWalk *walk) {
    return !walk->route.length &&
           game->notes[game->now.player + game->board.maze.step[walk->direction]] &
               NOTE_EMPTY_BRANCH;
}

bool descent_auto_walk(Descent *descent, AutoWalk *walk, Error *error) {
    Game *game = descent->game;
    if (!check_phase(descent, PHASE_EXPLORING, error)) return false;
    if (!walk->route.length && walk->active && game_is_walled_in(game))
        return move(descent, walk->direction, error);
    while (walk->active) {
        const uint32_t steps = game->now.steps;
        if (!auto_walk_step(game, walk, error) || !finish_move_if_made(descent, steps, error))
            return false;
        if (*descent->message || descent->phase != PHASE_EXPLORING || descent->oil <= LOW_OIL / 4 ||
            (walk->active && enters_empty_dead_end(game, walk)))
            break;
    }
    return true;
}

static bool toggle_flag(Descent *descent, Error *error) {
    if (descent->flags == MAX_FLAGS) return fail(error, "you have no flags left");
    if (!game_act(descent->game, (Action){0, ACTION_FLAG}, error)) return false;
    descent->flags++;
    return true;
}

static bool use_tool(Descent *descent, DescentAction action, Error *error) {
    const Boon *tool = &BOON_TABLE[action.choice];
    if (!tool->uses) return fail(error, "the %s is a gift, and works by itself", tool->name);
    if (!descent->uses[action.choice]) return fail(error, "you have no %s", tool->name);
    if (!apply_tool_effect(descent, (BoonId)action.choice, action.direction, error)) return false;
    descent->uses[action.choice]--;
    descent->used |= 1U << action.choice;
    descent->events |= USED_TOOL;
    current_stats(descent)->tools_used++;
    if (gift_power(descent, GIFT_FLINT))
        ADD_MESSAGE(descent, "The flint gives %d oil.",
                    torch_fill(descent, gift_power(descent, GIFT_FLINT)));
    update_light_and_loot(descent);
    return true;
}

static bool take_boon(Descent *descent, DescentAction action, Error *error) {
    if (action.rich && !descent_forks(descent))
        return fail(error, "only one way leads down from here");
    return enter_next_depth(descent, descent->offer[action.choice], action.rich, error);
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
    case DESCENT_FLAG: return toggle_flag(descent, error);
    case DESCENT_USE_TOOL: return use_tool(descent, action, error);
    case DESCENT_TAKE_BOON: return take_boon(descent, action, error);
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
