/* What a room needs done, and whose turn it is to do it. */
#include "meeting.h"

/* Each member leaves a duty to those before it for this long. */
enum { TURN_MS = 400 };

/* A new log has no result to show, so it waits for the start unless the lobby has been long. */
static Duty room_needs(const Meet *meet) {
    const Room *room = &meet->room;
    /* After a stop or a stall the others seem away, until they have had time to speak. */
    if (!meet_member(meet) || (meet->seat->hall && meet->now < meet->woke_at + BEAT_MS))
        return NO_DUTY;
    if (room->running)
        return meet->race.card && room_should_end(room, &meet->race, meet->now) ? DUTY_END
                                                                                : NO_DUTY;
    const bool starts = room_should_start(room, meet->now);
    if (!room->open && log_size(meet->log) > (size_t)(2 - starts) * HOSTED_STALE_LOG_BYTES)
        return DUTY_RENEW;
    return starts ? DUTY_START : NO_DUTY;
}

/* Anyone may end a race at once, for that costs little and only the first counts. */
Duty meet_duty(Meet *meet) {
    const Duty duty = room_needs(meet);
    meet->due_since = duty ? MIN(meet->due_since, meet->now) : NEVER;
    if (!duty || duty == DUTY_END) return duty;
    int64_t turn = meet->due_since;
    for (const Member *member = meet->room.members; member != meet_member(meet); member++)
        if (member_is_present(member, meet->now)) turn += TURN_MS;
    return meet->now >= turn ? duty : NO_DUTY;
}

static bool post_result(Meet *meet, Error *error) {
    Finish finishes[RACE_SEATS];
    if (!race_judge(&meet->race, finishes, error)) return false;
    post_end(meet_post(meet), meet->number, &meet->race, finishes);
    return true;
}

static bool renew_log(Meet *meet, Error *error) {
    Text first = {0};
    post_room((Post){&first, meet->ticket, meet->now}, &meet->room);
    const bool ok = log_replace(meet->log, &first, error);
    text_free(&first);
    return ok;
}

bool meet_do_duty(Meet *meet, Duty duty, Error *error) {
    meet->due_since = NEVER;
    return (duty == DUTY_START ? meet_post_start
            : duty == DUTY_END ? post_result
                               : renew_log)(meet, error) &&
           meet_exchange(meet, error);
}

bool meet_start_now(Meet *meet, Error *error) {
    meet_set_ready(meet, true);
    return meet_exchange(meet, error) &&
           (!room_can_start(&meet->room, meet->now) || meet_do_duty(meet, DUTY_START, error));
}
