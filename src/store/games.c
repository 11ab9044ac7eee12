/* Unfinished games. */
#include "database.h"

#include <string.h>

/* On a server only: nobody may fill its disk. */
enum { MOST_HOSTED_GAMES = 50 };

const char *const MODE_NAMES[MODE_COUNT] = {"free", "campaign", "daily", "endless"};

/* `turn` orders a player's games by when they were left, whatever the wall clock does. A game
 * with no action in it is kept only until another is saved. */
static int write_game(sqlite3 *database, const Job *job) {
    const Origin *origin = &job->origin;
    const int code =
        database_run(database,
                     "INSERT OR REPLACE INTO games VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9,"
                     "  (SELECT coalesce(max(turn), 0) + 1 FROM games WHERE player = ?2), ?10)",
                     VALUES(NUMBER(job->id), NUMBER(job->player), STRING(MODE_NAMES[origin->mode]),
                            STRING(origin->pack), STRING(origin->level), STRING(origin->title),
                            NUMBER(job->score.steps), NUMBER(job->score.time), NUMBER(job->begun),
                            STRING(job->text.bytes)));
    return code != SQLITE_OK
               ? code
               : database_run(
                     database,
                     "DELETE FROM games WHERE player = ?2 AND id != ?1 AND (NOT begun OR id IN"
                     "  (SELECT id FROM games WHERE player = ?2 AND ?2 ORDER BY turn DESC LIMIT -1 "
                     "OFFSET ?3))",
                     VALUES(NUMBER(job->id), NUMBER(job->player), NUMBER(MOST_HOSTED_GAMES)));
}

void store_save(Store *store, int64_t id, const Origin *origin, const Game *game) {
    Job job = {.write = write_game,
               .replaceable = true,
               .begun = game->journal.count > 0,
               .id = id,
               .origin = *origin,
               .score = {.steps = game->now.steps, .time = game->time}};
    run_write(&job.text, game);
    writer_submit(store, job);
}

int delete_game(sqlite3 *database, const Job *job) {
    return database_run(database, "DELETE FROM games WHERE id = ?1 AND player = ?2",
                        VALUES(NUMBER(job->id), NUMBER(job->player)));
}

void store_discard(Store *store, int64_t id) {
    writer_submit(store, (Job){.write = delete_game, .id = id});
}

static int rename_game(sqlite3 *database, const Job *job) {
    return database_run(database, "UPDATE games SET id = ?3 WHERE id = ?1 AND player = ?2",
                        VALUES(NUMBER(job->id), NUMBER(job->player), NUMBER(job->new_id)));
}

void store_claim(Store *store, int64_t id, int64_t new_id) {
    writer_submit(store, (Job){.write = rename_game, .id = id, .new_id = new_id});
}

Mode column_mode(sqlite3_stmt *row, int column) {
    Error ignored;
    const int mode = FIND_NAME("mode", column_text(row, column), MODE_NAMES, &ignored);
    return mode < 0 ? MODE_FREE : (Mode)mode;
}

int store_saved_games(Store *store, SavedGame *games, int most) {
    sqlite3_stmt *row = database_query(store->reader,
                                       "SELECT id, mode, pack, level, title, steps, time FROM "
                                       "games WHERE player = ?1 ORDER BY turn DESC",
                                       VALUES(NUMBER(store->player)));
    int count = 0;
    for (; row && count < most && sqlite3_step(row) == SQLITE_ROW; count++) {
        SavedGame *game = &games[count];
        *game = (SavedGame){sqlite3_column_int64(row, 0),
                            {.mode = column_mode(row, 1)},
                            (uint32_t)sqlite3_column_int64(row, 5),
                            (uint32_t)sqlite3_column_int64(row, 6)};
        PRINT(game->origin.pack, "%s", column_text(row, 2));
        column_label(row, 3, game->origin.level, sizeof game->origin.level);
        column_label(row, 4, game->origin.title, sizeof game->origin.title);
    }
    sqlite3_finalize(row);
    return count;
}

Game *store_resume(Store *store, const SavedGame *saved, const Observer *observer, Error *error) {
    Text run = {0};
    Game *game = database_read_text(store->reader, "SELECT run FROM games WHERE id = ?1", saved->id,
                                    &run, error)
                     ? game_from_run(run.bytes, run.length, observer, error)
                     : NULL;
    text_free(&run);
    if (game) game_set_time(game, saved->time);
    else error_prefix(error, "cannot open the saved game");
    return game;
}
