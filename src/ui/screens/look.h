/* Looking at the board in any mode: a cursor that tells what is in a cell, and moves that are tried
 * out before they are made. The state is in the pane, which paints it. */
#ifndef UI_SCREENS_LOOK_H
#define UI_SCREENS_LOOK_H

#include "play.h"

#include <mazeplay/modes/look.h>

/* look_keys.c */

void look_begin(BoardPane *pane);
/* True if a look is under way and has dealt with the key or click. */
bool look_handle_key(PlayScreen *play, Input input, int key_command);
/* While the tried moves are being made, makes the next one if it is due, and is then true. */
bool look_make_move(PlayScreen *play);

/* look_footer.c */

typedef struct {
    char message[2 * sizeof(LookText)];
    Look look;
    KeyHelp keys[8];
} LookFooter;

LookFooter look_footer(const BoardPane *pane);
void paint_look_footer(const BoardPane *pane);

#endif
