/* Builds the command line that makes the system's sshd run this game and nothing else. */
#ifndef SERVER_SSHD_H
#define SERVER_SSHD_H

#include <mazeplay/server.h>

enum { MAX_SSHD_ARGS = 96 };

typedef struct {
    char user[64], fingerprint[128];
    int key_count;                 /* of the --keys file */
    char *argv[MAX_SSHD_ARGS + 2]; /* serves one connection on standard input */
    size_t argc;
} Sshd;

/* Makes the host key if there is none, and has sshd check the options. The caller frees `sshd`,
 * also after a failure. */
bool sshd_prepare(Sshd *sshd, const ServerConfig *config, Error *error);
void sshd_free(Sshd *sshd);
/* sshd hands each new terminal to the group tty. Without root that fails, unless the system has
 * already done it or the user is in that group. */
bool sshd_can_give_terminals(void);

/* Each game gets the process id of `serve` in this variable, so that `serve` can find its own. */
#define SERVE_VARIABLE "MAZEPLAY_SERVE"

#endif
