#include "ssh_library.h"

#include <mazeplay/library.h>

SshFunctions ssh;

bool ssh_library_load(Error *error) {
#define ENTRY(name) {"ssh_" #name, &ssh.name},
    static const LibraryFunction functions[] = {SSH_FUNCTIONS(ENTRY)};
    static bool loaded;
    if (!loaded)
        loaded =
            library_load(LIBRARY_FILE("ssh", "4"), "serve", functions, COUNT(functions), error) &&
            (ssh.init() == SSH_OK || fail(error, "libssh cannot start"));
    return loaded;
}

bool text_add_public_key(Text *text, ssh_key key, Error *error) {
    const char *type = ssh.key_type_to_char(ssh.key_type(key));
    char *base64;
    if (!type || ssh.pki_export_pubkey_base64(key, &base64) != SSH_OK)
        return fail(error, "libssh cannot write this kind of key");
    text_addf(text, "%s %s", type, base64);
    ssh.string_free_char(base64);
    return text_ok(text, error);
}

bool public_key_fingerprint(ssh_key key, char fingerprint[FINGERPRINT_SIZE], Error *error) {
    unsigned char *hash = NULL;
    size_t length;
    char *text = ssh.get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &length) == 0
                     ? ssh.get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, length)
                     : NULL;
    ssh.clean_pubkey_hash(&hash);
    if (!text) return fail(error, "libssh cannot take its fingerprint");
    print_to(fingerprint, FINGERPRINT_SIZE, "%s", text);
    ssh.string_free_char(text);
    return true;
}
