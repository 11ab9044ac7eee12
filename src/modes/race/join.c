/* Finding a room, going in, and leaving it. */
#include "internal.h"

#include <string.h>

enum { JOIN_AND_LEAVE_BYTES = 100 };
/* How long the result of a public race stays for someone who only watched it. */
enum { RESULT_MS = 10000 };

static LogName public_room_name(int number) {
    LogName name;
    PRINT(name.text, "%s%d", PUBLIC_LOG_PREFIX, number);
    return name;
}

static LogName private_room_name(const char *room) {
    LogName name;
    make_lower_case(PRINT(name.text, "room-%s", room));
    return name;
}

static bool wants_public_room(const RaceSession *session) {
    return session->base.player->rooms && !*session->request.room;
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
        send_outbox(session);
        post_leave(outbox_writer(session));
        if (sync_log(session, &ignored) && !session->room.running &&
            !room_count_present(&session->room, session->now))
            log_remove(session->log);
    }
    close_log(session);
}

/* A player's program has no player number, so the room does not know that the two are one. They
 * would share a name, and with it the points of a cup. */
static bool has_namesake(const RaceSession *session, const RaceRoom *room) {
    for (const RoomMember *member = room->members; member < room->members + room->member_count;
         member++)
        if (member_is_present(member, monotonic_ms()) &&
            strcmp(member->racer.name, session->racer.name) == 0 &&
            (member->racer.program || session->racer.program))
            return true;
    return false;
}

/* How well a public room suits this player; 0 for not at all. Best is the player's own race, then
 * the fullest lobby, and then the fullest race to watch. */
static int room_preference(const RaceSession *session, const RaceRoom *room) {
    enum { LOBBY = RACE_SLOTS, OWN_RACE = 2 * RACE_SLOTS };
    const int64_t now = monotonic_ms();
    const int present = room_count_present(room, now);
    if (session->request.spectating)
        return room->running ? present : room_takes_strangers(room, now) * (LOBBY + 1);
    const RoomMember *own = room_player(room, session->racer.player);
    if (own && room->running && own->slot != NO_SLOT)
        return room->record.entrants[own->slot].gave_up ? 0 : OWN_RACE;
    if (!room_takes_strangers(room, now) || has_namesake(session, room)) return 0;
    return room->running ? session->may_watch * present : LOBBY + present;
}

/* Names the public room that suits best. If none does it returns false, and names a new one.
 * Players who look at the same time choose the same new name, and so end up together. */
static bool find_public_room(const RaceSession *session, LogName *best) {
    LogName names[HOSTED_ROOMS];
    bool used[HOSTED_ROOMS + 1] = {0};
    int highest = 0, unused = 0;
    for (int i = rooms_list(session->base.player->rooms, names); i--;) {
        RaceRoom room = {0};
        Error ignored;
        const int number = public_room_number(names[i]);
        if (number < 0) continue;
        used[number] = true;
        RoomLog *log = log_open(session->base.player->rooms, names[i], NULL, &ignored);
        int preference =
            log && log_read(log, &room, &ignored) ? room_preference(session, &room) : 0;
        if (preference && number + 1 == session->request.open_race) preference = INT32_MAX;
        if (preference > highest) *best = names[i];
        highest = MAX(highest, preference);
        room_free(&room);
        log_close(log);
    }
    while (used[unused]) unused++;
    if (!highest) *best = public_room_name(unused);
    return highest;
}

static bool enter_as_spectator(RaceSession *session, Error *error) {
    LogName name = private_room_name(session->request.room);
    session->searched_at = monotonic_ms();
    if (wants_public_room(session) && !find_public_room(session, &name)) return true;
    session->log = log_open(session->base.player->rooms, name, NULL, error);
    if (!session->log) return error->kind == ERROR_NOT_FOUND;
    if (!read_log(session, error)) return false;
    if (!room_count_present(&session->room, session->now)) close_log(session);
    return true;
}

static bool try_to_join(RaceSession *session, LogName name, Error *error) {
    const RaceRequest *request = &session->request;
    RaceRoom room = {.seed = random_bits(),
                     .is_public = wants_public_room(session),
                     .auto_start = wants_public_room(session),
                     .settings = request->settings};
    Text first = {0};
    const LogWriter writer = {&first, session->connection, monotonic_ms()};
    if (request->code) text_add(&room.code, request->code);
    post_snapshot(writer, &room);
    post_join(writer, &session->racer, session->expected_people);
    const bool ok = text_ok(&room.code, error) &&
                    (session->log = log_open(session->base.player->rooms, name, &first, error));
    room_free(&room);
    text_free(&first);
    if (!ok || !read_log(session, error)) return false;
    const RoomMember *member = race_session_member(session);
    if (member && !member->left) return true;
    /* A public room may have filled up or started meanwhile. The caller then tries another. */
    if (session->room.is_public && !room_preference(session, &session->room)) return true;
    if (has_namesake(session, &session->room))
        return fail(error, "You are in this room on another connection.");
    if (!room_admits(&session->room, session->racer.player))
        return fail(error, "This room takes nobody new until its race is over.");
    if (session->base.player->rooms &&
        !rooms_may_send_control(session->base.player->rooms, JOIN_AND_LEAVE_BYTES))
        return fail(error, TOO_MUCH_AT_ONCE);
    post_join(outbox_writer(session), &session->racer, session->expected_people);
    return sync_log(session, error);
}

bool enter_room(RaceSession *session, Error *error) {
    /* Each try that fails has seen a room fill up or start. */
    enum { TRIES = 100 };
    LogName name = private_room_name(session->request.room);
    leave_room(session);
    if (session->request.spectating) return enter_as_spectator(session, error);
    for (int tries = wants_public_room(session) ? TRIES : 1; tries--; close_log(session)) {
        if (wants_public_room(session)) find_public_room(session, &name);
        if (!try_to_join(session, name, error)) return false;
        if (race_session_member(session)) return true;
    }
    return wants_public_room(session)
               ? fail(error, "Every open race is full. Try again.")
               : fail(error, "Room %s is full: it holds %d. Watch it with: spectate %s",
                      session->request.room, ROOM_MEMBERS, session->request.room);
}

bool enter_next_room(RaceSession *session, Error *error) {
    const RaceRoom *room = &session->room;
    /* Those who have gone on already count too. A member who is ready here is a latecomer. */
    int people = 0;
    for (int slot = 0; slot < room->record.count; slot++)
        people += room->record.entrants[slot].racer.kind == RACER_PERSON;
    for (int i = 0; i < room->member_count; i++) people += room->members[i].ready;
    session->expected_people = room->running ? 0 : MIN(people, RACE_SLOTS);
    session->wants_race |= race_session_is_latecomer(session);
    /* The others may have started without a player who stayed for longer than a lobby waits. */
    session->may_watch =
        !room->running && session->game && session->now >= room->end_time + AUTO_START_MS;
    return enter_room(session, error);
}

/* A latecomer goes on with the first racer who does, and so is not ahead of them all. */
static bool latecomer_goes_on(const RaceSession *session) {
    const RaceRoom *room = &session->room;
    for (const RoomMember *member = room->members; member < room->members + room->member_count;
         member++)
        if (member->left && member->last_seen >= room->end_time) return true;
    return !room_count_racing(room, session->now) || session->now >= room->end_time + RESULT_MS;
}

bool needs_other_room(const RaceSession *session) {
    enum { SEARCH_MS = 1000 };
    const RaceRoom *room = &session->room;
    const bool shows_result = race_session_phase(session) == RACE_RESULT;
    if (!session->log) return session->now >= session->searched_at + SEARCH_MS;
    if (session->request.spectating) {
        const bool empty = log_is_gone(session->log) || !room_count_present(room, session->now);
        return (empty || (room->is_public && room->race_number && !room->running)) &&
               (!shows_result ||
                (session->finished && session->now >= session->finished_at + RESULT_MS));
    }
    /* A public room has only one race, but a racer may stay to read its result. */
    if (room->is_public && session->race.record && !room->running)
        return !session->game && latecomer_goes_on(session);
    return !race_session_member(session) || log_is_gone(session->log) ||
           (room->is_public && room->race_number && !room->running);
}
