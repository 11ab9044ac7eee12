/* Keeping up with a room and its races. */
#include "meeting.h"

#include <stdlib.h>
#include <string.h>

enum { RANK_MS = 1000 };

RaceRequest race_request_default(const PlayerContext *player) {
    enum { BOTS_AT_HOME = 3 };
    return (RaceRequest){
        .settings = {ANY_TRACK, player->rooms ? 0 : BOTS_AT_HOME, MIXED_STRENGTHS, false}};
}

static bool take_invitation(RaceSession *session, const char *code, Error *error) {
    const PlayerContext *player = session->player;
    session->racer = (Racer){.player = player->guest ? NO_PLAYER : store_player(player->store),
                             .rating = store_rating(player->store).rating};
    if (!player->guest) PRINT(session->racer.name, "%s", player->name ? player->name : "you");
    return !code || (session->request.code = race_code(session->player, code, error));
}

bool race_session_open(RaceSession *session, PlayerContext *player, const RaceRequest *request,
                       Error *error) {
    *session = (RaceSession){
        .player = player, .request = *request, .connection = (uint32_t)random_bits() | 1};
    session->request.code = NULL;
    store_flush(player->store);
    if (!take_invitation(session, request->code, error) || !enter_room(session, error))
        return false;
    /* Those who seem to be in the room may turn out to have gone. */
    const bool particular = request->settings.track != ANY_TRACK || request->settings.bots;
    if (*request->room && (particular || room_count_present(&session->room, session->now) == 1))
        session->request_expires = session->now + AWAY_AFTER_MS + HEARTBEAT_MS;
    return race_session_update(session, error);
}

void race_session_close(RaceSession *session) {
    leave_room(session);
    free(session->request.code);
    *session = (RaceSession){0};
}

static bool take_seat(RaceSession *session, Error *error) {
    const RoomMember *member = race_session_member(session);
    if (!member || member->slot == NO_SLOT) return true;
    const Journal *run = &session->room.record.entrants[session->own_slot = member->slot].run;
    if (!(session->game = race_game(&session->room.record, session->race.runners->game,
                                    player_begin_work(session->player), error)))
        return false;
    for (size_t i = 0; i < run->count; i++)
        if (!game_act(session->game, run->actions[i], error)) return false;
    session->game->events = 0;
    session->actions_sent = session->game->journal.count;
    return true;
}

/* A racer who was stopped may have missed all of it but the result. */
static bool race_is_unopened(const RaceSession *session) {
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
    return race_open(&session->race, record, player_begin_work(session->player), error) &&
           take_seat(session, error);
}

/* The gaps change only once a second, or they would tell a good step from a bad one. */
static bool keep_up(RaceSession *session, Error *error) {
    if (!session->race.record || !session->room.running || race_session_time(session) < 0)
        return true;
    const uint32_t time = (uint32_t)MIN(race_session_time(session), INT32_MAX);
    const int64_t tick = session->now - time % RANK_MS;
    const bool due = tick != session->ranked_at;
    session->ranked_at = tick;
    if (session->game) game_set_time(session->game, time);
    return race_advance(&session->race, time, error) && (!due || race_rank(&session->race, error));
}

static bool conclude(RaceSession *session, Error *error) {
    const RoomMember *member = race_session_member(session);
    session->finished = true;
    session->finished_at = session->now;
    if (!race_verify(&session->race, error)) return false;
    if (!session->game) return true;
    if (member) session->racer.rating = member->racer.rating;
    store_save_race(race_store(session->player), &session->room.record);
    return true;
}

static bool wishes_are_due(const RaceSession *session) {
    return session->now < session->request_expires && race_session_owns_room(session) &&
           !session->room.running;
}

static bool post_wishes(RaceSession *session, Error *error) {
    const RaceRequest *request = &session->request;
    session->request_expires = 0;
    const char *code = request->code ? request->code : "";
    if (!may_send_chat(session, strlen(code))) return true;
    post_code(outbox_writer(session), code);
    race_session_choose(session, request->settings);
    return sync_log(session, error);
}

static bool enter_again(RaceSession *session, Error *error) {
    if (session->log && !session->request.spectating && !race_session_member(session) &&
        room_player(&session->room, session->racer.player))
        return fail(error, "You have come into this room on another connection.");
    return enter_room(session, error);
}

static uint64_t mood_of(const RaceSession *session) {
    const RaceRoom *room = &session->room;
    uint64_t mood = (uint64_t)room->version << 3 | race_session_phase(session);
    for (const RoomMember *member = room->members; member < room->members + room->member_count;
         member++)
        mood = mood << 2 | (uint64_t)member_is_present(member, session->now) << 1 |
               (race_session_phrase(session, member) != NULL);
    if (!room->running || !session->race.record) return mood;
    mood = scramble(mood) + (uint64_t)((race_session_time(session) + COUNTDOWN_MS) / RANK_MS);
    for (int slot = 0; slot < room->record.count; slot++)
        if (slot != session->own_slot) mood = scramble(mood) + session->race.runners[slot].played;
    return mood;
}

static bool is_unconcluded(const RaceSession *session) {
    return session->race.record && !session->room.running && !session->finished;
}

bool race_session_has_changed(RaceSession *session) {
    if (!read_log(session, &session->failure) ||
        (session->failed = !keep_up(session, &session->failure)))
        return true;
    return mood_of(session) != session->shown_hash || race_is_unopened(session) ||
           is_unconcluded(session) || needs_other_room(session) || wishes_are_due(session) ||
           due_room_task(session);
}

bool race_session_update(RaceSession *session, Error *error) {
    /* A step waits for its frame, unless it has won and the frame has to say in which place. */
    if (session->outbox.length ||
        monotonic_ms() > session->sent_at + AWAY_AFTER_MS - HEARTBEAT_MS ||
        (session->game && session->game->now.outcome == WON))
        race_session_send(session);
    for (bool settled = false; !settled;) {
        if (!read_log(session, error) ||
            (race_is_unopened(session) && !open_race(session, error)) || !keep_up(session, error) ||
            (is_unconcluded(session) && !conclude(session, error)))
            return false;
        const bool astray = needs_other_room(session), wishing = !astray && wishes_are_due(session);
        const RoomTask task = astray || wishing ? NO_TASK : due_room_task(session);
        if ((astray && !enter_again(session, error)) || (wishing && !post_wishes(session, error)) ||
            (task && !do_room_task(session, task, error)))
            return false;
        settled = !astray && !wishing && !task;
    }
    session->shown_hash = mood_of(session);
    return true;
}

bool race_session_choose_code(RaceSession *session, const char *code, Error *error) {
    char *whole = race_code(session->player, code, error);
    if (!whole) return false;
    RaceSettings race_settings = session->room.settings;
    race_settings.track = CUSTOM_TRACK;
    race_settings.reseeds = false;
    const bool ok = may_send_chat(session, strlen(whole)) || fail(error, TOO_MUCH_AT_ONCE);
    if (ok && race_session_owns_room(session)) post_code(outbox_writer(session), whole);
    if (ok) race_session_choose(session, race_settings);
    free(whole);
    return ok;
}

bool race_session_next(RaceSession *session, bool ready, Error *error) {
    session->result_dismissed = true;
    if (session->room.is_public) {
        /* Those who have moved on already count too. */
        for (int slot = 0; slot < session->room.record.count; slot++)
            session->expected_people +=
                session->room.record.entrants[slot].racer.kind == RACER_PERSON;
        if (!enter_room(session, error)) return false;
    }
    if (ready && race_session_member(session)) race_session_set_ready(session, true);
    return true;
}
