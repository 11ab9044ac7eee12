/* The system's sshd, set up to run this game and nothing else. */
#ifndef CLI_SSHD_H
#define CLI_SSHD_H

#include <mazeplay/store/files.h>

enum { MAX_SSHD_ARGS = 96 };

typedef struct {
    const char *program; /* as it was started */
    const char *folder;  /* absolute */
    const char *keys;    /* NULL admits any key */
    int idle_seconds, quota_mb;
} ServerConfig;

typedef struct {
    char path[PATH_SIZE], user[64], fingerprint[128];
    int key_count;                 /* of `keys` */
    char *argv[MAX_SSHD_ARGS + 2]; /* that serve one connection, on standard input */
    size_t argc;
} Sshd;

/* Makes the host key if there is none, and has sshd check its options. The caller frees the sshd,
 * also after a failure. */
bool sshd_prepare(Sshd *sshd, const ServerConfig *config, Error *error);
void sshd_free(Sshd *sshd);
/* It gives each terminal to the group tty, and without root fails where the system has not. */
bool sshd_can_give_terminals(void);

/* Each game gets the process id of `serve` in this variable, so that `serve` can find its own. */
#define SERVE_VARIABLE "MAZEPLAY_SERVE"

#endif
