/* Updates `bests` and `standings` as each score arrives, so that the time to show a table does not
 * grow with the number of scores. */
#include "ranking.h"
#include "database.h"
#include "published_sql.h"

_Static_assert(BY_PROGRAM == 2, "NO_PROGRAM spells it out");

/* clang-format off */
#define UPSERT_BEST(kind, subject, entry, loose, condition) \
    "INSERT INTO bests SELECT player, " kind ", " subject ", " entry ", rushed, hinted, -stars," \
    " time, steps, id, stars, " loose " FROM scores WHERE id BETWEEN ?1 AND ?2 AND " condition \
    " ON CONFLICT (player, kind, subject, entry) DO UPDATE SET "
#define UPSERT_LEVEL(condition) \
    UPSERT_BEST("mode", "CASE mode WHEN 'campaign' THEN pack ELSE '' END", \
          "CASE mode WHEN 'endless' THEN level + 0 ELSE level END", "0", \
          "mode != 'free' AND " condition)
#define PUBLISHED_AS \
    "(SELECT id || '' FROM boards b WHERE (b.maze, b.rules) = (scores.maze, scores.rules)" \
    " AND state = " STATE_PUBLISHED ")"
#define IF_BETTER \
    "(" RANKING("") ", loose) = (" RANKING("excluded.") ", excluded.loose)," \
    " most_stars = max(excluded.most_stars, most_stars * (rushed = excluded.rushed))" \
    " WHERE (" RANKING("excluded.") ") < (" RANKING("") ")"

/* Ranks the scores from id ?1 to ?2. `loose` marks a free game or a pack's level. It shows only in
 * the tables by code, unless its pack is asked for. */
static const char *const RANK_SCORES[] = {
    UPSERT_BEST("'code'", "rules", "maze", "mode = 'free' OR pack != ''", "1") IF_BETTER,
    UPSERT_LEVEL("1") IF_BETTER,
    UPSERT_BEST("'board'", "''", PUBLISHED_AS, "0",
          "mode = 'free' AND " PUBLISHED_AS " IS NOT NULL") IF_BETTER,
    /* The best run may be a quicker one with no medal, so the first run with a medal gets its own
     * row. */
    UPSERT_BEST("'medal'", "pack", "level", "0", "mode = 'campaign' AND " HAS_MEDAL) "loose = 0",
    /* A run with hints can have more stars than the best run. A level shows the most stars of
     * any. */
    UPSERT_LEVEL("hinted") "most_stars = excluded.most_stars"
    " WHERE excluded.most_stars > most_stars AND excluded.rushed = rushed"};

/* Recomputes the standings of the players from id ?1 to ?2. A level with more stars than its best
 * run got them from a run with hints. */
static const char RANK_PLAYERS[] =
    "INSERT OR REPLACE INTO standings SELECT b.player, max(b.rushed), -sum(most_stars),"
    " sum(b.time), sum(b.steps), sum(par), count(*),"
    " max(b.hinted OR most_stars > stars), max(finished)"
    " FROM bests b CROSS JOIN scores ON id = score"
    " WHERE b.player BETWEEN ?1 AND ?2 AND kind = 'campaign' AND subject = ''"
    " AND " NO_PROGRAM("b.") " GROUP BY b.player";
/* clang-format on */

bool rank_scores(sqlite3 *database, int64_t first, int64_t last, Error *error) {
    for (size_t i = 0; i < COUNT(RANK_SCORES); i++)
        if (!database_run(database, RANK_SCORES[i], VALUES(NUMBER(first), NUMBER(last)), error))
            return false;
    return true;
}

bool rank_all_scores(sqlite3 *database, Error *error) {
    return database_execute(database, "DELETE FROM bests; DELETE FROM standings", error) &&
           rank_scores(database, INT64_MIN, INT64_MAX, error) &&
           database_run(database, RANK_PLAYERS, VALUES(NUMBER(INT64_MIN), NUMBER(INT64_MAX)),
                        error);
}

bool rank_player(sqlite3 *database, int64_t player, Error *error) {
    return database_run(database, RANK_PLAYERS, VALUES(NUMBER(player), NUMBER(player)), error);
}

bool rank_score(sqlite3 *database, int64_t id, const Job *job, Error *error) {
    return rank_scores(database, id, id, error) &&
           (job->mode_info.mode != MODE_CAMPAIGN || rank_player(database, job->player, error));
}

#define AS_VALUE(score, column, sign, field) sign(int64_t)(score)->field,

bool score_beats(const Score *score, const Score *other) {
    const int64_t keys[] = {RANKING_KEYS(AS_VALUE, score)},
                  others[] = {RANKING_KEYS(AS_VALUE, other)};
    size_t i = 0;
    while (i + 1 < COUNT(keys) && keys[i] == others[i]) i++;
    return keys[i] < others[i];
}
