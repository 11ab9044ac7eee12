/* Looking at a database from outside, and filling a store. */
#ifndef TESTS_STORED_H
#define TESTS_STORED_H

#include "check.h"

#include <sqlite3.h>

#define OWN_DATABASE ".local/share/mazeplay/mazeplay.db"

void sql_run(const char *path, const char *sql);
/* -1 if there is no such number yet. */
int64_t sql_number(const char *path, const char *sql);
/* Holds the lock for writing until it is closed with sqlite3_close. */
sqlite3 *sql_lock(const char *path);
/* The bytes of the files in a folder whose names hold `part`, and how many those are. */
int64_t folder_bytes(const char *folder, const char *part, int *count);
int spool_files(const char *folder);
void copy_file(const char *from, const char *to);

Store *open_store(const char *path);
Store *reopen(Store *store, const char *path);
/* Opens a server's store as this player, who is made if need be. The key is the name. */
Store *join_server(const char *path, int quota_mb, const char *name);
/* Plays `before` and then the maze's route, `pace` ms an action, and enters the score. */
void finish_at(Store *store, ModeInfo mode_info, const char *code, const char *before,
               uint32_t pace);

typedef struct {
    Score rows[TABLE_ROWS + 1];
    size_t count; /* of all, also those that `rows` has no room for */
} Rows;
Rows table_of(Store *store, ScoreTable table, const char *subject);

#endif
