/* Choosing cells and placing pieces, for a motif. */
#include "motif.h"

enum { TRIES = 24 };

Cell builder_random_cell(PuzzleBuilder *easel) {
    return builder_random(easel, easel->board->maze.size);
}

Cell builder_dead_end(PuzzleBuilder *easel) {
    const Board *board = easel->board;
    Cell best = NO_CELL;
    for (int tries = 0, fewest = DIRECTIONS; tries < TRIES && fewest > 1; tries++) {
        const Cell cell = builder_random_cell(easel);
        if (!builder_is_free(easel, cell, NULL) || maze_exit_count(&board->maze, cell) >= fewest)
            continue;
        fewest = maze_exit_count(&board->maze, best = cell);
    }
    return best;
}

Position builder_on_route(PuzzleBuilder *easel, bool in_corridor) {
    for (int tries = 1;; tries++) {
        const Position at = easel->trail[builder_random(easel, (uint32_t)easel->trail_length)];
        if (!in_corridor || tries == TRIES ||
            (maze_exit_count(&easel->board->maze, at.player) == 2 &&
             builder_is_free(easel, at.player, NULL)))
            return at;
    }
}

Cell builder_near(PuzzleBuilder *easel, Cell cell, int reach) {
    const Maze *maze = &easel->board->maze;
    Place at = maze_place(maze, cell);
    at.x += (int)builder_random(easel, 2 * (uint32_t)reach + 1) - reach;
    at.y += (int)builder_random(easel, 2 * (uint32_t)reach + 1) - reach;
    return maze_contains(maze, at) ? maze_cell(maze, at.x, at.y, at.z) : NO_CELL;
}

/* A barrier at the far side of a bridge would refuse a move for a cause that is two cells away. */
static bool would_clash(const PieceKind *kind, const Piece *neighbour) {
    return kind && ((kind->traits & PIECE_BARRIER && piece_is(neighbour, PIECE_GOES_STRAIGHT)) ||
                    (kind->traits & PIECE_GOES_STRAIGHT && piece_is(neighbour, PIECE_BARRIER)) ||
                    (kind->traits & PIECE_NO_STOP && piece_is(neighbour, PIECE_NO_STOP)));
}

bool builder_is_free(const PuzzleBuilder *easel, Cell cell, const PieceKind *kind) {
    const Board *board = easel->board;
    if (board->maze.cells[cell] & ~CELL_SIDES || cell == board->maze.start ||
        pieces_at(&board->pieces, cell))
        return false;
    for (unsigned side = 0; side < FLAT_DIRECTIONS; side++)
        if (would_clash(kind, pieces_at(&board->pieces, cell + board->maze.step[side])))
            return false;
    return true;
}

/* The composer has made room for a piece in every cell, so this cannot run out of memory. */
bool builder_put(PuzzleBuilder *easel, const PieceKind *kind, int id, Cell cell) {
    Error ignored;
    return builder_is_free(easel, cell, kind) &&
           pieces_add(&easel->board->pieces, &easel->board->maze, (Piece){kind, id, cell},
                      &ignored);
}

Piece *builder_pick(PuzzleBuilder *easel, const PieceKind *kind) {
    const Pieces *pieces = &easel->board->pieces;
    uint32_t left = builder_random(easel, (uint32_t)pieces_count(pieces, kind));
    for (size_t i = 0; i < pieces->count; i++)
        if (pieces->list[i].kind == kind && !left--) return &pieces->list[i];
    return NULL;
}

bool builder_move(PuzzleBuilder *easel, const Piece *piece, Cell to) {
    if (!piece || !builder_is_free(easel, to, piece->kind)) return false;
    pieces_move(&easel->board->pieces, piece->cell, to);
    return true;
}

bool builder_move_to_dead_end(PuzzleBuilder *easel, const PieceKind *kind) {
    const Piece *piece = builder_pick(easel, kind);
    return builder_move(easel, piece, builder_dead_end(easel));
}
