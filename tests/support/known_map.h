/* What a player has seen of one depth of a descent, and path finding on that alone. The descent's
 * test bots plan on a KnownMap, so that they cannot use what the fog hides. */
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
    Cell twins[KNOWN_MAP_CELLS]; /* where a portal leads, if that is known */
    Cell player, hunter;
    bool exit_is_open;
    uint32_t steps, hunter_period; /* the minotaur rests one turn in `hunter_period` */
} KnownMap;

void known_map_build(KnownMap *map, const Game *game);

/* Returns where a move would end, or NO_CELL if it is known to be blocked. */
Cell known_map_move(const KnownMap *map, Cell from, Direction way);

typedef struct {
    int cost[KNOWN_MAP_CELLS]; /* FAR if there is no path */
    Cell previous[KNOWN_MAP_CELLS];
    uint8_t first_move[KNOWN_MAP_CELLS]; /* of the path to that cell */
} KnownPaths;

/* Finds the cheapest path to each cell. A step into an unknown cell costs `unknown_cost`. If that
 * is 0, paths end at the first unknown cell. */
void known_map_paths(const KnownMap *map, Cell from, int unknown_cost, KnownPaths *paths);

/* Finds the first move of a path to `target` that the minotaur cannot catch. Returns false if it
 * finds none, and `*way` is then the move that survives longest. */
bool known_map_evade(const KnownMap *map, Cell target, int unknown_cost, Direction *way);

#endif
