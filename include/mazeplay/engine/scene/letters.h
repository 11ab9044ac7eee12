/* The one ASCII character of each thing on a board, for every renderer that draws with text. What a
 * maze file can hold has the file's letter. No two things have the same, and none has a character
 * that walls, the trail or a route are drawn with. */
#ifndef MAZEPLAY_ENGINE_SCENE_LETTERS_H
#define MAZEPLAY_ENGINE_SCENE_LETTERS_H

#include <mazeplay/engine/scene.h>

enum {
    LETTER_START = 'S',
    LETTER_GOAL = 'G', /* under a cursor; elsewhere it is a star */
    LETTER_SHUT_GOAL = 'g',
    LETTER_UP = '<',
    LETTER_DOWN = '>',
    LETTER_UP_AND_DOWN = 'x',
    LETTER_FLAG = 'F',
    LETTER_CHALK = ';',
    LETTER_SHIFT = 'Z'
};

/* Where a shape has several, `id` picks one, as in a SceneCell. */
const char *shape_letters(PieceShape shape);
char shape_letter(PieceShape shape, int id);
char actor_letter(const Actor *actor);

static inline char cell_letter(const SceneCell *cell) {
    return shape_letter((PieceShape)(cell->piece - 1), cell->id);
}

#endif
