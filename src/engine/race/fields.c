#include "fields.h"

#include <inttypes.h>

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
    const int status = record_choice(fields, "finish", STATUSES, COUNT(STATUSES));
    finish.status = status == RUSHED ? RUSHED : status == FINISHED ? FINISHED : UNFINISHED;
    finish.place = record_int(fields, 1, RACE_SLOTS);
    finish.time = (uint32_t)record_int(fields, 0, INT32_MAX);
    finish.rating_change = record_int(fields, -MAX_RATING_CHANGE, MAX_RATING_CHANGE);
    return finish;
}
