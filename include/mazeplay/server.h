/* Hosting games over SSH.
 *
 * `mazeplay serve` speaks SSH through libssh. Its main process only hands out connections
 * (dispatcher.h). Each gets a process that logs the client in (connection.h, login.h), starts
 * `mazeplay host` just as the system's sshd would (game_process.h), and carries the bytes between
 * the two (relay.h). So the game is the same under either server.
 *
 * server/visitor.h and server/ssh_command.h are for the `host` process. The numbers of the limits
 * are in store/hosted.h and store/serve_limits.h. */
#ifndef MAZEPLAY_SERVER_H
#define MAZEPLAY_SERVER_H

#include <mazeplay/store/files.h>

typedef struct {
    const char *folder; /* for the database, the rooms and the host key */
    int idle_seconds, quota_mb;
    bool log_addresses;

    /* Only server_run uses these. */
    const char *program; /* argv[0], to start mazeplay again */
    const char *keys;    /* a file of the public keys to admit; NULL admits everyone */
    const char *address;
    int port;
} ServerConfig;

/* Prints how to connect, and serves until a signal stops it. The folder must be absolute. */
bool server_run(const ServerConfig *config, Error *error);

bool server_database_path(char path[PATH_SIZE], const char *folder, Error *error);

#endif
