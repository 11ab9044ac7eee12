/* How hard a board is, measured against a plain walker. The walker heads for the nearest key, gem
 * or open exit by the walls and what blocks now, and foresees nothing. With none in reach it heads
 * for the nearest lever or portal. Puzzles are composed against it, so it can never change. */
#ifndef MAZEPLAY_ENGINE_PUZZLE_H
#define MAZEPLAY_ENGINE_PUZZLE_H

#include <mazeplay/engine/rules.h>

/* Turns a board that has no pieces yet into a puzzle under its rules. It changes walls too, and
 * leaves the best route and par in the board. */
bool puzzle_compose(Board *board, const Observer *observer, Error *error);

typedef struct {
    /* How often the route leaves the way that the walker would take. */
    uint32_t detours;
    /* Per rule: the moves of the route in which one of its pieces played a part. */
    uint32_t uses[RULE_COUNT];
    /* The steps of a walker that won; NO_PAR if none did, however it settled ties. */
    uint32_t winning_steps;
    uint32_t cells_measured; /* the work that all this took */
    /* For the caller to set, or leave NULL: per cell, how often the walker came there. */
    uint8_t *visits;
} WalkerStats;

/* For both, the walls must be those of the start, and are so again afterwards.
 * Begins a trial with the detours and uses of a route that wins from the start. */
bool walker_compare_route(Board *board, const Route *route, WalkerStats *trial, Error *error);
/* Completes it with the walker, which gets `most_steps`. */
bool walker_play(Board *board, uint32_t most_steps, WalkerStats *trial, Error *error);

/* A grade takes two more detours than the one before it. */
static inline uint32_t detours_for_grade(int grade) {
    return 2 * (uint32_t)grade - 1;
}

/* Of a board with a best route: 0 if the walker earns three stars, else 1 to MAX_GRADE. */
bool board_grade(Board *board, int *grade, Error *error);

#endif
