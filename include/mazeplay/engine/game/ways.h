/* The ways from where the player stands, from what the player knows and no more. Without fog that
 * is where they have been, and each corridor that leads off it. */
#ifndef MAZEPLAY_ENGINE_GAME_WAYS_H
#define MAZEPLAY_ENGINE_GAME_WAYS_H

#include <mazeplay/engine/game.h>

typedef enum {
    ENDS_AT_JUNCTION,
    ENDS_DEAD,
    ENDS_BARREN, /* at a junction of dead ends, all of which have been seen */
    ENDS_AT_CHALK,
    ENDS_UNSEEN,
    ENDS_AT_PIECE, /* one that is there now, or a barrier that has opened and not been passed */
    ENDS_AT_GOAL,
    ENDS_AT_STAIRS,
    ENDS_AT_FLAG,
    ENDS_WHERE_IT_BEGAN,
} StretchEnd;

/* A corridor, as far as the first thing that is worth telling. */
typedef struct {
    StretchEnd end;
    uint32_t steps; /* with ENDS_UNSEEN, to the last cell that is known */
    const Piece *piece;
    Cell landing; /* where ice or a portal takes the player; NO_CELL if not, or if that is unseen */
} Stretch;

typedef struct {
    bool open;
    bool tried;
    bool promising; /* it is the shortest known way to something that is still to be tried */
    Stretch stretch;
} Way;

/* Where to go on: the nearest way to a prize, an opened barrier or the open exit, or else the
 * nearest that has not been tried. */
typedef struct {
    Cell from; /* a visited cell, where that way begins; NO_CELL if there is none */
    uint32_t steps;
    Direction first; /* towards `from`, or if the player stands there, the way itself */
    Stretch stretch;
} Lead;

typedef struct {
    Way ways[DIRECTIONS];
    Lead lead;
} Survey;

bool game_survey(const Game *game, Survey *survey, Error *error);

/* A hunter can be heard from so many steps away, also through fog and doors. */
enum { EARSHOT = 5 };
typedef struct {
    int steps;     /* 0 if none is heard */
    Direction way; /* the first of them */
} Sound;
Sound game_listen(const Game *game);

#endif
