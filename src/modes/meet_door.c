/* Finding a room, going in, and leaving it. */
#include "meeting.h"

#include <string.h>

enum { JOIN_AND_LEAVE_BYTES = 100 };
static const char OPEN_PREFIX[] = "open-";

static LogName open_name(int number) {
    LogName name;
    PRINT(name.text, "%s%d", OPEN_PREFIX, number);
    return name;
}

static LogName private_name(const char *room) {
    LogName name;
    make_lower_case(PRINT(name.text, "room-%s", room));
    return name;
}

static bool is_for_strangers(const Meet *meet) {
    return meet->seat->hall && !*meet->invitation.room;
}

static void close_log(Meet *meet) {
    meet_drop_race(meet);
    log_close(meet->log);
    room_free(&meet->room);
    text_free(&meet->outbox);
    meet->log = NULL;
    meet->number = 0;
    meet->due_since = NEVER;
    meet->broken = false;
}

void meet_leave(Meet *meet) {
    Error ignored;
    if (meet->log && meet_member(meet)) {
        meet_send(meet);
        post_leave(meet_post(meet));
        if (meet_exchange(meet, &ignored) && !meet->room.running &&
            !room_count_present(&meet->room, meet->now))
            log_remove(meet->log);
    }
    close_log(meet);
}

/* How much this player would like an open room; 0 for not at all. */
static int appeal_of(const Meet *meet, const Room *room) {
    enum { ABOVE_ANY_CROWD = RACE_SEATS + 1 };
    const int64_t now = monotonic_ms();
    const int present = room_count_present(room, now);
    if (meet->invitation.spectating)
        return room->running ? present : room_takes_strangers(room, now) * ABOVE_ANY_CROWD;
    const Member *own = room_player(room, meet->racer.player);
    if (own && room->running && own->seat != NO_SEAT && !room->card.entrants[own->seat].gave_up)
        return ABOVE_ANY_CROWD;
    return room_takes_strangers(room, now) ? present : 0;
}

/* The best of the open rooms; or else false, and a name that none has. Those who look at the same
 * time choose the same name, and so meet. */
static bool find_open_room(const Meet *meet, LogName *best) {
    LogName names[HOSTED_ROOMS];
    bool used[HOSTED_ROOMS + 1] = {0};
    int most = 0, number = 0;
    for (int i = hall_list(meet->seat->hall, names); i--;) {
        Room room = {0};
        Error ignored;
        if (!has_prefix(names[i].text, OPEN_PREFIX) ||
            !parse_int("", names[i].text + strlen(OPEN_PREFIX), 0, HOSTED_ROOMS, &number, &ignored))
            continue;
        used[number] = true;
        Log *log = log_open(meet->seat->hall, names[i], NULL, &ignored);
        const int appeal = log && log_read(log, &room, &ignored) ? appeal_of(meet, &room) : 0;
        if (appeal > most) *best = names[i];
        most = MAX(most, appeal);
        room_free(&room);
        log_close(log);
    }
    for (number = 0; used[number];) number++;
    if (!most) *best = open_name(number);
    return most;
}

static bool look_in(Meet *meet, Error *error) {
    LogName name = private_name(meet->invitation.room);
    meet->searched_at = monotonic_ms();
    if (is_for_strangers(meet) && !find_open_room(meet, &name)) return true;
    meet->log = log_open(meet->seat->hall, name, NULL, error);
    if (!meet->log) return error->kind == ERROR_NO_ROOM;
    if (!meet_read(meet, error)) return false;
    if (!room_count_present(&meet->room, meet->now)) close_log(meet);
    return true;
}

static bool knock(Meet *meet, LogName name, Error *error) {
    const Invitation *invitation = &meet->invitation;
    Room room = {.seed = fresh_bits(),
                 .open = is_for_strangers(meet),
                 .hurried = !*invitation->room,
                 .programme = invitation->programme};
    Text first = {0};
    const Post post = {&first, meet->ticket, monotonic_ms()};
    if (invitation->code) text_add(&room.code, invitation->code);
    post_room(post, &room);
    post_join(post, &meet->racer, meet->company);
    const bool ok =
        text_ok(&room.code, error) && (meet->log = log_open(meet->seat->hall, name, &first, error));
    room_free(&room);
    text_free(&first);
    if (!ok || !meet_read(meet, error)) return false;
    const Member *member = meet_member(meet);
    if (member && !member->left) return true;
    /* To sit in a room that has started without us would only take a seat. */
    if (meet->room.open && !appeal_of(meet, &meet->room)) return true;
    if (!room_admits(&meet->room, meet->racer.player))
        return fail(error, "This room takes nobody new until its race is over.");
    if (meet->seat->hall && !hall_may_post(meet->seat->hall, JOIN_AND_LEAVE_BYTES))
        return fail(error, TOO_MUCH_AT_ONCE);
    post_join(meet_post(meet), &meet->racer, meet->company);
    return meet_exchange(meet, error);
}

bool meet_enter(Meet *meet, Error *error) {
    /* Each try that fails has seen a room fill up or start. */
    enum { TRIES = 100 };
    LogName name = private_name(meet->invitation.room);
    meet_leave(meet);
    if (meet->invitation.spectating) return look_in(meet, error);
    for (int tries = is_for_strangers(meet) ? TRIES : 1; tries--; close_log(meet)) {
        if (is_for_strangers(meet)) find_open_room(meet, &name);
        if (!knock(meet, name, error)) return false;
        if (meet_member(meet)) return true;
    }
    return is_for_strangers(meet)
               ? fail(error, "Every open race is full. Try again.")
               : fail(error, "Room %s is full: a race has at most %d. Watch it with: spectate %s",
                      meet->invitation.room, RACE_SEATS, meet->invitation.room);
}

bool meet_is_astray(const Meet *meet) {
    enum { SEARCH_MS = 1000, RESULT_MS = 10000 };
    const Room *room = &meet->room;
    const bool reading = meet_phase(meet) == MEET_RESULT;
    if (!meet->log) return meet->now >= meet->searched_at + SEARCH_MS;
    if (meet->invitation.spectating) {
        const bool empty = log_is_gone(meet->log) || !room_count_present(room, meet->now);
        return (empty || (room->open && room->number && !room->running)) &&
               (!reading || (meet->concluded && meet->now >= meet->concluded_at + RESULT_MS));
    }
    const Member *member = meet_member(meet);
    /* An open room is of no more use after its race, but its result can be read for any time. */
    if (room->open && meet->race.card && !room->running) return false;
    return !member || log_is_gone(meet->log) ||
           (room->open && room->number && (member->seat == NO_SEAT || !room->running));
}
