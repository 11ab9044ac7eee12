#ifndef TESTS_HARD_BOARD_H
#define TESTS_HARD_BOARD_H

#include "check.h"

/* A board that is beyond a server's planner, though walking east wins it. */
enum { HARD_BOARD_SIDE = 30 };
Game *too_hard_to_plan(void);

#endif
