/* Writing to a room's log and reading it, and what the room then says of this player. */
#include "internal.h"

LogWriter outbox_writer(RaceSession *session) {
    session->sent_at = monotonic_ms();
    return (LogWriter){&session->outbox, session->connection, session->sent_at};
}

bool may_send_control(RaceSession *session, size_t extra) {
    enum { TYPICAL_ENTRY_BYTES = 40 };
    RoomDirectory *directory = session->base.player->rooms;
    return !directory || (!room_is_flooded(&session->room) &&
                          rooms_may_send_control(directory, TYPICAL_ENTRY_BYTES + extra));
}

void send_outbox(RaceSession *session) {
    if (!session->log || session->request.spectating || session->failed) return;
    const Journal *journal = session->game ? &session->game->journal : NULL;
    if (journal && session->actions_sent < journal->count) {
        post_moves(outbox_writer(session), session->race_number,
                   journal->actions + session->actions_sent,
                   journal->count - session->actions_sent);
        session->actions_sent = journal->count;
    }
    if (monotonic_ms() >= session->sent_at + HEARTBEAT_MS) post_heartbeat(outbox_writer(session));
    if (session->outbox.length || session->outbox.failed)
        session->failed = !log_append(session->log, &session->outbox, &session->failure);
    text_free(&session->outbox);
}

void stop_auto_walk(RaceSession *session) {
    auto_walk_free(&session->walk);
    session->next_step_at = NEVER;
    session->next_run = WAIT;
}

void close_race(RaceSession *session) {
    race_close(&session->race);
    game_free(session->game);
    stop_auto_walk(session);
    session->game = NULL;
    session->own_slot = NO_SLOT;
    session->finished = session->result_dismissed = session->bell_due = false;
}

bool read_log(RaceSession *session, Error *error) {
    const bool ok = !session->failed &&
                    (!session->log || log_read(session->log, &session->room, &session->failure));
    session->now = monotonic_ms();
    if (session->read_at && session->now - session->read_at > AWAY_AFTER_MS - HEARTBEAT_MS)
        session->woke_at = session->now;
    session->read_at = session->now;
    /* The record that the open race points to has been replaced by the next race's. */
    if (session->race.record && session->race_number != session->room.race_number)
        close_race(session);
    if ((session->failed = !ok)) *error = session->failure;
    return ok;
}

bool sync_log(RaceSession *session, Error *error) {
    send_outbox(session);
    return read_log(session, error);
}

const RoomMember *race_session_member(const RaceSession *session) {
    return room_member(&session->room, session->connection);
}

bool race_session_owns_room(const RaceSession *session) {
    const RoomMember *member = race_session_member(session);
    return !session->room.is_public && member && member == room_owner(&session->room, session->now);
}

bool race_session_is_latecomer(const RaceSession *session) {
    return session->race.record && !session->game && race_session_member(session);
}

bool race_session_take_bell(RaceSession *session) {
    const bool due = session->bell_due;
    session->bell_due = false;
    return due && settings_is_on(session->base.player->settings, BELL);
}

int64_t race_session_time(const RaceSession *session) {
    return session->now - session->room.start_time;
}

const char *race_session_phrase(const RaceSession *session, const RoomMember *member) {
    return member && session->now - member->phrase_at < PHRASE_MS ? PHRASES[member->phrase] : NULL;
}

RacePhase race_session_phase(const RaceSession *session) {
    if (!session->log) return RACE_NO_ROOM;
    if (!session->race.record) return RACE_LOBBY;
    if (!session->room.running) return session->result_dismissed ? RACE_LOBBY : RACE_RESULT;
    if (race_session_time(session) < 0) return RACE_COUNTDOWN;
    return session->game && !runner_has_finished(&session->race, session->own_slot) &&
                   !session->room.record.entrants[session->own_slot].gave_up
               ? RACE_RUNNING
               : RACE_WATCHING;
}

void race_session_set_ready(RaceSession *session, bool ready) {
    const RoomMember *member = race_session_member(session);
    session->wants_race &= ready;
    if (member && member->ready != ready && may_send_control(session, 0))
        post_ready(outbox_writer(session), ready);
}

void race_session_choose(RaceSession *session, RaceSettings settings) {
    if (race_session_owns_room(session) && may_send_control(session, 0))
        post_settings(outbox_writer(session), settings);
}

Store *race_store(const PlayerContext *player) {
    return player->shared ? player->shared : player->store;
}
