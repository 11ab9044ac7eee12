/* Opening a descent, and doing its deeds. */
#include "flow.h"

#include <mazeplay/modes/descent.h>

#include <string.h>

bool start_is_descent(const StartRequest *start) {
    return start->kind == START_DESCENT ||
           (start->kind == START_SAVED && start->saved->mode_info.mode == MODE_DESCENT);
}

int highest_open_grade(const CareerStats *career) {
    return MIN(career->grade_won + 1, GRADES);
}

static void show_depth(DescentSession *session) {
    const Descent *descent = &session->descent;
    GameSession *shown = &session->shown;
    shown->game = descent->game;
    shown->source.level.scenery = descent_depth_plan(descent)->region->scenery;
    PRINT(shown->mode_info.title, "Depth %d · %s", descent->depth,
          descent_depth_plan(descent)->spec->name);
}

static void keep(DescentSession *session) {
    PlayerContext *player = session->shown.player;
    ModeInfo mode_info = session->shown.mode_info;
    PRINT(mode_info.title, "%s · depth %d", session->counts ? "Daily descent" : "Descent",
          session->descent.depth);
    store_save_descent(player->store, session->id, &mode_info, &session->descent,
                       session->by_program);
    store_flush(player->store);
}

static void clear_news(DescentSession *session) {
    Descent *descent = &session->descent;
    descent->message[0] = session->shown.message[0] = '\0';
    session->events = descent->events = descent->game->events = 0;
}

static bool take_up(DescentSession *session, const StoredDescent *kept, Error *error) {
    Descent descent;
    const bool ok = descent_read(&descent, text_string(&kept->run), error);
    descent_close(ok ? &session->descent : &descent);
    if (!ok) return fail_at(error, "the saved descent does not open");
    session->descent = descent;
    session->by_program = kept->by_program;
    clear_news(session);
    show_depth(session);
    return true;
}

static bool resume(DescentSession *session, const SavedGame *saved, Error *error) {
    StoredDescent kept;
    session->id = saved->id;
    session->counts = *saved->mode_info.level;
    PRINT(session->shown.mode_info.level, "%s", saved->mode_info.level);
    const bool ok = store_descent(session->shown.player->store, saved->id, &kept, error) &&
                    take_up(session, &kept, error);
    text_free(&kept.run);
    return ok;
}

static bool begin(DescentSession *session, int64_t id, uint64_t seed, int grade, Error *error) {
    session->id = id;
    return descent_open(&session->descent, seed, grade, error);
}

/* Goes on with an unfinished run of this seed and grade, if there is one. */
static bool open_seed(DescentSession *session, uint64_t seed, int grade, Error *error) {
    SavedGame saved;
    return store_saved_descent(session->shown.player->store, &seed, grade, &saved)
               ? resume(session, &saved, error)
               : begin(session, random_id(), seed, grade, error);
}

/* The attempt that counts has the day as its id, so that there can be no second. */
static bool open_daily(DescentSession *session, int64_t day, int grade, Error *error) {
    const uint64_t seed = descent_seed_of_day(day);
    StoredDescent kept;
    bool ok = store_descent(session->shown.player->store, day, &kept, error);
    if (ok && kept.ended) ok = open_seed(session, seed, MAX(grade, 1), error);
    else if (ok) {
        session->id = day;
        session->counts = true;
        PRINT(session->shown.mode_info.level, "%s", level_daily(day).id);
        ok = kept.run.length ? take_up(session, &kept, error) : begin(session, day, seed, 1, error);
    }
    text_free(&kept.run);
    return ok;
}

static bool open_wished(DescentSession *session, const StartRequest *start, Error *error) {
    const int64_t day = today();
    const int grade = start->descent.grade;
    SavedGame saved;
    if (start->kind == START_SAVED) return resume(session, start->saved, error);
    switch (start->descent.kind) {
    case DAILY_DESCENT: return open_daily(session, day, grade, error);
    case SEEDED_DESCENT:
        /* Or the day's run could be tried out first, at any grade. */
        return start->descent.seed == descent_seed_of_day(day)
                   ? open_daily(session, day, grade, error)
                   : open_seed(session, start->descent.seed, MAX(grade, 1), error);
    case ANY_DESCENT:
        if (store_saved_descent(session->shown.player->store, NULL, grade, &saved))
            return resume(session, &saved, error);
        break;
    case NEW_DESCENT: break;
    }
    return begin(session, random_id(), random_seed(),
                 grade ? grade : highest_open_grade(&session->career), error);
}

bool descent_session_open(DescentSession *session, PlayerContext *player, const StartRequest *start,
                          Error *error) {
    store_flush(player->store);
    *session = (DescentSession){.shown = {.player = player, .mode_info.mode = MODE_DESCENT},
                                .career = store_career(player->store)};
    if (!open_wished(session, start, error)) return false;
    session->daily = session->counts || session->descent.seed == descent_seed_of_day(today());
    show_depth(session);
    keep(session);
    return true;
}

void descent_session_close(DescentSession *session) {
    descent_close(&session->descent);
    *session = (DescentSession){0};
}

bool descent_session_next(DescentSession *session, Error *error) {
    const Descent *descent = &session->descent;
    const StartRequest start = {
        .kind = START_DESCENT,
        .descent = {NEW_DESCENT,
                    .grade = MIN(descent->grade + (descent->phase == PHASE_WON), GRADES)}};
    DescentSession next;
    const bool ok = descent_session_open(&next, session->shown.player, &start, error);
    descent_session_close(ok ? session : &next);
    if (ok) *session = next;
    return ok;
}

/* The store has refused a save unless it now holds this very run. */
static bool catch_up(DescentSession *session, Error *error) {
    StoredDescent kept;
    Text own = {0};
    Error unread;
    descent_write(&own, &session->descent);
    const bool current =
        !store_descent(session->shown.player->store, session->id, &kept, &unread) || own.failed ||
        text_has_prefix(&own, &kept.run);
    if (!current && take_up(session, &kept, error)) {
        session->descent.events = DESCENDED;
        error_set(error, "this run has gone on in another window, and here is where it stands");
    }
    text_free(&own);
    text_free(&kept.run);
    return current;
}

static bool conclude(DescentSession *session, size_t deeds_before, bool ok, Error *error) {
    session->events = session->descent.game->events;
    show_depth(session);
    if (session->descent.actions.length == deeds_before) return ok;
    session->by_program |= session->shown.player->program;
    keep(session);
    return catch_up(session, error) && ok;
}

bool descent_session_do(DescentSession *session, DescentAction action, Error *error) {
    const size_t deeds = session->descent.actions.length;
    clear_news(session);
    const bool ok = descent_act(&session->descent, action, error);
    return conclude(session, deeds, ok, error);
}

static bool go_on_trek(DescentSession *session, Command order, Error *error) {
    Descent *descent = &session->descent;
    const size_t deeds = descent->actions.length;
    AutoWalk walk = auto_walk_along(descent->game, order.direction);
    clear_news(session);
    const bool ok =
        (order.kind == DO_RUN || auto_walk_to(descent->game, order.cell, &walk, error)) &&
        descent_auto_walk(descent, &walk, error);
    auto_walk_free(&walk);
    return conclude(session, deeds, ok, error);
}

bool descent_session_act(DescentSession *session, Command order, Error *error) {
    const unsigned held = session->descent.game->now.held;
    if (order.kind == DO_UNDO || order.kind == DO_HINT) {
        clear_news(session);
        return fail(error, order.kind == DO_UNDO
                               ? "there is no undo down here; only a thread leads back"
                               : "there is no hint down here, but for the oracle's");
    }
    const bool ok =
        order.kind == DO_RUN || order.kind == DO_WALK_TO
            ? go_on_trek(session, order, error)
            : descent_session_do(
                  session,
                  (DescentAction){.kind = order.kind == DO_FLAG ? DESCENT_FLAG : DESCENT_MOVE,
                                  .direction = order.direction},
                  error);
    if (ok)
        PRINT(session->shown.message, "%s",
              command_message(session->descent.game, order, session->events, held).text);
    return ok;
}

const Route *descent_session_oracle(DescentSession *session) {
    PlayerContext *player = session->shown.player;
    Error error;
    if (!session->descent.oracle_steps || session->descent.phase != PHASE_EXPLORING) return NULL;
    const Route *plan = game_hint(session->descent.game, player_begin_work(player), &error);
    if (!plan)
        player_notify(player, "The oracle is at a loss: %s",
                      player_work_error(player, &error)->text);
    return plan;
}
