/* What an order did, if that needs saying. */
#include "flow.h"

/* The one that was walked at, or after a run the one that ended it. */
static const Piece *door_in_the_way(const Game *game, Direction first_guess) {
    const Board *board = &game->board;
    for (unsigned i = 0; i < DIRECTIONS; i++) {
        const unsigned way = (first_guess + i) % DIRECTIONS;
        const Cell next = game->now.player + board->maze.step[way];
        if (maze_is_open(&board->maze, game->now.player, way) &&
            board_blocks(board, &game->now, next) & EV_LOCKED)
            return pieces_at(&board->pieces, next);
    }
    return NULL;
}

static const char *why_barred(const Game *game, Direction way) {
    const Board *board = &game->board;
    const Piece *piece = pieces_at(&board->pieces, game->now.player + board->maze.step[way]);
    return piece_is(piece, PIECE_TOGGLES) ? "The gate is closed. A lever opens it."
           : piece_is(piece, PIECE_BARRIER)
               ? "The floor has fallen in there."
               : "You cannot stop on a bridge, and the way beyond it is blocked.";
}

Sentence command_message(const Game *game, Command order, Events events, unsigned held_before) {
    const Piece *door = events & EV_LOCKED ? door_in_the_way(game, order.direction) : NULL;
    Sentence news = {""};
    if (door) PRINT(news.text, "Door %c is locked. Find key %c.", 'A' + door->id, 'a' + door->id);
    else if (events & EV_BARRED) PRINT(news.text, "%s", why_barred(game, order.direction));
    else if (events & EV_EXIT_OPENED) PRINT(news.text, "That was the last gem. The exit is open!");
    else if (events & EV_EXIT_SHUT && maze_is_goal(&game->board.maze, game->now.player))
        PRINT(news.text, "The exit opens once you have every gem: %d to go.",
              board_gems_left(&game->board, game->now.held));
    for (int id = 0; events & EV_KEY && id < game->board.rules.strength[RULE_KEYS]; id++)
        if ((game->now.held & ~held_before) >> id & 1)
            PRINT(news.text, "You have key %c. Door %c is open.", 'a' + id, 'A' + id);
    return news;
}
