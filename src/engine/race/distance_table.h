/* How far a racer still has to go. It knows the walls, the slides and jumps, and the best order of
 * the things to take, but no door, gate or hunter. So it costs no search, and gives no puzzle away.
 */
#ifndef ENGINE_RACE_DISTANCE_TABLE_H
#define ENGINE_RACE_DISTANCE_TABLE_H

#include <mazeplay/engine/race.h>

/* By the walls as they are now. NULL on failure. */
DistanceTable *distance_table_new(const Board *board, const Observer *observer, Error *error);
uint32_t distance_table_steps_left(const DistanceTable *gauge, const Board *board,
                                   const Position *position);
void distance_table_free(DistanceTable *gauge);

#endif
