/* A server's published boards: their list, and a page for each. */
#ifndef UI_SCREENS_BOARDS_H
#define UI_SCREENS_BOARDS_H

#include <mazeplay/ui/screens.h>

void boards_screen(Screens *screens);

#endif
