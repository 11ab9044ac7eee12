/* Who is on: the roster's entries, summed up by player and by open race. */
#include <mazeplay/modes/club.h>
#include <mazeplay/modes/race.h>

#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    WhoIsOn *who;
    int limit;       /* of `who->people` */
    int64_t skipped; /* a player who is counted but not listed, or 0 */
    int64_t now;
    bool failed;
    Error *error;
    uint32_t seen[2 * ROSTER_SLOTS]; /* a hash set of players; 0 is free */
    struct {
        uint8_t people;
        bool started;
    } rooms[HOSTED_ROOMS + 1];
} Tally;

static bool is_first_sight(Tally *tally, int64_t player) {
    const uint32_t id = (uint32_t)player;
    size_t i = scramble(id) % COUNT(tally->seen);
    while (tally->seen[i] && tally->seen[i] != id) i = (i + 1) % COUNT(tally->seen);
    if (tally->seen[i]) return false;
    tally->seen[i] = id;
    return true;
}

/* Any connection of a person says more than one of their program. */
static int busyness(const RosterEntry *entry) {
    return entry->activity.kind + !entry->program * (ACTIVITY_RACE + 1);
}

/* A setting that is changed on one connection does not reach the others. A challenge would show on
 * all of them, so "off" wins. A viewer follows only one that allows it. */
static void merge_entry(RosterEntry *person, const RosterEntry *entry) {
    const RosterEntry before = *person;
    if (busyness(entry) > busyness(person)) *person = *entry;
    person->arrived_at = MIN(before.arrived_at, entry->arrived_at);
    person->watchable = before.watchable || entry->watchable;
    if (!before.program && !entry->program)
        person->takes_challenges = before.takes_challenges && entry->takes_challenges;
}

static void merge_person(WhoIsOn *who, const RosterEntry *entry) {
    for (int i = 0; i < who->count; i++)
        if (who->people[i].player == entry->player) merge_entry(&who->people[i], entry);
}

/* A full list gives up whoever came first. */
static void add_person(Tally *tally, const RosterEntry *entry) {
    WhoIsOn *who = tally->who;
    if (who->count == tally->limit) {
        RosterEntry *oldest = who->people;
        for (RosterEntry *person = who->people; person < who->people + who->count; person++)
            if (person->arrived_at < oldest->arrived_at) oldest = person;
        if (entry->arrived_at > oldest->arrived_at) *oldest = *entry;
        return;
    }
    RosterEntry *people =
        reserve(who->people, &who->capacity, (size_t)who->count + 1, sizeof *people, tally->error);
    if (people) (who->people = people)[who->count++] = *entry;
    else tally->failed = true;
}

/* A racer's entry is written again as the clock runs, and a lobby lasts only so long. An older
 * entry is of a stopped process, whose race will not go on. */
static bool is_in_race(const RosterEntry *entry, int64_t now) {
    return now - entry->written_at < AWAY_AFTER_MS + !entry->activity.race_started * AUTO_START_MS;
}

static void count_entry(void *context, const RosterEntry *entry) {
    Tally *tally = context;
    WhoIsOn *who = tally->who;
    const size_t room = (size_t)entry->activity.open_race - 1;
    who->connections++;
    if (room < COUNT(tally->rooms) && is_in_race(entry, tally->now)) {
        tally->rooms[room].people = (uint8_t)MIN(tally->rooms[room].people + 1, UINT8_MAX);
        tally->rooms[room].started |= entry->activity.race_started != 0;
    }
    if (!entry->player) who->guests++;
    else if (!is_first_sight(tally, entry->player)) merge_person(who, entry);
    else {
        who->players++;
        if (entry->player != tally->skipped) add_person(tally, entry);
    }
}

static void list_races(const Tally *tally, bool started) {
    WhoIsOn *who = tally->who;
    for (int i = 0; i < (int)COUNT(tally->rooms) && who->race_count < LISTED_RACES; i++) {
        const int people = tally->rooms[i].people;
        if (people && people < RACE_SLOTS && tally->rooms[i].started == started)
            who->races[who->race_count++] = (OpenRace){i, people, started};
    }
}

static int by_name(const void *a, const void *b) {
    return strcasecmp(((const RosterEntry *)a)->name, ((const RosterEntry *)b)->name);
}

static int newest_first(const void *a, const void *b) {
    const RosterEntry *first = a, *second = b;
    return first->arrived_at == second->arrived_at  ? by_name(a, b)
           : first->arrived_at > second->arrived_at ? -1
                                                    : 1;
}

bool who_read(const Roster *roster, WhoScope scope, WhoIsOn *who, Error *error) {
    const bool newest = scope == WHO_NEWEST;
    Tally tally = {.who = who,
                   .limit = newest ? NEWEST_PEOPLE : ROSTER_SLOTS,
                   .skipped = newest ? roster->own.player : 0,
                   .now = monotonic_ms(),
                   .error = error};
    *who = (WhoIsOn){.people = who->people, .capacity = who->capacity};
    roster_read(roster, scope == WHO_EXACT, count_entry, &tally);
    list_races(&tally, false);
    list_races(&tally, true);
    if (who->count)
        qsort(who->people, (size_t)who->count, sizeof *who->people,
              newest ? newest_first : by_name);
    for (int i = 0; i < who->count; i++) {
        make_printable(who->people[i].name);
        make_printable(who->people[i].activity.text);
    }
    return !tally.failed;
}

void who_free(WhoIsOn *who) {
    free(who->people);
    *who = (WhoIsOn){0};
}

int who_page_start(const WhoIsOn *who, const char *name) {
    int first = 0;
    while (first < who->count - 1 && strcasecmp(who->people[first].name, name) < 0) first++;
    return first;
}

static void collect_entry(void *context, const RosterEntry *entry) {
    RosterEntry *person = context;
    if (entry->player != person->player) return;
    if (person->id) merge_entry(person, entry);
    else *person = *entry;
}

bool who_find(const Roster *roster, int64_t player, RosterEntry *person) {
    *person = (RosterEntry){.player = player};
    roster_read(roster, false, collect_entry, person);
    return person->id;
}

StartRequest open_race_request(const PlayerContext *player, int number) {
    StartRequest start = {.kind = START_RACE, .race = race_request_default(player)};
    start.race.open_race = number + 1;
    return start;
}

Sentence person_text(const RosterEntry *person) {
    Sentence sentence;
    PRINT(sentence.text, "%s%s", person->activity.text, person->program ? " (program)" : "");
    return sentence;
}

Label open_race_text(const OpenRace *race) {
    Label label;
    PRINT(label.text, "%d %s", race->people, race->started ? "racing" : "waiting");
    return label;
}

Label who_count_text(const WhoIsOn *who) {
    Label label;
    PRINT(label.text, "%d playing now", who->players + who->guests);
    return label;
}

Sentence who_summary(const WhoIsOn *who) {
    Sentence sentence;
    PRINT(sentence.text, "%s", who->connections ? who_count_text(who).text : "Nobody is on");
    if (who->guests)
        PRINT_MORE(sentence.text, ", with %d guest%s", who->guests, plural((uint64_t)who->guests));
    PRINT_MORE(sentence.text, ".");
    return sentence;
}

void who_describe(const WhoIsOn *who, Text *text) {
    text_addf(text, "%s\n", who_summary(who).text);
    for (int i = 0; i < who->count; i++)
        text_addf(text, "%s: %s%s\n", who->people[i].name, person_text(&who->people[i]).text,
                  who->people[i].watchable ? WATCHABLE_WORDS : "");
    for (int i = 0; i < who->race_count; i++)
        text_addf(text, "Open race: %s\n", open_race_text(&who->races[i]).text);
}
