/* Entering a finished game. The tables are ranked as each score comes, so that showing one takes no
 * longer however many scores there are. */
#include "database.h"
#include "ranking.h"

#define ENTER(kind, subject, entry, loose, condition)                                              \
    "INSERT INTO bests SELECT player, " kind ", " subject ", " entry ", rushed, hinted, -stars,"   \
    " time, steps, id, stars, " loose " FROM scores WHERE id BETWEEN ?1 AND ?2 AND " condition     \
    " ON CONFLICT (player, kind, subject, entry) DO UPDATE SET "
#define ENTER_LEVEL(condition)                                                                     \
    ENTER("mode", "CASE mode WHEN 'campaign' THEN pack ELSE '' END",                               \
          "CASE mode WHEN 'endless' THEN level + 0 ELSE level END", "0",                           \
          "mode != 'free' AND " condition)
#define IF_BETTER                                                                                  \
    "(" RANKING("") ", loose) = (" RANKING("excluded.") ", excluded.loose),"                       \
                                                        " most_stars = max(excluded.most_stars, "  \
                                                        "most_stars * (rushed = excluded.rushed))" \
                                                        " WHERE (" RANKING(                        \
                                                            "excluded.") ") < (" RANKING("") ")"

/* The scores from id ?1 to ?2. A loose one is in no table but that by code, unless its pack is
 * asked for. */
static const char *const RANK_SCORES[] = {
    ENTER("'code'", "rules", "maze", "mode = 'free' OR pack != ''", "1") IF_BETTER,
    ENTER_LEVEL("1") IF_BETTER,
    /* A run with hints can have more stars than the best one, and a level keeps the most. */
    ENTER_LEVEL("hinted") "most_stars = excluded.most_stars"
                          " WHERE excluded.most_stars > most_stars AND excluded.rushed = rushed"};

/* The players from id ?1 to ?2. */
static const char RANK_PLAYERS[] =
    "INSERT OR REPLACE INTO standings SELECT b.player, max(b.rushed), -sum(most_stars),"
    " sum(b.time), sum(b.steps), sum(par), count(*), max(b.hinted), max(finished)"
    " FROM bests b CROSS JOIN scores ON id = score"
    " WHERE b.player BETWEEN ?1 AND ?2 AND kind = 'campaign' AND subject = '' GROUP BY b.player";

static bool rank(sqlite3 *database, const int64_t scores[2], const int64_t players[2],
                 Error *error) {
    for (size_t i = 0; i < COUNT(RANK_SCORES); i++)
        if (!database_run(database, RANK_SCORES[i], VALUES(NUMBER(scores[0]), NUMBER(scores[1])),
                          error))
            return false;
    return database_run(database, RANK_PLAYERS, VALUES(NUMBER(players[0]), NUMBER(players[1])),
                        error);
}

bool rank_all_scores(sqlite3 *database, Error *error) {
    static const int64_t all[] = {INT64_MIN, INT64_MAX};
    return database_execute(database, "DELETE FROM bests; DELETE FROM standings", error) &&
           rank(database, all, all, error);
}

bool write_score(sqlite3 *database, const Job *job, Error *error) {
    const Origin *origin = &job->origin;
    if (!database_run(database,
                      "INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,"
                      " coalesce(datetime(?, 'unixepoch'), ''), ?, ?)",
                      VALUES(NUMBER(job->player), STRING(MODE_NAMES[origin->mode]),
                             STRING(origin->pack), STRING(origin->level), STRING(origin->title),
                             STRING(job->maze.text), STRING(job->rules.text), NUMBER(job->steps),
                             NUMBER(job->par), NUMBER(job->time), NUMBER(job->stars),
                             NUMBER(job->hinted), NUMBER(job->when),
                             STRING(text_string(&job->text)), NUMBER(job->rushed)),
                      error))
        return false;
    const int64_t id = sqlite3_last_insert_rowid(database);
    return rank(database, (const int64_t[]){id, id}, (const int64_t[]){job->player, job->player},
                error) &&
           delete_game(database, job, error);
}

Score score_of(const Store *store, const Game *game) {
    return (Score){.steps = game->now.steps,
                   .par = game->board.par,
                   .time = game->time,
                   .stars = game_stars(game),
                   .hinted = game->strongest_hint != HINT_OFF,
                   .rushed = store->player &&
                             pace_is_rushed(journal_move_keys(&game->journal), game->time)};
}

bool score_beats(const Score *score, const Score *other) {
    return score->rushed != other->rushed   ? other->rushed
           : score->hinted != other->hinted ? other->hinted
           : score->stars != other->stars   ? score->stars > other->stars
           : score->time != other->time     ? score->time < other->time
                                            : score->steps < other->steps;
}

void store_finish(Store *store, int64_t id, const Origin *origin, Game *game) {
    Error error;
    if (!game_play_again(game, &error) ||
        !(game->now.outcome == WON || fail(&error, "its moves do not reach the goal"))) {
        error_prefix(&error, "a score was refused");
        queue_lose(store, &error);
        return;
    }
    const Score score = score_of(store, game);
    Job job = job_about(JOB_FINISH, id, origin, game);
    job.stars = score.stars;
    job.hinted = score.hinted;
    job.rushed = score.rushed;
    recording_write(&job.text, game);
    queue_submit(store, job);
}
