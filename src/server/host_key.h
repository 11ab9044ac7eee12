/* The server's own key: `host_key` and `host_key.pub` in the data folder, as OpenSSH keeps them. */
#ifndef SERVER_HOST_KEY_H
#define SERVER_HOST_KEY_H

#include "ssh_library.h"

/* Makes the key if there is none, and hands it to `bind`. */
bool host_key_load(ssh_bind bind, const char *folder, char fingerprint[FINGERPRINT_SIZE],
                   Error *error);

#endif
