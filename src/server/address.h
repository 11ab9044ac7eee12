/* The addresses of sockets. An IPv4 client of an IPv6 socket has its plain IPv4 address here. */
#ifndef SERVER_ADDRESS_H
#define SERVER_ADDRESS_H

#include <mazeplay/base.h>

#include <sys/socket.h>

typedef struct {
    char host[64]; /* numeric */
    int port;
    bool loopback;
    /* The same for all addresses that one person is likely to have: the IPv4 address, or the
     * first half of the IPv6 one. */
    uint64_t network;
} Address;

Address address_of(const struct sockaddr_storage *socket_address);
/* The address of a socket's own end, or of the other. */
bool local_address(int socket, Address *address);
bool remote_address(int socket, Address *address);

#endif
