/* What is around the player, in sentences. */
#ifndef UI_TEXT_SURROUNDINGS_H
#define UI_TEXT_SURROUNDINGS_H

#include <mazeplay/engine/game.h>

typedef struct {
    char text[96];
} Phrase;

/* "3 steps". */
Phrase counted(uint32_t count, const char *noun);
/* "key a", "a gem" or "the minotaur". */
Phrase piece_phrase(const Game *game, const Piece *piece);
/* "3 east, 1 north" from the player, or "here". */
Phrase offset_phrase(const Game *game, Cell cell);

void speak_hunters(const Game *game);
void speak_exits(const Game *game);
/* What lies along each exit. With `whole`, or if no exit is new, also where `back` leads. */
void speak_ways(const Game *game, bool whole);
void speak_goal(const Game *game);
/* Where the known pieces lie, and what is held and still to be found. */
void speak_pieces(const Game *game);

#endif
