/* The bull: two steps for each of the player's, straight at them, and only walls stop it. */
#include "rule.h"

const PieceKind BULL_PIECE = {"bull", "U", NULL, SHAPE_MONSTER, PIECE_HUNTER, RULE_BULL};

static bool check_piece(const Board *board, const Piece *piece, Error *error) {
    return !piece->id || fail(error, "the %s is one too many: a board has at most 1",
                              piece_name(piece, &board->maze).text);
}

/* A cell's column and row, whatever its floor. */
typedef struct {
    uint32_t column, row;
} ColumnRow;

static ColumnRow column_row(const Maze *maze, Cell cell) {
    if (maze->floors > 1) cell %= maze->step[UP];
    return (ColumnRow){cell % maze->step[SOUTH], cell / maze->step[SOUTH]};
}

/* One step, east or west if that helps and is open, and else north or south. `at` follows the
 * bull. */
static Cell step_towards(const Maze *maze, Cell bull, ColumnRow *at, ColumnRow player) {
    const Direction across = player.column > at->column ? EAST : WEST,
                    along = player.row > at->row ? SOUTH : NORTH;
    if (player.column != at->column && maze_is_open(maze, bull, across)) {
        at->column += maze->step[across];
        return bull + maze->step[across];
    }
    if (player.row == at->row || !maze_is_open(maze, bull, along)) return bull;
    at->row += along == SOUTH ? 1 : UINT32_MAX;
    return bull + maze->step[along];
}

Cell board_bull_step(const Board *board, Cell bull, Cell player) {
    ColumnRow at = column_row(&board->maze, bull);
    return step_towards(&board->maze, bull, &at, column_row(&board->maze, player));
}

static Events move_hunter(const Board *board, Position *position) {
    const Maze *maze = &board->maze;
    const Cell before = position->hunter;
    const ColumnRow player = column_row(maze, board_hunter_target(board, position));
    ColumnRow at = column_row(maze, before);
    position->hunter = step_towards(maze, step_towards(maze, before, &at, player), &at, player);
    return position->hunter == before ? 0 : EV_CHARGED;
}

const Rule BULL_RULE = {
    .name = "bull",
    .label = "Bull",
    .help = "Two steps at you for each of yours: sideways first, and never round a wall.",
    .legend = "U\tthe bull; two steps at you, east or west first, never round a wall",
    PUZZLE_RULE_DEFAULTS,
    .traits = PUZZLE_TRAITS | RULE_DYNAMIC | RULE_NEEDS_SQUARES,
    .pieces = {&BULL_PIECE},
    .check_piece = check_piece,
    .move_hunter = move_hunter,
};
