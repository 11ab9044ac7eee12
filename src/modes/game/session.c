/* The SessionType of a game: its commands, its clock and its hints. */
#include "../commands.h"
#include "internal.h"

#include <stdlib.h>

/* A save follows a command soon enough that a kill loses under a second of play, yet a held key
 * does not cause a write for each step. A run so long that only a program could make it takes long
 * to write, and waits a millisecond for each ACTIONS_PER_MS. */
enum { SAVE_AFTER_MS = 300, ACTIONS_PER_MS = 2000 };

static void save(Session *base) {
    save_attempt((GameSession *)base);
}

static void close_session(Session *base) {
    GameSession *session = (GameSession *)base;
    if (session->game) save_attempt(session);
    ghost_free(&session->ghost_race.ghost);
    game_free(session->game);
    free(session->source.progress);
    pack_free(&session->source.own_pack);
}

bool game_session_clock_runs(const GameSession *session) {
    return session->game->started && session->game->now.outcome == PLAYING &&
           !session->timing.paused;
}

static void set_paused(Session *base, bool paused, int64_t now) {
    GameSession *session = (GameSession *)base;
    Timing *timing = &session->timing;
    if (game_session_clock_runs(session))
        game_set_time(session->game, (uint32_t)MIN(now - timing->started_at, INT32_MAX));
    else timing->started_at = now - session->game->time;
    timing->paused = paused;
}

static void collect_events(GameSession *session) {
    session->base.events |= session->game->events;
    session->game->events = 0;
}

static bool tick(Session *base, int64_t now, Error *error) {
    GameSession *session = (GameSession *)base;
    (void)error;
    set_paused(base, session->timing.paused, now);
    if (now >= session->timing.save_due) save_attempt(session);
    collect_events(session);
    return true;
}

static int64_t time_until_save(const Session *base, int64_t now) {
    const int64_t due = ((const GameSession *)base)->timing.save_due;
    return due == NEVER ? NEVER : due - now;
}

static bool set_hint(Game *game, HintMode mode, Error *error) {
    const bool used_before = game_was_hinted_before(game);
    if (mode == game->hint) return true;
    return (!used_before || game->now.outcome != PLAYING || game_carry_hints(game, 1, error)) &&
           game_act(game, (Action){game->time, HINT_LETTERS[mode]}, error);
}

static bool act_on_board(GameSession *session, Command command, int64_t now, Error *error) {
    Game *game = session->game;
    const unsigned held = game->now.held;
    const int max_stars = game_max_stars(game);
    if (!player_allows_action(session->base.player, &game->board, game->journal.count, error))
        return false;
    game->by_program |= session->base.player->program;
    session->timing.changed = true;
    if (command.kind == DO_HINT) game->hint_expires = command.once;
    const bool ok = command.kind == DO_HINT ? set_hint(game, command.hint, error)
                                            : apply_command(game, command, error);
    collect_events(session);
    const Events events = session->base.events;
    session->base.message = command_message(game, command, events, held);
    if (events & (EV_MOVED | EV_UNDONE)) ghost_race_update(session);
    /* At a win, another connection may have shown hints since this game began. */
    if (events & EV_WON || game_max_stars(game) != max_stars) sync_hints(session);
    if (events & EV_WON) score_win(session);
    else if (session->timing.save_due == NEVER)
        session->timing.save_due =
            now + MAX(SAVE_AFTER_MS, (int64_t)(game->journal.count / ACTIONS_PER_MS));
    return ok;
}

static bool go_to_next(GameSession *session, int level_number, Error *error) {
    const Outcome outcome = session->game->now.outcome;
    if (outcome == WON) return deal_after_win(session, level_number, error);
    return outcome != PLAYING && session->mode_info.mode == MODE_FREE
               ? deal_new_maze(session, error)
               : fail(error, "next comes after a win; new deals another maze");
}

static bool act(Session *base, Command command, int64_t now, Error *error) {
    GameSession *session = (GameSession *)base;
    set_paused(base, false, now);
    tick(base, now, error);
    if (command.kind != DO_LEAVE && !check_attempt_is_current(session, error)) return false;
    switch (command.kind) {
    case DO_RESTART: restart_attempt(session); return true;
    case DO_NEW_MAZE: return deal_new_maze(session, error);
    case DO_NEXT: return go_to_next(session, command.number, error);
    case DO_LEAVE: return true;
    default: return act_on_board(session, command, now, error);
    }
}

static BoardView describe(const Session *base) {
    const GameSession *session = (const GameSession *)base;
    const Board *board = &session->game->board;
    const LevelSource *source = &session->source;
    const bool in_campaign = session->mode_info.mode == MODE_CAMPAIGN;
    return (BoardView){
        .game = session->game,
        .title = mode_title(&session->mode_info, board->name.text, rules_write(&board->rules).text),
        .level_name = in_campaign ? source->level.name : NULL,
        .level_number = in_campaign ? pack_find(source->pack, source->level.id) + 1 : 0,
        .scenery = scenery_for(source->level.scenery, &board->rules, board->maze.floors),
        .ghost = &session->ghost_race.ghost,
        .idea = source->level.idea,
        .has_undo = true};
}

/* After a failure hints go off, so that the same work is not started again. */
static bool hint(Session *base, const Route **route, Error *error) {
    Game *game = ((GameSession *)base)->game;
    Error ignored;
    if (game->hint == HINT_OFF ||
        (*route = game_hint(game, player_begin_work(base->player), error)))
        return true;
    set_hint(game, HINT_OFF, &ignored);
    return false;
}

static bool write_run(const Session *base, Text *text, Sentence *name, Error *error) {
    const Game *game = ((const GameSession *)base)->game;
    if (game->now.outcome != WON) return fail(error, "export comes after a win");
    PRINT(name->text, "%s-%u-%u", game->board.name.text, (unsigned)game->now.steps,
          (unsigned)game->time);
    recording_write(text, game);
    return true;
}

const SessionType GAME_SESSION = {.kind = SESSION_GAME,
                                  .size = sizeof(GameSession),
                                  .open = open_first_game,
                                  .close = close_session,
                                  .act = act,
                                  .describe = describe,
                                  .tick = tick,
                                  .wait = time_until_save,
                                  .pause = set_paused,
                                  .save = save,
                                  .hint = hint,
                                  .write_run = write_run};
