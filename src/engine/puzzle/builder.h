/* How a rule takes part in composing a puzzle, and the tools for that. A composer makes one small
 * change at a time, and takes it back unless the board is then as good. A change that does nothing
 * is no harm. Like a generator, none of this can ever change its choices. */
#ifndef ENGINE_PUZZLE_BUILDER_H
#define ENGINE_PUZZLE_BUILDER_H

#include <mazeplay/engine/puzzle.h>
#include <mazeplay/engine/rules/setup.h>

typedef struct {
    Board *board;
    Random random;
    uint32_t effort; /* spent so far, in the time that a search takes for a position */
    bool no_loops;   /* the rules want no loops, so those that a piece makes are closed again */
    /* The best route so far, cell by cell, with how things stood before each move. */
    Position *trail;
    size_t trail_length, trail_capacity;
    uint8_t *walker_visits; /* per cell: how often the plain walker comes there */
    uint32_t *sets;         /* per cell, for mending */
} PuzzleBuilder;

typedef struct {
    int open_percent; /* the percentage of the inner walls that it wants taken out first */
    /* How many times `add` is to succeed. NULL where the strength is that count. */
    int (*add_count)(int strength, uint32_t cells);
    /* Both return false if they found nothing to do. `lot` counts from 0. */
    bool (*add)(PuzzleBuilder *builder, int lot);
    bool (*mutate)(PuzzleBuilder *builder);
    Events
        used_event; /* of a move in which one of its pieces plays a part; 0 for passing a barrier */
} PuzzleMutator;

/* By RuleId. A rule that has no pieces in a puzzle has a row of zeros. */
extern const PuzzleMutator MUTATORS[RULE_COUNT];

static inline uint32_t builder_random(PuzzleBuilder *builder, uint32_t range) {
    return random_below(&builder->random, range);
}

static inline Direction builder_random_side(PuzzleBuilder *builder) {
    return (Direction)builder_random(builder, FLAT_DIRECTIONS);
}

/* Each of these four may give a cell that is solid or taken. */
Cell builder_random_cell(PuzzleBuilder *builder);
/* If one is soon found. */
Cell builder_dead_end(PuzzleBuilder *builder);
/* With two exits, if one is soon found. */
Position builder_on_route(PuzzleBuilder *builder, bool in_corridor);
Cell builder_near(PuzzleBuilder *builder, Cell cell, int reach);

/* No piece, no end and no stairs. A barrier also keeps clear of what carries a move. */
bool builder_is_free(const PuzzleBuilder *builder, Cell cell, const PieceKind *kind);
bool builder_put(PuzzleBuilder *builder, const PieceKind *kind, int id, Cell cell);
/* NULL if there is none of that kind. */
Piece *builder_pick(PuzzleBuilder *builder, const PieceKind *kind);
/* `piece` may be NULL. */
bool builder_move(PuzzleBuilder *builder, const Piece *piece, Cell to);
/* Moves one of that kind to a dead end. */
bool builder_move_to_dead_end(PuzzleBuilder *builder, const PieceKind *kind);

/* In a tile maze it is the tile on that side that changes. The border stays. */
bool builder_open_wall(PuzzleBuilder *builder, Cell cell, Direction side);
/* Opens walls until all is joined, by passages, bridges and portals. With `prune` it also closes
 * loops. */
void builder_reconnect(PuzzleBuilder *builder, bool prune);
/* Opens that side if it is closed, and else closes it and mends the maze. What a bridge needs stays
 * open. */
bool builder_toggle_wall(PuzzleBuilder *builder, Cell cell, Direction side);

#endif
