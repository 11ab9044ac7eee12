/* Server administration: `host --backup` and `host --remove`. */
#include "commands.h"

#include <mazeplay/store/players.h>

#include <sys/stat.h>

static bool back_up(const char *database, const char *name, Error *error) {
    struct stat info;
    if (lstat(name, &info) == 0 && (!S_ISREG(info.st_mode) || info.st_size))
        return fail(error, "%s already exists; a backup goes to a new file", name);
    /* The prefix keeps SQLite from giving a name such as :memory: or a URI a special meaning. */
    Text path = {0};
    text_addf(&path, "%s%s", *name == '/' ? "" : "./", name);
    Output output;
    const bool ok = text_ok(&path, error) && result_open_private(&output, path.bytes, error) &&
                    result_close(&output,
                                 (output.temporary ? store_backup(database, output.temporary, error)
                                                   : fail(error, "it is no regular file")) ||
                                     fail_at(error, "no backup in %s", name),
                                 error) &&
                    outputs_commit(error);
    text_free(&path);
    return ok;
}

static bool remove_player(const char *database, const char *name, Error *error) {
    /* Removing only frees space, so the quota must not block it. */
    Store *store = store_open_server(database, INT32_MAX, error);
    const bool ok =
        (store || fail_at(error, "%s", database)) && store_remove_player(store, name, error);
    close_store(store);
    return ok;
}

ExitStatus run_admin(const Args *args, Error *error) {
    const char *name = args->values[OPT_REMOVE], *backup = args->values[OPT_BACKUP];
    char database[PATH_SIZE];
    return exit_status(
        server_database_path(database, args->values[OPT_DATA], error) &&
        (path_exists(database) || fail(error, "there is no database %s", database)) &&
        (!backup || back_up(database, backup, error)) &&
        (!name || remove_player(database, name, error)));
}
