/* A choice among a few cards: side by side, or in a narrow window one above the other. */
#ifndef SCREENS_CARDS_H
#define SCREENS_CARDS_H

#include "screen.h"

enum { MOST_CARDS = 3 };

typedef struct {
    struct CardFace {
        char title[32], kind[40], text[200];
        Style style;
    } faces[MOST_CARDS];
    int count, selected;
    /* Paints all else, and returns the room for the cards. */
    Rect (*backdrop)(Ui *ui, void *context);
    void *context;
    const char *enter_action, *escape_action;
    int held_key; /* may still be down from before, and so chooses nothing at first */
} Cards;

enum { CARDS_HELP = MENU_STALE - 1 };
/* The card's index; MENU_BACK for Escape and when leaving, and CARDS_HELP for the key of that. */
int cards_choose(Ui *ui, Cards *cards);

#endif
