#include "pruning.h"

#include <mazeplay/base/bits.h>

#include <stdlib.h>
#include <string.h>

/* If only the player moves, entering an empty dead end never helps. Its first cell is kept if that
 * is next to a piece: the player may need it to step off a lever and on again, or to turn round and
 * slide back. */
static bool fill_dead_ends(const Board *board, Cell player, Pruning *pruning, Error *error) {
    const Maze *maze = &board->maze;
    uint8_t *const exits = pruning->exits = allocate(maze->size, 1, error);
    if (!exits) return false;
    memcpy(exits, maze->cells, maze->size);
    for (Cell first = 0; first < maze->size; first++)
        for (Cell cell = first; cell != player && !pieces_at(&board->pieces, cell);) {
            if (!exits[cell] || has_several_bits(exits[cell]) ||
                exits[cell] & (CELL_SOLID | CELL_GOAL))
                break;
            const unsigned way = lowest_bit(exits[cell]);
            if (pieces_at(&board->pieces, maze_next(maze, cell, way))) break;
            exits[cell] = 0;
            cell = maze_next(maze, cell, way);
            exits[cell] &= (uint8_t)~side_bit(opposite(way));
        }
    return true;
}

static uint32_t cracks_that_stop_slides(const Board *board) {
    const Pieces *pieces = &board->pieces;
    uint32_t cracks = 0;
    for (size_t i = 0; i < pieces->count; i++) {
        const Piece *piece = &pieces->list[i];
        for (unsigned way = 0; piece->kind == &CRACK_PIECE && way < DIRECTIONS; way++)
            if (maze_is_open(&board->maze, piece->cell, way) &&
                piece_is(pieces_at(pieces, maze_next(&board->maze, piece->cell, way)),
                         PIECE_GOES_STRAIGHT))
                cracks |= UINT32_C(1) << piece->id;
    }
    return cracks;
}

bool pruning_init(Pruning *pruning, const Board *board, Cell player, Error *error) {
    *pruning = (Pruning){.slide_holes = cracks_that_stop_slides(board)};
    return (board->dynamic || fill_dead_ends(board, player, pruning, error)) &&
           (!board->rules.strength[RULE_CRACKS] ||
            ((pruning->queue = allocate(board->maze.size, sizeof(Cell), error)) &&
             (pruning->flooded = allocate(board->maze.size, sizeof(uint32_t), error))));
}

static void flood_into(Pruning *pruning, Cell cell, uint32_t *count) {
    if (pruning->flooded[cell] == pruning->floods) return;
    pruning->flooded[cell] = pruning->floods;
    pruning->queue[(*count)++] = cell;
}

bool is_cut_off(Pruning *pruning, const Board *board, const Position *position) {
    const uint8_t *const cells = pruning->exits ? pruning->exits : board->maze.cells;
    uint32_t count = 0;
    int gems = 0;
    bool goal = false;
    pruning->floods++;
    flood_into(pruning, position->player, &count);
    for (uint32_t head = 0; head < count; head++) {
        const Cell cell = pruning->queue[head];
        const Piece *piece = pieces_at(&board->pieces, cell);
        if (piece && piece->kind == &CRACK_PIECE && board_blocks(board, position, cell)) continue;
        if (piece_is(piece, PIECE_TWINNED))
            flood_into(pruning, pieces_twin(&board->pieces, piece)->cell, &count);
        gems +=
            piece && piece->kind == &GEM_PIECE && board_locate(board, position, piece) != NO_CELL;
        goal |= maze_is_goal(&board->maze, cell);
        for (unsigned way = 0, exits = cells[cell] & CELL_EXITS; exits; way++, exits >>= 1)
            if (exits & 1) flood_into(pruning, maze_next(&board->maze, cell, way), &count);
    }
    pruning->effort += count;
    return !goal || gems < board_gems_left(board, position->held);
}

void pruning_free(Pruning *pruning) {
    free(pruning->exits);
    free(pruning->queue);
    free(pruning->flooded);
}
