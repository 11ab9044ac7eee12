#include "attempt.h"

Cell sight_step(const Game *game, Cell cell, Direction direction) {
    const Board *board = &game->board;
    const bool clear =
        maze_is_open(&board->maze, cell, direction) && !board_blocks(board, &game->now, cell);
    return clear ? cell + board->maze.step[direction] : NO_CELL;
}

static void note(Game *game, Cell cell, bool looking) {
    if (looking) {
        game->notes[cell] |= NOTE_SEEN | NOTE_IN_SIGHT;
        game->remembered[cell] = game->board.maze.cells[cell];
    } else game->notes[cell] &= (uint8_t)~NOTE_IN_SIGHT;
}

/* The walls of a tile are the tiles around it. */
static void note_with_walls(Game *game, Cell cell, bool looking) {
    const Maze *maze = &game->board.maze;
    note(game, cell, looking);
    for (unsigned d = 0; maze->tiles && d < FLAT_DIRECTIONS; d++) {
        const Cell beside = cell + maze->step[d],
                   corner = beside + maze->step[(d + 1) % FLAT_DIRECTIONS];
        if (maze_is_solid(maze, beside)) note(game, beside, looking);
        if (maze_is_solid(maze, corner)) note(game, corner, looking);
    }
}

void fog_light(Game *game, Cell centre, int light, bool looking) {
    const Maze *maze = &game->board.maze;
    const Place middle = maze_place(maze, centre);
    for (int y = 0; y < maze->height; y++)
        for (int x = 0; x < maze->width; x++)
            if (place_is_within(maze, middle, (Place){x, y, middle.z}, light))
                note(game, maze_cell(maze, x, y, middle.z), looking);
}

void fog_update(Game *game, bool looking) {
    if (!game->board.foggy) return;
    if (game->light) {
        fog_light(game, game->now.player, game->light, looking);
        if (game->now.hunter != NO_CELL) note(game, game->now.hunter, looking);
        return;
    }
    for (Direction d = NORTH; d < UP; d++)
        for (Cell cell = game->now.player; cell != NO_CELL; cell = sight_step(game, cell, d))
            note_with_walls(game, cell, looking);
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
                           : game_knows(game, cell) || game->notes[cell] & NOTE_GLINT;
    return shows ? cell : NO_CELL;
}

/* Sight goes both ways, so a cell has been seen if it looks on one that was walked. */
static unsigned sight_from(const Game *game, Cell cell) {
    enum { FARTHEST = 24 };
    const Maze *maze = &game->board.maze;
    unsigned notes = 0;
    for (Direction d = NORTH; d < UP; d++) {
        Cell at = cell;
        for (int far = 0; far < FARTHEST; far++, at += maze->step[d]) {
            if (at == game->now.player) return NOTE_SEEN | NOTE_IN_SIGHT;
            if (game->notes[at] & NOTE_VISITED) notes = NOTE_SEEN;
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
        const Cell beside = cell + maze->step[d];
        notes |= sight_from(game, beside) |
                 sight_from(game, beside + maze->step[(d + 1) % FLAT_DIRECTIONS]);
    }
    return notes;
}
