/* The player's own moves in a race. */
#include "../commands.h"
#include "internal.h"

/* The time for each step of a run: quicker than most hands go round corners, and slower than a key
 * that is held down. */
enum { STEP_MS = 90 };

/* Sets the game's clock. False if the player may not move now. */
static bool begin_move(RaceSession *session) {
    session->now = monotonic_ms();
    if (race_session_phase(session) != RACE_RUNNING ||
        race_session_time(session) > race_deadline(&session->race))
        return false;
    game_set_time(session->game, (uint32_t)race_session_time(session));
    session->game->events = 0;
    return true;
}

static bool take_step(RaceSession *session, Error *error) {
    AutoWalk *walk = &session->walk;
    walk->undo_by_step = true;
    const bool ok = !walk->active || auto_walk_step(session->game, walk, error);
    if (!walk->active && session->next_run != WAIT) {
        auto_walk_free(walk);
        *walk = auto_walk_along(session->game, session->next_run);
        session->next_run = WAIT;
    }
    if (walk->active) session->next_step_at = session->now + STEP_MS;
    else stop_auto_walk(session);
    return ok;
}

static bool apply(RaceSession *session, Command command, Error *error) {
    Game *game = session->game;
    /* A run that is asked for during one follows it. Any other key stops it. */
    if (command.kind == DO_RUN && session->walk.active) {
        session->next_run = command.direction;
        return true;
    }
    stop_auto_walk(session);
    switch (command.kind) {
    case DO_RUN:
        session->walk = auto_walk_along(game, command.direction);
        return take_step(session, error);
    case DO_WALK_TO:
        return auto_walk_to(game, command.cell, &session->walk, error) && take_step(session, error);
    default: return apply_command(game, command, error);
    }
}

bool move_racer(RaceSession *session, const Command *command, Error *error) {
    if (!begin_move(session)) {
        stop_auto_walk(session);
        return true;
    }
    if (session->game->journal.count >= MAX_RACE_ACTIONS) {
        stop_auto_walk(session);
        return !command ||
               fail(error, "A race allows %d moves and undos, and you have used them all.",
                    MAX_RACE_ACTIONS);
    }
    const unsigned held = session->game->now.held;
    const Command performed =
        command ? *command : (Command){.kind = DO_RUN, .direction = session->walk.direction};
    const bool ok = command ? apply(session, performed, error) : take_step(session, error);
    session->base.events = session->game->events;
    session->base.message = command_message(session->game, performed, session->base.events, held);
    return ok;
}
