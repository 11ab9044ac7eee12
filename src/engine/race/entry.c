/* Writing entries, and taking one apart. */
#include "entry.h"

#include <inttypes.h>
#include <string.h>

static const char *const WORDS[ENTRY_KINDS] = {"m",     "b",      "room", "points", "join",
                                               "leave", "choose", "code", "ready",  "call",
                                               "start", "quit",   "end"};

static void begin(LogWriter post, EntryKind kind) {
    text_addf(post.text, "\n%s %" PRIu32, WORDS[kind], post.connection);
}

static void end(LogWriter post) {
    text_addf(post.text, "\t%" PRId64 ";\n", post.time);
}

static void post_number(LogWriter post, EntryKind kind, int number) {
    begin(post, kind);
    text_addf(post.text, " %d", number);
    end(post);
}

void post_snapshot(LogWriter post, const RaceRoom *room) {
    post_settings(post, room->settings);
    post_code(post, text_string(&room->code));
    begin(post, ENTRY_ROOM);
    text_addf(post.text, " %" PRIu64 " %d %d %d %d", room->seed & INT64_MAX, room->is_public,
              room->auto_start, room->race_number, room->cup_races);
    end(post);
    for (const CupScore *tally = room->cup_scores; tally < room->cup_scores + room->cup_score_count;
         tally++) {
        begin(post, ENTRY_POINTS);
        text_addf(post.text, " %d %d %s", tally->points, (int)tally->kind, tally->name);
        end(post);
    }
    for (const RoomMember *member = room->members; member < room->members + room->member_count;
         member++) {
        if (!member_is_present(member, post.time)) continue;
        const LogWriter own = {post.text, member->connection, post.time};
        post_join(own, &member->racer, member->expected_people);
        /* With the old time, or a new log would make those who are ready wait afresh. */
        if (member->ready)
            post_ready((LogWriter){post.text, member->connection, member->ready_at}, true);
        post_heartbeat(own);
    }
}

void post_join(LogWriter post, const Racer *racer, int company) {
    begin(post, ENTRY_JOIN);
    text_addf(post.text, " %d", company);
    racer_write(post.text, racer);
    end(post);
}

void post_settings(LogWriter post, RaceSettings race_settings) {
    begin(post, ENTRY_SETTINGS);
    text_addf(post.text, " %d %d %d %d", race_settings.track, race_settings.bots,
              race_settings.strength, race_settings.reseeds);
    end(post);
}

void post_code(LogWriter post, const char *code) {
    begin(post, ENTRY_CODE);
    text_addf(post.text, " %s", code);
    end(post);
}

void post_ready(LogWriter post, bool ready) {
    post_number(post, ENTRY_READY, ready);
}

void post_phrase(LogWriter post, int phrase) {
    post_number(post, ENTRY_PHRASE, phrase);
}

void post_heartbeat(LogWriter post) {
    begin(post, ENTRY_HEARTBEAT);
    end(post);
}

void post_leave(LogWriter post) {
    begin(post, ENTRY_LEAVE);
    end(post);
}

void post_start(LogWriter post, int number, const RaceRecord *record, const uint32_t *tickets) {
    begin(post, ENTRY_START);
    text_addf(post.text, " %d", number);
    for (int slot = 0; slot < RACE_SLOTS; slot++)
        text_addf(post.text, " %" PRIu32,
                  slot < record->count && record->entrants[slot].racer.kind == RACER_PERSON
                      ? tickets[slot]
                      : 0);
    text_add(post.text, " ");
    const size_t from = post.text->length;
    race_record_write(post.text, record);
    for (size_t i = from; i < post.text->length; i++)
        if (post.text->bytes[i] == '\n') post.text->bytes[i] = RECORD_LINE_END;
    end(post);
}

void post_moves(LogWriter post, int number, const Action *actions, size_t count) {
    begin(post, ENTRY_MOVES);
    text_addf(post.text, " %d", number);
    journal_write(post.text, actions, count, 0);
    end(post);
}

void post_give_up(LogWriter post, int number) {
    post_number(post, ENTRY_GIVE_UP, number);
}

void post_end(LogWriter post, int number, const Race *race, const Finish *finishes) {
    begin(post, ENTRY_END);
    text_addf(post.text, " %d", number);
    for (int slot = 0; slot < race->record->count; slot++) {
        text_addf(post.text, " %zu", race->runners[slot].played);
        finish_write(post.text, finishes[slot]);
    }
    end(post);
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
    entry->kind = (EntryKind)record_choice(&entry->fields, "entry", WORDS, ENTRY_KINDS);
    entry->connection = (uint32_t)record_int64(&entry->fields, 1, UINT32_MAX);
    return !entry->fields.failed;
}
