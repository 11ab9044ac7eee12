/* What the server's processes need to wait in poll: descriptors that do not block, and signals that
 * arrive as input on one. */
#ifndef SERVER_EVENTS_H
#define SERVER_EVENTS_H

#include <mazeplay/base.h>

#include <sys/types.h>

/* Makes a descriptor non-blocking, and keeps it from the game. */
bool prepare_file(int file);
/* Closes a descriptor, unless it is -1, which it then is. */
void close_file(int *file);

/* From here on, the end of a child and each signal that stops the server make events_file readable.
 * A child calls it again, for a file of its own. */
bool events_open(Error *error);
int events_file(void);
/* Empties that file. */
void events_clear(void);
bool stop_was_requested(void);
/* Like fork, but the child leads a new session, out of the reach of Ctrl-C, and has the default
 * action for every signal. */
pid_t fork_session(void);

#endif
