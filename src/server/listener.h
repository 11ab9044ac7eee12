/* A listening socket that starts a child process for each connection, and never reads from one. */
#ifndef SERVER_LISTENER_H
#define SERVER_LISTENER_H

#include <mazeplay/base.h>

typedef struct {
    int socket;
    char address[64];
    bool loopback, any_address;
} Listener;

/* Binds and listens. From here on, the signals that stop the server are held until listener_run. */
bool listener_open(Listener *listener, const char *address, int port, Error *error);
/* Runs `argv` for each connection, with the socket as its standard input and output, until a signal
 * asks it to stop. Then it calls `end_games` while the connections are still open, gives their last
 * output time to arrive, and closes those that are left. */
bool listener_run(const Listener *listener, char *const *argv, void (*end_games)(void *context),
                  void *context, Error *error);

#endif
