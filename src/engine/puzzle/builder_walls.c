/* The mutators' tools for opening and closing walls. */
#include "builder.h"

static bool is_bridge(const PuzzleBuilder *builder, Cell cell) {
    return piece_is(pieces_at(&builder->board->pieces, cell), PIECE_NO_STOP);
}

static bool is_inner_tile(const Maze *maze, Cell cell) {
    const Place at = maze_place(maze, cell);
    return at.x > 0 && at.y > 0 && at.x + 1 < maze->width && at.y + 1 < maze->height &&
           at.z < maze->floors && !(maze->shaped && lattice_is_outline(maze, at.x, at.y, at.z));
}

bool builder_open_wall(PuzzleBuilder *builder, Cell cell, Direction side) {
    Maze *maze = &builder->board->maze;
    if (maze_is_solid(maze, cell) || maze_is_open(maze, cell, side)) return false;
    const Cell next = maze_next(maze, cell, side);
    if (!(maze->tiles ? is_inner_tile(maze, next) : maze_has_neighbour(maze, cell, side)))
        return false;
    if (maze->tiles) maze_open_tile(maze, next);
    else maze_carve(maze, cell, side);
    return true;
}

static bool fill_tile(PuzzleBuilder *builder, Cell tile) {
    Maze *maze = &builder->board->maze;
    if (!builder_is_free(builder, tile, NULL)) return false;
    for (Direction way = NORTH; way < UP; way++)
        if (is_bridge(builder, tile + maze->step[way])) return false;
    maze_fill_tile(maze, tile);
    return true;
}

static bool close_side(PuzzleBuilder *builder, Cell cell, Direction side) {
    Maze *maze = &builder->board->maze;
    const Cell next = maze_next(maze, cell, side);
    if (!maze_is_open(maze, cell, side) || is_bridge(builder, cell) || is_bridge(builder, next))
        return false;
    if (maze->tiles) return fill_tile(builder, next);
    maze_build_wall(maze, cell, side);
    return true;
}

/* Starts the disjoint sets with the connections that must stay: stairs, pairs of portals, the two
 * ways across a bridge, and the passages next to a piece. */
static void join_fixed_passages(const PuzzleBuilder *builder) {
    const Maze *maze = &builder->board->maze;
    const Pieces *pieces = &builder->board->pieces;
    for (Cell cell = 0; cell < maze->size; cell++) builder->sets[cell] = cell;
    for (Cell cell = 0; maze->floors > 1 && cell < maze->size; cell++)
        if (maze_is_open(maze, cell, UP)) sets_unite(builder->sets, cell, cell + maze->step[UP]);
    for (const Piece *piece = pieces->list; piece != pieces->list + pieces->count; piece++) {
        if (piece_is(piece, PIECE_TWINNED))
            sets_unite(builder->sets, piece->cell, pieces_twin(pieces, piece)->cell);
        for (unsigned way = 0; way < maze_side_count(maze); way++) {
            const Cell next = maze_next(maze, piece->cell, way);
            if (piece_is(piece, PIECE_NO_STOP))
                sets_unite(builder->sets, maze_previous(maze, piece->cell, way), next);
            else if (maze_is_open(maze, piece->cell, way) && !is_bridge(builder, next))
                sets_unite(builder->sets, piece->cell, next);
        }
    }
}

/* In a tile maze, a link is a free tile with two exits, which can be filled as a wall can be built.
 * Only tiles of one colour of a chessboard count, so that no two links touch. */
static bool is_link(const PuzzleBuilder *builder, Cell cell, int colour) {
    const Maze *maze = &builder->board->maze;
    if (!maze->tiles || maze_exit_count(maze, cell) != 2 || !builder_is_free(builder, cell, NULL))
        return false;
    for (Direction way = NORTH; way < UP; way++)
        if (pieces_at(&builder->board->pieces, cell + maze->step[way])) return false;
    const Place at = maze_place(maze, cell);
    return (at.x + at.y) % 2 == colour;
}

static void keep_or_close(PuzzleBuilder *builder, Cell cell, Direction side, bool close_loops,
                          int colour) {
    const Board *board = builder->board;
    const Cell next = maze_next(&board->maze, cell, side);
    if (maze_is_open(&board->maze, cell, side) && !pieces_at(&board->pieces, cell) &&
        !pieces_at(&board->pieces, next) &&
        !(close_loops && (is_link(builder, cell, colour) || is_link(builder, next, colour))) &&
        !sets_unite(builder->sets, cell, next) && close_loops && !board->maze.tiles)
        close_side(builder, cell, side);
}

static void keep_or_fill(PuzzleBuilder *builder, Cell link) {
    const Maze *maze = &builder->board->maze;
    bool needed = true;
    for (Direction way = NORTH; way < UP; way++)
        if (maze_is_open(maze, link, way))
            needed = sets_unite(builder->sets, link, link + maze->step[way]);
    if (!needed) fill_tile(builder, link);
}

static void open_if_needed(PuzzleBuilder *builder, Cell cell, Direction side) {
    const Maze *maze = &builder->board->maze;
    const Cell wall = maze_next(maze, cell, side),
               beyond = maze->tiles ? wall + maze->step[side] : wall;
    if (!maze_is_open(maze, cell, side) && beyond < maze->size && !maze_is_solid(maze, beyond) &&
        set_root(builder->sets, cell) != set_root(builder->sets, beyond) &&
        builder_open_wall(builder, cell, side))
        sets_unite(builder->sets, cell, beyond);
}

/* Kruskal's algorithm in three rounds over the walls, in a random order: first the open ones, then
 * the links of a tile maze, and then the closed ones. */
void builder_reconnect(PuzzleBuilder *builder, bool close_loops) {
    enum { OPEN, LINKS, CLOSED };
    const Maze *maze = &builder->board->maze;
    const uint32_t sides = maze_side_count(maze) / 2, walls = sides * maze->size;
    const int colour = (int)builder_random(builder, 2);
    uint32_t wall = builder_random(builder, walls),
             stride = walls / 3 + builder_random(builder, walls / 3);
    while (gcd((int)stride, (int)walls) != 1) stride++;
    join_fixed_passages(builder);
    for (int round = OPEN; round <= CLOSED; round++)
        for (uint32_t i = 0; i < walls && (round != LINKS || (close_loops && maze->tiles)); i++) {
            wall += stride - (wall + stride < walls ? 0 : walls);
            const Cell cell = wall / sides;
            const Direction side = forward_side(wall % sides);
            if (maze_is_solid(maze, cell)) continue;
            if (round == OPEN) keep_or_close(builder, cell, side, close_loops, colour);
            else if (round == CLOSED) open_if_needed(builder, cell, side);
            else if (side == SOUTH && is_link(builder, cell, colour)) keep_or_fill(builder, cell);
        }
    builder->effort += maze->size / 2;
}

bool builder_toggle_wall(PuzzleBuilder *builder, Cell cell, Direction side) {
    if (!close_side(builder, cell, side)) return builder_open_wall(builder, cell, side);
    builder_reconnect(builder, false);
    return true;
}
