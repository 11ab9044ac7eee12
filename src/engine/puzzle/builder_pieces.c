/* The mutators' tools for choosing cells and placing pieces. */
#include "builder.h"

enum { TRIES = 24 };

Cell builder_random_cell(PuzzleBuilder *builder) {
    return builder_random(builder, builder->board->maze.size);
}

Cell builder_dead_end(PuzzleBuilder *builder) {
    const Board *board = builder->board;
    Cell best = NO_CELL;
    for (int tries = 0, fewest = DIRECTIONS; tries < TRIES && fewest > 1; tries++) {
        const Cell cell = builder_random_cell(builder);
        if (!builder_is_free(builder, cell, NULL) || maze_exit_count(&board->maze, cell) >= fewest)
            continue;
        fewest = maze_exit_count(&board->maze, best = cell);
    }
    return best;
}

Position builder_on_route(PuzzleBuilder *builder, bool in_corridor) {
    for (int tries = 1;; tries++) {
        const Position at =
            builder->trail[builder_random(builder, (uint32_t)builder->trail_length)];
        if (!in_corridor || tries == TRIES ||
            (maze_exit_count(&builder->board->maze, at.player) == 2 &&
             builder_is_free(builder, at.player, NULL)))
            return at;
    }
}

Cell builder_near(PuzzleBuilder *builder, Cell cell, int radius) {
    const Maze *maze = &builder->board->maze;
    Place at = maze_place(maze, cell);
    at.x += (int)builder_random(builder, 2 * (uint32_t)radius + 1) - radius;
    at.y += (int)builder_random(builder, 2 * (uint32_t)radius + 1) - radius;
    return maze_contains(maze, at) ? maze_cell(maze, at.x, at.y, at.z) : NO_CELL;
}

/* A barrier may not be next to ice or a bridge, because it would stop a move for a cause that is
 * two cells away. Two bridges may not be adjacent either. */
static bool would_clash(const PieceKind *kind, const Piece *neighbour) {
    return kind && ((kind->traits & PIECE_BARRIER && piece_is(neighbour, PIECE_GOES_STRAIGHT)) ||
                    (kind->traits & PIECE_GOES_STRAIGHT && piece_is(neighbour, PIECE_BARRIER)) ||
                    (kind->traits & PIECE_NO_STOP && piece_is(neighbour, PIECE_NO_STOP)));
}

bool builder_is_free(const PuzzleBuilder *builder, Cell cell, const PieceKind *kind) {
    const Board *board = builder->board;
    if (board->maze.cells[cell] & ~maze_side_bits(&board->maze) || cell == board->maze.start ||
        pieces_at(&board->pieces, cell))
        return false;
    for (unsigned side = 0; side < maze_side_count(&board->maze); side++)
        if (would_clash(kind, pieces_at(&board->pieces, maze_next(&board->maze, cell, side))))
            return false;
    return true;
}

/* The composer has reserved a piece for every cell, so this cannot run out of memory. */
bool builder_put(PuzzleBuilder *builder, const PieceKind *kind, int id, Cell cell) {
    Error ignored;
    return builder_is_free(builder, cell, kind) &&
           pieces_add(&builder->board->pieces, &builder->board->maze, (Piece){kind, id, cell},
                      &ignored);
}

Piece *builder_pick(PuzzleBuilder *builder, const PieceKind *kind) {
    const Pieces *pieces = &builder->board->pieces;
    uint32_t left = builder_random(builder, (uint32_t)pieces_count(pieces, kind));
    for (size_t i = 0; i < pieces->count; i++)
        if (pieces->list[i].kind == kind && !left--) return &pieces->list[i];
    return NULL;
}

bool builder_move(PuzzleBuilder *builder, const Piece *piece, Cell to) {
    if (!piece || !builder_is_free(builder, to, piece->kind)) return false;
    pieces_move(&builder->board->pieces, piece->cell, to);
    return true;
}

bool builder_move_to_dead_end(PuzzleBuilder *builder, const PieceKind *kind) {
    const Piece *piece = builder_pick(builder, kind);
    return builder_move(builder, piece, builder_dead_end(builder));
}
