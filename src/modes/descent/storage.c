/* Finding the descent that a player asks for, and keeping it in the store. */
#include "internal.h"

#include <mazeplay/base/date.h>

int highest_open_grade(const CareerStats *career) {
    return MIN(career->grade_won + 1, DESCENT_GRADES);
}

void clear_descent_events(Descent *descent) {
    descent->message[0] = '\0';
    descent->events = descent->game->events = 0;
}

static void write_to_store(DescentSession *session) {
    Store *store = session->base.player->store;
    ModeInfo mode_info = {.mode = MODE_DESCENT};
    PRINT(mode_info.level, "%s", session->date);
    PRINT(mode_info.title, "%s · depth %d", session->counts ? "Daily descent" : "Descent",
          session->descent.depth);
    store_save_descent(store, session->id, &mode_info, &session->descent, session->by_program);
    store_flush(store);
}

static bool load(DescentSession *session, const StoredDescent *stored, Error *error) {
    Descent descent;
    const bool ok = descent_read(&descent, text_string(&stored->run), error);
    descent_close(ok ? &session->descent : &descent);
    if (!ok) return fail_at(error, "the saved descent does not open");
    session->descent = descent;
    session->by_program = stored->by_program;
    clear_descent_events(&session->descent);
    return true;
}

static bool resume(DescentSession *session, const SavedGame *saved, Error *error) {
    StoredDescent stored;
    session->id = saved->id;
    session->counts = *saved->mode_info.level;
    PRINT(session->date, "%s", saved->mode_info.level);
    const bool ok = store_descent(session->base.player->store, saved->id, &stored, error) &&
                    load(session, &stored, error);
    text_free(&stored.run);
    return ok;
}

static bool begin(DescentSession *session, int64_t id, uint64_t seed, int grade, Error *error) {
    session->id = id;
    return descent_open(&session->descent, seed, grade, error);
}

/* Goes on with an unfinished run of this seed and grade, if there is one. */
static bool open_seed(DescentSession *session, uint64_t seed, int grade, Error *error) {
    SavedGame saved;
    return store_saved_descent(session->base.player->store, &seed, grade, &saved)
               ? resume(session, &saved, error)
               : begin(session, random_id(), seed, grade, error);
}

/* The attempt that counts has the day as its id, so that there can be no second. */
static bool open_daily(DescentSession *session, int64_t day, int grade, Error *error) {
    const uint64_t seed = descent_seed_of_day(day);
    StoredDescent stored;
    bool ok = store_descent(session->base.player->store, day, &stored, error);
    if (ok && stored.ended) ok = open_seed(session, seed, MAX(grade, 1), error);
    else if (ok) {
        session->id = day;
        session->counts = true;
        PRINT(session->date, "%s", day_write(day).text);
        ok =
            stored.run.length ? load(session, &stored, error) : begin(session, day, seed, 1, error);
    }
    text_free(&stored.run);
    return ok;
}

static bool open_requested(DescentSession *session, const StartRequest *start, Error *error) {
    const int64_t day = today();
    const int grade = start->descent.grade;
    SavedGame saved;
    if (start->kind == START_SAVED) return resume(session, start->saved, error);
    switch (start->descent.kind) {
    case DAILY_DESCENT: return open_daily(session, day, grade, error);
    case SEEDED_DESCENT:
        /* Today's seed is today's attempt, or a player could try the run out before it counts. */
        return start->descent.seed == descent_seed_of_day(day)
                   ? open_daily(session, day, grade, error)
                   : open_seed(session, start->descent.seed, MAX(grade, 1), error);
    case ANY_DESCENT:
        if (store_saved_descent(session->base.player->store, NULL, grade, &saved))
            return resume(session, &saved, error);
        break;
    case NEW_DESCENT: break;
    }
    return begin(session, random_id(), random_seed(),
                 grade ? grade : highest_open_grade(&session->career), error);
}

bool open_run(Session *base, const StartRequest *start, Error *error) {
    DescentSession *session = (DescentSession *)base;
    Store *store = base->player->store;
    store_flush(store);
    session->career = store_career(store);
    if (!open_requested(session, start, error)) return false;
    session->daily = session->counts || session->descent.seed == descent_seed_of_day(today());
    write_to_store(session);
    return true;
}

bool save_run(DescentSession *session, Error *error) {
    StoredDescent stored;
    Text own = {0};
    Error ignored;
    session->by_program |= session->base.player->program;
    write_to_store(session);
    /* The store has accepted the save if what it now holds is the start of this run. */
    descent_write(&own, &session->descent);
    const bool accepted =
        !store_descent(session->base.player->store, session->id, &stored, &ignored) || own.failed ||
        text_has_prefix(&own, &stored.run);
    if (!accepted && load(session, &stored, error)) {
        session->descent.events = DESCENDED;
        error_set(error, "this run has gone on in another window, and here is where it stands");
    }
    text_free(&own);
    text_free(&stored.run);
    return accepted;
}
