#include "host_key.h"

#include <mazeplay/store/files.h>

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool generate(const char *path, Error *error) {
    ssh_key key = NULL;
    char *text = NULL;
    Output output;
    bool ok = ((ssh.pki_generate(SSH_KEYTYPE_ED25519, 0, &key) == SSH_OK &&
                ssh.pki_export_privkey_base64(key, NULL, NULL, NULL, &text) == SSH_OK) ||
               fail(error, "libssh cannot make one")) &&
              make_folders_for(path, error) && output_open_private(&output, path, error);
    if (ok) {
        fputs(text, output.stream);
        ok = output_close(&output, true, error);
    }
    ssh.string_free_char(text);
    ssh.key_free(key);
    return ok;
}

static bool import(const char *path, ssh_key *key, Error *error) {
    struct stat info;
    if (stat(path, &info) != 0 || access(path, R_OK) != 0)
        return fail(error, "%s: %s", strerror(errno), path);
    if (info.st_uid == geteuid() && info.st_mode & (S_IRWXG | S_IRWXO))
        return fail(error, "other users have access to it; run: chmod 600 %s", path);
    /* The empty passphrase keeps OpenSSL from asking for one. */
    return ssh.pki_import_privkey_file(path, "", NULL, NULL, key) == SSH_OK ||
           fail(error,
                "%s is damaged or has a passphrase; restore it, or delete it to get a new key, "
                "which every player's ssh will warn about",
                path);
}

static bool write_public_key(const char *path, ssh_key key, Error *error) {
    Text line = {0};
    bool ok = text_add_public_key(&line, key, error);
    text_add(&line, " mazeplay\n");
    ok = ok && text_ok(&line, error) && write_file(path, &line, error);
    text_free(&line);
    return ok;
}

bool host_key_load(ssh_bind bind, const char *folder, char fingerprint[FINGERPRINT_SIZE],
                   Error *error) {
    char path[PATH_SIZE + 16], public_path[PATH_SIZE + 16];
    ssh_key key = NULL;
    const bool is_new = !path_exists(PRINT(path, "%s/host_key", folder));
    PRINT(public_path, "%s.pub", path);
    if ((!is_new || generate(path, error)) && import(path, &key, error) &&
        ((!is_new && path_exists(public_path)) || write_public_key(public_path, key, error)) &&
        public_key_fingerprint(key, fingerprint, error) &&
        (ssh.bind_options_set(bind, SSH_BIND_OPTIONS_IMPORT_KEY, key) == SSH_OK ||
         fail(error, "%s", ssh.get_error(bind))))
        return true;
    ssh.key_free(key);
    return fail_at(error, "the host key");
}
