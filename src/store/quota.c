/* Enforces a server's limits on what each player keeps, and on new players. */
#include "database.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <sys/socket.h>

/* A guest's database is in memory, so it gets less. */
const Quota GUEST_QUOTA = {.run_bytes = HOSTED_GUEST_RUN_BYTES};

Quota quota_for(int quota_mb) {
    const int64_t eighth = ((int64_t)quota_mb << 20) / 8;
    return (Quota){quota_mb ? HOSTED_RUN_BYTES : 0, 7 * eighth, eighth};
}

#define STRINGIFY(number) #number
#define AS_TEXT(macro) STRINGIFY(macro)
#define BESTS(kind) " FROM bests WHERE player = ?1 AND kind = '" kind "'"
#define EXCEPT_FIRST(order, count)                                                                 \
    " AND score NOT IN (SELECT score" order " LIMIT " AS_TEXT(count) ")"
/* Selects the player's rows of a table that meet a condition on `place` and `bytes`. Rows are
 * numbered with the latest daily maze first and then the newest, and `bytes` is the running total
 * of their runs' sizes. */
#define SELECT_NUMBERED(table, condition, latest)                                                  \
    "SELECT id FROM (SELECT id, row_number() OVER line AS place, sum(size) OVER line AS bytes"     \
    " FROM (SELECT id, " latest " AS age, length(run) AS size FROM " table " WHERE player = ?1)"   \
    " WINDOW line AS (ORDER BY id IS (SELECT id FROM " table " WHERE player = ?1 AND"              \
    " mode = 'daily' ORDER BY level DESC, " latest " DESC LIMIT 1) DESC, age DESC))"               \
    " WHERE " condition
#define EXCEPT_DESCENTS(which)                                                                     \
    " AND id NOT IN (SELECT id FROM descents WHERE player = ?1 AND " which                         \
    " LIMIT " AS_TEXT(HOSTED_DESCENTS) ")"

/* The statements to run after each kind of job. ?1 is the player, and ?2 the limit on bytes of
 * runs. */
static const struct {
    JobKind after;
    const char *sql;
} PRUNE_STEPS[] = {
    {JOB_SAVE,
     "DELETE FROM games WHERE id IN (" SELECT_NUMBERED(
         "games", "place > " AS_TEXT(HOSTED_GAMES) " OR (place > 2 AND bytes > ?2)", "turn") ")"},
    {JOB_FINISH,
     "DELETE" BESTS("code") EXCEPT_FIRST(BESTS("code") " ORDER BY score DESC", HOSTED_LATEST_MAZES)
         EXCEPT_FIRST(BESTS("code") " ORDER BY steps DESC, score", HOSTED_LONGEST_MAZES)},
    {JOB_FINISH, "DELETE" BESTS("endless")
                     EXCEPT_FIRST(BESTS("endless") " ORDER BY entry DESC", HOSTED_DEPTHS)},
    {JOB_FINISH,
     "DELETE" BESTS("daily") EXCEPT_FIRST(BESTS("daily") " ORDER BY entry DESC", HOSTED_DAYS)},
    {JOB_FINISH,
     "DELETE" BESTS("puzzle") EXCEPT_FIRST(BESTS("puzzle") " ORDER BY entry DESC", HOSTED_DAYS)},
    /* Without a win, rows are added only for today and the year to come. */
    {JOB_FINISH, "DELETE FROM dailies WHERE rowid IN (SELECT rowid FROM dailies WHERE player = ?1"
                 " ORDER BY day DESC LIMIT -1 OFFSET 2 * " AS_TEXT(HOSTED_DAYS) ")"},
    {JOB_FINISH, "DELETE FROM scores WHERE player = ?1 AND id NOT IN"
                 " (SELECT score FROM bests WHERE player = ?1)"},
    /* This drops only the replay. The score stays. */
    {JOB_FINISH, "UPDATE scores SET run = '' WHERE run != '' AND id IN (" SELECT_NUMBERED(
                     "scores", "place > 1 AND bytes > ?2", "id") ")"},
    {JOB_DESCENT,
     "DELETE FROM descents WHERE player = ?1" EXCEPT_DESCENTS("NOT ending ORDER BY turn DESC")
         EXCEPT_DESCENTS("day != '' ORDER BY day DESC")
             EXCEPT_DESCENTS("ending ORDER BY program, score DESC, turn")
     /* The latest endings are kept. Otherwise a stale process could save its copy of an ended run
      * as new. */
     EXCEPT_DESCENTS("ending ORDER BY turn DESC")},
    {JOB_EDITOR_BOARD,
     "DELETE FROM sketches WHERE rowid IN (SELECT rowid FROM sketches WHERE player = ?1"
     " ORDER BY changed_at DESC, rowid DESC LIMIT -1 OFFSET " AS_TEXT(
         HOSTED_MAX_EDITOR_BOARDS) ")"},
    {JOB_SHELF, "DELETE FROM shelf WHERE rowid IN (SELECT rowid FROM shelf WHERE player = ?1"
                " ORDER BY rowid DESC LIMIT -1 OFFSET " AS_TEXT(HOSTED_SHELF_BOARDS) ")"},
    /* Daily mazes are counted apart, so that hints in other mazes cannot push theirs out. */
    {JOB_HINTS, "DELETE FROM hints WHERE rowid IN (SELECT row FROM (SELECT rowid AS row,"
                " row_number() OVER (PARTITION BY daily ORDER BY rowid DESC) AS place FROM hints"
                " WHERE player = ?1) WHERE place > " AS_TEXT(HOSTED_HINTED_MAZES) ")"},
};

bool database_bytes(sqlite3 *database, int64_t *bytes, Error *error) {
    int64_t pages = 0, unused = 0, size = 0;
    const bool ok = database_number(database, &pages, "PRAGMA page_count", NO_VALUES, error) &&
                    database_number(database, &unused, "PRAGMA freelist_count", NO_VALUES, error) &&
                    database_number(database, &size, "PRAGMA page_size", NO_VALUES, error);
    *bytes = (pages - unused) * size;
    return ok;
}

bool quota_apply(sqlite3 *database, const Quota *quota, int64_t player, unsigned kinds,
                 int64_t bytes_before, Error *error) {
    for (size_t i = 0; quota->run_bytes && i < COUNT(PRUNE_STEPS); i++)
        if (kinds >> PRUNE_STEPS[i].after & 1 &&
            !database_run(database, PRUNE_STEPS[i].sql,
                          VALUES(NUMBER(player), NUMBER(quota->run_bytes)), error))
            return false;
    int64_t bytes;
    return !quota->database_bytes || (database_bytes(database, &bytes, error) &&
                                      (bytes <= MAX(quota->database_bytes, bytes_before) ||
                                       fail(error, "the server is full")));
}

bool quota_is_nearly_used(const Quota *quota, int64_t bytes) {
    return quota->database_bytes && bytes > quota->database_bytes / 5 * 4;
}

/* One IPv6 network has practically unlimited addresses, so only the first 64 bits count. */
uint32_t address_hash(const char *address) {
    struct in6_addr ipv6;
    struct in_addr ipv4;
    uint64_t bits = 0;
    if (inet_pton(AF_INET, address, &ipv4) == 1) bits = ipv4.s_addr;
    else if (inet_pton(AF_INET6, address, &ipv6) == 1)
        for (size_t i = 0; i < 8; i++) bits = bits << 8 | ipv6.s6_addr[i];
    return (uint32_t)(scramble(bits) >> 40);
}

/* ?1 is the time now. Wrong link codes are counted by address for only a minute. */
#define EXPIRED_ARRIVALS " FROM arrivals WHERE abs(time - ?1) >= 3600"
#define EXPIRED_GUESSES " FROM attempts WHERE kind = 'address' AND abs(time - ?1) >= 60"

/* It looks before it deletes, so that most calls take no lock. */
static bool delete_expired_addresses(sqlite3 *database, Error *error) {
    const SqlValue now[] = {NUMBER(unix_seconds())};
    int64_t due;
    return database_number(database, &due,
                           "SELECT EXISTS (SELECT 1" EXPIRED_ARRIVALS ")"
                           " OR EXISTS (SELECT 1" EXPIRED_GUESSES ")",
                           now, 1, error) &&
           (!due || (database_execute(database, "PRAGMA secure_delete = ON", error) &&
                     database_run(database, "DELETE" EXPIRED_ARRIVALS, now, 1, error) &&
                     database_run(database, "DELETE" EXPIRED_GUESSES, now, 1, error)));
}

void store_expire_addresses(const char *path) {
    enum { BUSY_MS = 100 };
    sqlite3 *database;
    int64_t version;
    Error ignored;
    if (!path_exists(path) || !connect_for_writing(path, BUSY_MS, &database, &ignored)) return;
    /* The checkpoint on closing takes the deleted rows out of the main file too. */
    if (database_number(database, &version, "PRAGMA user_version", NO_VALUES, &ignored) &&
        version == SCHEMA_VERSION && delete_expired_addresses(database, &ignored))
        sqlite3_db_config(database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    sqlite3_close(database);
}

bool quota_admit_player(sqlite3 *database, const Quota *quota, const char *address, Error *error) {
    const SqlValue arrival[] = {NUMBER(unix_seconds()), NUMBER(address_hash(address))};
    int64_t bytes, all, same_address;
    if (!database_bytes(database, &bytes, error) ||
        !database_run(database, "DELETE" EXPIRED_ARRIVALS, arrival, 1, error) ||
        !database_number(database, &all, "SELECT count(*) FROM arrivals", NO_VALUES, error) ||
        !database_number(database, &same_address, "SELECT count(*) FROM arrivals WHERE source = ?2",
                         arrival, 2, error))
        return false;
    if (quota_is_nearly_used(quota, bytes))
        return fail(error, "This server is full. Skip the name to play as a guest.");
    if (all >= HOSTED_NEW_PLAYERS_PER_HOUR || same_address >= HOSTED_NEW_PLAYERS_PER_ADDRESS)
        return fail(error, "Too many new players this hour. Skip the name to play as a guest.");
    return database_run(database, "INSERT INTO arrivals VALUES (?1, ?2)", arrival, 2, error);
}
