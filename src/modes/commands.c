#include "commands.h"

bool apply_command(Game *game, Command command, Error *error) {
    switch (command.kind) {
    case DO_MOVE:
        return game_act(game, (Action){game->time, DIRECTION_LETTERS[command.direction]}, error);
    case DO_RUN: return game_run(game, command.direction, error);
    case DO_WALK_TO: return game_walk_to(game, command.cell, error);
    case DO_REDO: return game_redo(game, error);
    case DO_UNDO: return game_act(game, (Action){game->time, ACTION_UNDO}, error);
    case DO_FLAG: return game_act(game, (Action){game->time, ACTION_FLAG}, error);
    default: return fail(error, "that cannot be done here");
    }
}

/* The locked door that the player walked into, or that ended a run. */
static const Piece *blocking_door(const Game *game, Direction first_guess) {
    const Board *board = &game->board;
    for (unsigned i = 0; i < DIRECTIONS; i++) {
        const unsigned way = (first_guess + i) % DIRECTIONS;
        const Cell next = maze_next(&board->maze, game->now.player, way);
        if (maze_is_open(&board->maze, game->now.player, way) &&
            board_blocks(board, &game->now, next) & EV_LOCKED)
            return pieces_at(&board->pieces, next);
    }
    return NULL;
}

static const char *barred_reason(const Piece *piece) {
    return piece_is(piece, PIECE_TOGGLES) ? "The gate is closed. A lever opens it."
           : piece_is(piece, PIECE_BARRIER)
               ? "The floor has fallen in there."
               : "You cannot stop on a bridge, and the way beyond it is blocked.";
}

/* For a walk that could not even begin. */
static const char *no_walk_reason(const Game *game, Cell cell) {
    const Board *board = &game->board;
    if (!game_knows(game, cell)) return "You have not seen that place yet.";
    if (maze_is_solid(&board->maze, cell)) return "That is a wall.";
    const Piece *piece = pieces_at(&board->pieces, cell);
    const Events blocked = board_blocks(board, &game->now, cell);
    if (blocked & EV_LOCKED) return "That door is locked.";
    if (blocked) return barred_reason(piece);
    return game_has_visited(game, cell)
               ? "No way that you have walked leads back there now."
               : "A click walks only where you have been, or can see in a straight line.";
}

Sentence command_message(const Game *game, Command command, Events events, unsigned held_before) {
    const Piece *door = events & EV_LOCKED ? blocking_door(game, command.direction) : NULL;
    const Cell ahead = maze_next(&game->board.maze, game->now.player, command.direction);
    Sentence message = {""};
    if (door)
        PRINT(message.text, "Door %c is locked. Find key %c.", 'A' + door->id, 'a' + door->id);
    else if (events & EV_BARRED)
        PRINT(message.text, "%s", barred_reason(pieces_at(&game->board.pieces, ahead)));
    else if (command.kind == DO_WALK_TO && !events && command.cell != game->now.player &&
             game->now.outcome == PLAYING)
        PRINT(message.text, "%s", no_walk_reason(game, command.cell));
    else if (events & EV_EXIT_OPENED)
        PRINT(message.text, "That was the last gem. The goal is open!");
    else if (events & EV_EXIT_SHUT && maze_is_goal(&game->board.maze, game->now.player))
        PRINT(message.text, "The goal opens once you have every gem: %d to go.",
              board_gems_left(&game->board, game->now.held));
    else if (command.kind == DO_REDO && events & EV_BLOCKED && game->now.outcome == PLAYING)
        PRINT(message.text, "There is nothing to redo.");
    for (int id = 0; events & EV_KEY && id < game->board.rules.strength[RULE_KEYS]; id++)
        if ((game->now.held & ~held_before) >> id & 1)
            PRINT(message.text, "You have key %c. Door %c is open.", 'a' + id, 'A' + id);
    return message;
}
