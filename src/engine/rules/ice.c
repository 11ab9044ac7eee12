/* A move that enters ice goes straight on, until it is off the ice or the way on is blocked. */
#include "motif.h"

static const PieceKind ICE_PIECE = {"ice", "~", "≈", SHAPE_ICE, PIECE_GOES_STRAIGHT, RULE_ICE};

static bool is_ice(const PuzzleBuilder *easel, Cell cell) {
    const Piece *piece = pieces_at(&easel->board->pieces, cell);
    return piece && piece->kind == &ICE_PIECE;
}

static int lots(int strength, uint32_t cells) {
    return MAX(1, (int)cells * (strength + 2) / 200);
}

/* Ice in a corridor only saves steps, so most walls inside a rink go. The rest are what stops a
 * slide. */
static bool freeze(PuzzleBuilder *easel, Cell cell) {
    enum { OPEN_PERCENT = 75 };
    const Maze *maze = &easel->board->maze;
    if (maze->tiles && builder_random(easel, 100) < OPEN_PERCENT)
        builder_open_wall(easel, cell - 1, EAST);
    if (!builder_put(easel, &ICE_PIECE, 0, cell)) return false;
    for (Direction side = NORTH; side < UP; side++)
        if (is_ice(easel, cell + maze->step[side]) && builder_random(easel, 100) < OPEN_PERCENT)
            builder_open_wall(easel, cell, side);
    return true;
}

/* From `least` to nearly twice that, but with room left for other pieces. */
static int rink_side(PuzzleBuilder *easel, int least, int maze_side) {
    const int side =
        least + (int)builder_random(easel, (uint32_t)least) + 2 * easel->board->maze.tiles;
    return MIN(side, (2 * maze_side + 2) / 3);
}

/* A rink across the best route. */
static bool add(PuzzleBuilder *easel, int lot) {
    (void)lot;
    const Maze *maze = &easel->board->maze;
    const Place middle = maze_place(maze, builder_on_route(easel, false).player);
    const int width = rink_side(easel, 4, maze->width), height = rink_side(easel, 3, maze->height);
    const int left = clamp(middle.x - width / 2, 0, maze->width - width),
              top = clamp(middle.y - height / 2, 0, maze->height - height);
    bool any = false;
    for (int y = top; y < top + height; y++)
        for (int x = left; x < left + width; x++)
            any |= freeze(easel, maze_cell(maze, x, y, middle.z));
    return any;
}

static bool alter(PuzzleBuilder *easel) {
    const Maze *maze = &easel->board->maze;
    const uint32_t choice = builder_random(easel, 4);
    const Cell cell =
        choice % 2 ? builder_pick(easel, &ICE_PIECE)->cell : builder_on_route(easel, false).player;
    const Direction side = builder_random_side(easel);
    if (choice) return builder_toggle_wall(easel, cell, side);
    return is_ice(easel, cell) && freeze(easel, cell + maze->step[side]);
}

static Events enter(const Board *board, Position *position, const Piece *piece) {
    (void)board, (void)position, (void)piece;
    return EV_SLID;
}

const Rule ICE_RULE = {
    .name = "ice",
    .label = "Ice",
    .help = "You slide until you are off it, or something stops you.",
    .legend = "░░░ or ≈≈≈\tice; you slide until you are off it, or are stopped",
    PUZZLE_RULE_DEFAULTS,
    .traits = PUZZLE_TRAITS,
    .pieces = {&ICE_PIECE},
    .mutator = &(const PuzzleMutator){0, lots, add, alter, EV_SLID},
    .on_enter = enter,
};
