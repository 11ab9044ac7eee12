/* The game in progress: its orders, its clock, its hints, and when it is saved. */
#include "flow.h"

/* Well inside the second that a kill may cost, yet a held key is not a write for each step. A run
 * that only a program could make takes long to write, and is written less often. */
enum { SAVE_AFTER_MS = 300, ACTIONS_FOR_EACH_MS = 2000 };

static void carry_hints(Match *match, int ceiling) {
    Error error;
    if (!game_carry_hints(match->game, ceiling, &error)) seat_notify(match->seat, "%s", error.text);
}

/* Tells the store of the hints that the game has seen, and the game of those that the store has. */
static void share_hints(Match *match) {
    Store *store = match->seat->store;
    const int ceiling = store_hint_ceiling(store, match->game);
    if (game_hint_ceiling(match->game) < ceiling)
        store_note_hints(store, &match->occasion, match->game);
    else carry_hints(match, ceiling);
}

/* A connection that has died may end long after its player has gone on in another. */
bool match_save(Match *match) {
    Store *store = match->seat->store;
    Timing *timing = &match->timing;
    timing->save_due = NEVER;
    if (match->game->now.outcome == WON) return true;
    if (!timing->played) return store_save_clock(store, match->id, match->game);
    timing->played = !store_save(store, match->id, &match->occasion, match->game);
    return !timing->played;
}

bool match_begin(Match *match) {
    Game *game = match->game;
    match->news[0] = '\0';
    match->result = (Result){0};
    match->rival.comparable = false;
    /* Otherwise only an order makes the run a program's, so that a look spoils no saved game. */
    game->by_program |= match->seat->program && game->now.outcome == WON;
    match_hold(match);
    share_hints(match);
    if (game->now.outcome == WON) match_conclude(match);
    game->events = 0;
    match->timing.played = true;
    return match_save(match);
}

void match_restart(Match *match) {
    const bool won = match->game->now.outcome == WON;
    const int ceiling = game_hint_ceiling(match->game);
    game_restart(match->game);
    match->game->by_program = false;
    carry_hints(match, ceiling);
    if (won && !match->seat->program) {
        store_settle(match->seat->store);
        rival_from_best(match);
    }
    match_begin(match);
}

void match_hold(Match *match) {
    match->timing.held = true;
}

bool match_clock_runs(const Match *match) {
    return match->game->started && match->game->now.outcome == PLAYING && !match->timing.held;
}

static Events take_events(Game *game) {
    const Events events = game->events;
    game->events = 0;
    return events;
}

Events match_tick(Match *match, int64_t now) {
    Timing *timing = &match->timing;
    Game *game = match->game;
    if (match_clock_runs(match)) game_set_time(game, (uint32_t)MIN(now - timing->zero, INT32_MAX));
    else timing->zero = now - game->time;
    timing->held = false;
    if (now >= timing->save_due) match_save(match);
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

bool order_obey(Game *game, Order order, Error *error) {
    switch (order.kind) {
    case ORDER_MOVE: return act(game, DIRECTION_LETTERS[order.direction], error);
    case ORDER_RUN: return game_run(game, order.direction, error);
    case ORDER_WALK_TO: return game_walk_to(game, order.cell, error);
    case ORDER_UNDO: return act(game, ACTION_UNDO, error);
    case ORDER_FLAG: return act(game, ACTION_FLAG, error);
    default: game->hint_lapses = order.once; return set_hint(game, order.hint, error);
    }
}

bool match_act(Match *match, Order order, int64_t now, Events *events, Error *error) {
    Game *game = match->game;
    const unsigned held = game->now.held;
    const int ceiling = game_hint_ceiling(game);
    *events = match_tick(match, now);
    if (!seat_allows_action(match->seat, &game->board, game->journal.count, error)) return false;
    game->by_program |= match->seat->program;
    match->timing.played = true;
    const bool ok = order_obey(game, order, error);
    *events |= game->events;
    PRINT(match->news, "%s", order_news(game, order, *events, held).text);
    if (*events & (EV_MOVED | EV_UNDONE)) rival_compare(match);
    /* At a win, another connection may have shown hints since this game began. */
    if (*events & EV_WON || game_hint_ceiling(game) != ceiling) share_hints(match);
    if (*events & EV_WON) match_conclude(match);
    else if (match->timing.save_due == NEVER)
        match->timing.save_due =
            now + MAX(SAVE_AFTER_MS, (int64_t)(game->journal.count / ACTIONS_FOR_EACH_MS));
    game->events = 0;
    return ok;
}

const Route *match_hint(Match *match, Error *error) {
    const Route *plan = game_hint(match->game, seat_work(match->seat), error);
    Error also;
    if (!plan) set_hint(match->game, HINT_OFF, &also);
    return plan;
}
