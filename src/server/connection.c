#include "connection.h"

#include "address.h"
#include "events.h"
#include "login.h"
#include "relay.h"
#include "rlimits.h"

#include <mazeplay/base/wait.h>
#include <mazeplay/store/clock.h>
#include <mazeplay/store/serve_limits.h>

#include <errno.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <unistd.h>

typedef struct {
    Login login; /* first, because libssh hands on_channel a pointer to it */
    const Service *service;
    int socket, report_socket;
    Address client;
    char description[160]; /* for SSH_CONNECTION */
    ssh_session session;
    ssh_event event;
    struct ssh_server_callbacks_struct callbacks;
    struct ssh_counter_struct traffic;
    Report verdict;
    Relay relay;
    bool stopping;
    int64_t deadline; /* for what follows a game, or comes before one */
    uint64_t heard_bytes;
    int64_t heard_at, next_keepalive;
} Connection;

bool report_send(int socket, ReportKind kind, const char *text) {
    Report report = {.kind = kind};
    PRINT(report.text, "%s", text);
    return write(socket, &report, sizeof report) == sizeof report;
}

bool report_receive(int socket, Report *report) {
    if (read(socket, report, sizeof *report) != sizeof *report) return false;
    report->text[sizeof report->text - 1] = '\0';
    make_printable(report->text);
    return true;
}

static ssh_channel on_channel(ssh_session session, void *context) {
    Connection *connection = context;
    if (!connection->login.done || connection->relay.channel) return NULL;
    return relay_open(&connection->relay, session, connection->login.no_terminal);
}

static bool begin_session(Connection *connection) {
    Address own;
    if (!local_address(connection->socket, &own) ||
        !remote_address(connection->socket, &connection->client) ||
        setsockopt(connection->socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int)) != 0 ||
        !(connection->session = ssh.new()) || !(connection->event = ssh.event_new()))
        return false;
    PRINT(connection->description, "%s %d %s %d", connection->client.host, connection->client.port,
          own.host, own.port);
    connection->login =
        (Login){.keys_path = connection->service->config->keys, .address = connection->client.host};
    connection->callbacks.channel_open_request_session_function = on_channel;
    ssh.set_counters(connection->session, &connection->traffic, NULL);
    return ssh.bind_accept_fd(connection->service->bind, connection->session, connection->socket) ==
               SSH_OK &&
           login_begin(&connection->login, connection->session, &connection->callbacks);
}

/* Handles what has arrived, or arrives within `ms`. False once the connection is lost. */
static bool handle_packets(const Connection *connection, int ms) {
    return ssh.event_dopoll(connection->event, ms) != SSH_ERROR &&
           !(ssh.get_status(connection->session) & (SSH_CLOSED | SSH_CLOSED_ERROR));
}

static bool log_in(Connection *connection) {
    const Login *login = &connection->login;
    const ServerConfig *config = connection->service->config;
    Error reason;
    if (ssh.handle_key_exchange(connection->session) != SSH_OK ||
        ssh.event_add_session(connection->event, connection->session) != SSH_OK ||
        !report_send(connection->report_socket, REPORT_KEYS_EXCHANGED, ""))
        return false;
    while (!login->done && !login_has_failed(login) && handle_packets(connection, -1)) continue;
    login_log_refusal(login, config->folder, config->log_addresses);
    if (!login->done && login_explain_refusal(login, &reason))
        report_send(connection->report_socket, REPORT_LOGIN_FAILED, reason.text);
    return login->done && report_send(connection->report_socket, REPORT_LOGGED_IN, "") &&
           report_receive(connection->report_socket, &connection->verdict);
}

static void start_game(Connection *connection) {
    const GameVisitor visitor = {text_string(&connection->login.key), connection->description};
    Error error;
    if (*connection->verdict.text) relay_refuse(&connection->relay, connection->verdict.text);
    else if (connection->stopping) relay_refuse(&connection->relay, "the server is stopping");
    else if (!relay_start(&connection->relay, connection->service->config, visitor, &error))
        fprintf(stderr, "mazeplay: a visitor got no game: %s\n", error.text);
}

static bool game_runs(const Connection *connection) {
    return connection->relay.channel && connection->relay.game.pid;
}

static void take_signals(Connection *connection, int64_t now) {
    events_clear();
    if (stop_was_requested() && !connection->stopping) {
        connection->stopping = true;
        connection->deadline = now + SERVE_LAST_OUTPUT_MS;
        if (game_runs(connection)) kill(connection->relay.game.pid, SIGTERM);
    }
    if (!game_runs(connection)) return;
    game_process_check(&connection->relay.game);
    /* The client may be slow to take the last output, as when it goes to a pager. */
    const int64_t idle_ms = (int64_t)connection->service->config->idle_seconds * 1000;
    connection->deadline = connection->stopping ? now + SERVE_LAST_OUTPUT_MS
                           : idle_ms            ? now + MAX(idle_ms, SERVE_UNUSED_MS)
                                                : NEVER;
}

/* Asks a quiet client for a sign of life. False if it has given none for too long. */
static bool keep_alive(Connection *connection, int64_t now) {
    if (connection->traffic.in_bytes != connection->heard_bytes) {
        connection->heard_bytes = connection->traffic.in_bytes;
        connection->heard_at = now;
        connection->next_keepalive = now + SERVE_KEEPALIVE_MS;
    } else if (now >= connection->next_keepalive) {
        connection->next_keepalive = now + SERVE_KEEPALIVE_MS;
        ssh.send_keepalive(connection->session);
    }
    return now < connection->heard_at + SERVE_DEAD_MS;
}

static void serve_channel(Connection *connection, const struct pollfd *files, nfds_t count,
                          int64_t now) {
    Relay *relay = &connection->relay;
    if (relay->state == RELAY_REQUESTED && !relay->client_closed) start_game(connection);
    relay_work(relay, files, count);
    if (!relay->client_closed) return;
    if (relay->state >= RELAY_RUNNING && !connection->stopping)
        connection->deadline = now + SERVE_UNUSED_MS;
    relay_close(relay);
}

static void serve_sessions(Connection *connection) {
    enum { SOCKET, SIGNALS, GAME };
    struct pollfd files[GAME + RELAY_FILES];
    nfds_t count = 0;
    int64_t now = monotonic_ms();
    connection->deadline = now + SERVE_UNUSED_MS;
    while (keep_alive(connection, now)) {
        if (connection->relay.channel) serve_channel(connection, files + GAME, count, now);
        const int64_t deadline = game_runs(connection) ? NEVER : connection->deadline;
        if (now >= deadline) return;
        const bool sending = ssh.get_poll_flags(connection->session) & SSH_WRITE_PENDING;
        files[SOCKET] = (struct pollfd){connection->socket, sending ? POLLIN | POLLOUT : POLLIN, 0};
        files[SIGNALS] = (struct pollfd){events_file(), POLLIN, 0};
        count = relay_watch(&connection->relay, connection->session, files + GAME);
        const int64_t ms = MIN(deadline, connection->next_keepalive) - now;
        if (poll_devices(files, GAME + count, (int)ms) < 0 && errno != EINTR) return;
        now = monotonic_ms();
        if (files[SIGNALS].revents) take_signals(connection, now);
        if (files[SOCKET].revents && !handle_packets(connection, 0)) return;
    }
}

_Noreturn void connection_run(const Service *service, int socket, int report_socket) {
    Connection connection = {.service = service, .socket = socket, .report_socket = report_socket};
    Error error;
    /* The main process times the login. This is for when that has been killed. */
    alarm(3 * SERVE_STEP_MS / 1000);
    signal(SIGPIPE, SIG_IGN);
    /* The limits bound a client that floods libssh, and keep the host key out of a core file. */
    if (set_resource_limits(service->database, service->config->quota_mb, &error) &&
        begin_session(&connection) && log_in(&connection) && events_open(&error) &&
        prepare_file(socket)) {
        alarm(0);
        if (!*connection.verdict.text) close(report_socket);
        ssh.set_blocking(connection.session, false);
        serve_sessions(&connection);
        relay_close(&connection.relay);
    }
    _exit(0);
}
