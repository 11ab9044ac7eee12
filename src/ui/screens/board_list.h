/* What the shelf and a server's published boards share: a list with a preview of one board. */
#ifndef UI_SCREENS_BOARD_LIST_H
#define UI_SCREENS_BOARD_LIST_H

#include "screen.h"

/* Places the menu, at most `columns` wide, and returns the area for the preview. That is beside the
 * menu, or below it in a narrow window. It has no rows if there is no room. */
Rect lay_out_board_list(Ui *ui, Menu *menu, int columns);
/* A board that is played in fog or from inside is not given away, and needs no maze. */
void paint_board_preview(Ui *ui, Draft *draft, Rect area);

#endif
