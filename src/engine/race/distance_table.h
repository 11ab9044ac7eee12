/* Estimates how many steps a racer has left, for the standings. It accounts for walls, slides,
 * jumps and the best order of the keys and gems, but ignores doors, gates and hunters. So a lookup
 * needs no search, and does not give away the solution of a puzzle. */
#ifndef ENGINE_RACE_DISTANCE_TABLE_H
#define ENGINE_RACE_DISTANCE_TABLE_H

#include <mazeplay/engine/race.h>

/* Measures the board with its walls as they are now. NULL on failure. */
DistanceTable *distance_table_new(const Board *board, const Observer *observer, Error *error);
uint32_t distance_table_steps_left(const DistanceTable *table, const Board *board,
                                   const Position *position);
void distance_table_free(DistanceTable *table);

#endif
