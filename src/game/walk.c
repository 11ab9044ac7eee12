/* One command, many moves: running to the next choice, and walking to a click. */
#include "attempt.h"

#include <mazeplay/solve.h>

/* Takes a step unless it is blocked, or is one more than the player asked for and would be
 * fatal. `*goes_on` says whether it was taken and nothing happened that deserves a stop. */
static bool stride(Game *game, Direction way, bool first, bool *goes_on, Error *error) {
    Position next = game->now;
    const Events events = board_move(&game->board, &next, way);
    *goes_on = false;
    if (!first && events & (EV_BLOCKED | EV_CAUGHT)) {
        game->events |= events & EV_LOCKED;
        return true;
    }
    *goes_on = !(events & (EV_BLOCKED | EV_KEY | EV_GEM)) && next.outcome == PLAYING;
    for (unsigned d = 0; d < DIRECTIONS; d++)
        if (maze_is_open(&game->board.maze, next.player, d) &&
            next.player + game->board.maze.step[d] == next.minotaur)
            *goes_on = false;
    return game_act(game, (Action){game->time, (first ? DIRECTION_LETTERS : ONWARD_LETTERS)[way]},
                    error);
}

bool game_run(Game *game, Direction way, Error *error) {
    const Maze *maze = &game->board.maze;
    const Cell origin = game->now.player;
    for (uint32_t count = 0; count < maze->size; count++) {
        bool goes_on;
        if (!stride(game, way, count == 0, &goes_on, error)) return false;
        const Cell cell = game->now.player;
        const unsigned onward = maze->cells[cell] & CELL_EXITS & ~(unsigned)side_bit(opposite(way));
        const bool corridor = onward && onward <= CELL_SIDES && !(onward & (onward - 1));
        if (!goes_on || !corridor || cell == origin || game->notes[cell] & NOTE_FLAG) break;
        for (way = NORTH; onward != side_bit(way);) way++;
    }
    return true;
}

/* A copy of the maze with only the passages between cells that the player has been to or sees. */
static bool map_known_cells(const Game *game, Maze *known, Error *error) {
    const Maze *maze = &game->board.maze;
    if (!maze_init(known, maze->width, maze->height, maze->floors, error)) return false;
    for (Direction d = NORTH; d < UP; d++)
        for (Cell cell = game->now.player; sight_step(game, cell, d) != NO_CELL;
             cell += maze->step[d])
            maze_carve(known, cell, d);
    for (uint32_t i = 0; i < game->now.steps; i++) {
        const Cell cell = game->history[i].before.player;
        for (Direction d = NORTH; d < WAIT; d++)
            if (maze_is_open(maze, cell, d) &&
                game->notes[cell + maze->step[d]] & (NOTE_VISITED | NOTE_IN_SIGHT))
                maze_carve(known, cell, d);
    }
    return true;
}

bool game_walk_to(Game *game, Cell target, Error *error) {
    Maze known;
    Solution way = {0};
    bool ok = map_known_cells(game, &known, error) && maze_add_goal(&known, target, error) &&
              solve(SHORTEST_ROUTE, &known, game->now.player, NULL, &way, error);
    bool goes_on = true;
    for (size_t i = 0; ok && i < way.route.length; i++) {
        const Position before = game->now;
        ok = stride(game, way.route.moves[i], i == 0, &goes_on, error);
        /* A click says where to go, so picking something up on the way is no reason to stop. */
        if (!goes_on && game->now.held == before.held) break;
    }
    route_free(&way.route);
    maze_free(&known);
    return ok;
}
