#include "listener.h"

#include "events.h"

#include <errno.h>
#include <netdb.h>
#include <string.h>

static bool explain_listen_error(const Listener *listener, int port, Error *error) {
    switch (errno) {
    case EADDRINUSE:
        return fail(
            error,
            "port %d is in use on %s; stop the program that uses it, or choose another: --port %d",
            port, listener->address.host, port == UINT16_MAX ? port - 1 : port + 1);
    case EACCES: return fail(error, "port %d needs root; choose a --port of 1024 or more", port);
    case EADDRNOTAVAIL:
        return fail(
            error,
            "%s is not an address of this machine; --listen 0.0.0.0 uses all of its addresses",
            listener->address.host);
    default:
        return fail(error, "cannot listen on %s port %d: %s", listener->address.host, port,
                    strerror(errno));
    }
}

bool listener_open(Listener *listener, const char *address, int port, Error *error) {
    const struct addrinfo hints = {.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV,
                                   .ai_socktype = SOCK_STREAM};
    struct addrinfo *found;
    struct sockaddr_storage own = {0};
    char service[8];
    if (getaddrinfo(equals_nocase(address, "localhost") ? "127.0.0.1" : address,
                    PRINT(service, "%d", port), &hints, &found) != 0)
        return fail(error,
                    "--listen takes an address such as 0.0.0.0, :: or 192.0.2.7, not '%.60s'",
                    address);
    memcpy(&own, found->ai_addr, found->ai_addrlen);
    listener->address = address_of(&own);
    listener->any_address =
        strcmp(listener->address.host, "0.0.0.0") == 0 || strcmp(listener->address.host, "::") == 0;
    const bool ok =
        ((listener->socket = socket(found->ai_family, SOCK_STREAM, 0)) >= 0 &&
         prepare_file(listener->socket) &&
         setsockopt(listener->socket, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
         bind(listener->socket, found->ai_addr, found->ai_addrlen) == 0 &&
         listen(listener->socket, SOMAXCONN) == 0) ||
        explain_listen_error(listener, port, error);
    freeaddrinfo(found);
    return ok;
}
