/* Sends a frame through curses. */
#include "output.h"
#include "terminal.h"

#include <curses.h>
#include <limits.h>
#include <string.h>

static short curses_colour(TermColour colour) {
    return (short)(colour == DEFAULT_COLOUR ? -1 : (int)colour);
}

static bool is_full(const ColourPairs *pairs) {
    return pairs->count && pairs->count >= MIN(COLOR_PAIRS - 1, SHRT_MAX);
}

/* Pair 0, the default colours, also serves when no other can be had. */
static short pair_for(ColourPairs *pairs, ScreenCell cell) {
    short *pair = &pairs->of[cell.fg][cell.bg];
    const bool is_default = cell.fg == DEFAULT_COLOUR && cell.bg == DEFAULT_COLOUR;
    if (!*pair && !is_default && !is_full(pairs) &&
        init_pair((short)(pairs->count + 1), curses_colour(cell.fg), curses_colour(cell.bg)) == OK)
        *pair = ++pairs->count;
    return *pair;
}

/* To curses a picture is a space with an attribute of its own. It then neither erases the picture
 * along with the blanks near it, nor leaves it standing where a blank takes its place. */
static attr_t attributes_for(unsigned emphasis) {
    return (emphasis & BOLD ? A_BOLD : 0) | (emphasis & REVERSE ? A_REVERSE : 0) |
           (emphasis & UNDERLINE ? A_UNDERLINE : 0) | (emphasis & DIM ? A_DIM : 0) |
           (emphasis & PICTURE ? A_INVIS : 0);
}

static void copy_span(ColourPairs *pairs, const CellBuffer *frame, int y, int start, int end) {
    const ScreenCell *row = cell_buffer_row(frame, y);
    cchar_t line[MAX_COLUMNS];
    int count = 0;
    for (int x = start; x < end; x++) {
        if (row[x].glyph == WIDE_TAIL) continue;
        if (count && same_cell(row[x], row[x - 1])) line[count] = line[count - 1];
        else if (setcchar(&line[count], glyph_text(row[x].glyph).characters,
                          attributes_for(row[x].emphasis), pair_for(pairs, row[x]), NULL) == ERR)
            return;
        count++;
    }
    mvadd_wchnstr(y, start, line, count);
}

static void finish_frame(ColourPairs *pairs, const CellBuffer *frame, Cursor cursor) {
    /* A terminal of 8 colours has fewer pairs than there are combinations. When they run out, they
     * are given out afresh to those that this frame uses. */
    if (is_full(pairs)) {
        memset(pairs, 0, sizeof *pairs);
        for (int y = 0; y < frame->rows; y++) copy_span(pairs, frame, y, 0, frame->columns);
    }
    leaveok(stdscr, cursor.y < 0 || move(cursor.y, cursor.x) == ERR);
    refresh();
}

void curses_send(ColourPairs *pairs, const CellBuffer *frame, const CellBuffer *shown,
                 Cursor cursor) {
    for (int y = 0; y < frame->rows; y++)
        if (!cell_buffer_same_row(frame, shown, y)) copy_span(pairs, frame, y, 0, frame->columns);
    finish_frame(pairs, frame, cursor);
}

/* Given more at once, curses might scroll rows, or write over a picture that lies between two
 * changes because that is shorter than a jump. */
void curses_send_in_place(ColourPairs *pairs, const CellBuffer *frame, const CellBuffer *shown,
                          Cursor cursor) {
    leaveok(stdscr, TRUE);
    for (int y = 0; y < frame->rows; y++) {
        const ScreenCell *row = cell_buffer_row(frame, y), *old = cell_buffer_row(shown, y);
        for (int start = 0, end; start < frame->columns; start = end + 1) {
            bool changed = false;
            for (end = start;
                 end < frame->columns && !(is_picture(row[end]) && same_cell(row[end], old[end]));
                 end++)
                changed |= !same_cell(row[end], old[end]);
            if (!changed) continue;
            copy_span(pairs, frame, y, start, end);
            refresh();
        }
    }
    finish_frame(pairs, frame, cursor);
}
