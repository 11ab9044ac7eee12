/* The words of a line of a card or of a room's log. */
#ifndef RACE_FIELDS_H
#define RACE_FIELDS_H

#include <mazeplay/engine/race/card.h>

/* After the first fault all else reads as the least that it may be. */
typedef struct {
    char *rest;
    bool faulty;
    Error error;
} Fields;

int64_t take_number(Fields *fields, int64_t low, int64_t high);
int take_int(Fields *fields, int low, int high);
int take_name_of(Fields *fields, const char *what, const char *const *names, size_t count);
/* All that is left, made fit for the screen. */
void take_label(Fields *fields, char *label, size_t size);

/* The name comes last, and takes the rest of the line. */
void racer_write(Text *text, const Racer *racer);
Racer take_racer(Fields *fields);
void finish_write(Text *text, Finish finish);
Finish take_finish(Fields *fields);

#endif
