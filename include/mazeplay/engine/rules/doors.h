/* Which doors of a board matter. In a maze with loops the player may be able to walk round one. */
#ifndef MAZEPLAY_ENGINE_RULES_DOORS_H
#define MAZEPLAY_ENGINE_RULES_DOORS_H

#include <mazeplay/engine/rules.h>

/* Each has a bit for the id of a door. */
typedef struct {
    unsigned needed;  /* the board cannot be won unless this door is opened */
    unsigned unknown; /* the search for a win without it gave up */
} DoorNeeds;

/* The board must be one that can be won, and is left at its first turn. */
bool board_find_door_needs(Board *board, const Observer *observer, DoorNeeds *needs, Error *error);

#endif
