#include "sender.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_TILE_BYTES = 96, JUMP_BYTES = 4 };

/* A failure means that the terminal is gone, which the next wait finds out. */
void sender_flush(Sender *sender) {
    for (const char *at = sender->bytes; at < sender->end;) {
        const ssize_t written = write(sender->file, at, (size_t)(sender->end - at));
        if (written < 0 && errno != EINTR) break;
        at += MAX(written, 0);
    }
    sender->sent += (size_t)(sender->end - sender->bytes);
    sender->end = sender->bytes;
}

void sender_make_room(Sender *sender) {
    if (sender->end + LONGEST_TILE_BYTES > sender->bytes + sizeof sender->bytes)
        sender_flush(sender);
}

size_t sender_count(const Sender *sender) {
    return sender->sent + (size_t)(sender->end - sender->bytes);
}

static char *add_number(char *at, unsigned number) {
    if (number >= 1000) *at++ = (char)('0' + number / 1000 % 10);
    if (number >= 100) *at++ = (char)('0' + number / 100 % 10);
    if (number >= 10) *at++ = (char)('0' + number / 10 % 10);
    *at++ = (char)('0' + number % 10);
    *at++ = ';';
    return at;
}

void send_sequence(Sender *sender, int first, int second, char final) {
    *sender->end++ = '\033';
    *sender->end++ = '[';
    /* A number that is left out is the least that means anything. */
    if (first > 1 || second > 1) sender->end = add_number(sender->end, (unsigned)first);
    else sender->end++;
    if (second > 1) sender->end = add_number(sender->end, (unsigned)second);
    sender->end[-1] = final;
}

/* `plane` is 30 for the front and 40 for the back. */
static char *add_colour(char *at, unsigned plane, Colour colour) {
    if (colour < 8 || colour == DEFAULT_COLOUR) return add_number(at, plane + MIN(colour, 9));
    at = add_number(add_number(at, plane + 8), colour & TRUE_COLOUR ? 2 : 5);
    if (colour & TRUE_COLOUR)
        at = add_number(add_number(at, colour >> 16 & 0xff), colour >> 8 & 0xff);
    return add_number(at, colour & 0xff);
}

void send_pen(Sender *sender, ScreenCell tile) {
    ScreenCell *pen = &sender->mosaic->pen;
    if (is_blank(tile) && !pen->emphasis) tile.fg = pen->fg;
    if (tile.fg == pen->fg && tile.bg == pen->bg && tile.emphasis == pen->emphasis) return;
    char *at = sender->end;
    *at++ = '\033';
    *at++ = '[';
    if (tile.emphasis != pen->emphasis ||
        (tile.fg == DEFAULT_COLOUR && tile.bg == DEFAULT_COLOUR)) {
        at = add_number(at, 0);
        if (tile.emphasis & BOLD) at = add_number(at, 1);
        if (tile.emphasis & UNDERLINE) at = add_number(at, 4);
        if (tile.emphasis & REVERSE) at = add_number(at, 7);
        *pen = PLAIN_PEN;
    }
    if (tile.fg != pen->fg) at = add_colour(at, 30, tile.fg);
    if (tile.bg != pen->bg) at = add_colour(at, 40, tile.bg);
    at -= at == sender->end + strlen("\033[0;") && at[-2] == '0';
    at[-1] = 'm';
    sender->end = at;
    *pen = tile;
}

/* Whether writing spaces up to `x` changes nothing, and is shorter than a jump. */
static bool may_write_over(const CellBuffer *mosaic, int x) {
    const ScreenCell *shown = mosaic->shown + (size_t)mosaic->y * (size_t)mosaic->columns;
    bool may = x == mosaic->x || (x - mosaic->x < JUMP_BYTES && !mosaic->pen.emphasis);
    for (int at = mosaic->x; may && at < x; at++)
        may = is_blank(shown[at]) && shown[at].bg == mosaic->pen.bg;
    return may;
}

void send_move(Sender *sender, int y, int x) {
    CellBuffer *mosaic = sender->mosaic;
    const bool lower = mosaic->y >= 0 && y > mosaic->y;
    if (lower && x > 0 && x <= mosaic->x && mosaic->x - x < JUMP_BYTES) {
        send_sequence(sender, y - mosaic->y, 0, 'B');
        mosaic->y = y;
    } else if (lower && y == mosaic->y + 1) {
        *sender->end++ = '\r';
        *sender->end++ = '\n';
        mosaic->y = y;
        mosaic->x = 0;
    }
    for (; y == mosaic->y && x < mosaic->x && mosaic->x - x < JUMP_BYTES; mosaic->x--)
        *sender->end++ = '\b';
    if (y != mosaic->y || x < mosaic->x) send_sequence(sender, y + 1, x + 1, 'H');
    else if (!may_write_over(mosaic, x)) send_sequence(sender, x - mosaic->x, 0, 'C');
    else
        for (int at = mosaic->x; at < x; at++) *sender->end++ = ' ';
    mosaic->y = y;
    mosaic->x = x;
}
