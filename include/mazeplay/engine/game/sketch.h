/* A board that is being drawn. It may be unfinished, such as with a door and no key, but it always
 * has a start and a goal. */
#ifndef MAZEPLAY_ENGINE_GAME_SKETCH_H
#define MAZEPLAY_ENGINE_GAME_SKETCH_H

#include <mazeplay/engine/game/level.h>

/* The largest whose level file can be loaded. */
enum { MAX_SKETCH_CELLS = 40000, MAX_SKETCH_SIDE = 500 };

/* Read any field; change it only through the functions below. */
typedef struct {
    Draft draft; /* its pieces switch their rules on and off */
    uint32_t most_cells;
    char **codes; /* of each state that undo and redo can reach, the oldest first */
    size_t count, capacity, now;
} Sketch;

/* An empty room. The caller frees the sketch, also after a failure. */
bool sketch_open(Sketch *sketch, uint32_t most_cells, Error *error);
void sketch_free(Sketch *sketch);

typedef struct {
    enum {
        EDIT_WALL, /* builds or removes the one on `side`; among tiles, the tile itself */
        EDIT_DIG,  /* opens the way from the cell to `side` */
        EDIT_START,
        EDIT_GOAL,   /* moves the only one. Of several, it adds or removes one */
        EDIT_STAIRS, /* adds or removes those that lead up, and adds a floor if there is none */
        EDIT_PIECE,  /* replaces what is there */
        EDIT_ERASE,  /* the piece, or else the stairs */
        EDIT_SIZE,
        EDIT_ALL_WALLS,
        EDIT_NO_WALLS,
        EDIT_RULE, /* one whose pieces do not speak for it */
    } kind;
    Cell cell;
    Direction side;
    const PieceKind *piece;
    int id;     /* of the piece; ANY_ID for the next that is missing, or to swing a gate */
    Place size; /* the width, the height and the floors */
    RuleId rule;
    int by; /* as for rules_turn */
} Edit;
enum { ANY_ID = -1 };

/* After a failure of either, the sketch is as it was. */
bool sketch_edit(Sketch *sketch, Edit edit, Error *error);
/* Takes the place of all that is drawn. What is not placed is dealt, as by draft_deal. */
bool sketch_take(Sketch *sketch, Draft *draft, bool any_seed, const Observer *observer,
                 Error *error);
/* Makes the present state the oldest. */
void sketch_forget(Sketch *sketch);
/* `by` is -1 to undo, and 1 to redo. */
bool sketch_travel(Sketch *sketch, int by, Error *error);

/* The string that plays it. */
static inline const char *sketch_code(const Sketch *sketch) {
    return sketch->codes[sketch->now];
}

/* Fails with what is wrong with the board. `*par` is NO_PAR if it cannot be won. */
bool sketch_appraise(const Sketch *sketch, const Observer *observer, uint32_t *par, int *grade,
                     Error *error);

#endif
