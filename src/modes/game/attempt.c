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
    if (game_session_counts(session) && session->game->journal.count)
        store_save_daily_attempt(store, &session->mode_info, session->game);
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
    note_daily_preview(session);
    if (game->now.outcome == WON) score_win(session);
    game->events = 0;
    session->timing.changed = true;
    return save_attempt(session);
}

static void restart_after_win(GameSession *session) {
    Journal run = game_take_journal(session->game);
    store_flush(session->base.player->store);
    if (mode_is_daily(session->mode_info.mode)) {
        begin_daily(session);
        PRINT(session->base.message.text, PRACTICE_TEXT);
    }
    if (!session->base.player->program) {
        ghost_race_load_best(session);
        /* A past day's win is no score, so there may be no best run. */
        if (!session->ghost_race.ghost.count) ghost_race_load(session, &run);
    }
    journal_free(&run);
}

void restart_attempt(GameSession *session) {
    Game *game = session->game;
    const int max_stars = game_max_stars(game);
    session->base.change = NEW_ATTEMPT;
    if (rewind_daily(session)) {
        game->events = 0;
        session->timing.changed = true;
        save_attempt(session);
        return;
    }
    if (game->now.outcome == WON) restart_after_win(session);
    else {
        game_restart(game);
        carry_hints(session, max_stars);
    }
    game->by_program = false;
    begin_attempt(session);
}

bool check_attempt_is_current(GameSession *session, Error *error) {
    if (!sync_daily(session)) return true;
    begin_attempt(session);
    session->base.change = NEW_ATTEMPT;
    return fail(error, "This attempt has gone on in another window, and here is where it stands.");
}
