#include "door.h"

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

/* They come only while it waits. Under nohup a hang-up stays ignored. */
static void block_signals(void) {
    struct sigaction action = {.sa_handler = on_signal}, before;
    sigset_t held;
    sigemptyset(&held);
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT(SIGNALS); i++) {
        sigaddset(&held, SIGNALS[i]);
        if (SIGNALS[i] != SIGHUP || sigaction(SIGHUP, NULL, &before) != 0 ||
            before.sa_handler != SIG_IGN)
            sigaction(SIGNALS[i], &action, NULL);
    }
    sigprocmask(SIG_BLOCK, &held, &original_mask);
}

static void format_address(const struct sockaddr *address, socklen_t size, char name[64]) {
    if (getnameinfo(address, size, name, 64, NULL, 0, NI_NUMERICHOST) != 0) *name = '\0';
}

static bool is_loopback(const char *address) {
    return has_prefix(address, "127.") || strcmp(address, "::1") == 0 ||
           has_prefix(address, "::ffff:127.");
}

static bool explain_listen_error(const Listener *door, int port, Error *error) {
    switch (errno) {
    case EADDRINUSE:
        return fail(error,
                    "port %d is in use on %s; stop what has it, or choose another: --port %d", port,
                    door->address, port == UINT16_MAX ? port - 1 : port + 1);
    case EACCES: return fail(error, "port %d needs root; choose a --port of 1024 or more", port);
    case EADDRNOTAVAIL:
        return fail(error,
                    "%s is no address of this machine; --listen 0.0.0.0 takes all that it has",
                    door->address);
    default:
        return fail(error, "cannot listen on %s port %d: %s", door->address, port, strerror(errno));
    }
}

bool listener_open(Listener *door, const char *address, int port, Error *error) {
    const struct addrinfo wanted = {.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV,
                                    .ai_socktype = SOCK_STREAM};
    struct addrinfo *found;
    char service[8];
    if (getaddrinfo(equals_nocase(address, "localhost") ? "127.0.0.1" : address,
                    PRINT(service, "%d", port), &wanted, &found) != 0)
        return fail(error,
                    "--listen takes an address such as 0.0.0.0, :: or 192.0.2.7, not '%.60s'",
                    address);
    format_address(found->ai_addr, found->ai_addrlen, door->address);
    door->loopback = is_loopback(door->address);
    door->any_address = strcmp(door->address, "0.0.0.0") == 0 || strcmp(door->address, "::") == 0;
    const bool ok =
        ((door->socket = socket(found->ai_family, SOCK_STREAM, 0)) >= 0 &&
         fcntl(door->socket, F_SETFD, FD_CLOEXEC) == 0 &&
         fcntl(door->socket, F_SETFL, O_NONBLOCK) == 0 &&
         setsockopt(door->socket, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
         bind(door->socket, found->ai_addr, found->ai_addrlen) == 0 &&
         listen(door->socket, HOSTED_CONNECTIONS) == 0) ||
        explain_listen_error(door, port, error);
    freeaddrinfo(found);
    if (ok) block_signals();
    return ok;
}

/* In a session of its own, where Ctrl-C does not reach it. */
static _Noreturn void exec_on_socket(int socket, char *const *words) {
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    if (setsid() >= 0 && sigprocmask(SIG_SETMASK, &original_mask, NULL) == 0 &&
        fcntl(socket, F_SETFL, 0) == 0 && dup2(socket, STDIN_FILENO) >= 0 &&
        dup2(socket, STDOUT_FILENO) >= 0)
        execv(words[0], words);
    perror(words[0]);
    _exit(127);
}

static bool has_room_for(const Connections *callers, const char *address) {
    int alike = 0;
    for (int i = 0; i < callers->count; i++)
        alike += strcmp(callers->list[i].address, address) == 0;
    return callers->count < HOSTED_CONNECTIONS &&
           (alike < HOSTED_CONNECTIONS_PER_ADDRESS || is_loopback(address));
}

static void accept_connection(const Listener *door, Connections *callers, char *const *words) {
    enum { BREATH_MS = 100 };
    struct sockaddr_storage from;
    socklen_t size = sizeof from;
    Connection caller = {.socket = accept(door->socket, (struct sockaddr *)&from, &size)};
    if (caller.socket < 0) {
        /* With no file to spare it would be woken again at once. */
        if (errno == EMFILE || errno == ENFILE) poll(NULL, 0, BREATH_MS);
        return;
    }
    format_address((struct sockaddr *)&from, size, caller.address);
    const bool welcome =
        has_room_for(callers, caller.address) && fcntl(caller.socket, F_SETFD, FD_CLOEXEC) == 0;
    if (welcome && !(caller.pid = fork())) exec_on_socket(caller.socket, words);
    if (caller.pid > 0) callers->list[callers->count++] = caller;
    else close(caller.socket);
}

static void reap_children(Connections *callers) {
    for (pid_t gone; (gone = waitpid(-1, NULL, WNOHANG)) > 0;)
        for (Connection *caller = callers->list; caller < callers->list + callers->count; caller++)
            if (caller->pid == gone) {
                close(caller->socket);
                *caller = callers->list[--callers->count];
            }
}

static void wait_for_children(Connections *callers, int ms) {
    enum { LOOK_MS = 20 };
    reap_children(callers);
    for (const int64_t until = monotonic_ms() + ms; callers->count && monotonic_ms() < until;
         reap_children(callers))
        poll(NULL, 0, LOOK_MS);
}

static void close_connections(Connections *callers) {
    enum { LAST_OUTPUT_MS = 1500, PATIENCE_MS = 3000 };
    wait_for_children(callers, LAST_OUTPUT_MS);
    for (int i = 0; i < callers->count; i++) shutdown(callers->list[i].socket, SHUT_RDWR);
    wait_for_children(callers, PATIENCE_MS);
    for (int i = 0; i < callers->count; i++) kill(-callers->list[i].pid, SIGKILL);
}

bool listener_run(const Listener *door, char *const *words, void (*end_games)(void *context),
                  void *context, Error *error) {
    Connections callers = {0};
    bool ok = true;
    while (ok && !stopping) {
        fd_set knocking;
        FD_ZERO(&knocking);
        FD_SET(door->socket, &knocking);
        const int ready = pselect(door->socket + 1, &knocking, NULL, NULL, NULL, &original_mask);
        ok = ready >= 0 || errno == EINTR ||
             fail(error, "cannot wait for players: %s", strerror(errno));
        reap_children(&callers);
        if (ready > 0) accept_connection(door, &callers, words);
    }
    close(door->socket);
    end_games(context);
    close_connections(&callers);
    return ok;
}
