/* The server's main process, which gives each connection a process of its own.
 *
 * Only a few may be logging in at once, and the others wait in a queue, where each costs just its
 * socket. So that a crowd of idle ones keeps nobody out, the next to get a process is one that has
 * spoken, from the address with the fewest logins, and of those the newest; and a login that has
 * stalled gives up its place. A silent one does get a process in the end, since a client may wait
 * for the server to speak first, but it only ever takes the place of another silent one. */
#ifndef SERVER_DISPATCHER_H
#define SERVER_DISPATCHER_H

#include "connection.h"

/* Serves until a signal asks it to stop. Then it closes `listener`, and has every game end and
 * save. events_open must have been called. */
bool dispatcher_run(int listener, const Service *service, Error *error);

#endif
