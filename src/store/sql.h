/* SQLite, with errors in our own words. */
#ifndef STORE_SQL_H
#define STORE_SQL_H

#include <mazeplay/store/saves.h>

#include <sqlite3.h>

/* A value for an SQL parameter. Text is only ever bound, never pasted into a statement. */
typedef struct {
    const char *text; /* NULL for a number */
    int64_t number;
} Value;
#define NUMBER(n) ((Value){NULL, (int64_t)(n)})
#define STRING(s) ((Value){(s), 0})
#define VALUES(...) (const Value[]){__VA_ARGS__}, COUNT(((const Value[]){__VA_ARGS__}))
#define NO_VALUES NULL, 0

/* NULL on failure, and database_failed says why. Values that it has no use for are left out. */
sqlite3_stmt *database_query(sqlite3 *database, const char *sql, const Value *values, size_t count);
bool database_failed(sqlite3 *database, Error *error);
/* One statement, to its end. */
bool database_run(sqlite3 *database, const char *sql, const Value *values, size_t count,
                  Error *error);
/* Any number of statements, with no values. */
bool database_execute(sqlite3 *database, const char *script, Error *error);
/* Commits the transaction if `keep`, and else rolls it back. True if it was kept. */
bool database_end(sqlite3 *database, bool keep, Error *error);
/* The one number that `sql` selects. */
bool database_number(sqlite3 *database, int64_t *number, const char *sql, const Value *values,
                     size_t count, Error *error);
/* The one text that `sql` selects. */
bool database_read_text(sqlite3 *database, const char *sql, const Value *values, size_t count,
                        Text *text, Error *error);

const char *column_text(sqlite3_stmt *row, int column);
/* Copies a column for the screen. */
void column_label(sqlite3_stmt *row, int column, char *label, size_t size);
Mode column_mode(sqlite3_stmt *row, int column);

#endif
