/* Keeps down the bytes that a frame costs. */
#include "terminal.h"

#include <curses.h>
#include <stdlib.h>
#include <term.h>

/* Measured on xterm-256color: a jump of the cursor, a change of colour, and a wide character. */
enum { JUMP_BYTES = 7, COLOUR_BYTES = 22, WIDE_BYTES = 3, PACKET_BYTES = 60 };

void terminal_present(void) {
    refresh();
}

typedef struct {
    wchar_t text[CCHARW_MAX + 1];
    attr_t attributes;
    short pair;
} Shown;

static Shown shown_at(WINDOW *window, int y, int x) {
    cchar_t cell;
    Shown shown = {{0}, 0, 0};
    if (mvwin_wch(window, y, x, &cell) != ERR) getcchar(&cell, shown.text, &shown.attributes, &shown.pair, NULL);
    return shown;
}

int terminal_frame_cost(void) {
    int cost = 0, cursor_y, cursor_x;
    Shown last = {{0}, 0, 0};
    getyx(curscr, cursor_y, cursor_x);
    for (int y = 0; y < LINES; y++) {
        for (int x = 0, after = -1; x < COLS; x++) {
            const Shown new = shown_at(stdscr, y, x), old = shown_at(curscr, y, x);
            if (new.text[0] == old.text[0] && new.pair == old.pair && new.attributes == old.attributes) continue;
            cost += (x != after) * JUMP_BYTES + (new.text[0] < 0x80 ? 1 : WIDE_BYTES) +
                    (new.pair != last.pair || new.attributes != last.attributes) * COLOUR_BYTES;
            last = new;
            after = x + 1;
        }
    }
    wmove(curscr, cursor_y, cursor_x);
    return cost ? cost + PACKET_BYTES : 0;
}

static bool send(const char *capability, int first, int second) {
    const char *sequence = capability ? tiparm(capability, first, second) : NULL;
    return sequence && putp(sequence) != ERR;
}

/* curses finds a shift up or down only where whole rows are unchanged, and one sideways hardly
 * ever. So the shift is sent from here, and made in its copy of the screen as well. */
void terminal_slide(Rect area, int down, int right) {
    const bool able = save_cursor && restore_cursor && parm_ich && parm_dch && parm_insert_line && parm_delete_line;
    if (!able || (!down && !right) || abs(down) >= area.rows || abs(right) >= COLS || is_cleared(curscr) || isendwin())
        return;
    int cursor_y, cursor_x;
    getyx(curscr, cursor_y, cursor_x);
    putp(save_cursor);
    const int bottom = area.top + area.rows - abs(down);
    for (int pass = 0; down && pass < 2; pass++) {
        const int y = (down > 0) == pass ? area.top : bottom;
        send(cursor_address, y, 0);
        send(pass ? parm_insert_line : parm_delete_line, abs(down), 0);
        wmove(curscr, y, 0);
        winsdelln(curscr, pass ? abs(down) : -abs(down));
    }
    for (int y = area.top; right && y < area.top + area.rows; y++) {
        if (y == area.top || !cursor_down) send(cursor_address, y, 0);
        else putp(cursor_down);
        send(right > 0 ? parm_ich : parm_dch, abs(right), 0);
        for (int i = 0; i < abs(right); i++) {
            if (right > 0) mvwinsch(curscr, y, 0, ' ');
            else mvwdelch(curscr, y, 0);
        }
    }
    putp(restore_cursor);
    fflush(stdout);
    wmove(curscr, cursor_y, cursor_x);
    touchwin(stdscr);
    touchwin(newscr);
}
