/* The words of a line of a card or of a room's log. */
#ifndef ENGINE_RACE_FIELDS_H
#define ENGINE_RACE_FIELDS_H

#include <mazeplay/base/record.h>
#include <mazeplay/engine/race/record.h>

/* The name comes last, and takes the rest of the line. */
void racer_write(Text *text, const Racer *racer);
Racer take_racer(RecordReader *fields);
void finish_write(Text *text, Finish finish);
Finish take_finish(RecordReader *fields);

#endif
