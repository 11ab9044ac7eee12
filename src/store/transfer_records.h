/* The kinds of record in an export file. Export and import both hold the records of a kind in a
 * temporary table, new_KIND, which has a column for each field. */
#ifndef STORE_TRANSFER_RECORDS_H
#define STORE_TRANSFER_RECORDS_H

#include "sql.h"

#include <mazeplay/engine/maze.h>
#include <mazeplay/store/transfer.h>

#define EXPORT_HEADING "mazeplay export"
enum { EXPORT_VERSION = 1, MAX_FIELDS = 13 };

typedef enum {
    FIELD_NUMBER,
    FIELD_LABEL,
    FIELD_MODE,  /* from `low` to `high` */
    FIELD_LEVEL, /* of the mode in the field before it */
    FIELD_DAY,   /* a date, or empty */
    FIELD_MOVES,
    FIELD_BOARD,
    FIELD_DESCENT,
    /* From here on, a value has several lines. */
    FIELD_TEXT,
    FIELD_SETTINGS,
    FIELD_REPLAY,
    FIELD_REPLAY_OR_EMPTY,
    FIELD_RACE,
} FieldType;

typedef struct {
    const char *name;
    FieldType type;
    int64_t low, high;
} Field;

typedef struct {
    const char *name;
    const char *source; /* selects the records of player ?1, in columns named like the fields */
    Field fields[MAX_FIELDS + 1]; /* ends at one without a name */
} RecordKind;

/* A file starts with its only record of the first kind, whose first field is the player's name. */
extern const RecordKind RECORD_KINDS[];
extern const size_t RECORD_KIND_COUNT;

typedef struct {
    const RecordKind *kind;
    SqlValue values[MAX_FIELDS];
} TransferRecord;

struct Transfer {
    Text text; /* the values point into it */
    TransferRecord *records;
    size_t count, capacity;
};

/* The checksum after one more line. It starts at 0. */
static inline uint64_t checksum_add(uint64_t sum, const char *line) {
    return scramble(sum + scramble_text(line));
}

/* The names of the fields, or a "?" for each, with commas between them. */
typedef struct {
    char text[256];
} FieldList;
FieldList field_list(const RecordKind *kind, bool placeholders);

bool transfer_create_tables(sqlite3 *database, Error *error);
bool transfer_drop_tables(sqlite3 *database, Error *error);

/* Gives `merged` the text of the settings file, with those of `theirs` added that it does not set,
 * and counts them. The caller frees `merged`, also after a failure. */
bool settings_merge(const char *theirs, Text *merged, int *count, Error *error);

#endif
