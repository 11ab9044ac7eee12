/* Takes the requests on a session channel, and carries bytes between it and the game. Each
 * side is read only as fast as the other takes the bytes, so a slow reader costs no memory.
 *
 * Almost any call of libssh can run its callbacks. So those only take notes, which relay_work
 * acts on. */
#ifndef SERVER_RELAY_H
#define SERVER_RELAY_H

#include "game_process.h"
#include "ssh_library.h"

#include <poll.h>

typedef enum {
    RELAY_UNUSED,    /* the client has not asked for a shell or a command yet */
    RELAY_REQUESTED, /* it has, and the caller must start or refuse the game */
    RELAY_RUNNING,
    RELAY_ENDED, /* all output and the exit status have been sent */
} RelayState;

typedef struct {
    ssh_channel channel; /* NULL if none is open */
    struct ssh_channel_callbacks_struct callbacks;
    RelayState state;
    bool no_terminal;
    bool resized, client_eof, client_closed;
    GameRequest request;
    GameProcess game;
    uint32_t unread; /* bytes of input that libssh holds */
    char *input;     /* those that have been taken from it, or NULL */
    size_t input_length, input_sent;
    char output[8192];
    size_t output_length;
    bool output_is_error;
} Relay;

/* Returns the channel, or NULL if there is no memory. `relay` must stay where it is. */
ssh_channel relay_open(Relay *relay, ssh_session session, bool no_terminal);
/* Starts the game, or has the client told why it could not. */
bool relay_start(Relay *relay, const ServerConfig *config, GameVisitor visitor, Error *error);
/* Has the client told this, in place of a game. */
void relay_refuse(Relay *relay, const char *reason);

enum { RELAY_FILES = 3 };
/* Lists what to wait for, and returns how many. */
nfds_t relay_watch(const Relay *relay, ssh_session session, struct pollfd files[RELAY_FILES]);
/* Does all that can be done without waiting. `files` are as poll has left them. */
void relay_work(Relay *relay, const struct pollfd *files, nfds_t count);
/* Ends the game too. */
void relay_close(Relay *relay);

#endif
