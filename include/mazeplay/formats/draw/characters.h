/* Where the walls and the cells of a maze that is not square lie among character cells, for the
 * screen and for the text formats alike.
 *
 * Hexagons and triangles are drawn with slashes and underscores, at scales that put every corner on
 * a corner of a character. Rings are drawn in half blocks, which make two square pixels of each
 * character. */
#ifndef MAZEPLAY_FORMATS_DRAW_CHARACTERS_H
#define MAZEPLAY_FORMATS_DRAW_CHARACTERS_H

#include <mazeplay/engine/generate.h>

typedef enum { CHARACTERS_LARGE, CHARACTERS_MEDIUM, CHARACTERS_SMALL } CharacterSize;

typedef struct {
    Point scale;  /* the characters in a unit of maze/grid.h */
    Point origin; /* where its corner is, in characters */
    int rows, columns;
    int room; /* the columns for a symbol in a cell: 1, 2 or 3 */
} CharacterLayout;
CharacterLayout character_layout(Grid grid, int width, int height, CharacterSize size);

/* Gives a recipe the largest size that fits in that many characters, or else the smallest. */
void fit_to_characters(Recipe *recipe, CharacterSize size, int rows, int columns);

typedef struct {
    int row, column;
} CharacterPlace;

/* The character that holds a point. */
CharacterPlace character_at(const CharacterLayout *layout, Point point);
/* The middle of a character, as a point. */
Point character_point(const CharacterLayout *layout, CharacterPlace place);
/* Where the symbol of a cell goes. If there is room for two, this is the left one. */
CharacterPlace character_of_cell(const CharacterLayout *layout, const Maze *maze, Cell cell);

/* What walls put into one character, as a set of these. */
enum {
    STROKE_UNDER = 1,
    STROKE_RISING = 2,
    STROKE_FALLING = 4,
    STROKE_UPPER_HALF = 8,
    STROKE_LOWER_HALF = 16
};

/* Calls `put` at least once for each character that a cell's side passes through. */
typedef void StrokeHandler(void *context, CharacterPlace place, unsigned stroke);
void trace_side(const CharacterLayout *layout, const Maze *maze, Cell cell, Direction side,
                StrokeHandler *put, void *context);

/* The character for a set of strokes, in UTF-8. */
const char *stroke_glyph(unsigned strokes, bool unicode);

#endif
