/* The file of --keys, in the format of OpenSSH's authorized_keys. A line that cannot be understood
 * in full admits nobody, and does not affect the others. */
#ifndef SERVER_AUTHORIZED_KEYS_H
#define SERVER_AUTHORIZED_KEYS_H

#include "key_options.h"

/* Whether keys of this type, such as "ssh-ed25519", can log in. Certificates and DSA cannot. */
bool key_type_is_accepted(const char *type);

/* Fails for a file that is plainly something else, such as a private key. The caller frees `file`,
 * also after a failure. */
bool authorized_keys_read(const char *path, Text *file, Error *error);
/* Returns the number of lines that can admit someone, and appends a line to `problems` for each of
 * the first few that cannot. libssh must be loaded. */
int authorized_keys_check(const Text *file, int64_t now, Text *problems);
/* Whether a line admits `key`, which is "TYPE BASE64", from this address at this Unix time. */
bool authorized_keys_admit(const Text *file, const char *key, const char *address, int64_t now,
                           KeyRestrictions *restrictions);

#endif
