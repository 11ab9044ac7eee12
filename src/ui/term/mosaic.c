#include "sender.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { SHORTEST_ERASED_RUN = 11, COVERED = 0 };

static size_t tile_count(const CellBuffer *mosaic) {
    return (size_t)mosaic->rows * (size_t)mosaic->columns;
}

void mosaic_free(CellBuffer *mosaic) {
    free(mosaic->wanted);
    mosaic->wanted = mosaic->shown = NULL;
    mosaic->rows = mosaic->columns = 0;
}

bool mosaic_begin(CellBuffer *mosaic, Rect window, ScreenCell blank) {
    const size_t count = (size_t)window.rows * (size_t)window.columns;
    Error ignored;
    if (window.rows != mosaic->rows || window.columns != mosaic->columns) {
        mosaic_free(mosaic);
        if (!(mosaic->wanted = allocate(2 * count, sizeof(ScreenCell), &ignored))) return false;
        mosaic->shown = mosaic->wanted + count;
        mosaic->rows = window.rows;
        mosaic->columns = window.columns;
    }
    for (size_t i = 0; i < count; i++) mosaic->wanted[i] = blank;
    return true;
}

void mosaic_assume(CellBuffer *mosaic, ScreenCell blank) {
    for (size_t i = 0; i < tile_count(mosaic); i++) mosaic->shown[i] = blank;
    mosaic->pen = PLAIN_PEN;
    mosaic->y = mosaic->x = -1;
}

static bool look_alike(ScreenCell a, ScreenCell b) {
    return a.bg == b.bg && a.glyph == b.glyph && a.emphasis == b.emphasis &&
           (a.fg == b.fg || is_blank(a));
}

static bool is_wide(ScreenCell tile) {
    return tile.glyph >= 0x1100 && tile.glyph >> 7 != UPPER_HALF >> 7 &&
           wcwidth((wchar_t)tile.glyph) > 1;
}

/* Writing the very last one could scroll the screen. */
static int row_length(const CellBuffer *mosaic, int y) {
    return mosaic->columns - (y + 1 == mosaic->rows);
}

bool mosaic_is_shown(const CellBuffer *mosaic) {
    for (size_t i = 0; i + 1 < tile_count(mosaic); i++)
        if (!look_alike(mosaic->wanted[i], mosaic->shown[i])) return false;
    return true;
}

ScreenCell without_hairlines(ScreenCell tile) {
    if ((tile.glyph != UPPER_HALF && tile.glyph != FULL_BLOCK) || tile.emphasis) return tile;
    if (tile.glyph == FULL_BLOCK && tile.fg != DEFAULT_COLOUR)
        return (ScreenCell){' ', 0, tile.fg, tile.fg};
    tile.glyph = tile.glyph == UPPER_HALF ? LOWER_HALF : ' ';
    tile.emphasis = REVERSE;
    return tile;
}

/* An upper half may have a hairline, so it is used only to save bytes. */
static ScreenCell cheapest_form(const CellBuffer *mosaic, ScreenCell tile) {
    const ScreenCell pen = mosaic->pen;
    const bool swaps =
        mosaic->frugal && tile.glyph == LOWER_HALF && !tile.emphasis &&
        (tile.fg == pen.bg) + (tile.bg == pen.fg) > (tile.fg == pen.fg) + (tile.bg == pen.bg) &&
        tile.fg != DEFAULT_COLOUR && tile.bg != DEFAULT_COLOUR;
    return swaps ? (ScreenCell){UPPER_HALF, 0, tile.bg, tile.fg} : tile;
}

/* Up to the last of the like blanks from here on that is not shown yet. */
static int blank_run(const CellBuffer *mosaic, const ScreenCell *wanted, const ScreenCell *shown,
                     int room) {
    int run = 1;
    for (int i = 1; mosaic->erases_runs && is_blank(*wanted) && i < room; i++) {
        if (!look_alike(wanted[i], *wanted)) break;
        if (!look_alike(wanted[i], shown[i])) run = i + 1;
        if (run < SHORTEST_ERASED_RUN && i > 2 * SHORTEST_ERASED_RUN) break;
    }
    return run >= SHORTEST_ERASED_RUN ? run : 1;
}

/* Where the end of a row is empty and is to be mostly of one colour, it is shorter to erase it in
 * that colour and then draw the rest. */
static void flood(Sender *sender, int y, const ScreenCell *wanted, ScreenCell *shown) {
    enum { FLOOD_BYTES = 20 };
    const int columns = sender->mosaic->columns;
    int from = columns, gain = 0;
    while (from && look_alike(shown[from - 1], PLAIN_PEN)) from--;
    while (from < columns && (!is_blank(wanted[from]) || wanted[from].bg == DEFAULT_COLOUR)) from++;
    for (int x = from; x < columns; x++)
        gain += look_alike(wanted[x], wanted[from]) - look_alike(wanted[x], PLAIN_PEN);
    if (gain <= FLOOD_BYTES) return;
    sender_make_room(sender);
    send_move(sender, y, from);
    send_pen(sender, wanted[from]);
    send_sequence(sender, 0, 0, 'K');
    for (int x = from; x < columns; x++) shown[x] = wanted[from];
}

static void send_row(Sender *sender, int y) {
    CellBuffer *mosaic = sender->mosaic;
    ScreenCell *wanted = mosaic_at(mosaic, y, 0),
               *shown = mosaic->shown + (wanted - mosaic->wanted);
    const int length = row_length(mosaic, y);
    if (memcmp(wanted, shown, (size_t)length * sizeof *shown) == 0) return;
    if (mosaic->erases_rows && length == mosaic->columns) flood(sender, y, wanted, shown);
    for (int x = 0, run; x < length; x += run) {
        const bool wide = is_wide(wanted[x]) && x + 1 < length;
        run = 1 + wide;
        if (wide) wanted[x + 1].glyph = COVERED;
        if (look_alike(wanted[x], shown[x]) && (!wide || shown[x + 1].glyph == COVERED)) continue;
        sender_make_room(sender);
        const ScreenCell tile = cheapest_form(mosaic, wanted[x]);
        send_move(sender, y, x);
        /* A blank that needs another pen anyway takes the one of what follows it. */
        const bool leads = is_blank(tile) && tile.bg != mosaic->pen.bg && x + 1 < length &&
                           wanted[x + 1].bg == tile.bg && !wanted[x + 1].emphasis;
        send_pen(sender, leads ? wanted[x + 1] : tile);
        if (!wide && (run = blank_run(mosaic, wanted + x, shown + x, length - x)) > 1)
            send_sequence(sender, run, 0, 'X');
        else {
            sender->end += utf8_put(tile.glyph, sender->end);
            mosaic->x += run;
        }
        /* Terminals differ on where the cursor is after the last column. */
        if (wide || mosaic->x >= mosaic->columns) mosaic->y = -1;
        memcpy(shown + x, wanted + x, (size_t)run * sizeof *shown);
    }
}

/* What is deleted at one edge is inserted at the other, so nothing beyond the area moves. */
static void slide_row(Sender *sender, int y, Rect area, int right) {
    const int size = abs(right), last = area.left + area.columns - size;
    const bool to_the_edge = area.left + area.columns == sender->mosaic->columns;
    ScreenCell *row = sender->mosaic->shown + (size_t)y * (size_t)sender->mosaic->columns;
    sender_make_room(sender);
    if (right < 0 || !to_the_edge) {
        send_move(sender, y, right > 0 ? last : area.left);
        send_sequence(sender, size, 0, 'P');
    }
    if (right > 0 || !to_the_edge) {
        send_move(sender, y, right > 0 ? area.left : last);
        send_sequence(sender, size, 0, '@');
    }
    memmove(row + area.left + MAX(right, 0), row + area.left - MIN(right, 0),
            (size_t)(area.columns - size) * sizeof *row);
    for (int x = 0; x < size; x++) row[(right > 0 ? area.left : last) + x] = PLAIN_PEN;
}

/* Whole lines, for a terminal can do no less. */
static void slide_lines(Sender *sender, Rect area, int down) {
    CellBuffer *mosaic = sender->mosaic;
    const int size = abs(down), last = area.top + area.rows - size;
    const size_t columns = (size_t)mosaic->columns;
    send_move(sender, down > 0 ? last : area.top, 0);
    send_sequence(sender, size, 0, 'M');
    send_move(sender, down > 0 ? area.top : last, 0);
    send_sequence(sender, size, 0, 'L');
    memmove(mosaic->shown + (size_t)(area.top + MAX(down, 0)) * columns,
            mosaic->shown + (size_t)(area.top - MIN(down, 0)) * columns,
            (size_t)(area.rows - size) * columns * sizeof(ScreenCell));
    ScreenCell *blanks = mosaic->shown + (size_t)(down > 0 ? area.top : last) * columns;
    for (size_t i = 0; i < (size_t)size * columns; i++) blanks[i] = PLAIN_PEN;
}

static void send_slide(Sender *sender) {
    const Slide slide = sender->mosaic->slide;
    const Rect area = slide.area;
    sender->mosaic->slide = (Slide){0};
    if (abs(slide.down) >= area.rows || abs(slide.right) >= area.columns) return;
    if (slide.down) slide_lines(sender, area, slide.down);
    const int end = area.top + area.rows + MIN(slide.down, 0);
    for (int y = area.top + MAX(slide.down, 0); slide.right && y < end; y++)
        slide_row(sender, y, area, slide.right);
}

size_t mosaic_send(CellBuffer *mosaic, ByteBudget ration, int y, int x, int file) {
    const Rect area = ration.area;
    const bool parked = y >= 0 && mosaic->y == y && mosaic->x == x;
    Sender sender;
    sender.mosaic = mosaic;
    sender.file = file;
    sender.sent = 0;
    sender.end = sender.bytes;
    /* Whatever else has been written to the terminal, the frame begins in the right place. */
    mosaic->y = -1;
    send_slide(&sender);
    for (int row = 0; row < mosaic->rows; row++)
        if (row < area.top || row >= area.top + area.rows) send_row(&sender, row);
    const size_t most = sender_count(&sender) + ration.bytes;
    for (int rows = area.rows; rows && sender_count(&sender) < most; rows--) {
        mosaic->turn %= area.rows;
        send_row(&sender, area.top + mosaic->turn++);
    }
    sender_make_room(&sender);
    if (y >= 0 && (sender_count(&sender) || !parked)) send_move(&sender, y, x);
    else if (parked) mosaic->y = y;
    send_pen(&sender, (ScreenCell){'.', 0, DEFAULT_COLOUR, DEFAULT_COLOUR});
    sender_flush(&sender);
    return sender.sent;
}
