/* The tokenizer for the records that mazeplay stores and sends to itself: replays, races, room
 * logs, descents and spool files. A record is a line of words with spaces or tabs between them.
 *
 * The first error sticks. After it every word is empty and every number is its lowest allowed
 * value, so a parser can read all its fields and check once, with record_ok or record_end. */
#ifndef MAZEPLAY_BASE_RECORD_H
#define MAZEPLAY_BASE_RECORD_H

#include <mazeplay/base.h>

/* Start one as {.rest = line}. The line is cut into words in place. */
typedef struct {
    char *rest;
    bool failed;
    Error error;
} RecordReader;

/* Empty at the end of the line. */
const char *record_word(RecordReader *reader);
int64_t record_int64(RecordReader *reader, int64_t low, int64_t high);
int record_int(RecordReader *reader, int low, int high);
uint64_t record_u64(RecordReader *reader);
/* The index of the next word among `names`. `what` names the field in the error. */
int record_choice(RecordReader *reader, const char *what, const char *const *names, size_t count);
/* All that is left of the line, without the spaces around it. */
const char *record_rest(RecordReader *reader);
/* The same, cut to `size` and made printable. */
void record_label(RecordReader *reader, char *label, size_t size);

/* False, with the first error, if a field could not be read. */
bool record_ok(const RecordReader *reader, Error *error);
/* The same, and also false if a word is left over. */
bool record_end(RecordReader *reader, Error *error);

#endif
