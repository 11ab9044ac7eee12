/* Following the log: opening each race, playing the rivals' moves, and storing the result. */
#include "internal.h"

#include <string.h>

enum { RANK_MS = 1000 };

static bool make_own_game(RaceSession *session, Error *error) {
    const RoomMember *member = race_session_member(session);
    if (!member || member->slot == NO_SLOT) return true;
    const Journal *run = &session->room.record.entrants[session->own_slot = member->slot].run;
    if (!(session->game = race_game(&session->room.record, session->race.runners->game,
                                    player_begin_work(session->base.player), error)))
        return false;
    for (size_t i = 0; i < run->count; i++)
        if (!game_act(session->game, run->actions[i], error)) return false;
    session->game->events = 0;
    session->wants_race = false;
    session->bell_due = race_session_time(session) < 0;
    session->actions_sent = session->game->journal.count;
    return true;
}

/* A race that is over is opened too if this player was in it: a process that was suspended may
 * have missed all of it but the result. */
static bool has_new_race(const RaceSession *session) {
    const RoomMember *member = race_session_member(session);
    return !session->race.record && session->room.record.count &&
           (session->room.running || (member && member->slot != NO_SLOT));
}

static bool open_race(RaceSession *session, Error *error) {
    const RaceRecord *record = &session->room.record;
    session->race_number = session->room.race_number;
    session->request_expires = 0;
    session->expected_people = 0;
    for (size_t i = BOARDS_REMEMBERED; --i;)
        session->recent_boards[i] = session->recent_boards[i - 1];
    session->recent_boards[0] = race_record_board_hash(record);
    return race_open(&session->race, record, player_begin_work(session->base.player), error) &&
           make_own_game(session, error);
}

/* The ranking changes only once a second, or it would tell a good step from a bad one. */
static bool advance_race(RaceSession *session, Error *error) {
    if (!session->race.record || !session->room.running || race_session_time(session) < 0)
        return true;
    const uint32_t time = (uint32_t)MIN(race_session_time(session), INT32_MAX);
    const int64_t tick = session->now - time % RANK_MS;
    const bool due = tick != session->ranked_at;
    session->ranked_at = tick;
    if (session->game) game_set_time(session->game, time);
    return race_advance(&session->race, time, error) && (!due || race_rank(&session->race, error));
}

static bool finish_race(RaceSession *session, Error *error) {
    const RoomMember *member = race_session_member(session);
    session->finished = true;
    session->finished_at = session->now;
    if (!race_verify(&session->race, error)) return false;
    if (member && session->game) session->racer.rating = member->racer.rating;
    /* A latecomer saves it too, because all of its racers may have hung up. */
    if (member || session->game)
        store_save_race(race_store(session->base.player), &session->room.record);
    return true;
}

static bool request_is_due(const RaceSession *session) {
    return session->now < session->request_expires && race_session_owns_room(session) &&
           !session->room.running;
}

static bool post_request(RaceSession *session, Error *error) {
    const RaceRequest *request = &session->request;
    session->request_expires = 0;
    const char *code = request->code ? request->code : "";
    if (!may_send_control(session, strlen(code))) return true;
    post_code(outbox_writer(session), code);
    race_session_choose(session, request->settings);
    return sync_log(session, error);
}

static bool enter_again(RaceSession *session, Error *error) {
    if (session->log && !session->request.spectating && !race_session_member(session) &&
        room_player(&session->room, session->racer.player))
        return fail(error, "You have joined this room on another connection.");
    return (session->room.is_public && race_session_is_latecomer(session)
                ? enter_next_room
                : enter_room)(session, error);
}

static uint64_t hash_of_shown(const RaceSession *session) {
    const RaceRoom *room = &session->room;
    uint64_t hash = (uint64_t)room->version << 3 | race_session_phase(session);
    for (const RoomMember *member = room->members; member < room->members + room->member_count;
         member++)
        hash = scramble(hash) << 2 | (uint64_t)member_is_present(member, session->now) << 1 |
               (race_session_phrase(session, member) != NULL);
    if (!room->running || !session->race.record) return hash;
    hash = scramble(hash) + (uint64_t)((race_session_time(session) + COUNTDOWN_MS) / RANK_MS);
    for (int slot = 0; slot < room->record.count; slot++)
        if (slot != session->own_slot) hash = scramble(hash) + session->race.runners[slot].played;
    return hash;
}

static bool race_has_just_ended(const RaceSession *session) {
    return session->race.record && !session->room.running && !session->finished;
}

bool room_has_changed(Session *base) {
    RaceSession *session = (RaceSession *)base;
    if (!read_log(session, &session->failure) ||
        (session->failed = !advance_race(session, &session->failure)))
        return true;
    return hash_of_shown(session) != session->shown_hash || has_new_race(session) ||
           race_has_just_ended(session) || needs_other_room(session) || request_is_due(session) ||
           due_room_task(session);
}

bool update_room(RaceSession *session, Error *error) {
    /* Moves are normally sent after the frame that shows them. A winning move goes first, because
     * its frame has to say in which place it came. */
    if (session->outbox.length ||
        monotonic_ms() > session->sent_at + AWAY_AFTER_MS - HEARTBEAT_MS ||
        (session->game && session->game->now.outcome == WON))
        send_outbox(session);
    bool ok = true;
    while (ok) {
        if (!read_log(session, error) || (has_new_race(session) && !open_race(session, error)) ||
            !advance_race(session, error) ||
            (race_has_just_ended(session) && !finish_race(session, error)))
            return false;
        RoomTask task;
        if (needs_other_room(session)) ok = enter_again(session, error);
        else if (request_is_due(session)) ok = post_request(session, error);
        else if ((task = due_room_task(session))) ok = do_room_task(session, task, error);
        else break;
    }
    if (ok) session->shown_hash = hash_of_shown(session);
    return ok;
}
