#include "rlimits.h"

#include <mazeplay/formats/import.h>
#include <mazeplay/server/visitor.h>
#include <mazeplay/store/clock.h>
#include <mazeplay/store/players.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_AUTH_BYTES = 1 << 20 };

/* sshd writes "publickey TYPE KEY" for a key that the client has proved to own. */
static bool read_key(Visitor *visitor, Error *error) {
    const char *path = getenv("SSH_USER_AUTH");
    if (!path || !*path) return true;
    if (!read_file(path, MAX_AUTH_BYTES, &visitor->auth, error))
        return fail(error, "the server cannot read which key you came with");
    for (char *rest = visitor->auth.bytes; rest && !visitor->key;) {
        char *line = split_field(&rest, '\n');
        if (equals_nocase(split_field(&line, ' '), "publickey")) visitor->key = line;
    }
    return true;
}

static bool open_database(Visitor *visitor, const char *path, int quota_mb, bool required,
                          Error *error) {
    visitor->store = store_open_server(path, quota_mb, error);
    /* Under sshd no process of ours keeps running, so this is the only chance. */
    if (visitor->store) store_expire_addresses(path);
    if (!visitor->store && !required) {
        error_set(&visitor->notice, "Not saving: %s", error->text);
        visitor->key = NULL;
        visitor->store = store_open_in_memory(error);
    }
    return visitor->store != NULL;
}

bool visitor_open(Visitor *visitor, const ServerConfig *config, const Roster *roster,
                  bool needs_database, Error *error) {
    const char *connection = getenv("SSH_CONNECTION");
    char path[PATH_SIZE];
    *visitor = (Visitor){.has_settings = true,
                         .folder = config->folder,
                         .roster = roster,
                         .arrived_at = monotonic_ms()};
    tune_malloc();
    if (connection) PRINT(visitor->address, "%.*s", (int)strcspn(connection, " "), connection);
    return server_database_path(path, config->folder, error) && read_key(visitor, error) &&
           open_database(visitor, path, config->quota_mb, needs_database, error) &&
           set_resource_limits(path, config->quota_mb, error) && visitor_sign_in(visitor, error);
}

void visitor_enter_rooms(Visitor *visitor, const ServerConfig *config) {
    rooms_enter(
        &visitor->rooms, config->folder, config->quota_mb,
        (VisitorInfo){.key = visitor->key, .address = visitor->address, .store = visitor->store});
}

void visitor_free(Visitor *visitor) {
    text_free(&visitor->auth);
    text_free(&visitor->settings);
}
