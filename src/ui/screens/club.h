/* The screens of a server's club: its menu, and the other people. */
#ifndef UI_SCREENS_CLUB_H
#define UI_SCREENS_CLUB_H

#include "screen.h"

#include <mazeplay/modes/club.h>

void club_menu_screen(Screens *screens);

#endif
