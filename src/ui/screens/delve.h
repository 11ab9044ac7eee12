/* A descent on the screen, and the screens that show one. */
#ifndef SCREENS_DELVE_H
#define SCREENS_DELVE_H

#include "stage.h"

#include <mazeplay/modes/venture.h>

typedef struct {
    Stage stage; /* whose match is a copy of the venture's */
    Venture venture;
    Lesson lesson;
    int lesson_keys; /* for which it still stays */
    char remark[400];
    int last_key; /* of a move */
    bool leaving;
} Delve;

/* Each returns when the run has come to another phase, or the player is leaving it. */
void depth_screen(Delve *delve);
void offer_screen(Delve *delve);
/* True if the player wants another run. */
bool descent_end_screen(Delve *delve);

void tools_screen(Delve *delve);
void delve_pause_screen(Delve *delve, bool by_escape);
/* The help, for the key and for the pause menu. */
void delve_help_screen(Delve *delve);
void feats_screen(Visit *visit);

/* Does it, and shows what came of it. */
bool delve_do(Delve *delve, Deed deed);
/* The same for what has been done, or refused with `error`. */
void delve_show(Delve *delve, const Error *error);

/* The maze and the two top rows. */
void delve_paint_maze(Delve *delve);
/* The second row: lives, torch, gold and tools. */
void paint_belongings(const Delve *delve, int y);
/* So much of `columns` as the oil fills. Returns the column after it. */
int paint_oil_bar(Ui *ui, int y, int x, int columns, int oil);

#endif
