/* Changing a game from outside its rules. Its journal then no longer gives it again, and undo is of
 * no use, so whoever meddles keeps a record of their own. */
#ifndef MAZEPLAY_ENGINE_GAME_OVERRIDES_H
#define MAZEPLAY_ENGINE_GAME_OVERRIDES_H

#include <mazeplay/engine/game.h>

/* Under fog the player then sees so many steps along every passage, and the hunter wherever it is.
 */
void game_set_light(Game *game, int light);
/* Makes the cells around one known, as place_is_within counts. */
void game_reveal(Game *game, Cell centre, int squared);
/* Makes known what the player knew in another game on the same board. */
void game_copy_knowledge(Game *game, const Game *earlier);

/* With the same steps as the present one. */
void game_set_position(Game *game, Position position);
/* The hunter makes for that cell for so many turns. */
void game_lure(Game *game, Cell cell, uint32_t turns);
/* Opens the wall on a flat side of the player, which is no outer one and does not shift. */
bool game_open_wall(Game *game, Direction side, Error *error);
/* Makes the piece in a cell one of another kind; with NULL it is gone. */
void game_replace_piece(Game *game, Cell cell, const PieceKind *kind);

#endif
