/* The game in progress: its orders, its clock, its hints, and when it is saved. */
#include "flow.h"

/* Well inside the second that a kill may cost, yet a held key is not a write for each step. A run
 * that only a program could make takes long to write, and is written less often. */
enum { SAVE_AFTER_MS = 300, ACTIONS_FOR_EACH_MS = 2000 };

static void carry_hints(GameSession *session, int ceiling) {
    Error error;
    if (!game_carry_hints(session->game, ceiling, &error))
        player_notify(session->player, "%s", error.text);
}

/* Tells the store of the hints that the game has seen, and the game of those that the store has. */
static void share_hints(GameSession *session) {
    Store *store = session->player->store;
    const int ceiling = store_hint_ceiling(store, session->game);
    if (game_max_stars(session->game) < ceiling)
        store_save_hints(store, &session->mode_info, session->game);
    else carry_hints(session, ceiling);
}

/* A connection that has died may end long after its player has gone on in another. */
bool game_session_save(GameSession *session) {
    Store *store = session->player->store;
    Timing *timing = &session->timing;
    timing->save_due = NEVER;
    if (session->game->now.outcome == WON) return true;
    if (!timing->changed) return store_save_clock(store, session->id, session->game);
    timing->changed = !store_save(store, session->id, &session->mode_info, session->game);
    return !timing->changed;
}

bool game_session_begin(GameSession *session) {
    Game *game = session->game;
    session->message[0] = '\0';
    session->result = (WinResult){0};
    session->ghost_race.comparable = false;
    /* Otherwise only an order makes the run a program's, so that a look spoils no saved game. */
    game->by_program |= session->player->program && game->now.outcome == WON;
    game_session_pause(session);
    share_hints(session);
    if (game->now.outcome == WON) game_session_score_win(session);
    game->events = 0;
    session->timing.changed = true;
    return game_session_save(session);
}

void game_session_restart(GameSession *session) {
    const bool won = session->game->now.outcome == WON;
    const int ceiling = game_max_stars(session->game);
    game_restart(session->game);
    session->game->by_program = false;
    carry_hints(session, ceiling);
    if (won && !session->player->program) {
        store_flush(session->player->store);
        ghost_race_load_best(session);
    }
    game_session_begin(session);
}

void game_session_pause(GameSession *session) {
    session->timing.paused = true;
}

bool game_session_clock_runs(const GameSession *session) {
    return session->game->started && session->game->now.outcome == PLAYING &&
           !session->timing.paused;
}

static Events take_events(Game *game) {
    const Events events = game->events;
    game->events = 0;
    return events;
}

Events game_session_tick(GameSession *session, int64_t now) {
    Timing *timing = &session->timing;
    Game *game = session->game;
    if (game_session_clock_runs(session))
        game_set_time(game, (uint32_t)MIN(now - timing->started_at, INT32_MAX));
    else timing->started_at = now - game->time;
    timing->paused = false;
    if (now >= timing->save_due) game_session_save(session);
    return take_events(game);
}

static bool act(Game *game, char code, Error *error) {
    return game_act(game, (Action){game->time, code}, error);
}

static bool set_hint(Game *game, HintMode mode, Error *error) {
    /* Or each restart would give ten more steps of help for the same one star. */
    const bool from_earlier =
        game->hint == HINT_OFF && game->strongest_hint != HINT_OFF && !game->hinted_steps;
    if (mode == game->hint) return true;
    return (!from_earlier || game->now.outcome != PLAYING || game_carry_hints(game, 1, error)) &&
           act(game, HINT_LETTERS[mode], error);
}

bool apply_command(Game *game, Command order, Error *error) {
    switch (order.kind) {
    case DO_MOVE: return act(game, DIRECTION_LETTERS[order.direction], error);
    case DO_RUN: return game_run(game, order.direction, error);
    case DO_WALK_TO: return game_walk_to(game, order.cell, error);
    case DO_UNDO: return act(game, ACTION_UNDO, error);
    case DO_FLAG: return act(game, ACTION_FLAG, error);
    default: game->hint_expires = order.once; return set_hint(game, order.hint, error);
    }
}

bool game_session_act(GameSession *session, Command order, int64_t now, Events *events,
                      Error *error) {
    Game *game = session->game;
    const unsigned held = game->now.held;
    const int ceiling = game_max_stars(game);
    *events = game_session_tick(session, now);
    if (!player_allows_action(session->player, &game->board, game->journal.count, error))
        return false;
    game->by_program |= session->player->program;
    session->timing.changed = true;
    const bool ok = apply_command(game, order, error);
    *events |= game->events;
    PRINT(session->message, "%s", command_message(game, order, *events, held).text);
    if (*events & (EV_MOVED | EV_UNDONE)) ghost_race_update(session);
    /* At a win, another connection may have shown hints since this game began. */
    if (*events & EV_WON || game_max_stars(game) != ceiling) share_hints(session);
    if (*events & EV_WON) game_session_score_win(session);
    else if (session->timing.save_due == NEVER)
        session->timing.save_due =
            now + MAX(SAVE_AFTER_MS, (int64_t)(game->journal.count / ACTIONS_FOR_EACH_MS));
    game->events = 0;
    return ok;
}

const Route *game_session_hint(GameSession *session, Error *error) {
    const Route *plan = game_hint(session->game, player_begin_work(session->player), error);
    Error also;
    if (!plan) set_hint(session->game, HINT_OFF, &also);
    return plan;
}
