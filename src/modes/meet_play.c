/* The player's own moves in a race. */
#include "meeting.h"

/* Quicker than most hands go round corners, and slower than a key that is held down. */
enum { STRIDE_MS = 90 };

/* False if the player may make no move now. */
static bool catch_up(Meet *meet) {
    meet->now = monotonic_ms();
    if (meet_phase(meet) != MEET_RACING || meet_time(meet) > race_deadline(&meet->race))
        return false;
    game_set_time(meet->game, (uint32_t)meet_time(meet));
    meet->game->events = 0;
    if (meet->game->journal.count < RACE_ACTIONS) return true;
    PRINT(meet->news.text, "A race allows %d moves, and you have used them up.", RACE_ACTIONS);
    return false;
}

static bool take_stride(Meet *meet, Error *error) {
    Trek *trek = &meet->trek;
    trek->singly = true;
    const bool ok = !trek->goes_on || trek_step(meet->game, trek, error);
    if (!trek->goes_on && meet->next_run != WAIT) {
        trek_free(trek);
        *trek = trek_along(meet->game, meet->next_run);
        meet->next_run = WAIT;
    }
    if (trek->goes_on) meet->trek_due = meet->now + STRIDE_MS;
    else meet_stop_trek(meet);
    return ok;
}

static bool obey(Meet *meet, Order order, Error *error) {
    Game *game = meet->game;
    /* A run that is asked for during one follows it. Any other key stops it. */
    if (order.kind == ORDER_RUN && meet->trek.goes_on) {
        meet->next_run = order.direction;
        return true;
    }
    meet_stop_trek(meet);
    switch (order.kind) {
    case ORDER_RUN: meet->trek = trek_along(game, order.direction); return take_stride(meet, error);
    case ORDER_WALK_TO:
        return trek_to(game, order.cell, &meet->trek, error) && take_stride(meet, error);
    case ORDER_HINT: return true;
    default: return order_obey(game, order, error);
    }
}

/* With no order, for the next stride. */
static bool play(Meet *meet, const Order *order, Events *events, Error *error) {
    *events = 0;
    if (!catch_up(meet)) {
        meet_stop_trek(meet);
        return true;
    }
    const unsigned held = meet->game->now.held;
    const Order done = order ? *order : (Order){.kind = ORDER_RUN, .direction = meet->trek.way};
    const bool ok = order ? obey(meet, done, error) : take_stride(meet, error);
    *events = meet->game->events;
    meet->news = order_news(meet->game, done, *events, held);
    return ok;
}

bool meet_act(Meet *meet, Order order, Events *events, Error *error) {
    return play(meet, &order, events, error);
}

bool meet_stride(Meet *meet, Events *events, Error *error) {
    return play(meet, NULL, events, error);
}
