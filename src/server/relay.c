#include "relay.h"

#include "events.h"

#include <mazeplay/store/hosted.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { REFUSED_STATUS = 2 };

static unsigned short to_size(int size) {
    return (unsigned short)MIN((unsigned)size, UINT16_MAX);
}

static int on_resize(ssh_session session, ssh_channel channel, int columns, int rows, int width,
                     int height, void *context) {
    Relay *relay = context;
    (void)session, (void)channel;
    relay->request.window = (struct winsize){.ws_row = to_size(rows),
                                             .ws_col = to_size(columns),
                                             .ws_xpixel = to_size(width),
                                             .ws_ypixel = to_size(height)};
    relay->resized = relay->request.terminal;
    return 0;
}

static int on_terminal(ssh_session session, ssh_channel channel, const char *term, int columns,
                       int rows, int width, int height, void *context) {
    Relay *relay = context;
    if (relay->state != RELAY_UNUSED || relay->no_terminal ||
        !game_request_set(&relay->request, "TERM", term))
        return -1;
    relay->request.terminal = true;
    return on_resize(session, channel, columns, rows, width, height, context);
}

static int on_variable(ssh_session session, ssh_channel channel, const char *name,
                       const char *value, void *context) {
    Relay *relay = context;
    (void)session, (void)channel;
    return relay->state != RELAY_UNUSED || !game_request_set(&relay->request, name, value);
}

/* One byte over the limit is enough for the game to say that the command is too long. */
static int on_command(ssh_session session, ssh_channel channel, const char *command,
                      void *context) {
    Relay *relay = context;
    (void)session, (void)channel;
    if (relay->state != RELAY_UNUSED) return 1;
    text_append(&relay->request.command, command, strnlen(command, HOSTED_COMMAND_BYTES + 1));
    relay->state = RELAY_REQUESTED;
    return 0;
}

static int on_shell(ssh_session session, ssh_channel channel, void *context) {
    return on_command(session, channel, "", context);
}

/* The input is left with libssh, which then stops the client from sending more. */
static int on_data(ssh_session session, ssh_channel channel, void *bytes, uint32_t length,
                   int is_stderr, void *context) {
    Relay *relay = context;
    (void)session, (void)channel, (void)bytes;
    if (is_stderr) return (int)length;
    relay->unread = length;
    return 0;
}

static void on_eof(ssh_session session, ssh_channel channel, void *relay) {
    (void)session, (void)channel;
    ((Relay *)relay)->client_eof = true;
}

static void on_close(ssh_session session, ssh_channel channel, void *relay) {
    (void)session, (void)channel;
    ((Relay *)relay)->client_closed = true;
}

ssh_channel relay_open(Relay *relay, ssh_session session, bool no_terminal) {
    *relay = (Relay){.channel = ssh.channel_new(session),
                     .callbacks = {.userdata = relay,
                                   .channel_pty_request_function = on_terminal,
                                   .channel_pty_window_change_function = on_resize,
                                   .channel_env_request_function = on_variable,
                                   .channel_shell_request_function = on_shell,
                                   .channel_exec_request_function = on_command,
                                   .channel_data_function = on_data,
                                   .channel_eof_function = on_eof,
                                   .channel_close_function = on_close},
                     .no_terminal = no_terminal,
                     .game = {.input = -1, .output = -1, .errors = -1}};
    ssh_callbacks_init(&relay->callbacks);
    if (relay->channel && ssh.set_channel_callbacks(relay->channel, &relay->callbacks) != SSH_OK)
        relay_close(relay);
    return relay->channel;
}

void relay_refuse(Relay *relay, const char *reason) {
    game_process_close(&relay->game);
    relay->game.status = REFUSED_STATUS;
    relay->output_length = strlen(
        PRINT(relay->output, "mazeplay: %s%s\n", reason, relay->request.terminal ? "\r" : ""));
    relay->output_is_error = true;
    relay->state = RELAY_RUNNING;
}

bool relay_start(Relay *relay, const ServerConfig *config, GameVisitor visitor, Error *error) {
    const bool ok = text_ok(&relay->request.command, error) &&
                    game_process_start(&relay->game, config, visitor, &relay->request, error);
    if (!ok) relay_refuse(relay, error->text);
    relay->state = RELAY_RUNNING;
    return ok;
}

nfds_t relay_watch(const Relay *relay, ssh_session session, struct pollfd files[RELAY_FILES]) {
    const GameProcess *game = &relay->game;
    nfds_t count = 0;
    if (!relay->channel) return 0;
    if (game->input >= 0 && (relay->input || relay->unread))
        files[count++] = (struct pollfd){game->input, POLLOUT, 0};
    if (relay->output_length || ssh.get_status(session) & SSH_WRITE_PENDING) return count;
    if (game->output >= 0) files[count++] = (struct pollfd){game->output, POLLIN, 0};
    if (game->errors >= 0) files[count++] = (struct pollfd){game->errors, POLLIN, 0};
    return count;
}

/* Takes all that libssh holds, because before 0.11 each read lets the client send a full window
 * again, however much is still unread. */
static bool take_input(Relay *relay) {
    const uint32_t length = relay->unread;
    relay->unread = 0;
    relay->input = malloc(length);
    const int got = relay->input
                        ? ssh.channel_read_nonblocking(relay->channel, relay->input, length, 0)
                        : SSH_ERROR;
    relay->input_length = (size_t)MAX(got, 0);
    relay->input_sent = 0;
    return got > 0;
}

static bool must_wait(ssize_t result) {
    return result < 0 && (errno == EAGAIN || errno == EINTR);
}

static void pass_input(Relay *relay) {
    if (!relay->input && !relay->unread) return;
    bool ok = relay->input || take_input(relay);
    if (ok) {
        const ssize_t sent = write(relay->game.input, relay->input + relay->input_sent,
                                   relay->input_length - relay->input_sent);
        if (sent > 0) relay->input_sent += (size_t)sent;
        else ok = must_wait(sent);
    }
    if (!ok) close_file(&relay->game.input);
    if (ok && relay->input_sent < relay->input_length) return;
    free(relay->input);
    relay->input = NULL;
}

/* A terminal whose other end has closed gives an error in place of the end of a file. */
static void take_output(Relay *relay, int *file) {
    if (relay->output_length) return;
    const ssize_t got = read(*file, relay->output, sizeof relay->output);
    if (got > 0) {
        relay->output_length = (size_t)got;
        relay->output_is_error = file == &relay->game.errors;
    } else if (!must_wait(got)) close_file(file);
}

/* libssh takes nothing while the client's window is full or keys are being exchanged. A packet from
 * the client ends either, and brings the next call. */
static void send_output(Relay *relay) {
    const int sent = (relay->output_is_error ? ssh.channel_write_stderr : ssh.channel_write)(
        relay->channel, relay->output, (uint32_t)relay->output_length);
    if (sent < 0) relay->client_closed = true;
    else memmove(relay->output, relay->output + sent, relay->output_length -= (size_t)sent);
}

static void send_end(Relay *relay) {
    relay->state = RELAY_ENDED;
    if (ssh.channel_request_send_exit_status(relay->channel, relay->game.status) == SSH_ERROR ||
        ssh.channel_close(relay->channel) == SSH_ERROR)
        relay->client_closed = true;
}

void relay_work(Relay *relay, const struct pollfd *files, nfds_t count) {
    GameProcess *game = &relay->game;
    if (relay->state != RELAY_RUNNING || relay->client_closed) return;
    if (relay->resized) game_process_resize(game, &relay->request.window);
    relay->resized = false;
    for (const struct pollfd *file = files; file < files + count; file++) {
        if (!file->revents) continue;
        if (file->fd == game->output) take_output(relay, &game->output);
        else if (file->fd == game->errors) take_output(relay, &game->errors);
        else if (file->revents & (POLLHUP | POLLERR)) close_file(&game->input);
    }
    if (game->input >= 0) pass_input(relay);
    if (relay->output_length) send_output(relay);
    if (relay->client_eof && !relay->input && !relay->unread) close_file(&game->input);
    if (!game->pid && game->output < 0 && game->errors < 0 && !relay->output_length)
        send_end(relay);
}

void relay_close(Relay *relay) {
    if (!relay->channel) return;
    game_process_close(&relay->game);
    text_free(&relay->request.command);
    free(relay->input);
    ssh.channel_free(relay->channel);
    relay->channel = NULL;
}
