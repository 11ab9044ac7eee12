/* Hosting games over SSH.
 *
 * `mazeplay serve` owns the listening socket, and the system's sshd speaks the protocol: each
 * connection gets its own `sshd -i`, which runs `mazeplay host` for that visitor. An sshd daemon
 * would leave its connections running when it stops, and would report a busy port in its own words.
 * To stop, the server finds its games by the locks that they hold in the room directory, and
 * signals them before it hangs up, so that every game is saved.
 *
 * server/visitor.h and server/ssh_command.h are for the `host` process. The numbers of all limits
 * are in store/hosted.h, since the modules below this one enforce most of them. */
#ifndef MAZEPLAY_SERVER_H
#define MAZEPLAY_SERVER_H

#include <mazeplay/store/files.h>

typedef struct {
    const char *folder; /* for the database, the rooms and the host key */
    int idle_seconds, quota_mb;

    /* Only server_run uses these. */
    const char *program; /* argv[0], for sshd to start mazeplay again */
    const char *keys;    /* a file of the public keys to admit; NULL admits any key */
    const char *address;
    int port;
} ServerConfig;

/* Prints how to connect, and serves until a signal stops it. The folder must be absolute. */
bool server_run(const ServerConfig *config, Error *error);

bool server_database_path(char path[PATH_SIZE], const char *folder, Error *error);

#endif
