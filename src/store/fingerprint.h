#ifndef STORE_FINGERPRINT_H
#define STORE_FINGERPRINT_H

#include <mazeplay/base.h>

/* Writes "SHA256:..." for a public key in base64, as ssh-keygen -l does. It takes keys of any type,
 * since the system's sshd may admit one that libssh does not know. */
bool key_fingerprint(const char *base64, char *fingerprint, size_t size, Error *error);

#endif
