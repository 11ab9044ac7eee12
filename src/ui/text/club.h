/* The lists of a server's club: its menu, and the other people. */
#ifndef UI_TEXT_CLUB_H
#define UI_TEXT_CLUB_H

#include "text_ui.h"

#include <mazeplay/modes/club.h>

void club_list(TextUi *ui);

#endif
