/* Changes to a game that its rules do not provide for, such as a descent's torch and tools. They
 * are not in the journal, so the game can then neither be replayed nor undone, and the caller must
 * keep a record of its own. */
#ifndef MAZEPLAY_ENGINE_GAME_OVERRIDES_H
#define MAZEPLAY_ENGINE_GAME_OVERRIDES_H

#include <mazeplay/engine/game.h>

/* Gives the player a torch. Under fog it shows `light` steps along every passage, and the hunter
 * wherever it is. */
void game_set_light(Game *game, int light);
/* Marks the cells around `centre` as seen. `squared` is the square of the radius, as for
 * place_is_within. */
void game_reveal(Game *game, Cell centre, int squared);
/* Marks as seen what the player saw in another game on the same board. */
void game_copy_knowledge(Game *game, const Game *earlier);

/* Replaces the position. The new one must have the same count of steps. */
void game_set_position(Game *game, Position position);
/* Makes the hunter chase that cell for so many turns. */
void game_lure(Game *game, Cell cell, uint32_t turns);
/* Opens the wall to the north, east, south or west of the player. It must not be an outer wall, and
 * the walls must not be shifting. */
bool game_open_wall(Game *game, Direction side, Error *error);
/* Changes the kind of the piece in a cell, or with NULL removes the piece. */
void game_replace_piece(Game *game, Cell cell, const PieceKind *kind);

#endif
