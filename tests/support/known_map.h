/* What a player can tell of a depth, and the ways through it as far as that goes. A bot that plans
 * on a chart cannot look behind the screen. */
#ifndef TESTS_KNOWN_MAP_H
#define TESTS_KNOWN_MAP_H

#include "check.h"

#include <mazeplay/engine/descent.h>

enum { KNOWN_MAP_CELLS = 1024, FAR = 100000 };

typedef struct {
    const Maze *maze; /* only for the size, the outer wall and the goal, which always show */
    uint8_t cells[KNOWN_MAP_CELLS], notes[KNOWN_MAP_CELLS];
    bool known[KNOWN_MAP_CELLS], blocked[KNOWN_MAP_CELLS];
    const PieceKind *pieces[KNOWN_MAP_CELLS];
    Cell twins[KNOWN_MAP_CELLS];
    Cell player, hunter;
    bool exit_is_open;
    uint32_t steps, hunter_period; /* the minotaur's pace */
} KnownMap;

void known_map_build(KnownMap *chart, const Game *game);

/* Where a move would end; NO_CELL if it is known to be blocked. */
Cell known_map_move(const KnownMap *chart, Cell from, Direction way);

typedef struct {
    int cost[KNOWN_MAP_CELLS]; /* FAR if there is no way */
    Cell previous[KNOWN_MAP_CELLS];
    uint8_t first_move[KNOWN_MAP_CELLS]; /* the move that the way there begins with */
} KnownPaths;

/* A step into a cell that is not known costs `guess`, and with 0 it is the last. */
void known_map_paths(const KnownMap *chart, Cell from, int guess, KnownPaths *ways);

/* The first move towards a cell that keeps out of the minotaur's reach. False if none does, and
 * `*way` then only puts off the end. */
bool known_map_evade(const KnownMap *chart, Cell target, int guess, Direction *way);

#endif
