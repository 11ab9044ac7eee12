/* A challenge: one visitor asks a player for a race in a new private room. A guest can ask, but is
 * not listed and so cannot be asked. */
#ifndef MAZEPLAY_MODES_CHALLENGE_H
#define MAZEPLAY_MODES_CHALLENGE_H

#include <mazeplay/modes/club.h>

/* The sender's side. */
typedef struct {
    Challenge challenge;
    char target_name[NAME_SIZE];
    Activity activity_before;
    Sentence refusal; /* why the wait has ended without an answer; empty if the sender gave up */
} SentChallenge;

/* False, with the reason, if that entry says that the person cannot be asked. */
bool can_challenge(const PlayerContext *player, const RosterEntry *person, Error *error);
/* If that person is asking this player already, it accepts their challenge instead. After a success
 * the caller must call challenge_finish. */
bool challenge_begin(const PlayerContext *player, const RosterEntry *person, SentChallenge *sent,
                     Error *error);
/* Looks for the answer. Call it every CHALLENGE_POLL_MS. */
bool challenge_is_waiting(const PlayerContext *player, SentChallenge *sent);
enum { CHALLENGE_POLL_MS = 150 };
/* Withdraws the challenge if it is still waiting. Gives the race if it was accepted, and otherwise
 * tells the player what became of it. */
bool challenge_finish(const PlayerContext *player, SentChallenge *sent, StartRequest *race);

/* The target's side. NULL unless a challenge waits for this player, as of the last club_refresh. */
const Challenge *challenge_received(const PlayerContext *player);
void challenge_decline(const PlayerContext *player);
/* The race is played from within whatever the player was doing, which stays open meanwhile. */
typedef struct {
    StartRequest race;
    Session *interrupted; /* may be NULL */
} AcceptedChallenge;
/* Saves any open session, or tells the player that it is too late. */
bool challenge_accept(const PlayerContext *player, AcceptedChallenge *accepted);
/* Call after the race. With `tells` it says so to the player. */
void challenge_return(const PlayerContext *player, const AcceptedChallenge *accepted, bool tells);

#endif
