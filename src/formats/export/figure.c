#include <mazeplay/formats/export/figure.h>

MazeDocument board_figure(const Board *board, FigureParts *parts) {
    parts->rules = rules_write(&board->rules);
    parts->facts = (GameInfo){.rules = parts->rules.text,
                              .par = board->par == NO_PAR ? NULL : &board->par,
                              .par_unknown = board_par_is_unknown(board),
                              .seed = board_has_seed(board) ? &board->seed : NULL,
                              .pieces = &board->pieces};
    return (MazeDocument){.maze = &board->maze, .code = board->code, .game = &parts->facts};
}
