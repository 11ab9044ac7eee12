/* What lies in each direction from the player, for the front ends that describe a game in words.
 *
 * Words tell only what the player knows. This looks along each corridor that leads off the visited
 * cells, and no further, so "new" and the `back` command never solve the maze. */
#ifndef MAZEPLAY_ENGINE_GAME_SURROUNDINGS_H
#define MAZEPLAY_ENGINE_GAME_SURROUNDINGS_H

#include <mazeplay/engine/game.h>

typedef enum {
    ENDS_AT_JUNCTION,
    ENDS_AT_DEAD_END,
    ENDS_AT_EMPTY_BRANCHES, /* at a junction of dead ends that are all known to be empty */
    ENDS_AT_CHALK,
    ENDS_UNSEEN,
    ENDS_AT_PIECE, /* a piece that is there now, or an opened barrier not yet passed */
    ENDS_AT_GOAL,
    ENDS_AT_STAIRS,
    ENDS_AT_FLAG,
    ENDS_IN_LOOP,
} CorridorEnd;

/* A corridor, up to the first thing in it that is worth describing. */
typedef struct {
    CorridorEnd end;
    uint32_t steps; /* with ENDS_UNSEEN, to the last cell that is known */
    const Piece *piece;
    Cell landing; /* where ice or a portal takes the player; NO_CELL if not, or if that is unseen */
} Corridor;

typedef struct {
    bool open;
    bool tried;     /* the player has been where it leads */
    bool promising; /* it starts the shortest known way to something still unexplored */
    Corridor corridor;
} ExitInfo;

/* Where to go next: the nearest corridor that leads to an item, an opened barrier or the open exit,
 * or else the nearest unexplored one. */
typedef struct {
    Cell from;       /* the visited cell where that corridor begins; NO_CELL if there is none */
    uint32_t steps;  /* to `from` */
    Direction first; /* towards `from`, or into the corridor if the player is there */
    Corridor corridor;
} NextTarget;

typedef struct {
    ExitInfo exits[DIRECTIONS];
    NextTarget target;
} Surroundings;

bool game_surroundings(const Game *game, Surroundings *surroundings, Error *error);

/* A hunter can be heard from this many steps away, also through fog and doors. */
enum { HEARING_RANGE = 5 };
typedef struct {
    int steps;           /* 0 if none is heard */
    Direction direction; /* the first step towards the hunter */
} HunterSound;
HunterSound game_hear_hunter(const Game *game);

#endif
