/* What the player has seen and sees now. A descent's record depends on the light of the torch, so
 * that is frozen. */
#include "internal.h"

void fog_remember(Game *game, Cell cell) {
    game->notes[cell] |= NOTE_SEEN;
    game->remembered[cell] = game->board.maze.cells[cell];
}

static void set_sight(Game *game, Cell cell, bool in_sight) {
    if (in_sight) fog_remember(game, cell);
    game->notes[cell] =
        (uint8_t)((game->notes[cell] & ~NOTE_IN_SIGHT) | (in_sight ? NOTE_IN_SIGHT : 0));
}

/* The walls of a tile are the tiles around it. */
static void set_sight_with_walls(Game *game, Cell cell, bool in_sight) {
    const Maze *maze = &game->board.maze;
    set_sight(game, cell, in_sight);
    for (unsigned d = 0; maze->tiles && d < FLAT_DIRECTIONS; d++) {
        const Cell beside = maze_next(maze, cell, d),
                   corner = maze_next(maze, beside, (d + 1) % FLAT_DIRECTIONS);
        if (maze_is_solid(maze, beside)) set_sight(game, beside, in_sight);
        if (maze_is_solid(maze, corner)) set_sight(game, corner, in_sight);
    }
}

/* A torch shines round corners, up to and including whatever blocks the way. */
static void light_torch(Game *game) {
    enum { MAX_LIT = 512 };
    Cell lit[MAX_LIT] = {game->now.player};
    size_t first = 0, count = 1;
    set_sight_with_walls(game, *lit, true);
    for (int steps = game->light * (game->board.maze.tiles ? 3 : 2) / 2; steps--;)
        for (const size_t end = count; first < end; first++)
            for (Direction d = NORTH; d < UP && count < MAX_LIT; d++) {
                const Cell next = sight_step(game, lit[first], d);
                if (next != NO_CELL && !(game->notes[next] & NOTE_IN_SIGHT))
                    set_sight_with_walls(game, lit[count++] = next, true);
            }
    if (game->now.hunter != NO_CELL) set_sight_with_walls(game, game->now.hunter, true);
}

typedef struct {
    Game *game;
    bool in_sight;
} SightChange;

static bool change_sight(const Game *game, Cell cell, void *context) {
    const SightChange *change = context;
    (void)game;
    set_sight_with_walls(change->game, cell, change->in_sight);
    return true;
}

void fog_update(Game *game, bool in_sight) {
    if (!game->board.foggy) return;
    if (game->light) {
        for (Cell cell = 0; cell < game->board.maze.size; cell++) set_sight(game, cell, false);
        if (in_sight) light_torch(game);
        return;
    }
    visit_cells_in_line(game, change_sight, &(SightChange){game, in_sight});
}

bool game_knows(const Game *game, Cell cell) {
    return !game->board.foggy || game->notes[cell] & NOTE_SEEN;
}

bool game_sees(const Game *game, Cell cell) {
    return !game->board.foggy || game->notes[cell] & NOTE_IN_SIGHT;
}

Cell game_locate(const Game *game, const Piece *piece) {
    const Cell cell = board_locate(&game->board, &game->now, piece);
    const bool shows = piece_is(piece, PIECE_HUNTER)
                           ? game_sees(game, cell)
                           : game_knows(game, cell) || game->notes[cell] & NOTE_PIECE_SHOWN;
    return shows ? cell : NO_CELL;
}

/* Sight goes both ways, so a cell has been seen if there is a line of sight from it to a visited
 * cell. */
static unsigned sight_from(const Game *game, Cell cell) {
    enum { MAX_RANGE = 24 };
    const Maze *maze = &game->board.maze;
    unsigned notes = 0;
    for (Direction d = NORTH; d < UP; d++) {
        Cell at = cell;
        for (int far = 0; far < MAX_RANGE; far++, at = maze_next(maze, at, d)) {
            if (at == game->now.player) return NOTE_SEEN | NOTE_IN_SIGHT;
            if (game_has_visited(game, at)) notes = NOTE_SEEN;
            if (!maze_is_open(maze, at, d) || (far && board_blocks(&game->board, &game->now, at)))
                break;
        }
    }
    return notes;
}

unsigned game_sight(const Game *game, Cell cell) {
    const Maze *maze = &game->board.maze;
    if (game->board.foggy) return game->notes[cell] & (NOTE_SEEN | NOTE_IN_SIGHT);
    if (!maze_is_solid(maze, cell)) return sight_from(game, cell);
    unsigned notes = 0;
    for (unsigned d = 0; d < FLAT_DIRECTIONS; d++) {
        const Cell beside = maze_next(maze, cell, d);
        notes |= sight_from(game, beside) |
                 sight_from(game, maze_next(maze, beside, (d + 1) % FLAT_DIRECTIONS));
    }
    return notes;
}
