/* The ways from where the player stands, from what the player knows and no more. Without fog that
 * is where they have been, and each corridor that leads off it. */
#ifndef MAZEPLAY_ENGINE_GAME_SURROUNDINGS_H
#define MAZEPLAY_ENGINE_GAME_SURROUNDINGS_H

#include <mazeplay/engine/game.h>

typedef enum {
    ENDS_AT_JUNCTION,
    ENDS_AT_DEAD_END,
    ENDS_AT_EMPTY_BRANCHES, /* at a junction of dead ends, all of which have been seen */
    ENDS_AT_CHALK,
    ENDS_UNSEEN,
    ENDS_AT_PIECE, /* one that is there now, or a barrier that has opened and not been passed */
    ENDS_AT_GOAL,
    ENDS_AT_STAIRS,
    ENDS_AT_FLAG,
    ENDS_IN_LOOP,
} CorridorEnd;

/* A corridor, as far as the first thing that is worth telling. */
typedef struct {
    CorridorEnd end;
    uint32_t steps; /* with ENDS_UNSEEN, to the last cell that is known */
    const Piece *piece;
    Cell landing; /* where ice or a portal takes the player; NO_CELL if not, or if that is unseen */
} Corridor;

typedef struct {
    bool open;
    bool tried;
    bool promising; /* it is the shortest known way to something that is still to be tried */
    Corridor corridor;
} ExitInfo;

/* Where to go on: the nearest way to a prize, an opened barrier or the open exit, or else the
 * nearest that has not been tried. */
typedef struct {
    Cell from; /* a visited cell, where that way begins; NO_CELL if there is none */
    uint32_t steps;
    Direction first; /* towards `from`, or if the player stands there, the way itself */
    Corridor corridor;
} NextTarget;

typedef struct {
    ExitInfo exits[DIRECTIONS];
    NextTarget target;
} Surroundings;

bool game_surroundings(const Game *game, Surroundings *survey, Error *error);

/* A hunter can be heard from so many steps away, also through fog and doors. */
enum { HEARING_RANGE = 5 };
typedef struct {
    int steps;           /* 0 if none is heard */
    Direction direction; /* the first of them */
} HunterSound;
HunterSound game_hear_hunter(const Game *game);

#endif
