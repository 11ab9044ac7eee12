/* Helpers that inspect a database from outside, and fill a store. */
#ifndef TESTS_STORED_H
#define TESTS_STORED_H

#include "check.h"

#include <sqlite3.h>

#define OWN_DATABASE ".local/share/mazeplay/mazeplay.db"

void sql_run(const char *path, const char *sql);
/* -1 if the query fails or has no row yet. */
int64_t sql_number(const char *path, const char *sql);
/* Holds the write lock until the connection is closed with sqlite3_close. */
sqlite3 *sql_lock(const char *path);
/* The total size and the number of the files in a folder whose names contain `part`. */
int64_t folder_bytes(const char *folder, const char *part, int *count);
int spool_files(const char *folder);
void copy_file(const char *from, const char *to);

/* Waits for the queued writes however slow the machine is. Fails the test if they are failing. */
void wait_for_writes(Store *store);
Store *open_store(const char *path);
Store *reopen(Store *store, const char *path);
/* Opens a server's store as this player, who is registered if need be. The key is the name. */
Store *join_server(const char *path, int quota_mb, const char *name);
/* Plays `before` and then the maze's route, at `pace` ms an action, and saves the score. */
void finish_at(Store *store, ModeInfo mode_info, const char *code, const char *before,
               uint32_t pace);

typedef struct {
    Score rows[TABLE_ROWS + 1];
    size_t count; /* of all rows, including those that do not fit in `rows` */
} ScoreRows;
ScoreRows table_of(Store *store, ScoreTable table, const char *subject);

#endif
