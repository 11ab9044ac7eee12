/* Applies log entries to a room and its members. */
#include "entry.h"

#include <string.h>

const char *const PHRASES[PHRASE_COUNT] = {"Hello!", "Good luck!", "Catch me!",
                                           "Oh no!", "Well done!", "One more?"};

static RoomMember *mutable_member(RaceRoom *room, const RoomMember *found) {
    return found ? &room->members[found - room->members] : NULL;
}

static void remove_absent(RaceRoom *room, int64_t now) {
    int kept = 0;
    for (const RoomMember *member = room->members; member < room->members + room->member_count;
         member++)
        if (member_keeps_place(room, member, now)) room->members[kept++] = *member;
    room->member_count = kept;
}

static void name_guest(const RaceRoom *room, Racer *guest) {
    for (int number = 1; !*guest->name; number++) {
        PRINT(guest->name, GUEST_PREFIX "%d", number);
        for (int i = 0; i < room->member_count; i++)
            if (strcmp(room->members[i].racer.name, guest->name) == 0) *guest->name = '\0';
        /* Cup points are kept by name, and remain after a guest has left. */
        if (room_points(room, guest) > 0) *guest->name = '\0';
    }
}

static void set_ready(const RaceRoom *room, RoomMember *member, bool ready, int64_t time) {
    member->ready = ready && !(room->running && member->slot != NO_SLOT);
    member->ready_at = time;
}

static void apply_join(RaceRoom *room, LogEntry *entry) {
    const int expected_people = record_int(&entry->fields, 0, RACE_SLOTS);
    Racer racer = racer_read(&entry->fields);
    if (entry->fields.failed || racer.kind != RACER_PERSON) return;
    const RoomMember *known = room_member(room, entry->connection);
    RoomMember *member = mutable_member(room, known ? known : room_player(room, racer.player));
    if (!member) {
        remove_absent(room, entry->time);
        if (room_is_full(room, entry->time)) return;
        name_guest(room, &racer);
        member = &room->members[room->member_count++];
        *member = (RoomMember){.racer = racer, .slot = NO_SLOT, .phrase_at = INT64_MIN / 2};
    }
    member->connection = entry->connection;
    member->expected_people = expected_people;
    member->joins++;
    if (!room->running) member->slot = NO_SLOT;
    member->last_seen = entry->time;
    member->left = false;
    set_ready(room, member, room->running, entry->time);
}

static void apply_room(RaceRoom *room, LogEntry *entry) {
    room->seed = (uint64_t)record_int64(&entry->fields, 0, INT64_MAX);
    room->is_public = record_int(&entry->fields, 0, 1);
    room->auto_start = record_int(&entry->fields, 0, 1);
    room->race_number = record_int(&entry->fields, 0, INT32_MAX - 1);
    room->cup_races = record_int(&entry->fields, 0, CUP_RACES);
    room->changed_at = entry->time;
}

static void apply_points(RaceRoom *room, LogEntry *entry) {
    const int points = record_int(&entry->fields, 0, INT16_MAX);
    Racer racer = {.kind = (RacerKind)record_int(&entry->fields, 0, RACER_KINDS - 1)};
    record_label(&entry->fields, racer.name, sizeof racer.name);
    if (!entry->fields.failed) add_points(room, &racer, points);
}

static void apply_settings(RaceRoom *room, LogEntry *entry) {
    RaceSettings chosen;
    chosen.track = record_int(&entry->fields, CUSTOM_TRACK, TRACK_COUNT - 1);
    chosen.bots = record_int(&entry->fields, 0, RACE_SLOTS - 1);
    chosen.strength = record_int(&entry->fields, 0, MIXED_STRENGTHS);
    chosen.reseeds = record_int(&entry->fields, 0, 1);
    if (entry->fields.failed || room->running) return;
    if (chosen.track != room->settings.track) room->cup_races = room->cup_score_count = 0;
    room->settings = chosen;
    room->changed_at = entry->time;
}

static bool apply_code(RaceRoom *room, LogEntry *entry, Error *error) {
    text_free(&room->code);
    text_add(&room->code, record_rest(&entry->fields));
    return text_ok(&room->code, error);
}

static bool apply_to_member(RaceRoom *room, RoomMember *member, LogEntry *entry, Error *error) {
    member->last_seen = MAX(member->last_seen, entry->time);
    switch (entry->kind) {
    case ENTRY_LEAVE: member->left = true; break;
    case ENTRY_READY: set_ready(room, member, record_int(&entry->fields, 0, 1), entry->time); break;
    case ENTRY_PHRASE:
        member->phrase = record_int(&entry->fields, 0, PHRASE_COUNT - 1);
        member->phrase_at = entry->time;
        break;
    case ENTRY_START: return apply_start(room, entry, error);
    case ENTRY_MOVES: return apply_moves(room, member, entry, error);
    case ENTRY_GIVE_UP: apply_give_up(room, member, entry); break;
    case ENTRY_END: apply_end(room, entry); break;
    default: break;
    }
    return true;
}

bool room_apply(RaceRoom *room, char *line, Error *error) {
    LogEntry entry;
    const size_t length = strlen(line);
    if (!entry_parse(line, &entry)) return true;
    RoomMember *member = mutable_member(room, room_member(room, entry.connection));
    room->lobby_bytes = room->running ? 0 : room->lobby_bytes + length;
    if (entry.kind != ENTRY_MOVES && entry.kind != ENTRY_HEARTBEAT) {
        room->version++;
        room->control_bytes += length;
    }
    switch (entry.kind) {
    case ENTRY_ROOM: apply_room(room, &entry); break;
    case ENTRY_POINTS: apply_points(room, &entry); break;
    case ENTRY_JOIN: apply_join(room, &entry); break;
    case ENTRY_SETTINGS: apply_settings(room, &entry); break;
    case ENTRY_CODE: return apply_code(room, &entry, error);
    default: return !member || apply_to_member(room, member, &entry, error);
    }
    return true;
}

void room_free(RaceRoom *room) {
    race_record_free(&room->record);
    text_free(&room->code);
    *room = (RaceRoom){0};
}
