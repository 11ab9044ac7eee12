/* The SessionType of a descent: from commands to the actions of engine/descent.h. */
#include "../commands.h"
#include "internal.h"

#include <inttypes.h>

static void close_session(Session *base) {
    descent_close(&((DescentSession *)base)->descent);
}

/* With a fresh seed, and after a win at the next grade. After a failure the old run stays. */
static bool start_another_run(DescentSession *session, Error *error) {
    const Descent *descent = &session->descent;
    const StartRequest start = {
        .kind = START_DESCENT,
        .descent = {NEW_DESCENT,
                    .grade = MIN(descent->grade + (descent->phase == PHASE_WON), DESCENT_GRADES)}};
    DescentSession next = {.base = session->base};
    const bool ok = open_run(&next.base, &start, error);
    descent_close(ok ? &session->descent : &next.descent);
    if (!ok) return false;
    *session = next;
    session->base.change = NEW_MAZE;
    clear_descent_events(&session->descent);
    return true;
}

static bool walk(Descent *descent, Command command, Error *error) {
    AutoWalk steps = auto_walk_along(descent->game, command.direction);
    const bool ok =
        (command.kind == DO_RUN || auto_walk_to(descent->game, command.cell, &steps, error)) &&
        descent_auto_walk(descent, &steps, error);
    auto_walk_free(&steps);
    return ok;
}

static bool take_boon(Descent *descent, Command command, Error *error) {
    for (int i = 0; i < OFFERS; i++)
        if (command.number ? command.number == i + 1 : command.boon == descent->offer[i])
            return descent_act(
                descent, (DescentAction){DESCENT_TAKE_BOON, .choice = i, .rich = command.rich},
                error);
    return fail(error, "that is not on offer; take needs 1, 2 or 3");
}

static bool oracle_speaks(const Descent *descent) {
    return descent->oracle_steps && descent->phase == PHASE_EXPLORING;
}

static bool apply_to_run(Descent *descent, Command command, Error *error) {
    DescentAction action = {.direction = command.direction, .choice = (int)command.boon};
    switch (command.kind) {
    case DO_RUN:
    case DO_WALK_TO: return walk(descent, command, error);
    case DO_TAKE_BOON: return take_boon(descent, command, error);
    case DO_MOVE: action.kind = DESCENT_MOVE; break;
    case DO_FLAG: action.kind = DESCENT_FLAG; break;
    case DO_USE_TOOL: action.kind = DESCENT_USE_TOOL; break;
    case DO_GIVE_UP: action.kind = DESCENT_ABANDON; break;
    case DO_RESTART:
        action.kind = descent->phase == PHASE_LIFE_LOST ? DESCENT_RESPAWN : DESCENT_RESTART;
        break;
    case DO_NEXT:
        action.kind = descent_is_unwinnable(descent) ? DESCENT_RESTART : DESCENT_RESPAWN;
        break;
    case DO_REDO:
    case DO_UNDO: return fail(error, "there is no undo in a descent");
    case DO_HINT:
        return oracle_speaks(descent) ||
               fail(error, "there is no hint in a descent, except from the tool called oracle");
    case DO_NEW_MAZE: return fail(error, "abandon ends this run, and next then starts another");
    case DO_LEAVE: return true;
    default: return fail(error, "that cannot be done here");
    }
    return descent_act(descent, action, error);
}

/* The engine lets an oracle be wasted, since stored runs may have done so. */
static bool check_oracle(DescentSession *session, Command command, Error *error) {
    Descent *descent = &session->descent;
    if (command.kind != DO_USE_TOOL || command.boon != TOOL_ORACLE || !descent->uses[TOOL_ORACLE] ||
        descent->oracle_steps || descent->phase != PHASE_EXPLORING)
        return true;
    const Route *route = game_hint(descent->game, player_begin_work(session->base.player), error);
    return route &&
           (route->length || fail(error, "the oracle sees no way on from here, so you keep it"));
}

static bool act(Session *base, Command command, int64_t now, Error *error) {
    DescentSession *session = (DescentSession *)base;
    Descent *descent = &session->descent;
    const size_t actions_before = descent->actions.length;
    const unsigned held = descent->game->now.held;
    bool ok;
    (void)now;
    clear_descent_events(descent);
    if (descent_has_ended(descent) && (command.kind == DO_NEXT || command.kind == DO_NEW_MAZE))
        ok = start_another_run(session, error);
    else {
        ok = check_oracle(session, command, error) && apply_to_run(descent, command, error);
        if (descent->actions.length != actions_before) ok = save_run(session, error) && ok;
    }
    base->events = descent->game->events;
    if (descent->events & (DESCENDED | RESPAWNED)) base->change = NEW_MAZE;
    else if (ok && command.kind <= DO_WALK_TO)
        base->message = command_message(descent->game, command, base->events, held);
    return ok;
}

BoardView descent_board_view(const Descent *descent) {
    const DepthPlan *plan = descent_depth_plan(descent);
    BoardView view = {.game = descent->game,
                      .scenery = plan->region->scenery,
                      .torch_steps = descent->oil + descent->hood_steps,
                      .untimed = true};
    PRINT(view.title.text, "Depth %d · %s", descent->depth, plan->spec->name);
    return view;
}

static BoardView describe(const Session *base) {
    return descent_board_view(&((const DescentSession *)base)->descent);
}

/* The oracle only shows a route, so a planner that fails does not fail the run. */
static bool hint(Session *base, const Route **route, Error *error) {
    Descent *descent = &((DescentSession *)base)->descent;
    if (oracle_speaks(descent) &&
        !(*route = game_hint(descent->game, player_begin_work(base->player), error)))
        player_notify(base->player, "The oracle is at a loss: %s",
                      player_work_error(base->player, error)->text);
    return true;
}

/* Not before the end, because the text holds the seed, which gives the mazes away. */
static bool write_run(const Session *base, Text *text, Sentence *name, Error *error) {
    const Descent *descent = &((const DescentSession *)base)->descent;
    if (!descent_has_ended(descent)) return fail(error, "export comes after the end of the run");
    PRINT(name->text, "descent-%" PRIu64 "-%d-%d", descent->seed, descent->grade,
          descent_score(descent));
    descent_write(text, descent);
    text_add(text, "\n");
    return true;
}

const SessionType DESCENT_SESSION = {.kind = SESSION_DESCENT,
                                     .size = sizeof(DescentSession),
                                     .open = open_run,
                                     .close = close_session,
                                     .act = act,
                                     .describe = describe,
                                     .hint = hint,
                                     .write_run = write_run};
