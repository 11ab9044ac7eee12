/* The screens of a descent. */
#ifndef UI_SCREENS_DESCENT_SCREEN_H
#define UI_SCREENS_DESCENT_SCREEN_H

#include "play.h"

#include <mazeplay/modes/descent.h>

typedef struct {
    PlayScreen play;
    DescentSession *session;
    Tip tip;
    int tip_keys;      /* the tip stays for this many more commands */
    char message[400]; /* what the last command did */
    int last_key;      /* pressed on the board, and perhaps still held */
} DescentScreen;

/* Returns when a boon has been taken, or the player is leaving. */
void offer_screen(DescentScreen *screen);
/* True if the player wants another run. */
bool descent_end_screen(DescentScreen *screen);
void tools_screen(DescentScreen *screen);
void descent_pause_screen(DescentScreen *screen, bool by_escape);
void descent_help_screen(DescentScreen *screen);
void feats_screen(Screens *screens);

/* Painters of a DescentScreen: the maze and the two top rows, and those with the bottom rows. */
void paint_depth(Ui *ui, void *context);
void paint_descent(Ui *ui, void *context);
/* The second row: lives, torch, gold and tools. */
void paint_inventory(Ui *ui, const Descent *descent);
/* A bar of `columns`, filled as far as the torch is. Returns the column after it. */
int paint_oil_bar(Ui *ui, int y, int x, int columns, int oil);

#endif
