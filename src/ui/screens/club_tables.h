#ifndef UI_SCREENS_CLUB_TABLES_H
#define UI_SCREENS_CLUB_TABLES_H

#include "screen.h"

/* Only on a server. Left and right turn to other days, or other months. */
void day_tables_screen(Screens *screens, int64_t day);
void ladder_screen(Screens *screens);

#endif
