/* What the entries of a log make of a room and its members. */
#include "entry.h"

#include <string.h>

const char *const PHRASES[PHRASE_COUNT] = {"Hello!", "Good luck!", "Catch me!",
                                           "Oh no!", "Well done!", "One more?"};

static Member *member_with(Room *room, const Member *found) {
    return found ? &room->members[found - room->members] : NULL;
}

/* A seat in a race that is on is kept for its racer to come back to. */
static void clear_the_absent(Room *room, int64_t now) {
    int kept = 0;
    for (const Member *member = room->members; member < room->members + room->member_count;
         member++)
        if (member_is_present(member, now) || (room->running && member->seat != NO_SEAT))
            room->members[kept++] = *member;
    room->member_count = kept;
}

/* No player's name has a space. */
static void name_guest(const Room *room, Racer *guest) {
    for (int number = 1; !*guest->name; number++) {
        PRINT(guest->name, "guest %d", number);
        for (int i = 0; i < room->member_count; i++)
            if (strcmp(room->members[i].racer.name, guest->name) == 0) *guest->name = '\0';
        /* A cup's points go by the name, and stay when their guest has left. */
        if (room_points(room, guest) > 0) *guest->name = '\0';
    }
}

static void apply_join(Room *room, Entry *entry) {
    const int company = record_int(&entry->fields, 0, RACE_SEATS);
    Racer racer = take_racer(&entry->fields);
    if (entry->fields.failed || racer.kind != RACER_PERSON) return;
    const Member *known = room_member(room, entry->ticket);
    Member *member = member_with(room, known ? known : room_player(room, racer.player));
    if (!member) {
        clear_the_absent(room, entry->time);
        if (room->member_count == RACE_SEATS) return;
        name_guest(room, &racer);
        member = &room->members[room->member_count++];
        *member = (Member){.racer = racer, .seat = NO_SEAT, .called_at = INT64_MIN / 2};
    }
    member->ticket = entry->ticket;
    member->company = company;
    member->joins++;
    if (!room->running) member->seat = NO_SEAT;
    member->heard = entry->time;
    member->ready = member->left = false;
}

static void apply_room(Room *room, Entry *entry) {
    room->seed = (uint64_t)record_int64(&entry->fields, 0, INT64_MAX);
    room->open = record_int(&entry->fields, 0, 1);
    room->hurried = record_int(&entry->fields, 0, 1);
    room->number = record_int(&entry->fields, 0, INT32_MAX - 1);
    room->cup_races = record_int(&entry->fields, 0, CUP_RACES);
    room->stirred = entry->time;
}

static void apply_points(Room *room, Entry *entry) {
    const int points = record_int(&entry->fields, 0, INT16_MAX);
    Racer racer = {.kind = (RacerKind)record_int(&entry->fields, 0, RACER_KINDS - 1)};
    record_label(&entry->fields, racer.name, sizeof racer.name);
    if (!entry->fields.failed) add_points(room, &racer, points);
}

static void apply_programme(Room *room, Entry *entry) {
    Programme chosen;
    chosen.track = record_int(&entry->fields, OWN_TRACK, TRACK_COUNT - 1);
    chosen.bots = record_int(&entry->fields, 0, RACE_SEATS - 1);
    chosen.strength = record_int(&entry->fields, 0, MIXED_STRENGTHS);
    chosen.reseeds = record_int(&entry->fields, 0, 1);
    if (entry->fields.failed || room->running) return;
    if (chosen.track != room->programme.track) room->cup_races = room->tally_count = 0;
    room->programme = chosen;
    /* Someone is choosing, and should be left to finish. */
    room->hurried = false;
    room->stirred = entry->time;
}

static bool apply_code(Room *room, const Entry *entry, Error *error) {
    text_free(&room->code);
    text_add(&room->code, entry->fields.rest ? entry->fields.rest : "");
    return text_ok(&room->code, error);
}

static bool apply_to_member(Room *room, Member *member, Entry *entry, Error *error) {
    member->heard = MAX(member->heard, entry->time);
    switch (entry->kind) {
    case ENTRY_LEAVE: member->left = true; break;
    case ENTRY_READY:
        member->ready = record_int(&entry->fields, 0, 1) && !room->running;
        member->ready_at = entry->time;
        break;
    case ENTRY_CALL:
        member->phrase = record_int(&entry->fields, 0, PHRASE_COUNT - 1);
        member->called_at = entry->time;
        break;
    case ENTRY_START: return apply_start(room, entry, error);
    case ENTRY_MOVES: return apply_moves(room, member, entry, error);
    case ENTRY_GIVING_UP: apply_giving_up(room, member, entry); break;
    case ENTRY_END: apply_end(room, entry); break;
    default: break;
    }
    return true;
}

bool room_apply(Room *room, char *line, Error *error) {
    Entry entry;
    const size_t length = strlen(line);
    if (!entry_parse(line, &entry)) return true;
    Member *member = member_with(room, room_member(room, entry.ticket));
    if (entry.kind != ENTRY_MOVES && entry.kind != ENTRY_BEAT) {
        room->version++;
        room->chat_bytes += length;
    }
    switch (entry.kind) {
    case ENTRY_ROOM: apply_room(room, &entry); break;
    case ENTRY_POINTS: apply_points(room, &entry); break;
    case ENTRY_JOIN: apply_join(room, &entry); break;
    case ENTRY_PROGRAMME: apply_programme(room, &entry); break;
    case ENTRY_CODE: return apply_code(room, &entry, error);
    default: return !member || apply_to_member(room, member, &entry, error);
    }
    return true;
}

void room_free(Room *room) {
    card_free(&room->card);
    text_free(&room->code);
    *room = (Room){0};
}
