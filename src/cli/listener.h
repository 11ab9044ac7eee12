/* A listening socket that hands each connection to a program of its own, and never reads from one.
 * A daemon's connections would outlive it. These end with it, and so every game is saved. */
#ifndef CLI_LISTENER_H
#define CLI_LISTENER_H

#include <mazeplay/base.h>

typedef struct {
    int socket;
    char address[64];
    bool loopback, any_address;
} Listener;

/* From here on a signal that asks the process to end waits for listener_run. */
bool listener_open(Listener *listener, const char *address, int port, Error *error);
/* Until such a signal. Then it calls `end_games` while the connections are still open, lets their
 * last output through, and hangs up on whoever is left. */
bool listener_run(const Listener *listener, char *const *argv, void (*end_games)(void *context),
                  void *context, Error *error);

#endif
