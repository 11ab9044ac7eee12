/* How far a racer still has to go. It knows the walls, the slides and jumps, and the best order of
 * the things to take, but no door, gate or hunter. So it costs no search, and gives no puzzle away.
 */
#ifndef RACE_GAUGE_H
#define RACE_GAUGE_H

#include <mazeplay/engine/race.h>

/* By the walls as they are now. NULL on failure. */
Gauge *gauge_new(const Board *board, const Observer *observer, Error *error);
uint32_t gauge_read(const Gauge *gauge, const Board *board, const Position *position);
void gauge_free(Gauge *gauge);

#endif
