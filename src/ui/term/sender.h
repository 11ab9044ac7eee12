/* The sequences of ECMA-48 that a mosaic is sent in, each in its shortest form. */
#ifndef UI_TERM_SENDER_H
#define UI_TERM_SENDER_H

#include "mosaic.h"

#define PLAIN_PEN ((ScreenCell){' ', 0, DEFAULT_COLOUR, DEFAULT_COLOUR})

static inline bool is_blank(ScreenCell tile) {
    return tile.glyph == ' ' && !tile.emphasis;
}

typedef struct {
    CellBuffer *mosaic;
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
void send_pen(Sender *sender, ScreenCell tile);
void send_move(Sender *sender, int y, int x);

#endif
