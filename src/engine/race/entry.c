/* Writes the entries of a room's log, and parses the parts that all entries have. */
#include "entry.h"

#include <inttypes.h>
#include <string.h>

static const char *const KEYWORDS[ENTRY_KINDS] = {"m",     "b",      "room", "points", "join",
                                                  "leave", "choose", "code", "ready",  "call",
                                                  "start", "quit",   "end"};

static void begin_entry(LogWriter writer, EntryKind kind) {
    text_addf(writer.text, "\n%s %" PRIu32, KEYWORDS[kind], writer.connection);
}

static void end_entry(LogWriter writer) {
    text_addf(writer.text, "\t%" PRId64 ";\n", writer.time);
}

/* Writes a whole entry. `format` gives its fields. */
static PRINTF_LIKE(3) void post(LogWriter writer, EntryKind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    begin_entry(writer, kind);
    text_add(writer.text, " ");
    text_addv(writer.text, format, arguments);
    end_entry(writer);
    va_end(arguments);
}

void post_snapshot(LogWriter writer, const RaceRoom *room) {
    post_settings(writer, room->settings);
    post_code(writer, text_string(&room->code));
    post(writer, ENTRY_ROOM, "%" PRIu64 " %d %d %d %d", room->seed & INT64_MAX, room->is_public,
         room->auto_start, room->race_number, room->cup_races);
    for (int i = 0; i < room->cup_score_count; i++) {
        const CupScore *score = &room->cup_scores[i];
        post(writer, ENTRY_POINTS, "%d %d %s", score->points, (int)score->kind, score->name);
    }
    for (const RoomMember *member = room->members; member < room->members + room->member_count;
         member++) {
        if (!member_is_present(member, writer.time)) continue;
        const LogWriter own = {writer.text, member->connection, writer.time};
        post_join(own, &member->racer, member->expected_people);
        /* This keeps the original time. Otherwise a new log would restart the wait of ready
         * members. A time in the future would make the member seem to be gone. */
        if (member->ready)
            post_ready(
                (LogWriter){writer.text, member->connection, MIN(member->ready_at, writer.time)},
                true);
        post_heartbeat(own);
    }
}

void post_join(LogWriter writer, const Racer *racer, int expected_people) {
    begin_entry(writer, ENTRY_JOIN);
    text_addf(writer.text, " %d", expected_people);
    racer_write(writer.text, racer);
    end_entry(writer);
}

void post_settings(LogWriter writer, RaceSettings settings) {
    post(writer, ENTRY_SETTINGS, "%d %d %d %d", settings.track, settings.bots, settings.strength,
         settings.reseeds);
}

void post_code(LogWriter writer, const char *code) {
    post(writer, ENTRY_CODE, "%s", code);
}

void post_ready(LogWriter writer, bool ready) {
    post(writer, ENTRY_READY, "%d", ready);
}

void post_phrase(LogWriter writer, int phrase) {
    post(writer, ENTRY_PHRASE, "%d", phrase);
}

void post_heartbeat(LogWriter writer) {
    begin_entry(writer, ENTRY_HEARTBEAT);
    end_entry(writer);
}

void post_leave(LogWriter writer) {
    begin_entry(writer, ENTRY_LEAVE);
    end_entry(writer);
}

void post_start(LogWriter writer, int number, const RaceRecord *record,
                const uint32_t *connections) {
    begin_entry(writer, ENTRY_START);
    text_addf(writer.text, " %d", number);
    for (int slot = 0; slot < record->count; slot++)
        text_addf(writer.text, " %" PRIu32,
                  record->entrants[slot].racer.kind == RACER_PERSON ? connections[slot] : 0);
    text_add(writer.text, " ");
    const size_t from = writer.text->length;
    race_record_write(writer.text, record);
    for (size_t i = from; i < writer.text->length; i++)
        if (writer.text->bytes[i] == '\n') writer.text->bytes[i] = RECORD_LINE_END;
    end_entry(writer);
}

void post_moves(LogWriter writer, int number, const Action *actions, size_t count) {
    begin_entry(writer, ENTRY_MOVES);
    text_addf(writer.text, " %d", number);
    journal_write(writer.text, actions, count, 0);
    end_entry(writer);
}

void post_give_up(LogWriter writer, int number) {
    post(writer, ENTRY_GIVE_UP, "%d", number);
}

void post_end(LogWriter writer, int number, const Race *race, const Finish *finishes) {
    begin_entry(writer, ENTRY_END);
    text_addf(writer.text, " %d", number);
    for (int slot = 0; slot < race->record->count; slot++) {
        text_addf(writer.text, " %zu", race->runners[slot].played);
        finish_write(writer.text, finishes[slot]);
    }
    end_entry(writer);
}

bool log_last_entry_time(const char *tail, int64_t *time) {
    const char *const last = strrchr(tail, ';'), *first = last;
    while (first && first > tail && first[-1] != '\t') first--;
    char digits[24];
    if (!last || first == tail) return false;
    RecordReader fields = {.rest = PRINT(digits, "%.*s", (int)(last - first), first)};
    *time = record_int64(&fields, 0, INT64_MAX / 2);
    return !fields.failed;
}

bool entry_parse(char *line, LogEntry *entry) {
    char *tab = strrchr(line, '\t');
    if (!tab || !log_last_entry_time(tab, &entry->time)) return false;
    *tab = '\0';
    entry->fields.rest = line;
    entry->fields.failed = false;
    entry->kind = (EntryKind)record_choice(&entry->fields, "entry", KEYWORDS, ENTRY_KINDS);
    entry->connection = (uint32_t)record_int64(&entry->fields, 1, UINT32_MAX);
    return !entry->fields.failed;
}
