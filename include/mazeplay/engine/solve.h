/* The solvers, and statistics of a maze. A solver reports its steps to an optional Observer, so the
 * same code serves for solving and for animation. */
#ifndef MAZEPLAY_ENGINE_SOLVE_H
#define MAZEPLAY_ENGINE_SOLVE_H

#include <mazeplay/engine/maze.h>

typedef struct Search Search;

typedef struct {
    const char *name;
    bool (*run)(Search *search);
    const char *summary;       /* one line on what to expect of it */
    const char *explanation;   /* how it works, in a sentence or two */
    const char *legend[MARKS]; /* what each mark that it reports means */
    const char *cost_label;    /* what its costs mean; NULL if it shows no numbers */
} Solver;

enum { SOLVER_COUNT = 12 };
extern const Solver SOLVERS[SOLVER_COUNT];
#define SHORTEST_ROUTE (&SOLVERS[0])

typedef enum { NO_ROUTE, SOLVED, GAVE_UP } Verdict;

typedef struct {
    Verdict verdict;
    Route route;      /* from the start to `goal`, with no cell twice; the caller frees it */
    Cell goal;        /* the goal that was reached */
    uint32_t visited; /* the number of distinct cells that the solver looked at */
} Solution;

/* Terminates on every maze. Returns false only if memory ran out or the observer stopped it. */
bool solve(const Solver *solver, const Maze *maze, Cell start, const Observer *observer,
           Solution *solution, Error *error);

typedef struct {
    bool perfect, solved;
    uint32_t open_cells, loops, dead_ends, junctions;
    uint32_t solution_length, turns;
    double river, bias, twist; /* NAN where it means nothing, as with no route */
} Measures;

bool measure(const Maze *maze, const Observer *observer, Measures *measures, Error *error);

#endif
