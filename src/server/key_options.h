/* The options before a key in an authorized_keys file, as sshd(8) describes them. */
#ifndef SERVER_KEY_OPTIONS_H
#define SERVER_KEY_OPTIONS_H

#include <mazeplay/base.h>

typedef struct {
    bool expired, wrong_address, no_terminal;
} KeyRestrictions;

/* Reads the options at `*at`, which it changes, and moves past them. It works out what they mean
 * for a client at this numeric address at this Unix time. An option that is unknown, or that
 * restricts in a way that cannot be enforced here, is an error. */
bool key_options_parse(char **at, const char *address, int64_t now, KeyRestrictions *restrictions,
                       Error *error);

#endif
