/* Sending frames, in as few bytes as may be. */
#include "terminal.h"

#include <mazeplay/ui/term/draw.h>

#include <curses.h>
#include <stdlib.h>
#include <term.h>

/* Measured on xterm-256color: a jump of the cursor, a change of colour, and a wide character. */
enum { JUMP_BYTES = 7, COLOUR_BYTES = 22, WIDE_BYTES = 3 };

void terminal_present(int y, int x) {
    leaveok(stdscr, y < 0 || move(y, x) == ERR);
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
    if (mvwin_wch(window, y, x, &cell) != ERR)
        getcchar(&cell, shown.text, &shown.attributes, &shown.pair, NULL);
    return shown;
}

int terminal_frame_cost(void) {
    int cost = 0, cursor_y, cursor_x;
    Shown last = {{0}, 0, 0};
    getyx(curscr, cursor_y, cursor_x);
    for (int y = 0; y < LINES; y++) {
        for (int x = 0, after = -1; x < COLS; x++) {
            const Shown new = shown_at(stdscr, y, x), old = shown_at(curscr, y, x);
            if (new.text[0] == old.text[0] &&
                new.pair == old.pair &&new.attributes == old.attributes)
                continue;
            cost += (x != after) * JUMP_BYTES + (new.text[0] < 0x80 ? 1 : WIDE_BYTES) +
                    (new.pair != last.pair || new.attributes != last.attributes) * COLOUR_BYTES;
            last = new;
            after = x + 1;
        }
    }
    wmove(curscr, cursor_y, cursor_x);
    return cost ? cost + PACKET_BYTES : 0;
}

static void send_capability(const char *capability, int number) {
    const char *sequence = tiparm(capability, number, 0);
    if (sequence) putp(sequence);
}

bool terminal_can_slide(void) {
    return parm_ich && parm_dch && parm_insert_line && parm_delete_line && !terminal_is_cut_off();
}

/* curses hardly ever finds a shift sideways. So that is sent from here, and made in its copy of the
 * screen as well. */
void terminal_slide(Rect area, int right, short pair) {
    if (!parm_ich || !parm_dch || !cursor_down || !right || abs(right) >= COLS ||
        is_cleared(curscr) || isendwin() || terminal_is_lent() || terminal_is_cut_off())
        return;
    cchar_t blank;
    if (setcchar(&blank, L" ", A_NORMAL, pair, NULL) != OK) return;
    const int last = area.top + area.rows - 1;
    send_capability(cursor_address, area.top);
    for (int y = area.top; y <= last; y++) {
        send_capability(right > 0 ? parm_ich : parm_dch, abs(right));
        if (y < last) putp(cursor_down);
        for (int i = 0; i < abs(right); i++) {
            if (right > 0) mvwinsch(curscr, y, 0, ' ');
            else mvwdelch(curscr, y, 0);
        }
        mvwhline_set(curscr, y, right > 0 ? 0 : COLS + right, &blank, abs(right));
    }
    fflush(stdout);
    wmove(curscr, last, 0);
    mvcur(-1, -1, last, 0);
    touchwin(newscr);
}
