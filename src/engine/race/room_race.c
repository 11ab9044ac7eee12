/* Applies the log entries that start, advance and end a room's race, and counts cup points. */
#include "entry.h"

#include <ctype.h>
#include <string.h>

int cup_points(Finish finish) {
    static const int points[] = {10, 7, 5, 4, 3, 2, 1};
    return finish.status == UNFINISHED ? 0 : points[MIN(finish.place, (int)COUNT(points)) - 1];
}

/* The index of the racer's cup score, or `cup_score_count` if there is none. */
static int find_cup_score(const RaceRoom *room, const Racer *racer) {
    int i = 0;
    while (i < room->cup_score_count && (room->cup_scores[i].kind != racer->kind ||
                                         strcmp(room->cup_scores[i].name, racer->name) != 0))
        i++;
    return i;
}

int room_points(const RaceRoom *room, const Racer *racer) {
    const int i = find_cup_score(room, racer);
    return i < room->cup_score_count ? room->cup_scores[i].points : 0;
}

void add_points(RaceRoom *room, const Racer *racer, int points) {
    const int i = find_cup_score(room, racer);
    if (i == COUNT(room->cup_scores)) return;
    CupScore *score = &room->cup_scores[i];
    if (i == room->cup_score_count) {
        *score = (CupScore){.kind = racer->kind};
        PRINT(score->name, "%s", racer->name);
        room->cup_score_count++;
    }
    score->points = MIN(score->points + points, INT16_MAX);
}

bool apply_start(RaceRoom *room, LogEntry *entry, Error *error) {
    RecordReader *fields = &entry->fields;
    uint32_t connections[RACE_SLOTS] = {0};
    const int number = record_int(fields, 1, INT32_MAX - 1);
    for (int slot = 0; slot < RACE_SLOTS && isdigit((unsigned char)*fields->rest); slot++)
        connections[slot] = (uint32_t)record_int64(fields, 0, UINT32_MAX);
    if (fields->failed || !*fields->rest || room->running || number != room->race_number + 1)
        return true;
    for (char *c = fields->rest; (c = strchr(c, RECORD_LINE_END));) *c = '\n';
    /* Parse into a new record first. If that fails, the members' slots still refer to the old
     * one. */
    RaceRecord record;
    if (!race_record_parse(fields->rest, &record, error)) {
        race_record_free(&record);
        return false;
    }
    race_record_free(&room->record);
    room->record = record;
    for (RoomMember *member = room->members; member < room->members + room->member_count;
         member++) {
        member->joins = 0;
        member->slot = NO_SLOT;
        for (int slot = 0; slot < room->record.count; slot++)
            if (connections[slot] == member->connection) member->slot = slot;
        if (member->slot == NO_SLOT) continue;
        room->record.entrants[member->slot].was_not_ready = room->auto_start && !member->ready;
        member->ready = false;
    }
    if (room->cup_races == CUP_RACES) room->cup_races = room->cup_score_count = 0;
    room->race_number = number;
    room->running = true;
    room->auto_start = false;
    room->start_time = entry->time + COUNTDOWN_MS;
    room->latest_move = 0;
    room->control_bytes = 0;
    return true;
}

static bool is_about_this_race(const RaceRoom *room, LogEntry *entry) {
    return record_int(&entry->fields, 0, INT32_MAX) == room->race_number && room->running;
}

static Entrant *entrant_of(RaceRoom *room, const RoomMember *member, LogEntry *entry) {
    if (!is_about_this_race(room, entry) || member->slot == NO_SLOT) return NULL;
    Entrant *entrant = &room->record.entrants[member->slot];
    return entrant->gave_up ? NULL : entrant;
}

bool apply_moves(RaceRoom *room, const RoomMember *member, LogEntry *entry, Error *error) {
    Entrant *entrant = entrant_of(room, member, entry);
    if (!entrant) return true;
    Journal moves = {0}, *run = &entrant->run;
    bool ok = journal_parse(entry->fields.rest, &moves, error);
    for (size_t i = 0; ok && i < moves.count && run->count < MAX_RACE_ACTIONS; i++) {
        Action action = moves.actions[i];
        action.time = MIN(MAX(action.time, run->count ? run->actions[run->count - 1].time : 0),
                          (uint32_t)INT32_MAX / 2);
        ok = journal_add(run, action, error);
        /* Times increase in log order, so a finish that is logged later never takes a place that
         * has already been shown. */
        entrant->last_move_time = room->latest_move =
            MAX(action.time, room->latest_move + (i == 0));
    }
    journal_free(&moves);
    return ok;
}

void apply_give_up(RaceRoom *room, const RoomMember *member, LogEntry *entry) {
    Entrant *entrant = entrant_of(room, member, entry);
    if (entrant) entrant->gave_up = true;
}

void apply_end(RaceRoom *room, LogEntry *entry) {
    RaceRecord *record = &room->record;
    size_t counted[RACE_SLOTS] = {0};
    Finish finishes[RACE_SLOTS] = {0};
    if (!is_about_this_race(room, entry)) return;
    for (int slot = 0; slot < record->count; slot++) {
        counted[slot] =
            (size_t)record_int(&entry->fields, 0, (int)record->entrants[slot].run.count);
        finishes[slot] = finish_read(&entry->fields);
    }
    if (entry->fields.failed) return;
    const bool cup = room->settings.track == CUP_TRACKS;
    for (int slot = 0; slot < record->count; slot++) {
        Entrant *entrant = &record->entrants[slot];
        entrant->run.count = counted[slot];
        entrant->finish = finishes[slot];
        if (cup) add_points(room, &entrant->racer, cup_points(entrant->finish));
    }
    for (RoomMember *member = room->members; member < room->members + room->member_count;
         member++) {
        if (member->slot != NO_SLOT) member->racer.rating += finishes[member->slot].rating_change;
        /* The wait for the racers to get ready begins only now. */
        member->ready_at = entry->time;
    }
    room->end_time = entry->time;
    room->cup_races = MIN(room->cup_races + cup, CUP_RACES);
    room->running = false;
}
