/* Limits how often something is done, by a row for each time that lasts as long as it counts. */
#include "players_sql.h"

/* A row from the future is one that a wrong clock has left. */
#define IS_RECENT "abs(time - ?3) < ?4"
#define LIMIT_VALUES(limit)                                                                        \
    VALUES(STRING((limit)->kind), NUMBER((limit)->who), NUMBER(unix_seconds()),                    \
           NUMBER((limit)->seconds))

bool attempt_allowed(sqlite3 *database, const AttemptLimit *limit, Error *error) {
    int64_t count;
    return database_number(
               database, &count,
               "SELECT count(*) FROM attempts WHERE kind = ?1 AND who = ?2 AND " IS_RECENT,
               LIMIT_VALUES(limit), error) &&
           (count < limit->most || fail(error, "%s", limit->refusal));
}

bool attempt_count(sqlite3 *database, const AttemptLimit *limit, Error *error) {
    return database_run(database, "DELETE FROM attempts WHERE kind = ?1 AND NOT " IS_RECENT,
                        LIMIT_VALUES(limit), error) &&
           database_run(database, "INSERT INTO attempts VALUES (?1, ?2, ?3)", LIMIT_VALUES(limit),
                        error);
}
