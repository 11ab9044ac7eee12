/* What the entries of a log make of a room's race, and of its cup. */
#include "entry.h"

#include <string.h>

int cup_points(Finish finish) {
    static const int points[RACE_SEATS] = {10, 7, 5, 4, 3, 2, 1, 1};
    return finish.how == UNFINISHED ? 0 : points[finish.place - 1];
}

static int tally_of(const Room *room, const Racer *racer) {
    int i = 0;
    while (i < room->tally_count && (room->tallies[i].kind != racer->kind ||
                                     strcmp(room->tallies[i].name, racer->name) != 0))
        i++;
    return i;
}

int room_points(const Room *room, const Racer *racer) {
    const int i = tally_of(room, racer);
    return i < room->tally_count ? room->tallies[i].points : 0;
}

void add_points(Room *room, const Racer *racer, int points) {
    const int i = tally_of(room, racer);
    if (i == COUNT(room->tallies)) return;
    Tally *tally = &room->tallies[i];
    if (i == room->tally_count) {
        *tally = (Tally){.kind = racer->kind};
        PRINT(tally->name, "%s", racer->name);
        room->tally_count++;
    }
    tally->points = MIN(tally->points + points, INT16_MAX);
}

bool apply_start(Room *room, Entry *entry, Error *error) {
    RecordReader *fields = &entry->fields;
    uint32_t tickets[RACE_SEATS];
    const int number = record_int(fields, 1, INT32_MAX - 1);
    for (int seat = 0; seat < RACE_SEATS; seat++)
        tickets[seat] = (uint32_t)record_int64(fields, 0, UINT32_MAX);
    if (fields->failed || !fields->rest || room->running || number != room->number + 1) return true;
    for (char *c = fields->rest; (c = strchr(c, CARD_LINE_END));) *c = '\n';
    /* Until the new card is known to be whole, the members' seats are in the old one. */
    Card card;
    if (!card_parse(fields->rest, &card, error)) {
        card_free(&card);
        return false;
    }
    card_free(&room->card);
    room->card = card;
    for (Member *member = room->members; member < room->members + room->member_count; member++) {
        member->ready = false;
        member->joins = 0;
        member->seat = NO_SEAT;
        for (int seat = 0; seat < room->card.count; seat++)
            if (tickets[seat] == member->ticket) member->seat = seat;
    }
    if (room->cup_races == CUP_RACES) room->cup_races = room->tally_count = 0;
    room->number = number;
    room->running = true;
    room->hurried = false;
    room->go = entry->time + COUNTDOWN_MS;
    room->latest_move = 0;
    room->chat_bytes = 0;
    return true;
}

static bool is_about_this_race(const Room *room, Entry *entry) {
    return record_int(&entry->fields, 0, INT32_MAX) == room->number && room->running;
}

static Entrant *entrant_of(Room *room, const Member *member, Entry *entry) {
    return is_about_this_race(room, entry) && member->seat != NO_SEAT &&
                   !room->card.entrants[member->seat].gave_up
               ? &room->card.entrants[member->seat]
               : NULL;
}

bool apply_moves(Room *room, const Member *member, Entry *entry, Error *error) {
    Entrant *entrant = entrant_of(room, member, entry);
    if (!entrant || !entry->fields.rest) return true;
    Journal moves = {0}, *run = &entrant->run;
    bool ok = journal_parse(entry->fields.rest, &moves, error);
    for (size_t i = 0; ok && i < moves.count && run->count < RACE_ACTIONS; i++) {
        Action action = moves.actions[i];
        action.time = MIN(MAX(action.time, run->count ? run->actions[run->count - 1].time : 0),
                          (uint32_t)INT32_MAX / 2);
        ok = journal_add(run, action, error);
        /* So a place that has been shown is never taken by a finish that comes in later. */
        entrant->logged = room->latest_move = MAX(action.time, room->latest_move + (i == 0));
    }
    journal_free(&moves);
    return ok;
}

void apply_giving_up(Room *room, const Member *member, Entry *entry) {
    Entrant *entrant = entrant_of(room, member, entry);
    if (entrant) entrant->gave_up = true;
}

void apply_end(Room *room, Entry *entry) {
    Card *card = &room->card;
    size_t counted[RACE_SEATS] = {0};
    Finish finishes[RACE_SEATS] = {0};
    if (!is_about_this_race(room, entry)) return;
    for (int seat = 0; seat < card->count; seat++) {
        counted[seat] = (size_t)record_int(&entry->fields, 0, (int)card->entrants[seat].run.count);
        finishes[seat] = take_finish(&entry->fields);
    }
    if (entry->fields.failed) return;
    const bool cup = room->programme.track == CUP_TRACKS;
    for (int seat = 0; seat < card->count; seat++) {
        Entrant *entrant = &card->entrants[seat];
        entrant->run.count = counted[seat];
        entrant->finish = finishes[seat];
        if (cup) add_points(room, &entrant->racer, cup_points(entrant->finish));
    }
    for (Member *member = room->members; member < room->members + room->member_count; member++)
        if (member->seat != NO_SEAT) member->racer.rating += finishes[member->seat].change;
    room->cup_races = MIN(room->cup_races + cup, CUP_RACES);
    room->running = false;
}
