/* Copies the database as it is, without upgrading its version. */
#include "database.h"

/* Adds the writes that wait in spool files. Drops the hashes of addresses, which would never expire
 * in a backup. */
static bool complete_copy(const char *path, const char *copy_path, Error *error) {
    static const char begin[] = "PRAGMA journal_mode = MEMORY; PRAGMA secure_delete = ON; BEGIN;"
                                "DELETE FROM arrivals; DELETE FROM attempts WHERE kind = 'address'";
    sqlite3 *copy;
    const bool ok = connect_for_writing(copy_path, 0, &copy, error) &&
                    database_execute(copy, begin, error) &&
                    database_end(copy, spool_add_to_backup(path, copy, error), error);
    sqlite3_close(copy);
    return ok;
}

bool store_backup(const char *path, const char *empty_file, Error *error) {
    enum { BUSY_MS = 5000 };
    sqlite3 *database;
    int64_t version;
    /* Only a connection that may write takes part in the locking that makes the copy safe. If none
     * can be opened, as on a full disk, no other process is writing either. */
    const bool valid = (connect_for_writing(path, BUSY_MS, &database, error)
                            ? schema_inspect(database, &version, error)
                            : connect_for_reading(path, &database, &version, error)) ||
                       fail_at(error, "%s", path);
    if (valid) sqlite3_db_config(database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    const bool ok =
        valid && database_run(database, "VACUUM INTO ?1", VALUES(STRING(empty_file)), error);
    sqlite3_close(database);
    return ok && (version != SCHEMA_VERSION || complete_copy(path, empty_file, error));
}
