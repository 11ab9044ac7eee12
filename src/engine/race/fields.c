#include "fields.h"

#include <inttypes.h>

enum { HIGHEST_RATING = 1000000 };

const char *const STRENGTH_NAMES[BOT_STRENGTHS] = {"easy", "fair", "sharp"};
static const char *const KINDS[RACER_KINDS] = {"person", "bot", "recorded"};
static const char *const ENDS[] = {"unfinished", "finished", "rushed"};

static const char *take_word(Fields *fields) {
    return fields->rest && !fields->faulty ? next_piece(&fields->rest, ' ') : "";
}

int64_t take_number(Fields *fields, int64_t low, int64_t high) {
    const char *word = take_word(fields);
    uint64_t size;
    Error ignored;
    if (fields->faulty) return low;
    if (parse_u64("", word + (*word == '-'), &size, &ignored) && size <= INT64_MAX) {
        const int64_t number = *word == '-' ? -(int64_t)size : (int64_t)size;
        if (number >= low && number <= high) return number;
    }
    error_set(&fields->error, "expected a number from %" PRId64 " to %" PRId64 ", not '%.20s'", low,
              high, word);
    fields->faulty = true;
    return low;
}

int take_int(Fields *fields, int low, int high) {
    return (int)take_number(fields, low, high);
}

int take_name_of(Fields *fields, const char *what, const char *const *names, size_t count) {
    if (fields->faulty) return 0;
    const int found =
        find_name(what, take_word(fields), names, count, sizeof *names, &fields->error);
    fields->faulty = found < 0;
    return MAX(found, 0);
}

void take_label(Fields *fields, char *label, size_t size) {
    make_printable(print_to(label, size, "%s", fields->rest ? fields->rest : ""));
    fields->rest = NULL;
}

void racer_write(Text *text, const Racer *racer) {
    text_addf(text, " %s %s %" PRId64 " %d %s", KINDS[racer->kind], STRENGTH_NAMES[racer->strength],
              racer->player, racer->rating, racer->name);
}

Racer take_racer(Fields *fields) {
    Racer racer;
    racer.kind = (RacerKind)take_name_of(fields, "racer", KINDS, COUNT(KINDS));
    racer.strength = (Strength)take_name_of(fields, "strength", STRENGTH_NAMES, BOT_STRENGTHS);
    racer.player = take_number(fields, NO_PLAYER, INT64_MAX);
    racer.rating = take_int(fields, -HIGHEST_RATING, HIGHEST_RATING);
    take_label(fields, racer.name, sizeof racer.name);
    return racer;
}

void finish_write(Text *text, Finish finish) {
    text_addf(text, " %s %d %" PRIu32 " %d", ENDS[finish.how], finish.place, finish.time,
              finish.change);
}

Finish take_finish(Fields *fields) {
    enum { MOST_CHANGE = 1000 };
    Finish finish;
    const int how = take_name_of(fields, "finish", ENDS, COUNT(ENDS));
    finish.how = how == RUSHED ? RUSHED : how == FINISHED ? FINISHED : UNFINISHED;
    finish.place = take_int(fields, 1, RACE_SEATS);
    finish.time = (uint32_t)take_int(fields, 0, INT32_MAX);
    finish.change = take_int(fields, -MOST_CHANGE, MOST_CHANGE);
    return finish;
}
