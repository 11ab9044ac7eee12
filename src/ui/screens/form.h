/* The form in which the player sets up a maze, for Free play or for Watch. form.c runs it, and
 * form_rows.c fills in and changes its rows. */
#ifndef UI_SCREENS_FORM_H
#define UI_SCREENS_FORM_H

#include "preview.h"

/* The menu ids of the rows. SOLVER and FIRST_RULE each begin a range. */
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
    Screens *screens;
    Menu menu;
    bool watching, loop;
    bool seed_typed; /* the seed comes from a typed code, so it must not be replaced */
    Recipe recipe;   /* a size of 0 means "fit window"; see form_recipe */
    Rules rules;
    int solvers[MAX_RACING_SOLVERS]; /* indexes into SOLVERS, or -1 for none */
    Bitmap mask;                     /* the picture that recipe.mask points to */
    Error problem;     /* why the choices cannot be played; the rows' notes point here */
    Draft typed_board; /* a drawn board from a typed code, until it has been played */
} Form;

/* Returns the recipe to generate: with a real size, and without options that its algorithm lacks.
 */
Recipe form_recipe(const Form *form);
bool form_is_allowed(const Form *form, Error *error);
void form_fill(Form *form);
/* Moves a row's value by one step; `by` is -1 or 1. Rule rows use rules_cycle instead. */
void form_change(Form *form, int id, int by);

#endif
