/* What a server lets each player keep, and how many it lets in. */
#include "database.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <sys/socket.h>

/* A guest's games are in memory. */
const Quota GUEST_ALLOWANCE = {.run_bytes = HOSTED_GUEST_RUN_BYTES};

Quota allowance_for(int quota_mb) {
    const int64_t eighth = ((int64_t)quota_mb << 20) / 8;
    return (Quota){quota_mb ? HOSTED_RUN_BYTES : 0, 7 * eighth, eighth};
}

#define SPELLED(number) #number
#define COUNTED(macro) SPELLED(macro)
#define BESTS(kind) " FROM bests WHERE player = ?1 AND kind = '" kind "'"
#define FIRST(order, count) " AND score NOT IN (SELECT score" order " LIMIT " COUNTED(count) ")"
/* Numbers the player's rows of a table, and adds up their runs. The latest daily maze comes first.
 */
#define LINED_UP(table, condition, latest)                                                         \
    "SELECT id FROM (SELECT id, row_number() OVER line AS place, sum(size) OVER line AS bytes"     \
    " FROM (SELECT id, " latest " AS age, length(run) AS size FROM " table " WHERE player = ?1)"   \
    " WINDOW line AS (ORDER BY id IS (SELECT id FROM " table " WHERE player = ?1 AND"              \
    " mode = 'daily' ORDER BY level DESC, " latest " DESC LIMIT 1) DESC, age DESC))"               \
    " WHERE " condition
#define KEPT_DESCENTS(which)                                                                       \
    " AND id NOT IN (SELECT id FROM descents WHERE player = ?1 AND " which                         \
    " LIMIT " COUNTED(HOSTED_DESCENTS) ")"

/* ?1 is the player, and ?2 the bytes of runs. */
static const struct {
    JobKind after;
    const char *sql;
} CUTS[] = {
    {JOB_SAVE,
     "DELETE FROM games WHERE id IN (" LINED_UP(
         "games", "place > " COUNTED(HOSTED_GAMES) " OR (place > 2 AND bytes > ?2)", "turn") ")"},
    {JOB_FINISH,
     "DELETE" BESTS("code") FIRST(BESTS("code") " ORDER BY score DESC", HOSTED_LATEST_MAZES)
         FIRST(BESTS("code") " ORDER BY steps DESC, score", HOSTED_LONGEST_MAZES)},
    {JOB_FINISH,
     "DELETE" BESTS("endless") FIRST(BESTS("endless") " ORDER BY entry DESC", HOSTED_DEPTHS)},
    {JOB_FINISH, "DELETE" BESTS("daily") FIRST(BESTS("daily") " ORDER BY entry DESC", HOSTED_DAYS)},
    {JOB_FINISH,
     "DELETE" BESTS("puzzle") FIRST(BESTS("puzzle") " ORDER BY entry DESC", HOSTED_DAYS)},
    {JOB_FINISH, "DELETE FROM scores WHERE player = ?1 AND id NOT IN"
                 " (SELECT score FROM bests WHERE player = ?1)"},
    /* The score stays, and only its ghost goes. */
    {JOB_FINISH, "UPDATE scores SET run = '' WHERE run != '' AND id IN (" LINED_UP(
                     "scores", "place > 1 AND bytes > ?2", "id") ")"},
    {JOB_DESCENT, "DELETE FROM descents WHERE player = ?1" KEPT_DESCENTS(
                      "NOT ending ORDER BY turn DESC") KEPT_DESCENTS("day != '' ORDER BY day DESC")
                      KEPT_DESCENTS("ending ORDER BY program, score DESC, turn")
     /* A process must still find the run that it has just ended, or a stale one could revive it. */
     KEPT_DESCENTS("ending ORDER BY turn DESC")},
    {JOB_SKETCH,
     "DELETE FROM sketches WHERE rowid IN (SELECT rowid FROM sketches WHERE player = ?1"
     " ORDER BY changed_at DESC, rowid DESC LIMIT -1 OFFSET " COUNTED(HOSTED_MAX_SKETCHES) ")"},
    /* Hints in other mazes cannot push out those in a daily one. */
    {JOB_HINTS, "DELETE FROM hints WHERE rowid IN (SELECT row FROM (SELECT rowid AS row,"
                " row_number() OVER (PARTITION BY daily ORDER BY rowid DESC) AS place FROM hints"
                " WHERE player = ?1) WHERE place > " COUNTED(HOSTED_HINTED_MAZES) ")"},
};

bool database_bytes(sqlite3 *database, int64_t *bytes, Error *error) {
    int64_t pages = 0, unused = 0, size = 0;
    const bool ok = database_number(database, &pages, "PRAGMA page_count", NO_VALUES, error) &&
                    database_number(database, &unused, "PRAGMA freelist_count", NO_VALUES, error) &&
                    database_number(database, &size, "PRAGMA page_size", NO_VALUES, error);
    *bytes = (pages - unused) * size;
    return ok;
}

bool allowance_apply(sqlite3 *database, const Quota *allowance, int64_t player, unsigned kinds,
                     int64_t bytes_before, Error *error) {
    for (size_t i = 0; allowance->run_bytes && i < COUNT(CUTS); i++)
        if (kinds >> CUTS[i].after & 1 &&
            !database_run(database, CUTS[i].sql,
                          VALUES(NUMBER(player), NUMBER(allowance->run_bytes)), error))
            return false;
    int64_t bytes;
    return !allowance->database_bytes || (database_bytes(database, &bytes, error) &&
                                          (bytes <= MAX(allowance->database_bytes, bytes_before) ||
                                           fail(error, "the server is full")));
}

/* One IPv6 network has addresses without end, so only its first half counts. */
uint32_t address_hash(const char *address) {
    struct in6_addr wide;
    struct in_addr narrow;
    uint64_t bits = 0;
    if (inet_pton(AF_INET, address, &narrow) == 1) bits = narrow.s_addr;
    else if (inet_pton(AF_INET6, address, &wide) == 1)
        for (size_t i = 0; i < 8; i++) bits = bits << 8 | wide.s6_addr[i];
    return (uint32_t)(scramble(bits) >> 40);
}

bool allowance_admit(sqlite3 *database, const Quota *allowance, const char *address, Error *error) {
    const Value arrival[] = {NUMBER(unix_seconds()), NUMBER(address_hash(address))};
    int64_t bytes, all, alike;
    if (!database_bytes(database, &bytes, error) ||
        !database_run(database, "DELETE FROM arrivals WHERE abs(time - ?1) >= 3600", arrival, 1,
                      error) ||
        !database_number(database, &all, "SELECT count(*) FROM arrivals", NO_VALUES, error) ||
        !database_number(database, &alike, "SELECT count(*) FROM arrivals WHERE source = ?2",
                         arrival, 2, error))
        return false;
    /* The last fifth is kept for the players that it has. */
    if (allowance->database_bytes && bytes > allowance->database_bytes / 5 * 4)
        return fail(error, "This server is full. Skip the name to play as a guest.");
    if (all >= HOSTED_NEW_PLAYERS_PER_HOUR || alike >= HOSTED_NEW_PLAYERS_PER_ADDRESS)
        return fail(error, "Too many new players this hour. Skip the name to play as a guest.");
    return database_run(database, "INSERT INTO arrivals VALUES (?1, ?2)", arrival, 2, error);
}
