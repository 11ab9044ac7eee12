/* The bull: two steps for each of the player's, straight at them, and only walls stop it. */
#include "rule.h"

const PieceKind BULL_PIECE = {"bull", "U", NULL, SHAPE_MONSTER, PIECE_HUNTER, RULE_BULL};

static bool check(const Board *board, const Piece *piece, Error *error) {
    return !piece->id ||
           fail(error, "the %s is a second; a board has one", piece_name(piece, &board->maze).text);
}

/* The player's column and row, whatever the floor. */
typedef struct {
    uint32_t column, row;
} Bearing;

static Bearing bearing_of(const Maze *maze, Cell cell) {
    if (maze->floors > 1) cell %= maze->step[UP];
    return (Bearing){cell % maze->step[SOUTH], cell / maze->step[SOUTH]};
}

static Cell step_towards(const Maze *maze, Cell bull, Bearing *own, Bearing player) {
    const Direction across = player.column > own->column ? EAST : WEST,
                    along = player.row > own->row ? SOUTH : NORTH;
    if (player.column != own->column && maze_is_open(maze, bull, across)) {
        own->column += maze->step[across];
        return bull + maze->step[across];
    }
    if (player.row == own->row || !maze_is_open(maze, bull, along)) return bull;
    own->row += along == SOUTH ? 1 : UINT32_MAX;
    return bull + maze->step[along];
}

Cell board_bull_step(const Board *board, Cell bull, Cell player) {
    Bearing own = bearing_of(&board->maze, bull);
    return step_towards(&board->maze, bull, &own, bearing_of(&board->maze, player));
}

static Events respond(const Board *board, Position *position) {
    const Maze *maze = &board->maze;
    const Cell before = position->hunter;
    const Bearing player = bearing_of(maze, board_hunter_target(board, position));
    Bearing own = bearing_of(maze, before);
    position->hunter = step_towards(maze, step_towards(maze, before, &own, player), &own, player);
    return position->hunter == before ? 0 : EV_CHARGED;
}

const Rule BULL_RULE = {
    .name = "bull",
    .label = "Bull",
    .help = "Two steps at you for each of yours: sideways first, and never round a wall.",
    .legend = "U\tthe bull; two steps at you, east or west first, never round a wall",
    PUZZLE_RULE_DEFAULTS,
    .traits = PUZZLE_TRAITS | RULE_DYNAMIC,
    .pieces = {&BULL_PIECE},
    .check_piece = check,
    .move_hunter = respond,
};
