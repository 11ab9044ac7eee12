/* What a player can tell of a depth, and the ways through it as far as that goes. A bot that plans
 * on a chart cannot look behind the screen. */
#ifndef TESTS_CHART_H
#define TESTS_CHART_H

#include "check.h"

#include <mazeplay/engine/descent.h>

enum { CHART_CELLS = 1024, FAR = 100000 };

typedef struct {
    const Maze *frame; /* only for the size, the outer wall and the goal, which always show */
    uint8_t cells[CHART_CELLS], notes[CHART_CELLS];
    bool known[CHART_CELLS], blocked[CHART_CELLS];
    const PieceKind *pieces[CHART_CELLS];
    Cell twins[CHART_CELLS];
    Cell player, hunter;
    bool exit_is_open;
    uint32_t steps, rests_every; /* the minotaur's pace */
} Chart;

void chart_draw(Chart *chart, const Game *game);

/* Where a move would end; NO_CELL if it is known to be blocked. */
Cell chart_move(const Chart *chart, Cell from, Direction way);

typedef struct {
    int cost[CHART_CELLS]; /* FAR if there is no way */
    Cell before[CHART_CELLS];
    uint8_t first[CHART_CELLS]; /* the move that the way there begins with */
} Ways;

/* A step into a cell that is not known costs `guess`, and with 0 it is the last. */
void chart_ways(const Chart *chart, Cell from, int guess, Ways *ways);

/* The first move towards a cell that keeps out of the minotaur's reach. False if none does, and
 * `*way` then only puts off the end. */
bool chart_dodge(const Chart *chart, Cell target, int guess, Direction *way);

#endif
