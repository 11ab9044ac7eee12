/* Opening and closing walls, for a motif. */
#include "motif.h"

static bool is_bridge(const PuzzleBuilder *easel, Cell cell) {
    return piece_is(pieces_at(&easel->board->pieces, cell), PIECE_NO_STOP);
}

static bool is_inner_tile(const Maze *maze, Cell cell) {
    const Place at = maze_place(maze, cell);
    return at.x > 0 && at.y > 0 && at.x + 1 < maze->width && at.y + 1 < maze->height &&
           at.z < maze->floors && !(maze->shaped && lattice_is_outline(maze, at.x, at.y, at.z));
}

bool builder_open_wall(PuzzleBuilder *easel, Cell cell, Direction side) {
    Maze *maze = &easel->board->maze;
    if (maze_is_solid(maze, cell) || maze_is_open(maze, cell, side)) return false;
    const Cell next = cell + maze->step[side];
    if (maze->tiles ? !is_inner_tile(maze, next) : maze_is_solid(maze, next)) return false;
    if (maze->tiles) maze_open_tile(maze, next);
    else maze_carve(maze, cell, side);
    return true;
}

static bool fill_tile(PuzzleBuilder *easel, Cell tile) {
    Maze *maze = &easel->board->maze;
    if (!builder_is_free(easel, tile, NULL)) return false;
    for (Direction way = NORTH; way < UP; way++)
        if (is_bridge(easel, tile + maze->step[way])) return false;
    maze_fill_tile(maze, tile);
    return true;
}

static bool close_side(PuzzleBuilder *easel, Cell cell, Direction side) {
    Maze *maze = &easel->board->maze;
    const Cell next = cell + maze->step[side];
    if (!maze_is_open(maze, cell, side) || is_bridge(easel, cell) || is_bridge(easel, next))
        return false;
    if (maze->tiles) return fill_tile(easel, next);
    maze_build_wall(maze, cell, side);
    return true;
}

/* What no mending may part: stairs, twins, the two ways of a bridge, and the passages of a piece.
 */
static void join_fixtures(const PuzzleBuilder *easel) {
    const Maze *maze = &easel->board->maze;
    const Pieces *pieces = &easel->board->pieces;
    for (Cell cell = 0; cell < maze->size; cell++) easel->sets[cell] = cell;
    for (Cell cell = 0; maze->floors > 1 && cell < maze->size; cell++)
        if (maze_is_open(maze, cell, UP)) sets_unite(easel->sets, cell, cell + maze->step[UP]);
    for (const Piece *piece = pieces->list; piece != pieces->list + pieces->count; piece++) {
        if (piece_is(piece, PIECE_TWINNED))
            sets_unite(easel->sets, piece->cell, pieces_twin(pieces, piece)->cell);
        for (Direction way = NORTH; way < UP; way++) {
            const Cell next = piece->cell + maze->step[way];
            if (piece_is(piece, PIECE_NO_STOP))
                sets_unite(easel->sets, piece->cell - maze->step[way], next);
            else if (maze_is_open(maze, piece->cell, way) && !is_bridge(easel, next))
                sets_unite(easel->sets, piece->cell, next);
        }
    }
}

/* Among tiles a passage is a tile with two exits. Of one colour of a chessboard, no two touch. */
static bool is_link(const PuzzleBuilder *easel, Cell cell, int colour) {
    const Maze *maze = &easel->board->maze;
    if (!maze->tiles || maze_exit_count(maze, cell) != 2 || !builder_is_free(easel, cell, NULL))
        return false;
    for (Direction way = NORTH; way < UP; way++)
        if (pieces_at(&easel->board->pieces, cell + maze->step[way])) return false;
    const Place at = maze_place(maze, cell);
    return (at.x + at.y) % 2 == colour;
}

static void keep_or_prune(PuzzleBuilder *easel, Cell cell, Direction side, bool prune, int colour) {
    const Board *board = easel->board;
    const Cell next = cell + board->maze.step[side];
    if (maze_is_open(&board->maze, cell, side) && !pieces_at(&board->pieces, cell) &&
        !pieces_at(&board->pieces, next) &&
        !(prune && (is_link(easel, cell, colour) || is_link(easel, next, colour))) &&
        !sets_unite(easel->sets, cell, next) && prune && !board->maze.tiles)
        close_side(easel, cell, side);
}

static void keep_or_fill(PuzzleBuilder *easel, Cell link) {
    const Maze *maze = &easel->board->maze;
    bool needed = true;
    for (Direction way = NORTH; way < UP; way++)
        if (maze_is_open(maze, link, way))
            needed = sets_unite(easel->sets, link, link + maze->step[way]);
    if (!needed) fill_tile(easel, link);
}

static void open_if_needed(PuzzleBuilder *easel, Cell cell, Direction side) {
    const Maze *maze = &easel->board->maze;
    const Cell wall = cell + maze->step[side],
               beyond = maze->tiles ? wall + maze->step[side] : wall;
    if (!maze_is_open(maze, cell, side) && beyond < maze->size && !maze_is_solid(maze, beyond) &&
        set_root(easel->sets, cell) != set_root(easel->sets, beyond) &&
        builder_open_wall(easel, cell, side))
        sets_unite(easel->sets, cell, beyond);
}

/* Goes round all the walls in a random order: for those that are open, for the links among tiles,
 * and for the rest. */
void builder_reconnect(PuzzleBuilder *easel, bool prune) {
    enum { OPEN, LINKS, CLOSED };
    const Maze *maze = &easel->board->maze;
    const uint32_t walls = 2 * maze->size;
    const int colour = (int)builder_random(easel, 2);
    uint32_t wall = builder_random(easel, walls),
             stride = walls / 3 + builder_random(easel, walls / 3);
    while (gcd((int)stride, (int)walls) != 1) stride++;
    join_fixtures(easel);
    for (int round = OPEN; round <= CLOSED; round++)
        for (uint32_t i = 0; i < walls && (round != LINKS || (prune && maze->tiles)); i++) {
            wall += stride - (wall + stride < walls ? 0 : walls);
            const Cell cell = wall / 2;
            if (maze_is_solid(maze, cell)) continue;
            if (round == OPEN) keep_or_prune(easel, cell, EAST + wall % 2, prune, colour);
            else if (round == CLOSED) open_if_needed(easel, cell, EAST + wall % 2);
            else if (wall % 2 && is_link(easel, cell, colour)) keep_or_fill(easel, cell);
        }
    easel->effort += maze->size / 2;
}

bool builder_toggle_wall(PuzzleBuilder *easel, Cell cell, Direction side) {
    if (!close_side(easel, cell, side)) return builder_open_wall(easel, cell, side);
    builder_reconnect(easel, false);
    return true;
}
