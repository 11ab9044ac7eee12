#include <mazeplay/modes/challenge.h>
#include <mazeplay/modes/race.h>

#include <inttypes.h>

#define TOO_LATE "That challenge is over."

bool can_challenge(const PlayerContext *player, const RosterEntry *person, Error *error) {
    if (person->player == player->club->roster.own.player) return fail(error, "That is you.");
    if (person->program) return fail(error, "A program is playing as %s.", person->name);
    if (!person->takes_challenges) return fail(error, "%s takes no challenges.", person->name);
    if (person->activity.private_room && !person->activity.race_started)
        return fail(error, "%s is in a private room. To join it, ask them for its name.",
                    person->name);
    return person->activity.kind != ACTIVITY_RACE ||
           fail(error, "%s is busy with a race.", person->name);
}

static bool can_challenge_now(const PlayerContext *player, const SentChallenge *sent,
                              Error *error) {
    RosterEntry person;
    return who_find(&player->club->roster, sent->challenge.target, &person)
               ? can_challenge(player, &person, error)
               : fail(error, "%s has left.", sent->target_name);
}

static StartRequest race_of(const PlayerContext *player, const Challenge *challenge) {
    StartRequest start = {.kind = START_RACE, .race = race_request_default(player)};
    PRINT(start.race.room, "%s", challenge->room);
    start.race.ready = true;
    return start;
}

const Challenge *challenge_received(const PlayerContext *player) {
    const Club *club = player->club;
    return club && club->received.target && club->roster.own.takes_challenges &&
                   club->roster.own.activity.kind != ACTIVITY_RACE &&
                   monotonic_ms() < club->received.sent_at + CHALLENGE_MS
               ? &club->received
               : NULL;
}

/* Leaves the challenge in `*answered`. */
static bool answer(const PlayerContext *player, ChallengeState state, Challenge *answered) {
    Club *club = player->club;
    RosterEntry sender = {.id = club->received.entry_id, .slot = club->received.entry_slot};
    const bool ok = challenge_received(player) && roster_reread(&club->roster, &sender) &&
                    challenge_settle(&club->roster, &club->received, state);
    *answered = club->received;
    club->received.target = 0;
    return ok;
}

void challenge_decline(const PlayerContext *player) {
    answer(player, CHALLENGE_DECLINED, &(Challenge){0});
}

bool challenge_accept(const PlayerContext *player, AcceptedChallenge *accepted) {
    Challenge challenge;
    if (!answer(player, CHALLENGE_ACCEPTED, &challenge)) {
        player_notify(player, TOO_LATE);
        return false;
    }
    *accepted = (AcceptedChallenge){race_of(player, &challenge), player->club->session};
    if (accepted->interrupted) session_save(accepted->interrupted);
    return true;
}

void challenge_return(const PlayerContext *player, const AcceptedChallenge *accepted, bool tells) {
    if (accepted->interrupted) club_show_session(accepted->interrupted);
    if (tells) player_notify(player, "You are back where you were.");
}

/* Guests are told apart by their key or address, so that reconnecting lifts no limit. */
bool challenge_begin(const PlayerContext *player, const RosterEntry *person, SentChallenge *sent,
                     Error *error) {
    const RosterEntry *own = &player->club->roster.own;
    const Challenge *received = challenge_received(player);
    Challenge *challenge = &sent->challenge;
    *sent = (SentChallenge){.activity_before = own->activity};
    if (received && received->sender == person->player)
        return answer(player, CHALLENGE_ACCEPTED, challenge) || fail(error, TOO_LATE);
    challenge->sender = own->player ? own->player : -1 - (int64_t)player->rooms->visitor_hash;
    challenge->target = person->player;
    PRINT(challenge->sender_name, "%s", own->player ? own->name : "A guest");
    PRINT(challenge->room, "duel-%010" PRIx64, random_bits() >> 24);
    PRINT(sent->target_name, "%s", person->name);
    if (!can_challenge_now(player, sent, error) ||
        !challenge_send(&player->club->roster, challenge, person->name, error))
        return false;
    club_set_activity(
        player,
        (Activity){.kind = ACTIVITY_RACE, .private_room = true, .text = PRIVATE_RACE_ACTIVITY});
    return true;
}

/* The roster is read first, because a target who accepts is then busy with this very race. */
bool challenge_is_waiting(const PlayerContext *player, SentChallenge *sent) {
    Challenge *challenge = &sent->challenge;
    Error reason;
    if (challenge->state != CHALLENGE_WAITING) return false;
    const bool possible = can_challenge_now(player, sent, &reason) &&
                          (monotonic_ms() < challenge->sent_at + CHALLENGE_MS ||
                           fail(&reason, "No answer from %s.", sent->target_name));
    challenge_reread(&player->club->roster, challenge);
    if (!possible) PRINT(sent->refusal.text, "%s", reason.text);
    return possible && challenge->state == CHALLENGE_WAITING;
}

bool challenge_finish(const PlayerContext *player, SentChallenge *sent, StartRequest *race) {
    Challenge *challenge = &sent->challenge;
    challenge_settle(&player->club->roster, challenge, CHALLENGE_WITHDRAWN);
    club_set_activity(player, sent->activity_before);
    *race = race_of(player, challenge);
    if (challenge->state == CHALLENGE_ACCEPTED) return true;
    if (challenge->state == CHALLENGE_DECLINED)
        player_notify(player, "%s has declined.", sent->target_name);
    else
        player_notify(player, "%s",
                      *sent->refusal.text ? sent->refusal.text : "Challenge withdrawn.");
    return false;
}
