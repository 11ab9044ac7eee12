/* A racer and a result as text. Race records and room logs both contain them. */
#ifndef ENGINE_RACE_FIELDS_H
#define ENGINE_RACE_FIELDS_H

#include <mazeplay/base/record.h>
#include <mazeplay/engine/race/record.h>

/* A racer's name comes last, and takes the rest of the line. */
void racer_write(Text *text, const Racer *racer);
Racer racer_read(RecordReader *fields);
void finish_write(Text *text, Finish finish);
Finish finish_read(RecordReader *fields);

#endif
