/* Moves that are tried out and not made, and what the player knows of the cells after them. A trial
 * never changes its game, and is valid until the game changes.
 *
 * Under fog every answer follows from what the player has seen. That includes the answer that a
 * move cannot be foreseen, which would otherwise tell something of the hidden cells. */
#ifndef MAZEPLAY_ENGINE_GAME_TRIAL_H
#define MAZEPLAY_ENGINE_GAME_TRIAL_H

#include <mazeplay/engine/game.h>

typedef enum {
    TRIED,
    TRY_BLOCKED,
    TRY_UNSEEN,      /* the move leads into fog */
    TRY_WALLS_SHIFT, /* nobody knows the walls after the first move */
    TRY_GAME_OVER,
    TRY_TOO_MANY
} TryResult;

/* A position's hunter is NO_CELL if the player could not know where it is. */
typedef struct {
    Direction direction;
    TryResult result;
    Events events;
    Position before, after;
} TriedMove;

enum { MAX_TRIED_MOVES = 100 };

/* {0} has tried nothing. */
typedef struct {
    TriedMove moves[MAX_TRIED_MOVES + 1];
    int count;
    bool refused; /* moves[count] is the latest, and was not TRIED */
} Trial;

/* The position after the moves so far. */
Position trial_position(const Trial *trial, const Game *game);
/* Tries one more move. False if its result is not TRIED. */
bool trial_add(Trial *trial, const Game *game, Direction direction);
void trial_undo(Trial *trial);
/* The move that was asked for last, also if it was refused; NULL if there is none. */
const TriedMove *trial_latest(const Trial *trial);

/* Whether the board has a hunter that the player could not place in that position. */
static inline bool hunter_is_unknown(const Game *game, const Position *position) {
    return position->hunter == NO_CELL && game->now.hunter != NO_CELL;
}

/* The piece that the player knows to lie in a cell in that position, or NULL. Never a hunter. */
const Piece *known_piece_at(const Game *game, const Position *position, Cell cell);
/* Whether `other` is known, and is the twin of a portal in `cell`, the key or door that goes with
 * what is there, or a gate for a lever or a lever for a gate. */
bool is_linked_to(const Game *game, const Position *position, Cell cell, const Piece *other);
/* The move from the player's cell straight into this one, through a wall or not; WAIT if none. */
Direction direction_into(const Game *game, const Position *position, Cell cell);

#endif
