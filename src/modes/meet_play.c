/* The player's own moves in a race. */
#include "meeting.h"

/* Quicker than most hands go round corners, and slower than a key that is held down. */
enum { STRIDE_MS = 90 };

/* False if the player may make no move now. */
static bool catch_up(RaceSession *session) {
    session->now = monotonic_ms();
    if (race_session_phase(session) != RACE_RUNNING ||
        race_session_time(session) > race_deadline(&session->race))
        return false;
    game_set_time(session->game, (uint32_t)race_session_time(session));
    session->game->events = 0;
    if (session->game->journal.count < MAX_RACE_ACTIONS) return true;
    PRINT(session->message.text, "A race allows %d moves, and you have used them up.",
          MAX_RACE_ACTIONS);
    return false;
}

static bool take_stride(RaceSession *session, Error *error) {
    AutoWalk *walk = &session->walk;
    walk->undo_by_step = true;
    const bool ok = !walk->active || auto_walk_step(session->game, walk, error);
    if (!walk->active && session->next_run != WAIT) {
        auto_walk_free(walk);
        *walk = auto_walk_along(session->game, session->next_run);
        session->next_run = WAIT;
    }
    if (walk->active) session->next_step_at = session->now + STRIDE_MS;
    else stop_auto_walk(session);
    return ok;
}

static bool obey(RaceSession *session, Command order, Error *error) {
    Game *game = session->game;
    /* A run that is asked for during one follows it. Any other key stops it. */
    if (order.kind == DO_RUN && session->walk.active) {
        session->next_run = order.direction;
        return true;
    }
    stop_auto_walk(session);
    switch (order.kind) {
    case DO_RUN:
        session->walk = auto_walk_along(game, order.direction);
        return take_stride(session, error);
    case DO_WALK_TO:
        return auto_walk_to(game, order.cell, &session->walk, error) && take_stride(session, error);
    case DO_HINT: return true;
    default: return apply_command(game, order, error);
    }
}

/* With no order, for the next stride. */
static bool play(RaceSession *session, const Command *order, Events *events, Error *error) {
    *events = 0;
    if (!catch_up(session)) {
        stop_auto_walk(session);
        return true;
    }
    const unsigned held = session->game->now.held;
    const Command done =
        order ? *order : (Command){.kind = DO_RUN, .direction = session->walk.direction};
    const bool ok = order ? obey(session, done, error) : take_stride(session, error);
    *events = session->game->events;
    session->message = command_message(session->game, done, *events, held);
    return ok;
}

bool race_session_act(RaceSession *session, Command order, Events *events, Error *error) {
    return play(session, &order, events, error);
}

bool race_session_step(RaceSession *session, Events *events, Error *error) {
    return play(session, NULL, events, error);
}
