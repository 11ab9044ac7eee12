/* A descent on the screen, and the screens that show one. */
#ifndef UI_SCREENS_DESCENT_SCREEN_H
#define UI_SCREENS_DESCENT_SCREEN_H

#include "pane.h"

#include <mazeplay/modes/descent.h>

typedef struct {
    BoardPane pane; /* whose match is a copy of the venture's */
    DescentSession session;
    Tip tip;
    int tip_keys; /* for which it still stays */
    char message[400];
    int last_key; /* of a move */
    bool leaving;
} DescentScreen;

/* Each returns when the run has come to another phase, or the player is leaving it. */
void depth_screen(DescentScreen *screen);
void offer_screen(DescentScreen *screen);
/* True if the player wants another run. */
bool descent_end_screen(DescentScreen *screen);

void tools_screen(DescentScreen *screen);
void descent_pause_screen(DescentScreen *screen, bool by_escape);
/* The help, for the key and for the pause menu. */
void descent_help_screen(DescentScreen *screen);
void feats_screen(Screens *screens);

/* Does it, and shows what came of it. */
bool descent_screen_do(DescentScreen *screen, DescentAction action);
/* The same for what has been done, or refused with `error`. */
void descent_screen_update(DescentScreen *screen, const Error *error);

/* The maze and the two top rows. */
void paint_depth(DescentScreen *screen);
/* The second row: lives, torch, gold and tools. */
void paint_inventory(const DescentScreen *screen, int y);
/* So much of `columns` as the oil fills. Returns the column after it. */
int paint_oil_bar(Ui *ui, int y, int x, int columns, int oil);

#endif
