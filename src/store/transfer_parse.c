/* Reads an export file, which is untrusted. Its checksum finds damage. Its values are checked as
 * well, since the rest of the program trusts what the database holds. */
#include "transfer_records.h"

#include <mazeplay/base/date.h>
#include <mazeplay/base/record.h>
#include <mazeplay/engine/descent.h>
#include <mazeplay/engine/race.h>
#include <mazeplay/formats/import.h>
#include <mazeplay/formats/replay.h>
#include <mazeplay/store/hosted.h>
#include <mazeplay/store/settings.h>

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 1000000 };

/* A short code can name a maze that takes minutes to make. No server has played one of those. */
static bool check_code(const char *code, Error *error) {
    Draft draft;
    const bool ok = draft_parse(code, &draft, error);
    const Recipe *recipe = &draft.recipe;
    const bool huge = ok && draft.generated && recipe_cell_count(recipe) > HOSTED_CELLS;
    draft_free(&draft);
    return ok && (!huge || fail(error, "the maze is larger than a server allows"));
}

static bool check_replay(const char *text, Error *error) {
    Recording recording;
    Game *game =
        replay_read(text, strlen(text), &recording, error) && check_code(recording.maze_code, error)
            ? game_from_recording(&recording, FROM_STORE, NULL, NULL, error)
            : NULL;
    const bool ok = game;
    game_free(game);
    recording_free(&recording);
    return ok;
}

static bool check_race(const char *text, Error *error) {
    RaceRecord record = {0};
    Race race = {0};
    char *copy = copy_string(text, error);
    const bool ok = copy && race_record_parse(copy, &record, error) &&
                    check_replay(text_string(&record.board), error) &&
                    race_open(&race, &record, NULL, error);
    race_close(&race);
    race_record_free(&record);
    free(copy);
    return ok;
}

static bool check_descent(const char *text, Error *error) {
    Descent descent;
    const bool ok = descent_read(&descent, text, error);
    descent_close(&descent);
    return ok;
}

static bool check_moves(const char *text, Error *error) {
    Journal journal = {0};
    const bool ok = journal_parse(text, &journal, error);
    journal_free(&journal);
    return ok;
}

static bool check_settings(const char *text, Error *error) {
    Settings settings;
    const bool ok = settings_parse(&settings, text, strlen(text), error);
    text_free(&settings.ini);
    return ok;
}

static bool check_mode(const Field *field, const char *text, Error *error) {
    for (int64_t mode = field->low; mode <= field->high; mode++)
        if (strcmp(text, MODE_NAMES[mode]) == 0) return true;
    return fail(error, "this record cannot have the mode '%.20s'", text);
}

static bool check_level(const char *mode_name, const char *text, Error *error) {
    const Mode mode = (Mode)FIND_NAME("mode", mode_name, MODE_NAMES, error);
    int64_t day;
    int depth;
    return mode_is_daily(mode)
               ? day_parse(text, &day, error)
               : mode != MODE_ENDLESS || parse_int("a depth", text, 1, MAX_DEPTH, &depth, error);
}

static bool check_value(const Field *field, const SqlValue *value, Error *error) {
    const char *text = value->text;
    int64_t day;
    switch (field->type) {
    case FIELD_MODE: return check_mode(field, text, error);
    case FIELD_LEVEL: return check_level(value[-1].text, text, error);
    case FIELD_DAY: return !*text || day_parse(text, &day, error);
    case FIELD_MOVES: return check_moves(text, error);
    case FIELD_BOARD: return check_code(text, error);
    case FIELD_DESCENT: return check_descent(text, error);
    case FIELD_SETTINGS: return check_settings(text, error);
    case FIELD_REPLAY: return check_replay(text, error);
    case FIELD_REPLAY_OR_EMPTY: return !*text || check_replay(text, error);
    case FIELD_RACE: return check_race(text, error);
    case FIELD_NUMBER:
    case FIELD_LABEL:
    case FIELD_TEXT: break; /* the editor checks a board when it opens it */
    }
    return true;
}

static void make_lines_printable(char *text) {
    char *to = text;
    for (char *line = text, *end; line; line = end ? end + 1 : NULL) {
        if ((end = strchr(line, '\n'))) *end = '\0';
        make_printable(line);
        while (*line) *to++ = *line++;
        *to++ = end ? '\n' : '\0';
    }
}

/* Removes the quotes and the escapes in place, and advances `*rest` past them. */
static char *unquote(char **rest, Error *error) {
    char *const value = *rest, *to = value, *from = value + (*value == '"');
    for (; from > value && *from && *from != '"'; from++) {
        if (*from != '\\') *to++ = *from;
        else if (*++from == 'n') *to++ = '\n';
        else if (*from == 'x' && isxdigit((uint8_t)from[1]) && isxdigit((uint8_t)from[2]) &&
                 (*to++ = (char)strtol((char[]){from[1], from[2], '\0'}, NULL, 16)))
            from += 2;
        else {
            error_set(error, "a backslash must start \\n, or \\x01 to \\xff");
            return NULL;
        }
    }
    if (*from != '"') {
        error_set(error, "expected text in double quotes");
        return NULL;
    }
    *to = '\0';
    *rest = from + 1;
    return value;
}

static bool parse_value(RecordReader *line, const Field *field, SqlValue *value, Error *error) {
    if (field->type == FIELD_NUMBER) {
        *value = NUMBER(record_int64(line, field->low, field->high));
        return record_ok(line, error);
    }
    char *text = unquote(&line->rest, error);
    if (!text) return false;
    if (field->type >= FIELD_TEXT) make_lines_printable(text);
    else make_printable(text);
    *value = STRING(text);
    return true;
}

static bool parse_record(RecordReader *line, TransferRecord *record, Error *error) {
    const int found = find_name("record", record_word(line), RECORD_KINDS, RECORD_KIND_COUNT,
                                sizeof *RECORD_KINDS, error);
    if (found < 0) return false;
    *record = (TransferRecord){.kind = &RECORD_KINDS[found]};
    const Field *fields = record->kind->fields;
    size_t count = 0;
    bool seen[MAX_FIELDS] = {false};
    while (fields[count].name) count++;
    while (*line->rest) {
        const char *name = split_field(&line->rest, '=');
        if (!line->rest) return fail(error, "expected NAME=VALUE, not '%.20s'", name);
        const int i = find_name("field", name, fields, count, sizeof *fields, error);
        if (i < 0) return false;
        if (seen[i]) return fail(error, "a second %s", fields[i].name);
        if (!parse_value(line, &fields[i], &record->values[i], error))
            return fail_at(error, "%s", fields[i].name);
        seen[i] = true;
    }
    for (size_t i = 0; i < count; i++) {
        if (!seen[i]) return fail(error, "the %s has no %s", record->kind->name, fields[i].name);
        if (!check_value(&fields[i], &record->values[i], error))
            return fail_at(error, "%s", fields[i].name);
    }
    return true;
}

static bool add_record(Transfer *transfer, RecordReader *line, Error *error) {
    TransferRecord *records = reserve(transfer->records, &transfer->capacity, transfer->count + 1,
                                      sizeof *records, error);
    if (!records) return false;
    transfer->records = records;
    TransferRecord *record = &records[transfer->count++];
    return parse_record(line, record, error) &&
           ((record->kind == RECORD_KINDS) == (record == records) ||
            fail(error, "the first record, and no other, must be the player"));
}

/* The lines between the heading and the end, each trimmed and cut off with a zero byte. */
typedef struct {
    struct Line {
        char *text;
        size_t number;
    } * list;
    size_t count, capacity;
} Lines;

/* Whatever ssh printed before the heading and after the end is left out, even on their own
 * lines. */
static bool find_lines(char *rest, Lines *lines, Error *error) {
    uint64_t sum = 0;
    int version = 0;
    bool ended = false;
    char end[32];
    for (size_t number = 1; rest; number++) {
        char *line = split_field(&rest, '\n');
        const char *heading = strstr(line, EXPORT_HEADING " ");
        int named;
        if (heading &&
            parse_int("", heading + sizeof EXPORT_HEADING, 1, INT32_MAX, &named, error)) {
            if (version)
                return fail(error, "a second export starts on line %zu; save each in its own file",
                            number);
            if ((version = named) > EXPORT_VERSION)
                return fail(error, "an export of version %d needs a newer mazeplay", version);
        } else if (!version || ended || !*line) continue;
        else if (has_prefix(line, "end ")) {
            PRINT(end, "end %016" PRIx64, sum);
            if (!(ended = has_prefix(line, end))) {
                if (has_prefix(end, line)) break;
                return fail(error, "the export is damaged: its checksum is wrong; export it again");
            }
        } else {
            struct Line *list =
                reserve(lines->list, &lines->capacity, lines->count + 1, sizeof *list, error);
            if (!list) return false;
            (lines->list = list)[lines->count++] = (struct Line){line, number};
            sum = checksum_add(sum, line);
        }
    }
    if (!version)
        return fail(error, "not an export: it has no line '%s %d'", EXPORT_HEADING, EXPORT_VERSION);
    return (ended || fail(error, "the export is cut short: it has no end; export it again")) &&
           (lines->count || fail(error, "the export names no player"));
}

Transfer *transfer_parse(const char *bytes, size_t length, Error *error) {
    Transfer *transfer = allocate(1, sizeof *transfer, error);
    Lines lines = {0};
    bool ok = transfer &&
              (text_decode(bytes, length, &transfer->text, error) ||
               fail(error, "not an export, or a damaged one: it is neither UTF-8, nor whole UTF-16 "
                           "with a byte-order mark")) &&
              find_lines(transfer->text.bytes, &lines, error);
    for (size_t i = 0; ok && i < lines.count; i++)
        ok = add_record(transfer, &(RecordReader){.rest = lines.list[i].text}, error) ||
             fail_at(error, "line %zu", lines.list[i].number);
    free(lines.list);
    if (ok) return transfer;
    transfer_free(transfer);
    return NULL;
}

const char *transfer_player_name(const Transfer *transfer) {
    return transfer->records->values[0].text;
}

void transfer_free(Transfer *transfer) {
    if (!transfer) return;
    text_free(&transfer->text);
    free(transfer->records);
    free(transfer);
}
