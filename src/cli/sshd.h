/* The system's sshd, set up to run this game and nothing else. */
#ifndef CLI_SSHD_H
#define CLI_SSHD_H

#include <mazeplay/store/files.h>

enum { MOST_SSHD_WORDS = 96 };

typedef struct {
    const char *program; /* as it was started */
    const char *folder;  /* absolute */
    const char *keys;    /* NULL admits any key */
    int idle_seconds, quota_mb;
} SshdWish;

typedef struct {
    char path[PATH_SIZE], user[64], fingerprint[128];
    int key_count;                    /* of `keys` */
    char *words[MOST_SSHD_WORDS + 2]; /* that serve one connection, on standard input */
    size_t count;
} Sshd;

/* Makes the host key if there is none, and has sshd check its options. The caller frees the sshd,
 * also after a failure. */
bool sshd_prepare(Sshd *sshd, const SshdWish *wish, Error *error);
void sshd_free(Sshd *sshd);
/* It gives each terminal to the group tty, and without root fails where the system has not. */
bool sshd_can_give_terminals(void);

/* Each game gets the process id of `serve` in this variable, so that `serve` can find its own. */
#define SERVE_VARIABLE "MAZEPLAY_SERVE"

#endif
