/* The sequences of ECMA-48 that a mosaic is sent in, each in its shortest form. */
#ifndef TERM_SENDER_H
#define TERM_SENDER_H

#include "mosaic.h"

#define PLAIN_PEN ((Tile){' ', 0, OWN_COLOUR, OWN_COLOUR})

static inline bool is_blank(Tile tile) {
    return tile.glyph == ' ' && !tile.emphasis;
}

typedef struct {
    Mosaic *mosaic;
    int file;
    size_t sent;
    char *end;
    char bytes[16 << 10];
} Sender;

void sender_flush(Sender *sender);
/* For one tile, with the move and the pen that it may need. */
void sender_make_room(Sender *sender);
size_t sender_count(const Sender *sender);

/* With one number, or with two if the second is over 1. */
void send_sequence(Sender *sender, int first, int second, char final);
void send_pen(Sender *sender, Tile tile);
void send_move(Sender *sender, int y, int x);

#endif
