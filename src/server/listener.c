#include "listener.h"

#include <mazeplay/store/clock.h>
#include <mazeplay/store/hosted.h>

#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    pid_t pid;
    int socket;
    char address[64];
} Connection;

typedef struct {
    Connection list[HOSTED_CONNECTIONS];
    int count;
} Connections;

static const int SIGNALS[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static sigset_t original_mask;
static volatile sig_atomic_t stopping;

static void on_signal(int number) {
    if (number != SIGCHLD) stopping = true;
}

/* The signals are then delivered only inside pselect. Under nohup, SIGHUP stays ignored. */
static void block_signals(void) {
    struct sigaction action = {.sa_handler = on_signal}, before;
    sigset_t blocked;
    sigemptyset(&blocked);
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT(SIGNALS); i++) {
        sigaddset(&blocked, SIGNALS[i]);
        if (SIGNALS[i] != SIGHUP || sigaction(SIGHUP, NULL, &before) != 0 ||
            before.sa_handler != SIG_IGN)
            sigaction(SIGNALS[i], &action, NULL);
    }
    sigprocmask(SIG_BLOCK, &blocked, &original_mask);
}

static void format_address(const struct sockaddr *address, socklen_t size, char name[64]) {
    if (getnameinfo(address, size, name, 64, NULL, 0, NI_NUMERICHOST) != 0) *name = '\0';
}

static bool is_loopback(const char *address) {
    return has_prefix(address, "127.") || strcmp(address, "::1") == 0 ||
           has_prefix(address, "::ffff:127.");
}

static bool explain_listen_error(const Listener *listener, int port, Error *error) {
    switch (errno) {
    case EADDRINUSE:
        return fail(error,
                    "port %d is in use on %s; stop what has it, or choose another: --port %d", port,
                    listener->address, port == UINT16_MAX ? port - 1 : port + 1);
    case EACCES: return fail(error, "port %d needs root; choose a --port of 1024 or more", port);
    case EADDRNOTAVAIL:
        return fail(error,
                    "%s is no address of this machine; --listen 0.0.0.0 takes all that it has",
                    listener->address);
    default:
        return fail(error, "cannot listen on %s port %d: %s", listener->address, port,
                    strerror(errno));
    }
}

bool listener_open(Listener *listener, const char *address, int port, Error *error) {
    const struct addrinfo hints = {.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV,
                                   .ai_socktype = SOCK_STREAM};
    struct addrinfo *found;
    char service[8];
    if (getaddrinfo(equals_nocase(address, "localhost") ? "127.0.0.1" : address,
                    PRINT(service, "%d", port), &hints, &found) != 0)
        return fail(error,
                    "--listen takes an address such as 0.0.0.0, :: or 192.0.2.7, not '%.60s'",
                    address);
    format_address(found->ai_addr, found->ai_addrlen, listener->address);
    listener->loopback = is_loopback(listener->address);
    listener->any_address =
        strcmp(listener->address, "0.0.0.0") == 0 || strcmp(listener->address, "::") == 0;
    const bool ok =
        ((listener->socket = socket(found->ai_family, SOCK_STREAM, 0)) >= 0 &&
         fcntl(listener->socket, F_SETFD, FD_CLOEXEC) == 0 &&
         fcntl(listener->socket, F_SETFL, O_NONBLOCK) == 0 &&
         setsockopt(listener->socket, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
         bind(listener->socket, found->ai_addr, found->ai_addrlen) == 0 &&
         listen(listener->socket, HOSTED_CONNECTIONS) == 0) ||
        explain_listen_error(listener, port, error);
    freeaddrinfo(found);
    if (ok) block_signals();
    return ok;
}

/* Runs in the child, which gets a session of its own so that Ctrl-C does not reach it. */
static _Noreturn void exec_on_socket(int socket, char *const *argv) {
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    if (setsid() >= 0 && sigprocmask(SIG_SETMASK, &original_mask, NULL) == 0 &&
        fcntl(socket, F_SETFL, 0) == 0 && dup2(socket, STDIN_FILENO) >= 0 &&
        dup2(socket, STDOUT_FILENO) >= 0)
        execv(argv[0], argv);
    perror(argv[0]);
    _exit(127);
}

static bool is_under_limits(const Connections *connections, const char *address) {
    int same_address = 0;
    for (int i = 0; i < connections->count; i++)
        same_address += strcmp(connections->list[i].address, address) == 0;
    return connections->count < HOSTED_CONNECTIONS &&
           (same_address < HOSTED_CONNECTIONS_PER_ADDRESS || is_loopback(address));
}

static void accept_connection(const Listener *listener, Connections *connections,
                              char *const *argv) {
    enum { RETRY_MS = 100 };
    struct sockaddr_storage from;
    socklen_t size = sizeof from;
    Connection connection = {.socket = accept(listener->socket, (struct sockaddr *)&from, &size)};
    if (connection.socket < 0) {
        /* The connection stays queued if no descriptor is free, so pause rather than spin. */
        if (errno == EMFILE || errno == ENFILE) poll(NULL, 0, RETRY_MS);
        return;
    }
    format_address((struct sockaddr *)&from, size, connection.address);
    const bool allowed = is_under_limits(connections, connection.address) &&
                         fcntl(connection.socket, F_SETFD, FD_CLOEXEC) == 0;
    if (allowed && !(connection.pid = fork())) exec_on_socket(connection.socket, argv);
    if (connection.pid > 0) connections->list[connections->count++] = connection;
    else close(connection.socket);
}

static void reap_children(Connections *connections) {
    for (pid_t child; (child = waitpid(-1, NULL, WNOHANG)) > 0;)
        for (Connection *connection = connections->list;
             connection < connections->list + connections->count; connection++)
            if (connection->pid == child) {
                close(connection->socket);
                *connection = connections->list[--connections->count];
            }
}

static void wait_for_children(Connections *connections, int ms) {
    enum { POLL_MS = 20 };
    reap_children(connections);
    for (const int64_t until = monotonic_ms() + ms; connections->count && monotonic_ms() < until;
         reap_children(connections))
        poll(NULL, 0, POLL_MS);
}

/* Waits for the children to end, then shuts their sockets, and finally kills any that remain. */
static void close_connections(Connections *connections) {
    enum { LAST_OUTPUT_MS = 1500, EXIT_WAIT_MS = 3000 };
    wait_for_children(connections, LAST_OUTPUT_MS);
    for (int i = 0; i < connections->count; i++) shutdown(connections->list[i].socket, SHUT_RDWR);
    wait_for_children(connections, EXIT_WAIT_MS);
    for (int i = 0; i < connections->count; i++) kill(-connections->list[i].pid, SIGKILL);
}

bool listener_run(const Listener *listener, char *const *argv, void (*end_games)(void *context),
                  void *context, Error *error) {
    Connections connections = {0};
    bool ok = true;
    while (ok && !stopping) {
        fd_set readable;
        FD_ZERO(&readable);
        FD_SET(listener->socket, &readable);
        const int ready =
            pselect(listener->socket + 1, &readable, NULL, NULL, NULL, &original_mask);
        ok = ready >= 0 || errno == EINTR ||
             fail(error, "cannot wait for players: %s", strerror(errno));
        reap_children(&connections);
        if (ready > 0) accept_connection(listener, &connections, argv);
    }
    close(listener->socket);
    end_games(context);
    close_connections(&connections);
    return ok;
}
