#include <mazeplay/formats/export/board_document.h>

MazeDocument board_document(const Board *board, DocumentParts *parts) {
    parts->rules = rules_write(&board->rules);
    parts->info = (GameInfo){.rules = parts->rules.text,
                             .par = board->par == NO_PAR ? NULL : &board->par,
                             .par_unknown = board_par_is_unknown(board),
                             .seed = board_has_seed(board) ? &board->seed : NULL,
                             .pieces = &board->pieces};
    return (MazeDocument){.maze = &board->maze, .code = board->code, .game = &parts->info};
}
