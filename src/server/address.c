#include "address.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <string.h>

static Address from_ipv4(const uint8_t bytes[4], uint16_t port) {
    Address address = {.port = ntohs(port), .loopback = bytes[0] == 127};
    inet_ntop(AF_INET, bytes, address.host, sizeof address.host);
    /* The first half stays zero, as in no IPv6 network that is routed. */
    memcpy((uint8_t *)&address.network + 4, bytes, 4);
    return address;
}

Address address_of(const struct sockaddr_storage *socket_address) {
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
    memcpy(&v4, socket_address, sizeof v4);
    memcpy(&v6, socket_address, sizeof v6);
    if (socket_address->ss_family == AF_INET)
        return from_ipv4((const uint8_t *)&v4.sin_addr, v4.sin_port);
    if (IN6_IS_ADDR_V4MAPPED(&v6.sin6_addr))
        return from_ipv4(v6.sin6_addr.s6_addr + 12, v6.sin6_port);
    Address address = {.port = ntohs(v6.sin6_port),
                       .loopback = IN6_IS_ADDR_LOOPBACK(&v6.sin6_addr)};
    inet_ntop(AF_INET6, &v6.sin6_addr, address.host, sizeof address.host);
    memcpy(&address.network, &v6.sin6_addr, sizeof address.network);
    return address;
}

static bool find_address(int socket, bool remote, Address *address) {
    struct sockaddr_storage found = {0};
    socklen_t size = sizeof found;
    if ((remote ? getpeername : getsockname)(socket, (struct sockaddr *)&found, &size) != 0)
        return false;
    *address = address_of(&found);
    return true;
}

bool local_address(int socket, Address *address) {
    return find_address(socket, false, address);
}

bool remote_address(int socket, Address *address) {
    return find_address(socket, true, address);
}
