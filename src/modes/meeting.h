/* What the files of a meet share. */
#ifndef MATCH_MEETING_H
#define MATCH_MEETING_H

#include "flow.h"

#include <mazeplay/modes/meet.h>
#include <mazeplay/store/races.h>

/* Adds to the outbox. */
Post meet_post(Meet *meet);
/* For an entry that a race can do without, of which a player's keys could make any number. `extra`
 * is its bytes beyond the usual few. */
bool meet_may_chat(Meet *meet, size_t extra);
#define TOO_MUCH_AT_ONCE "That is a lot at once. Wait a moment, and try again."
/* Sends the outbox and reads the log. */
bool meet_exchange(Meet *meet, Error *error);
bool meet_read(Meet *meet, Error *error);
void meet_stop_trek(Meet *meet);
void meet_drop_race(Meet *meet);

/* Leaves any room, and finds the one that the invitation asks for. A spectator may find none. */
bool meet_enter(Meet *meet, Error *error);
void meet_leave(Meet *meet);
/* Whether the log is no longer the one to be in. */
bool meet_is_astray(const Meet *meet);

typedef enum { NO_DUTY, DUTY_START, DUTY_END, DUTY_RENEW } Duty;
/* The one that is this player's now. */
Duty meet_duty(Meet *meet);
bool meet_do_duty(Meet *meet, Duty duty, Error *error);

/* Deals the next race, fills the field, and posts its start. */
bool meet_post_start(Meet *meet, Error *error);
/* Deals a code, and gives the one that names that very game. The caller frees it. */
char *race_code(Seat *seat, const char *code, Error *error);

#endif
