#ifndef MODES_RACE_INTERNAL_H
#define MODES_RACE_INTERNAL_H

#include <mazeplay/modes/race.h>
#include <mazeplay/store/races.h>

/* log.c */

/* For the post_ functions, which then add to the outbox. */
LogWriter outbox_writer(RaceSession *session);
/* Whether the budget allows a control entry that a race can do without, of which a held key could
 * make any number. `extra` is its size beyond that of a typical entry. */
bool may_send_control(RaceSession *session, size_t extra);
#define TOO_MUCH_AT_ONCE "That is a lot at once. Wait a moment, and try again."
/* Adds the player's new moves and a heartbeat if one is due. A failure shows at the next read. */
void send_outbox(RaceSession *session);
bool read_log(RaceSession *session, Error *error);
/* Both of those. */
bool sync_log(RaceSession *session, Error *error);
void stop_auto_walk(RaceSession *session);
void close_race(RaceSession *session);

/* join.c */

/* Leaves any room, and enters the one that the request asks for. A spectator may find none. */
bool enter_room(RaceSession *session, Error *error);
/* Goes on from a public race to the next, with the others who were in its room. */
bool enter_next_room(RaceSession *session, Error *error);
void leave_room(RaceSession *session);
/* Whether the room has ended or moved to a new log, or has dropped this player. */
bool needs_other_room(const RaceSession *session);

/* tasks.c */

typedef enum { NO_TASK, TASK_START_RACE, TASK_END_RACE, TASK_REPLACE_LOG } RoomTask;
/* What the room needs done, if it is this player's turn to do it. */
RoomTask due_room_task(RaceSession *session);
bool do_room_task(RaceSession *session, RoomTask task, Error *error);

/* next_race.c */

/* Deals the next race, adds bots and recorded runs, and posts its start. */
bool start_next_race(RaceSession *session, Error *error);
/* Deals a code, and returns the full code of that very game. The caller frees it. */
char *race_code(PlayerContext *player, const char *code, Error *error);

/* update.c */

/* Reads the log, and does all that is due, which may be to deal a maze. */
bool update_room(RaceSession *session, Error *error);
bool room_has_changed(Session *base);

/* moves.c */

/* With no command, takes the next step of a run. A move outside the player's race does nothing. */
bool move_racer(RaceSession *session, const Command *command, Error *error);

#endif
