/* Publishing, liking and the table, for each screen that offers them. */
#ifndef UI_SCREENS_PUBLISHED_H
#define UI_SCREENS_PUBLISHED_H

#include "screen.h"

#include <mazeplay/modes/published.h>

/* Asks for the title of a board that has been checked, and publishes it. `title` is offered. */
bool ask_title_and_publish(Ui *ui, Publication *publication, const char *title);
void show_published_table(Screens *screens, const PublishedBoard *board);
/* Gives the player's like or takes it back, and tells them. */
void toggle_like(Screens *screens, PublishedBoard *board);

#endif
