/* Runs statements and reads their rows. */
#include "sql.h"

#include <string.h>

sqlite3_stmt *database_query(sqlite3 *database, const char *sql, const SqlValue *values,
                             size_t count) {
    sqlite3_stmt *statement;
    int code = sqlite3_prepare_v2(database, sql, -1, &statement, NULL);
    for (int i = 0;
         code == SQLITE_OK && i < (int)count && i < sqlite3_bind_parameter_count(statement); i++)
        code = values[i].text
                   ? sqlite3_bind_text(statement, i + 1, values[i].text, -1, SQLITE_STATIC)
                   : sqlite3_bind_int64(statement, i + 1, values[i].number);
    if (code == SQLITE_OK) return statement;
    sqlite3_finalize(statement);
    return NULL;
}

bool next_row(sqlite3_stmt *row) {
    return row && sqlite3_step(row) == SQLITE_ROW;
}

bool database_finish(sqlite3 *database, sqlite3_stmt *row, Error *error) {
    return (row && sqlite3_finalize(row) == SQLITE_OK) || database_failed(database, error);
}

bool database_run(sqlite3 *database, const char *sql, const SqlValue *values, size_t count,
                  Error *error) {
    sqlite3_stmt *statement = database_query(database, sql, values, count);
    while (next_row(statement)) continue;
    return database_finish(database, statement, error);
}

bool database_run_each(sqlite3 *database, const char *const *statements, const SqlValue *values,
                       size_t count, Error *error) {
    for (; *statements; statements++)
        if (!database_run(database, *statements, values, count, error)) return false;
    return true;
}

bool database_failed(sqlite3 *database, Error *error) {
    const int code = sqlite3_errcode(database), system = sqlite3_system_errno(database);
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB)
        return fail_as(ERROR_DAMAGED, error, "the database is damaged");
    if (code == SQLITE_BUSY) return fail_as(ERROR_LOCKED, error, "the database is locked");
    if (code == SQLITE_ERROR || code == SQLITE_CONSTRAINT || code == SQLITE_MISMATCH ||
        code == SQLITE_TOOBIG)
        return fail_as(ERROR_REJECTED, error, "%s", sqlite3_errmsg(database));
    if ((code == SQLITE_CANTOPEN || code == SQLITE_IOERR) && system)
        return fail(error, "%s (%s)", sqlite3_errmsg(database), strerror(system));
    return fail(error, "%s", sqlite3_errmsg(database));
}

const char *column_text(sqlite3_stmt *row, int column) {
    const unsigned char *text = sqlite3_column_text(row, column);
    return text ? (const char *)text : "";
}

void column_label(sqlite3_stmt *row, int column, char *label, size_t size) {
    make_printable(print_to(label, size, "%s", column_text(row, column)));
}

bool database_read_text(sqlite3 *database, const char *sql, const SqlValue *values, size_t count,
                        Text *text, Error *error) {
    sqlite3_stmt *row = database_query(database, sql, values, count);
    const bool found = next_row(row);
    if (found) text_add(text, column_text(row, 0));
    return database_finish(database, row, error) &&
           (found || fail(error, "it is no longer there")) && text_ok(text, error);
}

bool database_number(sqlite3 *database, int64_t *number, const char *sql, const SqlValue *values,
                     size_t count, Error *error) {
    sqlite3_stmt *row = database_query(database, sql, values, count);
    const bool ok = next_row(row) || database_failed(database, error);
    *number = ok ? sqlite3_column_int64(row, 0) : 0;
    sqlite3_finalize(row);
    return ok;
}

bool database_execute(sqlite3 *database, const char *script, Error *error) {
    return sqlite3_exec(database, script, NULL, NULL, NULL) == SQLITE_OK ||
           database_failed(database, error);
}

bool database_end(sqlite3 *database, bool keep, Error *error) {
    keep = keep && database_execute(database, "COMMIT", error);
    if (!sqlite3_get_autocommit(database)) sqlite3_exec(database, "ROLLBACK", NULL, NULL, NULL);
    return keep;
}

const char *const MODE_NAMES[MODE_COUNT] = {"free",    "campaign", "daily",
                                            "endless", "puzzle",   "descent"};

Mode column_mode(sqlite3_stmt *row, int column) {
    Error ignored;
    const int mode = FIND_NAME("mode", column_text(row, column), MODE_NAMES, &ignored);
    return mode < 0 ? MODE_FREE : (Mode)mode;
}
