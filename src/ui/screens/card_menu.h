/* A menu of a few boxed cards, side by side. In a small window each card becomes one row. */
#ifndef UI_SCREENS_CARD_MENU_H
#define UI_SCREENS_CARD_MENU_H

#include "screen.h"

enum { MAX_CARDS = 3 };

typedef struct {
    struct MenuCard {
        char title[32], kind[40], text[200];
        Style style;
    } cards[MAX_CARDS];
    int count, selected;
    /* Paints the rest of the screen, and returns the area for the cards. */
    Rect (*backdrop)(Ui *ui, void *context);
    void *context;
    const char *enter_action, *escape_action;
    int held_key; /* a digit that may still be auto-repeating; it selects but does not choose */
} CardMenu;

enum { CARD_MENU_HELP = MENU_STALE - 1 };
/* Returns the chosen card's index, CARD_MENU_HELP for the help key, or MENU_BACK for Escape and
 * when the player quits. */
int card_menu_run(Ui *ui, CardMenu *menu);

#endif
