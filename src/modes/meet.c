/* Keeping up with a room and its races. */
#include "meeting.h"

#include <stdlib.h>
#include <string.h>

enum { RANK_MS = 1000 };

Invitation invitation_for(const Seat *seat) {
    enum { BOTS_AT_HOME = 3 };
    return (Invitation){
        .programme = {ANY_TRACK, seat->hall ? 0 : BOTS_AT_HOME, MIXED_STRENGTHS, false}};
}

static bool take_invitation(Meet *meet, const char *code, Error *error) {
    const Seat *seat = meet->seat;
    meet->racer = (Racer){.player = seat->guest ? NO_PLAYER : store_player(seat->store),
                          .rating = store_rating(seat->store).rating};
    if (!seat->guest) PRINT(meet->racer.name, "%s", seat->name ? seat->name : "you");
    return !code || (meet->invitation.code = race_code(meet->seat, code, error));
}

bool meet_open(Meet *meet, Seat *seat, const Invitation *invitation, Error *error) {
    *meet = (Meet){.seat = seat, .invitation = *invitation, .ticket = (uint32_t)fresh_bits() | 1};
    meet->invitation.code = NULL;
    store_settle(seat->store);
    if (!take_invitation(meet, invitation->code, error) || !meet_enter(meet, error)) return false;
    /* Those who seem to be in the room may turn out to have gone. */
    const bool particular = invitation->programme.track != ANY_TRACK || invitation->programme.bots;
    if (*invitation->room && (particular || room_count_present(&meet->room, meet->now) == 1))
        meet->wishes_until = meet->now + SILENCE_MS + BEAT_MS;
    return meet_tend(meet, error);
}

void meet_close(Meet *meet) {
    meet_leave(meet);
    free(meet->invitation.code);
    *meet = (Meet){0};
}

static bool take_seat(Meet *meet, Error *error) {
    const Member *member = meet_member(meet);
    if (!member || member->seat == NO_SEAT) return true;
    const Journal *run = &meet->room.card.entrants[meet->own_seat = member->seat].run;
    if (!(meet->game =
              race_game(&meet->room.card, meet->race.runners->game, seat_work(meet->seat), error)))
        return false;
    for (size_t i = 0; i < run->count; i++)
        if (!game_act(meet->game, run->actions[i], error)) return false;
    meet->game->events = 0;
    meet->actions_sent = meet->game->journal.count;
    return true;
}

/* A racer who was stopped may have missed all of it but the result. */
static bool race_is_unopened(const Meet *meet) {
    const Member *member = meet_member(meet);
    return !meet->race.card && meet->room.card.count &&
           (meet->room.running || (member && member->seat != NO_SEAT));
}

static bool open_race(Meet *meet, Error *error) {
    const Card *card = &meet->room.card;
    meet->number = meet->room.number;
    meet->wishes_until = 0;
    meet->company = 0;
    for (size_t i = BOARDS_REMEMBERED; --i;) meet->boards[i] = meet->boards[i - 1];
    meet->boards[0] = card_board_mark(card);
    return race_open(&meet->race, card, seat_work(meet->seat), error) && take_seat(meet, error);
}

/* The gaps change only once a second, or they would tell a good step from a bad one. */
static bool keep_up(Meet *meet, Error *error) {
    if (!meet->race.card || !meet->room.running || meet_time(meet) < 0) return true;
    const uint32_t time = (uint32_t)MIN(meet_time(meet), INT32_MAX);
    const int64_t tick = meet->now - time % RANK_MS;
    const bool due = tick != meet->ranked_at;
    meet->ranked_at = tick;
    if (meet->game) game_set_time(meet->game, time);
    return race_advance(&meet->race, time, error) && (!due || race_rank(&meet->race, error));
}

static bool conclude(Meet *meet, Error *error) {
    const Member *member = meet_member(meet);
    meet->concluded = true;
    meet->concluded_at = meet->now;
    if (!race_check(&meet->race, error)) return false;
    if (!meet->game) return true;
    if (member) meet->racer.rating = member->racer.rating;
    store_keep_race(race_store(meet->seat), &meet->room.card);
    return true;
}

static bool wishes_are_due(const Meet *meet) {
    return meet->now < meet->wishes_until && meet_may_choose(meet) && !meet->room.running;
}

static bool post_wishes(Meet *meet, Error *error) {
    const Invitation *invitation = &meet->invitation;
    meet->wishes_until = 0;
    const char *code = invitation->code ? invitation->code : "";
    if (!meet_may_chat(meet, strlen(code))) return true;
    post_code(meet_post(meet), code);
    meet_choose(meet, invitation->programme);
    return meet_exchange(meet, error);
}

static bool enter_again(Meet *meet, Error *error) {
    if (meet->log && !meet->invitation.spectating && !meet_member(meet) &&
        room_player(&meet->room, meet->racer.player))
        return fail(error, "You have come into this room on another connection.");
    return meet_enter(meet, error);
}

static uint64_t mood_of(const Meet *meet) {
    const Room *room = &meet->room;
    uint64_t mood = (uint64_t)room->version << 3 | meet_phase(meet);
    for (const Member *member = room->members; member < room->members + room->member_count;
         member++)
        mood = mood << 2 | (uint64_t)member_is_present(member, meet->now) << 1 |
               (meet_phrase(meet, member) != NULL);
    if (!room->running || !meet->race.card) return mood;
    mood = scramble(mood) + (uint64_t)((meet_time(meet) + COUNTDOWN_MS) / RANK_MS);
    for (int seat = 0; seat < room->card.count; seat++)
        if (seat != meet->own_seat) mood = scramble(mood) + meet->race.runners[seat].played;
    return mood;
}

static bool is_unconcluded(const Meet *meet) {
    return meet->race.card && !meet->room.running && !meet->concluded;
}

bool meet_has_news(Meet *meet) {
    if (!meet_read(meet, &meet->trouble) || (meet->broken = !keep_up(meet, &meet->trouble)))
        return true;
    return mood_of(meet) != meet->mood || race_is_unopened(meet) || is_unconcluded(meet) ||
           meet_is_astray(meet) || wishes_are_due(meet) || meet_duty(meet);
}

bool meet_tend(Meet *meet, Error *error) {
    /* A step waits for its frame, unless it has won and the frame has to say in which place. */
    if (meet->outbox.length || monotonic_ms() > meet->said_at + SILENCE_MS - BEAT_MS ||
        (meet->game && meet->game->now.outcome == WON))
        meet_send(meet);
    for (bool settled = false; !settled;) {
        if (!meet_read(meet, error) || (race_is_unopened(meet) && !open_race(meet, error)) ||
            !keep_up(meet, error) || (is_unconcluded(meet) && !conclude(meet, error)))
            return false;
        const bool astray = meet_is_astray(meet), wishing = !astray && wishes_are_due(meet);
        const Duty duty = astray || wishing ? NO_DUTY : meet_duty(meet);
        if ((astray && !enter_again(meet, error)) || (wishing && !post_wishes(meet, error)) ||
            (duty && !meet_do_duty(meet, duty, error)))
            return false;
        settled = !astray && !wishing && !duty;
    }
    meet->mood = mood_of(meet);
    return true;
}

bool meet_choose_code(Meet *meet, const char *code, Error *error) {
    char *whole = race_code(meet->seat, code, error);
    if (!whole) return false;
    Programme programme = meet->room.programme;
    programme.track = OWN_TRACK;
    programme.reseeds = false;
    const bool ok = meet_may_chat(meet, strlen(whole)) || fail(error, TOO_MUCH_AT_ONCE);
    if (ok && meet_may_choose(meet)) post_code(meet_post(meet), whole);
    if (ok) meet_choose(meet, programme);
    free(whole);
    return ok;
}

bool meet_move_on(Meet *meet, bool ready, Error *error) {
    meet->result_read = true;
    if (meet->room.open) {
        /* Those who have moved on already count too. */
        for (int seat = 0; seat < meet->room.card.count; seat++)
            meet->company += meet->room.card.entrants[seat].racer.kind == RACER_PERSON;
        if (!meet_enter(meet, error)) return false;
    }
    if (ready && meet_member(meet)) meet_set_ready(meet, true);
    return true;
}
