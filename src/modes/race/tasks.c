/* What a room needs done, and whose turn it is to do it. */
#include "internal.h"

/* The first member does a task at once. Each later one waits this much longer to step in. */
enum { TURN_MS = 400 };

/* A new log does not hold the last race's result, which someone may still be reading. So a long log
 * is replaced just before the next race starts, or sooner if it has grown by twice the limit since
 * the last, or is nearly full. */
static bool log_is_stale(const RaceSession *session, bool race_starts) {
    const size_t size = log_size(session->log);
    return race_starts ? size > HOSTED_STALE_LOG_BYTES
                       : session->room.lobby_bytes > (size_t)2 * HOSTED_STALE_LOG_BYTES ||
                             size > HOSTED_ROOM_BYTES - HOSTED_STALE_LOG_BYTES;
}

static RoomTask needed_task(const RaceSession *session) {
    const RaceRoom *room = &session->room;
    /* After this process was stopped or stalled, the others seem away until their heartbeats. */
    if (!race_session_member(session) ||
        (session->base.player->rooms && session->now < session->woke_at + HEARTBEAT_MS))
        return NO_TASK;
    if (room->running)
        return session->race.record && room_should_end(room, &session->race, session->now)
                   ? TASK_END_RACE
                   : NO_TASK;
    const bool starts = room_should_start(room, session->now);
    if (!room->is_public && log_is_stale(session, starts)) return TASK_REPLACE_LOG;
    return starts ? TASK_START_RACE : NO_TASK;
}

/* Anyone may end a race at once, for that costs little and only the first counts. */
RoomTask due_room_task(RaceSession *session) {
    const RoomTask task = needed_task(session);
    session->task_due_since = task ? MIN(session->task_due_since, session->now) : NEVER;
    if (!task || task == TASK_END_RACE) return task;
    int64_t turn = session->task_due_since;
    for (const RoomMember *member = session->room.members; member != race_session_member(session);
         member++)
        if (member_is_present(member, session->now)) turn += TURN_MS;
    return session->now >= turn ? task : NO_TASK;
}

static bool post_result(RaceSession *session, Error *error) {
    Finish finishes[RACE_SLOTS];
    if (!race_compute_results(&session->race, finishes, error)) return false;
    post_end(outbox_writer(session), session->race_number, &session->race, finishes);
    return true;
}

static bool replace_log(RaceSession *session, Error *error) {
    Text first = {0};
    post_snapshot((LogWriter){&first, session->connection, session->now}, &session->room);
    const bool ok = log_replace(session->log, &first, error);
    text_free(&first);
    return ok;
}

bool do_room_task(RaceSession *session, RoomTask task, Error *error) {
    session->task_due_since = NEVER;
    return (task == TASK_START_RACE ? start_next_race
            : task == TASK_END_RACE ? post_result
                                    : replace_log)(session, error) &&
           sync_log(session, error);
}
