#include "protocol.h"

#include "terminal.h"

#include <mazeplay/base/palette.h>

#include <stdlib.h>

/* With the 16 colours of a VT340, a board looks worse than it does in text. */
enum { FEWEST_COLOURS = 64 };
enum { SMALLEST_CELL = 4, WIDEST_CELL = 64, TALLEST_CELL = 128, LARGEST_SIDE = 4096 };
/* That of a VT340, for when pictures are demanded of a terminal that does not tell its own. */
static const CellSize ASSUMED_CELL = {10, 20};

static bool variable_starts(const char *name, const char *prefix) {
    const char *value = getenv(name);
    return value && *value && has_prefix(value, prefix);
}

bool protocol_worth_asking(void) {
    return !terminal_is_console() && !variable_starts("TERM", "screen") &&
           !variable_starts("TERM", "tmux") && !variable_starts("TMUX", "") &&
           !variable_starts("STY", "") && !variable_starts("TERM_PROGRAM", "Apple_Terminal");
}

const char *protocol_questions(Graphics wanted) {
    if (wanted == GRAPHICS_SIXEL) return ASK_CELL_SIZE ASK_SIXEL_LIMITS ASK_ATTRIBUTES;
    if (wanted == GRAPHICS_KITTY) return ASK_CELL_SIZE ASK_ATTRIBUTES;
    return ASK_MODEL ASK_CELL_SIZE ASK_SIXEL_LIMITS ASK_KITTY ASK_ATTRIBUTES;
}

static bool is_plausible(CellSize cell) {
    return cell.width >= SMALLEST_CELL && cell.height >= SMALLEST_CELL &&
           cell.width <= WIDEST_CELL && cell.height <= TALLEST_CELL;
}

/* Some terminals count their padding as part of the window, which then does not divide evenly. */
bool window_has_cell_size(void) {
    const struct winsize size = terminal_reported_size();
    return size.ws_xpixel && size.ws_ypixel && !(size.ws_xpixel % size.ws_col) &&
           !(size.ws_ypixel % size.ws_row);
}

static CellSize find_cell_size(const Replies *replies) {
    const struct winsize size = terminal_reported_size();
    const CellSize own = {size.ws_xpixel / size.ws_col, size.ws_ypixel / size.ws_row};
    if (replies->cell.width && !window_has_cell_size()) return replies->cell;
    return own.width ? own
                     : (CellSize){replies->window.width / size.ws_col,
                                  replies->window.height / size.ws_row};
}

/* tmux claims sixels whether or not the terminal outside it has them. */
static Graphics detect(const Replies *replies) {
    if (!replies->has_attributes || replies->model == MODEL_GNU_SCREEN ||
        replies->model == MODEL_TMUX)
        return GRAPHICS_TEXT;
    if (replies->kitty) return GRAPHICS_KITTY;
    return replies->sixel && (!replies->sixel_colours || replies->sixel_colours >= FEWEST_COLOURS)
               ? GRAPHICS_SIXEL
               : GRAPHICS_TEXT;
}

Protocol protocol_choose(Graphics wanted, const Replies *replies) {
    Protocol protocol = {wanted == GRAPHICS_AUTO ? detect(replies) : wanted,
                         find_cell_size(replies),
                         MAX_PALETTE_COLOURS,
                         {LARGEST_SIDE, LARGEST_SIDE}};
    if (!is_plausible(protocol.cell)) {
        protocol.cell = ASSUMED_CELL;
        if (wanted == GRAPHICS_AUTO) protocol.kind = GRAPHICS_TEXT;
    }
    if (protocol.kind != GRAPHICS_SIXEL) return protocol;
    if (replies->sixel_colours) protocol.colours = MIN(protocol.colours, replies->sixel_colours);
    /* xterm reports no more than the window's size at the time. A limit that is too low only
     * splits a picture into more images. */
    if (replies->sixel_limit.width)
        protocol.largest =
            (CellSize){clamp(replies->sixel_limit.width, 2 * TALLEST_CELL, LARGEST_SIDE),
                       clamp(replies->sixel_limit.height, 2 * TALLEST_CELL, LARGEST_SIDE)};
    return protocol;
}
