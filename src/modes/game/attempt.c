/* Beginning, restarting and saving one attempt at a game. */
#include "internal.h"

static void carry_hints(GameSession *session, int max_stars) {
    Error error;
    if (!game_carry_hints(session->game, max_stars, &error))
        player_notify(session->base.player, "%s", error.text);
}

void sync_hints(GameSession *session) {
    Store *store = session->base.player->store;
    const int max_stars = store_max_stars(store, session->game);
    if (game_max_stars(session->game) < max_stars)
        store_save_hints(store, &session->mode_info, session->game);
    else carry_hints(session, max_stars);
}

/* If only time has passed, only the clock is saved: a dead connection may end long after its player
 * has resumed the game in another, and must not bring the old game back. */
bool save_attempt(GameSession *session) {
    Store *store = session->base.player->store;
    Timing *timing = &session->timing;
    timing->save_due = NEVER;
    if (session->game->now.outcome == WON) return true;
    if (!timing->changed) return store_save_clock(store, session->id, session->game);
    timing->changed = !store_save(store, session->id, &session->mode_info, session->game);
    return !timing->changed;
}

bool begin_attempt(GameSession *session) {
    Game *game = session->game;

    session->result = (WinResult){0};
    session->ghost_race.comparable = false;
    /* A run becomes a program's only with its first command, so that a program can look at a saved
     * game without spoiling it. A game that starts on its goal is won with no command. */
    game->by_program |= session->base.player->program && game->now.outcome == WON;
    session->timing.paused = true;
    sync_hints(session);
    if (game->now.outcome == WON) score_win(session);
    game->events = 0;
    session->timing.changed = true;
    return save_attempt(session);
}

void restart_attempt(GameSession *session) {
    const bool won = session->game->now.outcome == WON;
    const int max_stars = game_max_stars(session->game);
    game_restart(session->game);
    session->game->by_program = false;
    carry_hints(session, max_stars);
    if (won && !session->base.player->program) {
        store_flush(session->base.player->store);
        ghost_race_load_best(session);
    }
    begin_attempt(session);
    session->base.change = NEW_ATTEMPT;
}
