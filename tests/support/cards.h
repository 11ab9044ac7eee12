/* Draws a maze on a card in the many ways that people do, and photographs the card on a table. It
 * shares no code with the scanner. */
#ifndef TESTS_CARDS_H
#define TESTS_CARDS_H

#include "paint.h"

#include <mazeplay/formats/scan.h>

typedef enum {
    PEN,
    THICK,
    PENCIL,
    CHALK,
    GREY_IN_A_BORDER,
    SCRIBBLED,
    ONE_COLOUR,
    MANY_COLOURS,
    HOLLOW,
    WALL_KINDS
} WallKind;

typedef enum {
    OPENINGS,
    ARROWS_IN_OPENINGS,
    ARROWS_AT_SHUT_WALLS,
    TRIANGLES_AT_SHUT_WALLS,
    BRIGHT_DOTS,
    DULL_DOTS,
    CARTOONS,
    END_KINDS,
    NO_ENDS = END_KINDS
} EndKind;

typedef struct {
    RgbImage image;
    Maze maze;
    Point corner;   /* of the first cell */
    double pitch;   /* from one cell to the next */
    Polyline route; /* the centres of its cells, from the start */
} Card;

/* A perfect maze from the left side to the right, with a title and tags in the corners. */
Card card_draw(WallKind walls, EndKind ends, Random *random);
Point card_cell(const Card *card, int x, int y);
void card_free(Card *card);

typedef enum { DARK_MAT, WOOD, CLOTH, TABLE_KINDS } TableKind;
typedef enum { FROM_ABOVE, STEEP, TURNED, VIEW_KINDS } ViewKind;
typedef enum { NOTHING_ELSE, FINGER, SHADOW, EXTRA_KINDS } ExtraKind;

/* Replaces the image with its photograph, in uneven light and with grain. It moves the route to
 * match, and makes the pitch that of the photograph. */
void card_photograph(Card *card, TableKind table, ViewKind view, ExtraKind extra, Random *random);

#endif
