/* The `mazeplay host` of one visitor, started as sshd would start it: on a terminal or on pipes,
 * with the visitor described in its environment. It is a program of its own, so nothing of the
 * connection's memory, such as the host key, reaches it. */
#ifndef SERVER_GAME_PROCESS_H
#define SERVER_GAME_PROCESS_H

#include <mazeplay/server.h>

#include <sys/ioctl.h>
#include <sys/types.h>

enum { CLIENT_VARIABLES = 5, CLIENT_VALUE_SIZE = 128 };

/* What the client has asked for; {0} is nothing. */
typedef struct {
    bool terminal;
    struct winsize window;
    char values[CLIENT_VARIABLES][CLIENT_VALUE_SIZE];
    Text command;
} GameRequest;

/* False for a variable that a client may not set. */
bool game_request_set(GameRequest *request, const char *name, const char *value);

typedef struct {
    const char *key;        /* "TYPE BASE64", or empty for a guest */
    const char *connection; /* the value of SSH_CONNECTION */
} GameVisitor;

typedef struct {
    pid_t pid;                 /* 0 if it does not run */
    int status;                /* once it has ended: its exit status, or 128 plus the signal */
    int input, output, errors; /* non-blocking, or -1; on a terminal the last is always -1 */
    char auth_path[32];
} GameProcess;

/* The descriptors must be -1 before. The caller closes `game`, also after a failure. */
bool game_process_start(GameProcess *game, const ServerConfig *config, GameVisitor visitor,
                        const GameRequest *request, Error *error);
void game_process_resize(const GameProcess *game, const struct winsize *window);
/* Notes whether it has ended, without waiting. */
void game_process_check(GameProcess *game);
/* Hangs up on a game that still runs, and waits while it saves. */
void game_process_close(GameProcess *game);

#endif
