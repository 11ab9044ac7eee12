/* What the files of a meet share. */
#ifndef MODES_MEETING_H
#define MODES_MEETING_H

#include "flow.h"

#include <mazeplay/modes/race.h>
#include <mazeplay/store/races.h>

/* Adds to the outbox. */
LogWriter outbox_writer(RaceSession *session);
/* For an entry that a race can do without, of which a player's keys could make any number. `extra`
 * is its bytes beyond the usual few. */
bool may_send_chat(RaceSession *session, size_t extra);
#define TOO_MUCH_AT_ONCE "That is a lot at once. Wait a moment, and try again."
/* Sends the outbox and reads the log. */
bool sync_log(RaceSession *session, Error *error);
bool read_log(RaceSession *session, Error *error);
void stop_auto_walk(RaceSession *session);
void close_race(RaceSession *session);

/* Leaves any room, and finds the one that the invitation asks for. A spectator may find none. */
bool enter_room(RaceSession *session, Error *error);
void leave_room(RaceSession *session);
/* Whether the log is no longer the one to be in. */
bool needs_other_room(const RaceSession *session);

typedef enum { NO_TASK, TASK_START_RACE, TASK_END_RACE, TASK_REPLACE_LOG } RoomTask;
/* The one that is this player's now. */
RoomTask due_room_task(RaceSession *session);
bool do_room_task(RaceSession *session, RoomTask task, Error *error);

/* Deals the next race, fills the field, and posts its start. */
bool start_next_race(RaceSession *session, Error *error);
/* Deals a code, and gives the one that names that very game. The caller frees it. */
char *race_code(PlayerContext *player, const char *code, Error *error);

#endif
