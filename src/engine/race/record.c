/* Writes and parses the text of a race record, and of its racers and results. */
#include "entry.h"

#include <inttypes.h>
#include <string.h>

static const char HEADING[] = "mazeplay race 1";

enum { MAX_RATING = 1000000, PROGRAM = RACER_KINDS };

const char *const STRENGTH_NAMES[BOT_STRENGTHS] = {"easy", "fair", "sharp"};
static const char *const KINDS[] = {"person", "bot", "recorded", [PROGRAM] = "program"};
static const char *const STATUSES[] = {"unfinished", "finished", "rushed"};

void racer_write(Text *text, const Racer *racer) {
    text_addf(text, " %s %s %" PRId64 " %d %s", KINDS[racer->program ? PROGRAM : racer->kind],
              STRENGTH_NAMES[racer->strength], racer->player, racer->rating, racer->name);
}

Racer racer_read(RecordReader *fields) {
    Racer racer;
    const int kind = record_choice(fields, "racer", KINDS, COUNT(KINDS));
    racer.program = kind == PROGRAM;
    racer.kind = racer.program ? RACER_PERSON : (RacerKind)kind;
    racer.strength = (BotStrength)record_choice(fields, "strength", STRENGTH_NAMES, BOT_STRENGTHS);
    racer.player = record_int64(fields, NO_PLAYER, INT64_MAX);
    racer.rating = record_int(fields, -MAX_RATING, MAX_RATING);
    record_label(fields, racer.name, sizeof racer.name);
    return racer;
}

void finish_write(Text *text, Finish finish) {
    text_addf(text, " %s %d %" PRIu32 " %d", STATUSES[finish.status], finish.place, finish.time,
              finish.rating_change);
}

Finish finish_read(RecordReader *fields) {
    enum { MAX_RATING_CHANGE = 1000 };
    Finish finish;
    finish.status = (unsigned)record_choice(fields, "finish", STATUSES, COUNT(STATUSES));
    finish.place = record_int(fields, 1, RACE_SLOTS);
    finish.time = (uint32_t)record_int(fields, 0, INT32_MAX);
    finish.rating_change = record_int(fields, -MAX_RATING_CHANGE, MAX_RATING_CHANGE);
    return finish;
}

void race_record_write(Text *text, const RaceRecord *record) {
    text_addf(text, "%s\nrace %" PRId64 " %s %s %s", HEADING, record->id,
              record->bots_are_rated ? "open" : "private", SCENERY_NAMES[record->scenery],
              record->title);
    for (const Entrant *entrant = record->entrants; entrant < record->entrants + record->count;
         entrant++) {
        text_add(text, "\nracer");
        racer_write(text, &entrant->racer);
        text_add(text, "\nmoves");
        journal_write(text, entrant->run.actions, entrant->run.count, 0);
        if (!entrant->finish.place) continue;
        text_add(text, "\nfinish");
        finish_write(text, entrant->finish);
    }
    text_addf(text, "\nboard\n%s", text_string(&record->board));
}

static void read_race_line(RecordReader *fields, RaceRecord *record) {
    static const char *const kinds[] = {"private", "open"};
    record->id = record_int64(fields, 0, INT64_MAX);
    record->bots_are_rated = record_choice(fields, "race", kinds, COUNT(kinds));
    record->scenery = (Scenery)record_choice(fields, "scenery", SCENERY_NAMES, SCENERY_COUNT);
    record_label(fields, record->title, sizeof record->title);
}

static bool parse_line(char *line, RaceRecord *record, Error *error) {
    enum { RACE, RACER, MOVES, FINISH };
    static const char *const words[] = {"race", "racer", "moves", "finish"};
    RecordReader fields = {0};
    fields.rest = line;
    const int word = record_choice(&fields, "word", words, COUNT(words));
    if (word == RACER && record->count == RACE_SLOTS)
        return fail(error, "a race has at most %d racers", RACE_SLOTS);
    if (word > RACER && !record->count) return fail(error, "no racer comes before this");
    Entrant *last = &record->entrants[MAX(record->count - 1, 0)];
    switch (word) {
    case RACE: read_race_line(&fields, record); break;
    case RACER: record->entrants[record->count++].racer = racer_read(&fields); break;
    case FINISH: last->finish = finish_read(&fields); break;
    default:
        return journal_parse(fields.rest, &last->run, error) &&
               (last->run.count <= MAX_RACE_ACTIONS || fail(error, "the run is too long"));
    }
    return record_ok(&fields, error);
}

bool race_record_parse(char *text, RaceRecord *record, Error *error) {
    *record = (RaceRecord){0};
    if (strcmp(split_field(&text, '\n'), HEADING) != 0)
        return fail(error, "the race is damaged, or from a newer mazeplay");
    for (int number = 2; text; number++) {
        char *line = split_field(&text, '\n');
        if (text && record->count && strcmp(line, "board") == 0) {
            text_add(&record->board, text);
            return text_ok(&record->board, error);
        }
        if (!parse_line(line, record, error)) return fail_at(error, "line %d of the race", number);
    }
    return fail(error, "the race has no board");
}

void race_record_free(RaceRecord *record) {
    for (int i = 0; i < record->count; i++) journal_free(&record->entrants[i].run);
    text_free(&record->board);
    *record = (RaceRecord){0};
}

int64_t race_record_board_hash(const RaceRecord *record) {
    return (int64_t)(scramble_text(text_string(&record->board)) >> 1);
}
