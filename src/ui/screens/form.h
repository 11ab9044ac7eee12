/* The state of the form, shared by its rows and its flow. */
#ifndef UI_SCREENS_FORM_H
#define UI_SCREENS_FORM_H

#include "preview.h"

enum {
    START_ROW,
    ALGORITHM,
    SIZE,
    BIAS,
    RIVER,
    BRAID,
    FLOORS,
    FAR_ENDS,
    SHAPE,
    WORDS,
    PICTURE,
    ROOMS,
    CODE,
    LOOP,
    SOLVER,
    FIRST_RULE = SOLVER + MAX_RACING_SOLVERS
};

typedef struct {
    Screens *visit;
    Menu menu;
    bool watching, loop;
    bool seed_typed; /* the seed is that of a code that was typed */
    Recipe recipe;   /* as chosen: its size may be 0, and it may hold options that do not apply */
    Rules rules;
    int solvers[MAX_RACING_SOLVERS]; /* -1 for none */
    Bitmap mask;
    Error problem;
    Draft typed_board; /* one that was typed, until it has been played */
} Form;

/* With a size, and without the options that do not apply. */
Recipe form_recipe(const Form *form);
bool form_is_allowed(const Form *form, Error *error);
void form_fill(Form *form);
/* Of any row but a rule's. */
void form_change(Form *form, int id, int by);

#endif
