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

static void post_number(LogWriter writer, EntryKind kind, int number) {
    begin_entry(writer, kind);
    text_addf(writer.text, " %d", number);
    end_entry(writer);
}

void post_snapshot(LogWriter writer, const RaceRoom *room) {
    post_settings(writer, room->settings);
    post_code(writer, text_string(&room->code));
    begin_entry(writer, ENTRY_ROOM);
    text_addf(writer.text, " %" PRIu64 " %d %d %d %d", room->seed & INT64_MAX, room->is_public,
              room->auto_start, room->race_number, room->cup_races);
    end_entry(writer);
    for (const CupScore *score = room->cup_scores; score < room->cup_scores + room->cup_score_count;
         score++) {
        begin_entry(writer, ENTRY_POINTS);
        text_addf(writer.text, " %d %d %s", score->points, (int)score->kind, score->name);
        end_entry(writer);
    }
    for (const RoomMember *member = room->members; member < room->members + room->member_count;
         member++) {
        if (!member_is_present(member, writer.time)) continue;
        const LogWriter own = {writer.text, member->connection, writer.time};
        post_join(own, &member->racer, member->expected_people);
        /* This keeps the original time. Otherwise a new log would restart the wait of ready
         * members. */
        if (member->ready)
            post_ready((LogWriter){writer.text, member->connection, member->ready_at}, true);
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
    begin_entry(writer, ENTRY_SETTINGS);
    text_addf(writer.text, " %d %d %d %d", settings.track, settings.bots, settings.strength,
              settings.reseeds);
    end_entry(writer);
}

void post_code(LogWriter writer, const char *code) {
    begin_entry(writer, ENTRY_CODE);
    text_addf(writer.text, " %s", code);
    end_entry(writer);
}

void post_ready(LogWriter writer, bool ready) {
    post_number(writer, ENTRY_READY, ready);
}

void post_phrase(LogWriter writer, int phrase) {
    post_number(writer, ENTRY_PHRASE, phrase);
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
    for (int slot = 0; slot < RACE_SLOTS; slot++)
        text_addf(writer.text, " %" PRIu32,
                  slot < record->count && record->entrants[slot].racer.kind == RACER_PERSON
                      ? connections[slot]
                      : 0);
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
    post_number(writer, ENTRY_GIVE_UP, number);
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
