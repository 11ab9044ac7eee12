/* What a player says to the room, and hears from it. */
#include "meeting.h"

Post meet_post(Meet *meet) {
    meet->said_at = monotonic_ms();
    return (Post){&meet->outbox, meet->ticket, meet->said_at};
}

bool meet_may_chat(Meet *meet, size_t extra) {
    enum { USUAL_ENTRY_BYTES = 40 };
    Hall *hall = meet->seat->hall;
    return !hall ||
           (!room_is_flooded(&meet->room) && hall_may_post(hall, USUAL_ENTRY_BYTES + extra));
}

void meet_send(Meet *meet) {
    if (!meet->log || meet->invitation.spectating || meet->broken) return;
    const Journal *journal = meet->game ? &meet->game->journal : NULL;
    if (journal && meet->actions_sent < journal->count) {
        post_moves(meet_post(meet), meet->number, journal->actions + meet->actions_sent,
                   journal->count - meet->actions_sent);
        meet->actions_sent = journal->count;
    }
    if (monotonic_ms() >= meet->said_at + BEAT_MS) post_beat(meet_post(meet));
    if (meet->outbox.length || meet->outbox.failed)
        meet->broken = !log_append(meet->log, &meet->outbox, &meet->trouble);
    text_free(&meet->outbox);
}

void meet_stop_trek(Meet *meet) {
    trek_free(&meet->trek);
    meet->trek_due = NEVER;
    meet->next_run = WAIT;
}

void meet_drop_race(Meet *meet) {
    race_close(&meet->race);
    game_free(meet->game);
    meet_stop_trek(meet);
    meet->game = NULL;
    meet->own_seat = NO_SEAT;
    meet->concluded = meet->result_read = false;
    meet->news = (Sentence){""};
}

bool meet_read(Meet *meet, Error *error) {
    const bool ok =
        !meet->broken && (!meet->log || log_read(meet->log, &meet->room, &meet->trouble));
    meet->now = monotonic_ms();
    if (meet->read_at && meet->now - meet->read_at > SILENCE_MS - BEAT_MS)
        meet->woke_at = meet->now;
    meet->read_at = meet->now;
    /* Its card has given way to the next. */
    if (meet->race.card && meet->number != meet->room.number) meet_drop_race(meet);
    if ((meet->broken = !ok)) *error = meet->trouble;
    return ok;
}

bool meet_exchange(Meet *meet, Error *error) {
    meet_send(meet);
    return meet_read(meet, error);
}

const Member *meet_member(const Meet *meet) {
    return room_member(&meet->room, meet->ticket);
}

bool meet_may_choose(const Meet *meet) {
    const Member *member = meet_member(meet);
    return !meet->room.open && member && member == room_opener(&meet->room, meet->now);
}

int64_t meet_time(const Meet *meet) {
    return meet->now - meet->room.go;
}

const char *meet_phrase(const Meet *meet, const Member *member) {
    return member && meet->now - member->called_at < CALL_MS ? PHRASES[member->phrase] : NULL;
}

Phase meet_phase(const Meet *meet) {
    if (!meet->log) return MEET_OUTSIDE;
    if (!meet->race.card) return MEET_LOBBY;
    if (!meet->room.running) return meet->result_read ? MEET_LOBBY : MEET_RESULT;
    if (meet_time(meet) < 0) return MEET_COUNTDOWN;
    return meet->game && !runner_has_finished(&meet->race, meet->own_seat) &&
                   !meet->room.card.entrants[meet->own_seat].gave_up
               ? MEET_RACING
               : MEET_WATCHING;
}

void meet_set_ready(Meet *meet, bool ready) {
    const Member *member = meet_member(meet);
    if (member && member->ready != ready && meet_may_chat(meet, 0))
        post_ready(meet_post(meet), ready);
}

void meet_choose(Meet *meet, Programme programme) {
    if (meet_may_choose(meet) && meet_may_chat(meet, 0)) post_programme(meet_post(meet), programme);
}

void meet_call(Meet *meet, int phrase) {
    const Member *member = meet_member(meet);
    if (member && !meet_phrase(meet, member) && meet_may_chat(meet, 0))
        post_call(meet_post(meet), phrase);
}

void meet_give_up(Meet *meet) {
    meet_send(meet);
    post_giving_up(meet_post(meet), meet->number);
}

Store *race_store(const Seat *seat) {
    return seat->shared ? seat->shared : seat->store;
}
