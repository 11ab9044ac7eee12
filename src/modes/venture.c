/* Opening a descent, and doing its deeds. */
#include "flow.h"

#include <mazeplay/modes/venture.h>

#include <string.h>

bool wish_is_descent(const Wish *wish) {
    return wish->kind == WISH_DESCENT ||
           (wish->kind == WISH_SAVED && wish->saved->occasion.mode == MODE_DESCENT);
}

int grade_open(const Renown *renown) {
    return MIN(renown->grade_won + 1, GRADES);
}

static void show_depth(Venture *venture) {
    const Descent *descent = &venture->descent;
    Match *shown = &venture->shown;
    shown->game = descent->game;
    shown->course.level.scenery = descent_waypoint(descent)->region->scenery;
    PRINT(shown->occasion.title, "Depth %d · %s", descent->depth,
          descent_waypoint(descent)->station->name);
}

static void keep(Venture *venture) {
    Seat *seat = venture->shown.seat;
    Occasion occasion = venture->shown.occasion;
    PRINT(occasion.title, "%s · depth %d", venture->counts ? "Daily descent" : "Descent",
          venture->descent.depth);
    store_keep_descent(seat->store, venture->id, &occasion, &venture->descent, venture->by_program);
    store_settle(seat->store);
}

static void clear_news(Venture *venture) {
    Descent *descent = &venture->descent;
    descent->news[0] = venture->shown.news[0] = '\0';
    venture->events = descent->tidings = descent->game->events = 0;
}

static bool take_up(Venture *venture, const KeptDescent *kept, Error *error) {
    Descent descent;
    const bool ok = descent_read(&descent, text_string(&kept->run), error);
    descent_close(ok ? &venture->descent : &descent);
    if (!ok) return fail_at(error, "the saved descent does not open");
    venture->descent = descent;
    venture->by_program = kept->by_program;
    clear_news(venture);
    show_depth(venture);
    return true;
}

static bool resume(Venture *venture, const SavedGame *saved, Error *error) {
    KeptDescent kept;
    venture->id = saved->id;
    venture->counts = *saved->occasion.level;
    PRINT(venture->shown.occasion.level, "%s", saved->occasion.level);
    const bool ok = store_descent(venture->shown.seat->store, saved->id, &kept, error) &&
                    take_up(venture, &kept, error);
    text_free(&kept.run);
    return ok;
}

static bool begin(Venture *venture, int64_t id, uint64_t seed, int grade, Error *error) {
    venture->id = id;
    return descent_open(&venture->descent, seed, grade, error);
}

/* Goes on with an unfinished run of this seed and grade, if there is one. */
static bool open_seed(Venture *venture, uint64_t seed, int grade, Error *error) {
    SavedGame saved;
    return store_saved_descent(venture->shown.seat->store, &seed, grade, &saved)
               ? resume(venture, &saved, error)
               : begin(venture, fresh_id(), seed, grade, error);
}

/* The attempt that counts has the day as its id, so that there can be no second. */
static bool open_daily(Venture *venture, int64_t day, int grade, Error *error) {
    const uint64_t seed = descent_seed_of_day(day);
    KeptDescent kept;
    bool ok = store_descent(venture->shown.seat->store, day, &kept, error);
    if (ok && kept.ended) ok = open_seed(venture, seed, MAX(grade, 1), error);
    else if (ok) {
        venture->id = day;
        venture->counts = true;
        PRINT(venture->shown.occasion.level, "%s", level_daily(day).id);
        ok = kept.run.length ? take_up(venture, &kept, error) : begin(venture, day, seed, 1, error);
    }
    text_free(&kept.run);
    return ok;
}

static bool open_wished(Venture *venture, const Wish *wish, Error *error) {
    const int64_t day = today();
    const int grade = wish->descent.grade;
    SavedGame saved;
    if (wish->kind == WISH_SAVED) return resume(venture, wish->saved, error);
    switch (wish->descent.kind) {
    case DAILY_DESCENT: return open_daily(venture, day, grade, error);
    case SEEDED_DESCENT:
        /* Or the day's run could be tried out first, at any grade. */
        return wish->descent.seed == descent_seed_of_day(day)
                   ? open_daily(venture, day, grade, error)
                   : open_seed(venture, wish->descent.seed, MAX(grade, 1), error);
    case ANY_DESCENT:
        if (store_saved_descent(venture->shown.seat->store, NULL, grade, &saved))
            return resume(venture, &saved, error);
        break;
    case NEW_DESCENT: break;
    }
    return begin(venture, fresh_id(), fresh_seed(), grade ? grade : grade_open(&venture->before),
                 error);
}

bool venture_open(Venture *venture, Seat *seat, const Wish *wish, Error *error) {
    store_settle(seat->store);
    *venture = (Venture){.shown = {.seat = seat, .occasion.mode = MODE_DESCENT},
                         .before = store_renown(seat->store)};
    if (!open_wished(venture, wish, error)) return false;
    venture->daily = venture->counts || venture->descent.seed == descent_seed_of_day(today());
    show_depth(venture);
    keep(venture);
    return true;
}

void venture_close(Venture *venture) {
    descent_close(&venture->descent);
    *venture = (Venture){0};
}

bool venture_again(Venture *venture, Error *error) {
    const Descent *descent = &venture->descent;
    const Wish wish = {
        .kind = WISH_DESCENT,
        .descent = {NEW_DESCENT,
                    .grade = MIN(descent->grade + (descent->phase == TRIUMPHANT), GRADES)}};
    Venture next;
    const bool ok = venture_open(&next, venture->shown.seat, &wish, error);
    venture_close(ok ? venture : &next);
    if (ok) *venture = next;
    return ok;
}

/* The store has refused a save unless it now holds this very run. */
static bool catch_up(Venture *venture, Error *error) {
    KeptDescent kept;
    Text own = {0};
    Error unread;
    descent_write(&own, &venture->descent);
    const bool current = !store_descent(venture->shown.seat->store, venture->id, &kept, &unread) ||
                         own.failed || text_begins_with(&own, &kept.run);
    if (!current && take_up(venture, &kept, error)) {
        venture->descent.tidings = DESCENDED;
        error_set(error, "this run has gone on in another window, and here is where it stands");
    }
    text_free(&own);
    text_free(&kept.run);
    return current;
}

static bool conclude(Venture *venture, size_t deeds_before, bool ok, Error *error) {
    venture->events = venture->descent.game->events;
    show_depth(venture);
    if (venture->descent.deeds.length == deeds_before) return ok;
    venture->by_program |= venture->shown.seat->program;
    keep(venture);
    return catch_up(venture, error) && ok;
}

bool venture_do(Venture *venture, Deed deed, Error *error) {
    const size_t deeds = venture->descent.deeds.length;
    clear_news(venture);
    const bool ok = descent_do(&venture->descent, deed, error);
    return conclude(venture, deeds, ok, error);
}

static bool go_on_trek(Venture *venture, Order order, Error *error) {
    Descent *descent = &venture->descent;
    const size_t deeds = descent->deeds.length;
    Trek trek = trek_along(descent->game, order.direction);
    clear_news(venture);
    const bool ok = (order.kind == ORDER_RUN || trek_to(descent->game, order.cell, &trek, error)) &&
                    descent_trek(descent, &trek, error);
    trek_free(&trek);
    return conclude(venture, deeds, ok, error);
}

bool venture_order(Venture *venture, Order order, Error *error) {
    const unsigned held = venture->descent.game->now.held;
    if (order.kind == ORDER_UNDO || order.kind == ORDER_HINT) {
        clear_news(venture);
        return fail(error, order.kind == ORDER_UNDO
                               ? "there is no undo down here; only a thread leads back"
                               : "there is no hint down here, but for the oracle's");
    }
    const bool ok =
        order.kind == ORDER_RUN || order.kind == ORDER_WALK_TO
            ? go_on_trek(venture, order, error)
            : venture_do(venture,
                         (Deed){.kind = order.kind == ORDER_FLAG ? DEED_FLAG : DEED_MOVE,
                                .way = order.direction},
                         error);
    if (ok)
        PRINT(venture->shown.news, "%s",
              order_news(venture->descent.game, order, venture->events, held).text);
    return ok;
}

const Route *venture_oracle(Venture *venture) {
    Seat *seat = venture->shown.seat;
    Error error;
    if (!venture->descent.guided || venture->descent.phase != DELVING) return NULL;
    const Route *plan = game_hint(venture->descent.game, seat_work(seat), &error);
    if (!plan) seat_notify(seat, "The oracle is at a loss: %s", seat_blame(seat, &error)->text);
    return plan;
}
