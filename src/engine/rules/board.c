/* Where a board's pieces are in a position, and rebuilding and freeing a board. */
#include "planners.h"

#include <stdlib.h>

Piece board_piece_now(const Board *board, const Position *position, const Piece *piece) {
    const Rule *rule = RULES[piece->kind->rule];
    if (piece_is(piece, PIECE_HUNTER)) return (Piece){piece->kind, piece->id, position->hunter};
    return rule->piece_now ? rule->piece_now(board, position, *piece) : *piece;
}

Cell board_locate(const Board *board, const Position *position, const Piece *piece) {
    return board_piece_now(board, position, piece).cell;
}

const Piece *board_piece_at(const Board *board, const Position *position, Cell cell) {
    const Piece *piece = pieces_at(&board->pieces, cell);
    return piece && board_locate(board, position, piece) == cell ? piece : NULL;
}

bool board_rebuild(Board *board, Error *error) {
    tree_free(&board->tree);
    item_table_free(board->item_table);
    board->item_table = NULL;
    board->perfect = false;
    for (size_t id = 0; id < RULE_COUNT; id++) {
        void *const old = board->state[id];
        if (!old) continue;
        if (!RULES[id]->prepare(board, NULL, error)) {
            if (board->state[id]) RULES[id]->release(board->state[id]);
            board->state[id] = old;
            return false;
        }
        RULES[id]->release(old);
    }
    return true;
}

void board_free(Board *board) {
    maze_free(&board->maze);
    pieces_free(&board->pieces);
    route_free(&board->best.route);
    for (size_t id = 0; id < RULE_COUNT; id++)
        if (board->state[id]) RULES[id]->release(board->state[id]);
    item_table_free(board->item_table);
    tree_free(&board->tree);
    free(board->code);
    free(board->maze_code);
    *board = (Board){0};
}
