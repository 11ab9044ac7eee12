/* Prints an export file. The player's rows are first copied to temporary tables, in one short
 * transaction. A transaction that lasted while a slow client read would keep the write-ahead log
 * from being emptied, for every player. */
#include "byte_locks.h"
#include "database.h"
#include "transfer_records.h"

#include <mazeplay/engine/race/record.h>

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

static bool copy_rows(Store *store, Error *error) {
    bool ok = transfer_create_tables(store->reader, error);
    for (size_t i = 0; ok && i < RECORD_KIND_COUNT; i++) {
        const RecordKind *kind = &RECORD_KINDS[i];
        Text sql = {0};
        text_addf(&sql, "INSERT INTO new_%s SELECT %s FROM (%s)", kind->name,
                  field_list(kind, false).text, kind->source);
        ok = text_ok(&sql, error) &&
             database_run(store->reader, sql.bytes, VALUES(NUMBER(store->player)), error) &&
             (i || sqlite3_changes(store->reader) || fail(error, "there is no such player"));
        text_free(&sql);
    }
    return ok;
}

/* Only printable ASCII is written, which no terminal or shell changes on its way to a file. */
static void add_quoted(Text *line, const char *value) {
    text_add(line, "\"");
    for (; *value; value++) {
        const uint8_t byte = (uint8_t)*value;
        if (byte == '\n') text_add(line, "\\n");
        else if (byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\')
            text_append(line, value, 1);
        else text_addf(line, "\\x%02x", byte);
    }
    text_add(line, "\"");
}

/* The racers' ids are the server's own business. At home the player's is 0. */
static bool add_race(Text *line, const char *card, int64_t player, Error *error) {
    RaceRecord record = {0};
    Text text = {0};
    char *copy = copy_string(card, error);
    bool ok = copy && race_record_parse(copy, &record, error);
    for (int slot = 0; slot < record.count; slot++) {
        Racer *racer = &record.entrants[slot].racer;
        racer->player = racer->player == player ? 0 : NO_PLAYER;
    }
    if (ok) race_record_write(&text, &record);
    ok = ok && text_ok(&text, error);
    add_quoted(line, text_string(&text));
    text_free(&text);
    race_record_free(&record);
    free(copy);
    return ok;
}

static bool print_record(const Store *store, const RecordKind *kind, sqlite3_stmt *row, FILE *out,
                         uint64_t *sum, Error *error) {
    Text line = {0};
    bool ok = true;
    text_add(&line, kind->name);
    for (int i = 0; ok && kind->fields[i].name; i++) {
        const Field *field = &kind->fields[i];
        text_addf(&line, " %s=", field->name);
        if (field->type == FIELD_NUMBER)
            text_addf(&line, "%" PRId64, (int64_t)sqlite3_column_int64(row, i));
        else if (field->type == FIELD_RACE)
            ok = add_race(&line, column_text(row, i), store->player, error);
        else add_quoted(&line, column_text(row, i));
    }
    if ((ok = ok && text_ok(&line, error))) {
        *sum = checksum_add(*sum, line.bytes);
        fprintf(out, "%s\n", line.bytes);
    }
    text_free(&line);
    return ok;
}

static bool print_records(const Store *store, FILE *out, Error *error) {
    uint64_t sum = 0;
    char sql[64];
    bool ok = true;
    fprintf(out, "%s %d\n", EXPORT_HEADING, EXPORT_VERSION);
    for (size_t i = 0; ok && i < RECORD_KIND_COUNT; i++) {
        PRINT(sql, "SELECT * FROM new_%s ORDER BY rowid", RECORD_KINDS[i].name);
        sqlite3_stmt *row = database_query(store->reader, sql, NO_VALUES);
        while (ok && !ferror(out) && next_row(row))
            ok = print_record(store, &RECORD_KINDS[i], row, out, &sum, error);
        ok = database_finish(store->reader, row, error) && ok;
    }
    if (ok) fprintf(out, "end %016" PRIx64 "\n", sum);
    return ok;
}

static bool copy_and_print(Store *store, FILE *out, Error *error) {
    if (!database_execute(store->reader, "BEGIN", error) ||
        !database_end(store->reader, copy_rows(store, error), error))
        return false;
    const bool ok = print_records(store, out, error);
    return transfer_drop_tables(store->reader, error) && ok;
}

/* The temporary tables take space outside the quota until the client has read them. Where the file
 * of locks cannot be made, they cannot go to the disk either. */
bool store_export(Store *store, FILE *out, Error *error) {
    char path[PATH_SIZE + 16];
    const int locks =
        open(PRINT(path, "%s-exports", store->path), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    bool allowed = locks < 0;
    for (int i = 0; !allowed && i < EXPORTS_AT_ONCE; i++)
        allowed = byte_lock(locks, F_WRLCK, store->player * EXPORTS_AT_ONCE + i);
    const bool ok =
        allowed ? copy_and_print(store, out, error)
                : fail(error, "%d exports of yours are still being sent; wait for one to end",
                       EXPORTS_AT_ONCE);
    if (locks >= 0) close(locks);
    return ok;
}
