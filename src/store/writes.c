/* What each kind of job does to the database. */
#include "database.h"

/* `turn` orders a player's games by when they were left, whatever the wall clock does. A game
 * that was not begun is kept only until another is saved. */
bool write_game(sqlite3 *database, const Job *job, Error *error) {
    const Occasion *occasion = &job->occasion;
    return database_run(
               database,
               "INSERT OR REPLACE INTO games VALUES (?1, ?2, ?, ?, ?, ?, ?, ?, ?,"
               "  (SELECT coalesce(max(turn), 0) + 1 FROM games WHERE player = ?2), ?, ?, ?, ?, ?)",
               VALUES(NUMBER(job->id), NUMBER(job->player), STRING(MODE_NAMES[occasion->mode]),
                      STRING(occasion->pack), STRING(occasion->level), STRING(occasion->title),
                      NUMBER(job->steps), NUMBER(job->time), NUMBER(job->begun),
                      STRING(text_string(&job->text)), STRING(job->maze.text),
                      STRING(job->rules.text), NUMBER(job->lost), NUMBER(job->when)),
               error) &&
           database_run(database, "DELETE FROM games WHERE player = ?2 AND id != ?1 AND NOT begun",
                        VALUES(NUMBER(job->id), NUMBER(job->player)), error);
}

bool delete_game(sqlite3 *database, const Job *job, Error *error) {
    return database_run(database, "DELETE FROM games WHERE id = ?1 AND player = ?2",
                        VALUES(NUMBER(job->id), NUMBER(job->player)), error);
}

bool write_score(sqlite3 *database, const Job *job, Error *error) {
    const Occasion *occasion = &job->occasion;
    if (!database_run(
            database,
            "INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,"
            " coalesce(datetime(?, 'unixepoch'), ''), ?, ?)",
            VALUES(NUMBER(job->player), STRING(MODE_NAMES[occasion->mode]), STRING(occasion->pack),
                   STRING(occasion->level), STRING(occasion->title), STRING(job->maze.text),
                   STRING(job->rules.text), NUMBER(job->steps), NUMBER(job->par), NUMBER(job->time),
                   NUMBER(job->stars), NUMBER(job->hinted), NUMBER(job->when),
                   STRING(text_string(&job->text)), NUMBER(job->rushed)),
            error))
        return false;
    return rank_score(database, sqlite3_last_insert_rowid(database), job, error) &&
           delete_game(database, job, error);
}

/* Replacing the row makes it the latest. */
bool write_hints(sqlite3 *database, const Job *job, Error *error) {
    return database_run(
        database,
        "INSERT OR REPLACE INTO hints SELECT ?1, ?2, min(?3, coalesce(min(stars), ?3)),"
        " max(?4, coalesce(max(daily), 0)) FROM hints WHERE player = ?1 AND maze = ?2",
        VALUES(NUMBER(job->player), STRING(job->maze.text), NUMBER(job->stars),
               NUMBER(mode_is_daily(job->occasion.mode))),
        error);
}

bool write_settings(sqlite3 *database, const Job *job, Error *error) {
    return database_run(database, "UPDATE players SET settings = ?2 WHERE id = ?1",
                        VALUES(NUMBER(job->player), STRING(text_string(&job->text))), error);
}

bool write_sketch(sqlite3 *database, const Job *job, Error *error) {
    return database_run(
        database, "INSERT OR REPLACE INTO sketches VALUES (?1, ?2, ?3)",
        VALUES(NUMBER(job->player), STRING(job->occasion.pack), STRING(text_string(&job->text))),
        error);
}
