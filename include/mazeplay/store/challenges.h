/* Challenges to a race. They are kept in a file beside the roster for as long as they count towards
 * the limits below, which therefore hold across connections. */
#ifndef MAZEPLAY_STORE_CHALLENGES_H
#define MAZEPLAY_STORE_CHALLENGES_H

#include <mazeplay/store/roster.h>

enum { CHALLENGE_MS = 20000 }; /* the time to answer */
/* The limits are for any ten minutes. Only the last counts challenges that were accepted. */
enum {
    CHALLENGE_WINDOW_MS = 600000,
    CHALLENGE_REPEAT_MS = 60000, /* before the same player can be asked again */
    CHALLENGES_PER_PAIR = 2,
    CHALLENGES_PER_TARGET = 6,
    CHALLENGES_PER_SENDER = 20,
    CHALLENGES_PER_SERVER = 4096
};

typedef enum {
    CHALLENGE_WAITING,
    CHALLENGE_ACCEPTED,
    CHALLENGE_DECLINED,
    CHALLENGE_WITHDRAWN
} ChallengeState;

typedef struct {
    int64_t sender;    /* a player, or a negative number for a guest */
    int64_t target;    /* a player; 0 if this is no challenge */
    int64_t sent_at;   /* by monotonic_ms */
    uint64_t entry_id; /* of the sender's process on the roster, as is the next */
    int32_t entry_slot;
    int32_t place; /* in the file */
    uint8_t state;
    char room[ROOM_NAME_SIZE];
    char sender_name[NAME_SIZE];
} Challenge;

/* The caller fills in the sender, their name, the target and the room. This wakes the target's
 * processes, unless a limit refuses it. `target_name` is for the error. */
bool challenge_send(const Roster *roster, Challenge *challenge, const char *target_name,
                    Error *error);
/* Finds the challenge that waits for this player's answer. */
bool challenge_find(const Roster *roster, int64_t target, Challenge *challenge);
void challenge_reread(const Roster *roster, Challenge *challenge);
/* Ends the wait with that state. False if another process has ended it first, and `challenge` then
 * says how. */
bool challenge_settle(const Roster *roster, Challenge *challenge, ChallengeState state);

#endif
