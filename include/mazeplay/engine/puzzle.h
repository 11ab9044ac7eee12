/* Composing puzzles, and grading how hard a board is.
 *
 * Pieces placed at random seldom make a puzzle, so a puzzle is built by local search. compose.c
 * brings in the rules one at a time, the cheapest to search first. Each rule's mutator (mutators.c)
 * adds its pieces and then proposes small changes. After each change evaluate.c solves the board,
 * tries the walker on it, and keeps the change unless it scores worse. Composing changes walls, so
 * a board is named by its maze from before, and a replay stores the walls from after.
 *
 * The walker (walker.c) stands for a player who does not plan. It heads for the nearest key, gem or
 * open exit, going by the walls and by what blocks it now. If it can reach none, it heads for the
 * nearest lever or portal. A board is hard if the walker misses three stars, and the harder the
 * more often the best route turns away from where the walker would go.
 *
 * A code must always give the same puzzle. So effort is counted in positions and never timed, and
 * this whole module is frozen, as is the general search in rules/search.c. */
#ifndef MAZEPLAY_ENGINE_PUZZLE_H
#define MAZEPLAY_ENGINE_PUZZLE_H

#include <mazeplay/engine/rules.h>

/* Turns a board that has no pieces yet into a puzzle under its rules. It changes walls too, and
 * leaves the best route and par in the board. */
bool puzzle_compose(Board *board, const Observer *observer, Error *error);

typedef struct {
    /* How often the route leaves the way that the walker would take. */
    uint32_t detours;
    /* Per rule: how many moves of the route used one of its pieces. */
    uint32_t uses[RULE_COUNT];
    /* The steps that the walker took to win; NO_PAR if it failed with both ways of breaking
     * ties. */
    uint32_t winning_steps;
    uint32_t cells_measured; /* the effort spent, in cells of its searches */
    /* An array that the caller may supply: per cell, how often the walker came there. */
    uint8_t *visits;
} WalkerStats;

/* These two need the walls of the first turn, and leave them so. The first resets `stats`, and
 * counts the detours and uses of a route that wins from the start. */
bool walker_compare_route(Board *board, const Route *route, WalkerStats *stats, Error *error);
/* The second lets the walker play at most `max_steps`, and adds the result to `stats`. */
bool walker_play(Board *board, uint32_t max_steps, WalkerStats *stats, Error *error);

/* A grade takes two more detours than the one before it. */
static inline uint32_t detours_for_grade(int grade) {
    return 2 * (uint32_t)grade - 1;
}

/* Grades a board that has a best route: 0 if the walker earns three stars, else 1 to
 * MAX_PUZZLE_GRADE. */
bool board_grade(Board *board, int *grade, Error *error);

#endif
