#include <mazeplay/ui/term/bell.h>

#include <curses.h>

void ring_bell(void) {
    beep();
}
