/* How a run went, in a row of marks that can be shown to someone who has yet to play the board.
 *
 * The run's steps, with the undone ones, are cut into equal parts. A part's mark says how much
 * nearer to winning it brought the player, and nothing of where they were or which way they went.
 */
#ifndef MAZEPLAY_ENGINE_GAME_MARKS_H
#define MAZEPLAY_ENGINE_GAME_MARKS_H

#include <mazeplay/engine/game.h>

enum { MAX_MARKS = 10 };
/* They are stored, so they never change. */
enum {
    PART_STRAIGHT = '#', /* no step was wasted */
    PART_DETOUR = '+',   /* some were, but the win came nearer */
    PART_ASTRAY = '-',   /* it came no nearer */
    PART_HINTED = '?',
    PART_CAUGHT = 'x',
};

/* Writes the marks of a game that has been won, as a string. It plays the journal again, and plans
 * once for each mark. A part that cannot be planned for counts as astray. */
bool game_marks(Game *game, const Observer *observer, char marks[MAX_MARKS + 1], Error *error);

#endif
