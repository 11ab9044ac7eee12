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

static bool is_for_strangers(const RaceSession *session) {
    return session->player->rooms && !*session->request.room;
}

static void close_log(RaceSession *session) {
    close_race(session);
    log_close(session->log);
    room_free(&session->room);
    text_free(&session->outbox);
    session->log = NULL;
    session->race_number = 0;
    session->task_due_since = NEVER;
    session->failed = false;
}

void leave_room(RaceSession *session) {
    Error ignored;
    if (session->log && race_session_member(session)) {
        race_session_send(session);
        post_leave(outbox_writer(session));
        if (sync_log(session, &ignored) && !session->room.running &&
            !room_count_present(&session->room, session->now))
            log_remove(session->log);
    }
    close_log(session);
}

/* How much this player would like an open room; 0 for not at all. */
static int appeal_of(const RaceSession *session, const RaceRoom *room) {
    enum { ABOVE_ANY_CROWD = RACE_SLOTS + 1 };
    const int64_t now = monotonic_ms();
    const int present = room_count_present(room, now);
    if (session->request.spectating)
        return room->running ? present : room_takes_strangers(room, now) * ABOVE_ANY_CROWD;
    const RoomMember *own = room_player(room, session->racer.player);
    if (own && room->running && own->slot != NO_SLOT && !room->record.entrants[own->slot].gave_up)
        return ABOVE_ANY_CROWD;
    return room_takes_strangers(room, now) ? present : 0;
}

/* The best of the open rooms; or else false, and a name that none has. Those who look at the same
 * time choose the same name, and so meet. */
static bool find_open_room(const RaceSession *session, LogName *best) {
    LogName names[HOSTED_ROOMS];
    bool used[HOSTED_ROOMS + 1] = {0};
    int most = 0, number = 0;
    for (int i = rooms_list(session->player->rooms, names); i--;) {
        RaceRoom room = {0};
        Error ignored;
        if (!has_prefix(names[i].text, OPEN_PREFIX) ||
            !parse_int("", names[i].text + strlen(OPEN_PREFIX), 0, HOSTED_ROOMS, &number, &ignored))
            continue;
        used[number] = true;
        RoomLog *log = log_open(session->player->rooms, names[i], NULL, &ignored);
        const int appeal = log && log_read(log, &room, &ignored) ? appeal_of(session, &room) : 0;
        if (appeal > most) *best = names[i];
        most = MAX(most, appeal);
        room_free(&room);
        log_close(log);
    }
    for (number = 0; used[number];) number++;
    if (!most) *best = open_name(number);
    return most;
}

static bool look_in(RaceSession *session, Error *error) {
    LogName name = private_name(session->request.room);
    session->searched_at = monotonic_ms();
    if (is_for_strangers(session) && !find_open_room(session, &name)) return true;
    session->log = log_open(session->player->rooms, name, NULL, error);
    if (!session->log) return error->kind == ERROR_NOT_FOUND;
    if (!read_log(session, error)) return false;
    if (!room_count_present(&session->room, session->now)) close_log(session);
    return true;
}

static bool knock(RaceSession *session, LogName name, Error *error) {
    const RaceRequest *request = &session->request;
    RaceRoom room = {.seed = random_bits(),
                     .is_public = is_for_strangers(session),
                     .auto_start = !*request->room,
                     .settings = request->settings};
    Text first = {0};
    const LogWriter post = {&first, session->connection, monotonic_ms()};
    if (request->code) text_add(&room.code, request->code);
    post_snapshot(post, &room);
    post_join(post, &session->racer, session->expected_people);
    const bool ok = text_ok(&room.code, error) &&
                    (session->log = log_open(session->player->rooms, name, &first, error));
    room_free(&room);
    text_free(&first);
    if (!ok || !read_log(session, error)) return false;
    const RoomMember *member = race_session_member(session);
    if (member && !member->left) return true;
    /* To sit in a room that has started without us would only take a seat. */
    if (session->room.is_public && !appeal_of(session, &session->room)) return true;
    if (!room_admits(&session->room, session->racer.player))
        return fail(error, "This room takes nobody new until its race is over.");
    if (session->player->rooms && !rooms_may_chat(session->player->rooms, JOIN_AND_LEAVE_BYTES))
        return fail(error, TOO_MUCH_AT_ONCE);
    post_join(outbox_writer(session), &session->racer, session->expected_people);
    return sync_log(session, error);
}

bool enter_room(RaceSession *session, Error *error) {
    /* Each try that fails has seen a room fill up or start. */
    enum { TRIES = 100 };
    LogName name = private_name(session->request.room);
    leave_room(session);
    if (session->request.spectating) return look_in(session, error);
    for (int tries = is_for_strangers(session) ? TRIES : 1; tries--; close_log(session)) {
        if (is_for_strangers(session)) find_open_room(session, &name);
        if (!knock(session, name, error)) return false;
        if (race_session_member(session)) return true;
    }
    return is_for_strangers(session)
               ? fail(error, "Every open race is full. Try again.")
               : fail(error, "Room %s is full: a race has at most %d. Watch it with: spectate %s",
                      session->request.room, RACE_SLOTS, session->request.room);
}

bool needs_other_room(const RaceSession *session) {
    enum { SEARCH_MS = 1000, RESULT_MS = 10000 };
    const RaceRoom *room = &session->room;
    const bool reading = race_session_phase(session) == RACE_RESULT;
    if (!session->log) return session->now >= session->searched_at + SEARCH_MS;
    if (session->request.spectating) {
        const bool empty = log_is_gone(session->log) || !room_count_present(room, session->now);
        return (empty || (room->is_public && room->race_number && !room->running)) &&
               (!reading ||
                (session->finished && session->now >= session->finished_at + RESULT_MS));
    }
    const RoomMember *member = race_session_member(session);
    /* An open room is of no more use after its race, but its result can be read for any time. */
    if (room->is_public && session->race.record && !room->running) return false;
    return !member || log_is_gone(session->log) ||
           (room->is_public && room->race_number && (member->slot == NO_SLOT || !room->running));
}
