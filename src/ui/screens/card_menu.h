/* A choice among a few cards: side by side, or in a narrow window one above the other. */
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
    /* Paints all else, and returns the room for the cards. */
    Rect (*backdrop)(Ui *ui, void *context);
    void *context;
    const char *enter_action, *escape_action;
    int held_key; /* may still be down from before, and so chooses nothing at first */
} CardMenu;

enum { CARD_MENU_HELP = MENU_STALE - 1 };
/* The card's index; MENU_BACK for Escape and when leaving, and CARD_MENU_HELP for the key of that.
 */
int card_menu_run(Ui *ui, CardMenu *cards);

#endif
