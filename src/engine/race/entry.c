/* Writing entries, and taking one apart. */
#include "entry.h"

#include <inttypes.h>
#include <string.h>

static const char *const WORDS[ENTRY_KINDS] = {"m",     "b",      "room", "points", "join",
                                               "leave", "choose", "code", "ready",  "call",
                                               "start", "quit",   "end"};

static void begin(Post post, EntryKind kind) {
    text_addf(post.text, "\n%s %" PRIu32, WORDS[kind], post.ticket);
}

static void end(Post post) {
    text_addf(post.text, "\t%" PRId64 ";\n", post.time);
}

static void post_number(Post post, EntryKind kind, int number) {
    begin(post, kind);
    text_addf(post.text, " %d", number);
    end(post);
}

void post_room(Post post, const Room *room) {
    post_programme(post, room->programme);
    post_code(post, text_string(&room->code));
    begin(post, ENTRY_ROOM);
    text_addf(post.text, " %" PRIu64 " %d %d %d %d", room->seed & INT64_MAX, room->open,
              room->hurried, room->number, room->cup_races);
    end(post);
    for (const Tally *tally = room->tallies; tally < room->tallies + room->tally_count; tally++) {
        begin(post, ENTRY_POINTS);
        text_addf(post.text, " %d %d %s", tally->points, (int)tally->kind, tally->name);
        end(post);
    }
    for (const Member *member = room->members; member < room->members + room->member_count;
         member++) {
        if (!member_is_present(member, post.time)) continue;
        const Post own = {post.text, member->ticket, post.time};
        post_join(own, &member->racer, member->company);
        /* With the old time, or a new log would make those who are ready wait afresh. */
        if (member->ready) post_ready((Post){post.text, member->ticket, member->ready_at}, true);
        post_beat(own);
    }
}

void post_join(Post post, const Racer *racer, int company) {
    begin(post, ENTRY_JOIN);
    text_addf(post.text, " %d", company);
    racer_write(post.text, racer);
    end(post);
}

void post_programme(Post post, Programme programme) {
    begin(post, ENTRY_PROGRAMME);
    text_addf(post.text, " %d %d %d %d", programme.track, programme.bots, programme.strength,
              programme.reseeds);
    end(post);
}

void post_code(Post post, const char *code) {
    begin(post, ENTRY_CODE);
    text_addf(post.text, " %s", code);
    end(post);
}

void post_ready(Post post, bool ready) {
    post_number(post, ENTRY_READY, ready);
}

void post_call(Post post, int phrase) {
    post_number(post, ENTRY_CALL, phrase);
}

void post_beat(Post post) {
    begin(post, ENTRY_BEAT);
    end(post);
}

void post_leave(Post post) {
    begin(post, ENTRY_LEAVE);
    end(post);
}

void post_start(Post post, int number, const Card *card, const uint32_t *tickets) {
    begin(post, ENTRY_START);
    text_addf(post.text, " %d", number);
    for (int seat = 0; seat < RACE_SEATS; seat++)
        text_addf(post.text, " %" PRIu32,
                  seat < card->count && card->entrants[seat].racer.kind == RACER_PERSON
                      ? tickets[seat]
                      : 0);
    text_add(post.text, " ");
    const size_t from = post.text->length;
    card_write(post.text, card);
    for (size_t i = from; i < post.text->length; i++)
        if (post.text->bytes[i] == '\n') post.text->bytes[i] = CARD_LINE_END;
    end(post);
}

void post_moves(Post post, int number, const Action *actions, size_t count) {
    begin(post, ENTRY_MOVES);
    text_addf(post.text, " %d", number);
    journal_write(post.text, actions, count, 0);
    end(post);
}

void post_giving_up(Post post, int number) {
    post_number(post, ENTRY_GIVING_UP, number);
}

void post_end(Post post, int number, const Race *race, const Finish *finishes) {
    begin(post, ENTRY_END);
    text_addf(post.text, " %d", number);
    for (int seat = 0; seat < race->card->count; seat++) {
        text_addf(post.text, " %zu", race->runners[seat].played);
        finish_write(post.text, finishes[seat]);
    }
    end(post);
}

bool log_last_heard(const char *tail, int64_t *time) {
    const char *const last = strrchr(tail, ';'), *first = last;
    while (first && first > tail && first[-1] != '\t') first--;
    char digits[24];
    if (!last || first == tail) return false;
    RecordReader fields = {.rest = PRINT(digits, "%.*s", (int)(last - first), first)};
    *time = record_int64(&fields, 0, INT64_MAX / 2);
    return !fields.failed;
}

bool entry_parse(char *line, Entry *entry) {
    char *tab = strrchr(line, '\t');
    if (!tab || !log_last_heard(tab, &entry->time)) return false;
    *tab = '\0';
    entry->fields.rest = line;
    entry->fields.failed = false;
    entry->kind = (EntryKind)record_choice(&entry->fields, "entry", WORDS, ENTRY_KINDS);
    entry->ticket = (uint32_t)record_int64(&entry->fields, 1, UINT32_MAX);
    return !entry->fields.failed;
}
