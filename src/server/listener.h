/* The socket on which the server listens. */
#ifndef SERVER_LISTENER_H
#define SERVER_LISTENER_H

#include "address.h"

typedef struct {
    int socket; /* non-blocking */
    Address address;
    bool any_address;
} Listener;

bool listener_open(Listener *listener, const char *address, int port, Error *error);

#endif
