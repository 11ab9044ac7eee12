/* The board that is being composed, the mutators that change it, and their tools. A mutator makes
 * one small random change, and need not check that the change is good or clean up when it fails:
 * the composer reverts it. All of this is frozen, down to the order in which it draws random
 * numbers. */
#ifndef ENGINE_PUZZLE_BUILDER_H
#define ENGINE_PUZZLE_BUILDER_H

#include <mazeplay/engine/puzzle.h>
#include <mazeplay/engine/rules/setup.h>

typedef struct {
    Board *board;
    Random random;
    uint32_t effort; /* spent so far; the unit is the time to search one position */
    bool no_loops;   /* a loop that a new piece makes is closed again */
    /* The best route so far, one entry for each cell. An entry has that cell as `player`, and is
     * otherwise the position before the move that passes it. */
    Position *trail;
    size_t trail_length, trail_capacity;
    uint8_t *walker_visits; /* per cell: how often the walker comes there */
    uint32_t *sets;         /* per cell: the disjoint sets of builder_reconnect */
} PuzzleBuilder;

typedef struct {
    /* How many times `add` should succeed. NULL if that number is the rule's strength. */
    int (*add_count)(int strength, uint32_t cells);
    /* Both return false if they found nothing to do. `index` counts the successful adds from 0. */
    bool (*add)(PuzzleBuilder *builder, int index);
    bool (*mutate)(PuzzleBuilder *builder);
    Events used_event; /* the event of a move that uses a piece; 0 if passing its barrier does */
    int open_percent;  /* the percentage of the inner walls to remove before composing */
} PuzzleMutator;

/* By RuleId. A rule that has no pieces in a puzzle has a row of zeros. */
extern const PuzzleMutator MUTATORS[RULE_COUNT];

static inline uint32_t builder_random(PuzzleBuilder *builder, uint32_t range) {
    return random_below(&builder->random, range);
}

static inline Direction builder_random_side(PuzzleBuilder *builder) {
    return (Direction)builder_random(builder, maze_side_count(&builder->board->maze));
}

/* Each of these four picks at random, and may give a cell that is solid or taken. */
Cell builder_random_cell(PuzzleBuilder *builder);
/* The free cell with the fewest exits that a few tries find. */
Cell builder_dead_end(PuzzleBuilder *builder);
/* An entry of the trail. With `in_corridor` it tries a few times for a free cell with two exits. */
Position builder_on_route(PuzzleBuilder *builder, bool in_corridor);
Cell builder_near(PuzzleBuilder *builder, Cell cell, int radius);

/* Whether the cell has no piece, start, goal or stairs. If `kind` is not NULL, also whether a piece
 * of that kind may stand next to its neighbours. */
bool builder_is_free(const PuzzleBuilder *builder, Cell cell, const PieceKind *kind);
bool builder_put(PuzzleBuilder *builder, const PieceKind *kind, int id, Cell cell);
/* A random piece of that kind; NULL if there is none. */
Piece *builder_pick(PuzzleBuilder *builder, const PieceKind *kind);
/* `piece` may be NULL. */
bool builder_move(PuzzleBuilder *builder, const Piece *piece, Cell to);
/* Moves a random piece of that kind to a dead end. */
bool builder_move_to_dead_end(PuzzleBuilder *builder, const PieceKind *kind);

/* In a tile maze this opens the tile on that side. It never opens the outer wall. */
bool builder_open_wall(PuzzleBuilder *builder, Cell cell, Direction side);
/* Opens walls until all cells are connected by passages, bridges and portals. With `close_loops` it
 * also builds walls to remove loops. */
void builder_reconnect(PuzzleBuilder *builder, bool close_loops);
/* Opens that side if it is closed, and else closes it and reconnects the maze. The sides of a
 * bridge stay open. */
bool builder_toggle_wall(PuzzleBuilder *builder, Cell cell, Direction side);

#endif
