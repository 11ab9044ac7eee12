#include "dispatcher.h"

#include "address.h"
#include "events.h"

#include <mazeplay/store/clock.h>
#include <mazeplay/store/players.h>
#include <mazeplay/store/serve_limits.h>

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* A connection that has sent nothing for TICK_MS is taken to be waiting for the server. */
enum { TICK_MS = 100, SPARE_FILES = 16, NOTICE_MS = 60000, LOGIN_NOTICES = 10 };
enum { EXPIRE_ADDRESSES_MS = 60000 };

typedef struct {
    int file;  /* in the queue its socket, while logging in that for its reports, and then -1 */
    pid_t pid; /* 0 in the queue */
    uint64_t network;
    bool loopback, silent;
    int64_t since; /* when its present step began */
} Client;

typedef struct {
    Client *items;
    int count;
} Clients;

typedef enum { NOTICE_LOGIN, NOTICE_FULL, NOTICE_CROWD, NOTICE_SYSTEM, NOTICE_KINDS } Notice;

typedef struct {
    const Service *service;
    int listener, queue_limit;
    Clients queue, logins, players;
    int64_t now;
    int64_t expire_addresses_at;
    struct NoticeCount {
        int64_t until; /* the end of the minute that is being counted */
        int count;
    } notices[NOTICE_KINDS];
} Dispatcher;

/* Visitors cause these, so only so many of a kind are printed in a minute. Refused logins get more
 * than one, because each names other keys. */
static void tell_organiser(Dispatcher *dispatcher, Notice kind, const char *text) {
    struct NoticeCount *told = &dispatcher->notices[kind];
    if (dispatcher->now >= told->until)
        *told = (struct NoticeCount){dispatcher->now + NOTICE_MS, 0};
    if (told->count == (kind == NOTICE_LOGIN ? LOGIN_NOTICES : 1)) return;
    told->count++;
    fprintf(stderr, "mazeplay: %s\n", text);
}

static void tell_system_error(Dispatcher *dispatcher) {
    char text[128];
    tell_organiser(dispatcher, NOTICE_SYSTEM,
                   PRINT(text, "cannot take a connection: %s", strerror(errno)));
}

/* The last of the list takes the client's place. */
static void forget(Clients *list, Client *client) {
    close_file(&client->file);
    *client = list->items[--list->count];
}

static void drop(Clients *list, Client *client) {
    if (client->pid) kill(client->pid, SIGKILL);
    forget(list, client);
}

static void drop_for_another(Dispatcher *dispatcher, Clients *list, Client *client) {
    tell_organiser(dispatcher, NOTICE_CROWD,
                   "many connections are not logging in; they are dropped to make room");
    drop(list, client);
}

static int count_from(const Clients *list, uint64_t network) {
    int count = 0;
    for (int i = 0; i < list->count; i++) count += list->items[i].network == network;
    return count;
}

/* The lower this is, the better the client's claim to a process: by whether it has spoken, then by
 * the logins from its address, then by its age. */
static int64_t rank(const Dispatcher *dispatcher, const Client *client) {
    return (int64_t)client->silent << 48 |
           (int64_t)count_from(&dispatcher->logins, client->network) << 32 |
           (uint32_t)(dispatcher->now - client->since);
}

static Client *worst_of(const Dispatcher *dispatcher, const Clients *list) {
    Client *worst = list->items;
    int64_t highest = -1;
    for (Client *client = list->items; client < list->items + list->count; client++) {
        const int64_t own = rank(dispatcher, client);
        if (own <= highest) continue;
        highest = own;
        worst = client;
    }
    return worst;
}

static Client *next_in_queue(const Dispatcher *dispatcher) {
    const Clients *queue = &dispatcher->queue;
    Client *best = NULL;
    int64_t lowest = INT64_MAX;
    for (Client *client = queue->items; client < queue->items + queue->count; client++) {
        const int64_t own = rank(dispatcher, client);
        if (own >= lowest || (client->silent && dispatcher->now < client->since + TICK_MS))
            continue;
        lowest = own;
        best = client;
    }
    return best;
}

static bool make_room_for_login(Dispatcher *dispatcher, bool silent) {
    Clients *logins = &dispatcher->logins;
    int silent_count = 0;
    for (int i = 0; i < logins->count; i++) silent_count += logins->items[i].silent;
    if (logins->count < SERVE_LOGINS && (!silent || silent_count < SERVE_SILENT_LOGINS))
        return true;
    Client *worst = worst_of(dispatcher, logins);
    if ((silent && !worst->silent) || dispatcher->now < worst->since + SERVE_CROWDED_STEP_MS)
        return false;
    drop_for_another(dispatcher, logins, worst);
    return true;
}

static _Noreturn void run_child(Dispatcher *dispatcher, const Client *own, int reports[2]) {
    close(dispatcher->listener);
    close(reports[0]);
    for (int i = 0; i < dispatcher->logins.count; i++) close(dispatcher->logins.items[i].file);
    for (int i = 0; i < dispatcher->queue.count; i++)
        if (&dispatcher->queue.items[i] != own) close(dispatcher->queue.items[i].file);
    connection_run(dispatcher->service, own->file, reports[1]);
}

static void start_login(Dispatcher *dispatcher, Client *client) {
    int reports[2] = {-1, -1};
    Client login = *client;
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, reports) == 0 && prepare_file(reports[0]) &&
        (login.pid = fork_session()) >= 0) {
        if (!login.pid) run_child(dispatcher, client, reports);
        login.file = reports[0];
        login.since = dispatcher->now;
        dispatcher->logins.items[dispatcher->logins.count++] = login;
    } else {
        tell_system_error(dispatcher);
        close_file(&reports[0]);
    }
    close_file(&reports[1]);
    forget(&dispatcher->queue, client);
}

/* Returns the client that must leave a full queue for a new one. NULL if none has had its time, and
 * then new ones wait in the system's backlog. */
static Client *stale_in_queue(const Dispatcher *dispatcher) {
    Client *worst = worst_of(dispatcher, &dispatcher->queue);
    return dispatcher->now >= worst->since + (worst->silent ? TICK_MS : SERVE_CROWDED_STEP_MS)
               ? worst
               : NULL;
}

static bool can_accept(const Dispatcher *dispatcher) {
    return dispatcher->queue.count < dispatcher->queue_limit || stale_in_queue(dispatcher);
}

static void accept_clients(Dispatcher *dispatcher) {
    Clients *queue = &dispatcher->queue;
    while (can_accept(dispatcher)) {
        struct sockaddr_storage from = {0};
        socklen_t size = sizeof from;
        const int file = accept(dispatcher->listener, (struct sockaddr *)&from, &size);
        if (file < 0) {
            if (errno != EMFILE && errno != ENFILE) return;
            /* The connection stays in the backlog, so pause rather than spin. */
            tell_system_error(dispatcher);
            poll(NULL, 0, TICK_MS);
            return;
        }
        const Address address = address_of(&from);
        if (queue->count == dispatcher->queue_limit)
            drop_for_another(dispatcher, queue, stale_in_queue(dispatcher));
        if (!prepare_file(file)) close(file);
        else
            queue->items[queue->count++] = (Client){.file = file,
                                                    .network = address.network,
                                                    .loopback = address.loopback,
                                                    .silent = true,
                                                    .since = dispatcher->now};
    }
}

static void notice_speech(Clients *queue, Client *client) {
    if (recv(client->file, &(char){0}, 1, MSG_PEEK) == 1) client->silent = false;
    else drop(queue, client);
}

/* A client that is turned away stays among the logins while it is told why. */
static void admit(Dispatcher *dispatcher, Client *client) {
    Clients *players = &dispatcher->players;
    char refusal[128] = "", notice[160];
    if (players->count == SERVE_CONNECTIONS)
        PRINT(refusal, "the server is full, with %d connections", SERVE_CONNECTIONS);
    else if (!client->loopback &&
             count_from(players, client->network) >= SERVE_CONNECTIONS_PER_ADDRESS)
        PRINT(refusal, "the server takes only %d connections from one address",
              SERVE_CONNECTIONS_PER_ADDRESS);
    if (!report_send(client->file, REPORT_LOGGED_IN, refusal)) drop(&dispatcher->logins, client);
    else if (*refusal)
        tell_organiser(dispatcher, NOTICE_FULL, PRINT(notice, "refused a visitor: %s", refusal));
    else {
        close_file(&client->file);
        players->items[players->count++] = *client;
        forget(&dispatcher->logins, client);
    }
}

static void take_report(Dispatcher *dispatcher, Client *client) {
    Report report;
    if (!report_receive(client->file, &report)) {
        drop(&dispatcher->logins, client);
        return;
    }
    client->since = dispatcher->now;
    client->silent = false;
    if (report.kind == REPORT_LOGIN_FAILED) tell_organiser(dispatcher, NOTICE_LOGIN, report.text);
    else if (report.kind == REPORT_LOGGED_IN) admit(dispatcher, client);
}

static void drop_late(Clients *list, int64_t now) {
    for (int i = list->count; i--;) {
        Client *client = &list->items[i];
        if (now >= client->since + (client->silent ? SERVE_SILENT_STEP_MS : SERVE_STEP_MS))
            drop(list, client);
    }
}

/* A login is left alone until its reports have been read, so its process id stays its own. */
static void reap_children(Dispatcher *dispatcher) {
    Clients *players = &dispatcher->players, *logins = &dispatcher->logins;
    events_clear();
    for (pid_t child; (child = waitpid(-1, NULL, WNOHANG)) > 0;) {
        for (int i = players->count; i--;)
            if (players->items[i].pid == child) forget(players, &players->items[i]);
        for (int i = 0; i < logins->count; i++)
            if (logins->items[i].pid == child) logins->items[i].pid = 0;
    }
}

/* Each visit does this too, but a server may have none for days. Returns the milliseconds until it
 * is next due. */
static int expire_addresses_if_due(Dispatcher *dispatcher) {
    const int64_t now = monotonic_ms();
    if (now >= dispatcher->expire_addresses_at) {
        store_expire_addresses(dispatcher->service->database);
        dispatcher->expire_addresses_at = now + EXPIRE_ADDRESSES_MS;
    }
    return (int)(dispatcher->expire_addresses_at - now);
}

static bool serve_once(Dispatcher *dispatcher, Error *error) {
    enum { SIGNALS, LISTENER, CLIENTS };
    static struct pollfd files[CLIENTS + SERVE_LOGINS + SERVE_QUEUE];
    Clients *queue = &dispatcher->queue, *logins = &dispatcher->logins;
    struct pollfd *const reports = files + CLIENTS, *const sockets = reports + logins->count;
    files[SIGNALS] = (struct pollfd){events_file(), POLLIN, 0};
    files[LISTENER] =
        (struct pollfd){can_accept(dispatcher) ? dispatcher->listener : -1, POLLIN, 0};
    for (int i = 0; i < logins->count; i++)
        reports[i] = (struct pollfd){logins->items[i].file, POLLIN, 0};
    for (int i = 0; i < queue->count; i++)
        sockets[i] = (struct pollfd){queue->items[i].silent ? queue->items[i].file : -1, POLLIN, 0};
    const int waiting = logins->count + queue->count, idle_ms = expire_addresses_if_due(dispatcher);
    if (poll(files, (nfds_t)CLIENTS + (nfds_t)waiting, waiting ? TICK_MS : idle_ms) < 0)
        return errno == EINTR || fail(error, "cannot wait for players: %s", strerror(errno));
    dispatcher->now = monotonic_ms();
    /* Backwards, so that a client that leaves is replaced by one that has been dealt with. */
    for (int i = logins->count; i--;)
        if (reports[i].revents) take_report(dispatcher, &logins->items[i]);
    for (int i = queue->count; i--;)
        if (sockets[i].revents) notice_speech(queue, &queue->items[i]);
    if (files[SIGNALS].revents) reap_children(dispatcher);
    drop_late(logins, dispatcher->now);
    drop_late(queue, dispatcher->now);
    for (Client *next;
         (next = next_in_queue(dispatcher)) && make_room_for_login(dispatcher, next->silent);)
        start_login(dispatcher, next);
    if (files[LISTENER].revents) accept_clients(dispatcher);
    return true;
}

static void stop(Dispatcher *dispatcher) {
    Clients *players = &dispatcher->players;
    close(dispatcher->listener);
    while (dispatcher->queue.count) drop(&dispatcher->queue, dispatcher->queue.items);
    while (dispatcher->logins.count) drop(&dispatcher->logins, dispatcher->logins.items);
    for (int i = 0; i < players->count; i++) kill(players->items[i].pid, SIGTERM);
    for (const int64_t until = monotonic_ms() + SERVE_STOP_MS;
         players->count && monotonic_ms() < until; reap_children(dispatcher))
        poll(&(struct pollfd){events_file(), POLLIN, 0}, 1, TICK_MS);
    if (players->count)
        fprintf(stderr, "mazeplay: cut off %d game%s that did not end in time\n", players->count,
                plural((uint64_t)players->count));
    while (players->count) drop(players, players->items);
}

/* The queue leaves enough descriptors for the logins. */
static int find_queue_limit(void) {
    enum { RESERVED = SERVE_LOGINS + SPARE_FILES };
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) != 0 || files.rlim_cur >= SERVE_QUEUE + RESERVED)
        return SERVE_QUEUE;
    return MAX(1, (int)files.rlim_cur - RESERVED);
}

bool dispatcher_run(int listener, const Service *service, Error *error) {
    Client *all = allocate(SERVE_QUEUE + SERVE_LOGINS + SERVE_CONNECTIONS, sizeof *all, error);
    if (!all) return false;
    Dispatcher dispatcher = {.service = service,
                             .listener = listener,
                             .queue_limit = find_queue_limit(),
                             .queue = {all, 0},
                             .logins = {all + SERVE_QUEUE, 0},
                             .players = {all + SERVE_QUEUE + SERVE_LOGINS, 0}};
    bool ok = true;
    while (ok && !stop_was_requested()) ok = serve_once(&dispatcher, error);
    stop(&dispatcher);
    free(all);
    return ok;
}
