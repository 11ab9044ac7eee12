/* A thin layer over SQLite that reports failures as an Error. */
#ifndef STORE_SQL_H
#define STORE_SQL_H

#include <mazeplay/store/saves.h>

#include <sqlite3.h>

/* A value for an SQL parameter. Text is only ever bound, never pasted into a statement. */
typedef struct {
    const char *text; /* NULL for a number */
    int64_t number;
} SqlValue;
#define NUMBER(n) ((SqlValue){NULL, (int64_t)(n)})
#define STRING(s) ((SqlValue){(s), 0})
#define VALUES(...) (const SqlValue[]){__VA_ARGS__}, COUNT(((const SqlValue[]){__VA_ARGS__}))
#define NO_VALUES NULL, 0

/* Prepares a statement and binds its values, ignoring any beyond its parameters. On failure it
 * returns NULL, and database_failed gives the cause. */
sqlite3_stmt *database_query(sqlite3 *database, const char *sql, const SqlValue *values,
                             size_t count);
bool database_failed(sqlite3 *database, Error *error);
/* Both accept the NULL of a failed database_query. next_row returns false after the last row and on
 * a failure. database_finish frees the statement, and reports any failure of it. */
bool next_row(sqlite3_stmt *row);
bool database_finish(sqlite3 *database, sqlite3_stmt *row, Error *error);
/* Runs one statement to its end. */
bool database_run(sqlite3 *database, const char *sql, const SqlValue *values, size_t count,
                  Error *error);
/* Runs each statement of a list that ends with NULL, with the same values, until one fails. */
bool database_run_each(sqlite3 *database, const char *const *statements, const SqlValue *values,
                       size_t count, Error *error);
/* Runs any number of statements that have no parameters. */
bool database_execute(sqlite3 *database, const char *script, Error *error);
/* Commits the transaction if `keep` is true, and otherwise rolls it back. True if it was
 * committed. */
bool database_end(sqlite3 *database, bool keep, Error *error);
/* Runs a query that selects one number. */
bool database_number(sqlite3 *database, int64_t *number, const char *sql, const SqlValue *values,
                     size_t count, Error *error);
/* Runs a query that selects one text, and appends that to `text`. */
bool database_read_text(sqlite3 *database, const char *sql, const SqlValue *values, size_t count,
                        Text *text, Error *error);

const char *column_text(sqlite3_stmt *row, int column);
/* Copies a column's text and makes it printable. */
void column_label(sqlite3_stmt *row, int column, char *label, size_t size);
Mode column_mode(sqlite3_stmt *row, int column);

#endif
