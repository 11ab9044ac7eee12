/* Sets up the process of one SSH connection, for the Visitor that the SSH server says is there. */
#ifndef MAZEPLAY_SERVER_VISITOR_H
#define MAZEPLAY_SERVER_VISITOR_H

#include <mazeplay/modes/account.h>
#include <mazeplay/server.h>

/* Opens the database, puts this process under its resource limits, and signs the visitor in. Call
 * it before the process has a second thread. If the database does not open, the visitor is a guest
 * of an empty one in memory, unless `needs_database` makes that an error. The caller frees the
 * visitor, also after a failure. */
bool visitor_open(Visitor *visitor, const ServerConfig *config, const Roster *roster,
                  bool needs_database, Error *error);
/* Opens `visitor->rooms`. */
void visitor_enter_rooms(Visitor *visitor, const ServerConfig *config);
void visitor_free(Visitor *visitor);

#endif
