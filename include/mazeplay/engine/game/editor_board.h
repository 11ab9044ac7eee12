/* A board that is being drawn. It may be unfinished, such as with a door and no key, but it always
 * has a start and a goal. */
#ifndef MAZEPLAY_ENGINE_GAME_EDITOR_BOARD_H
#define MAZEPLAY_ENGINE_GAME_EDITOR_BOARD_H

#include <mazeplay/engine/game/level.h>

/* The largest whose level file can be loaded. */
enum { MAX_EDITOR_CELLS = 40000, MAX_EDITOR_SIDE = 500 };

/* Read any field; change it only through the functions below. */
typedef struct {
    Draft draft; /* its pieces switch their rules on and off */
    uint32_t max_cells;
    char **codes; /* of each state that undo and redo can reach, the oldest first */
    size_t count, capacity, current;
} EditorBoard;

/* An empty room. The caller frees the sketch, also after a failure. */
bool editor_board_init(EditorBoard *sketch, uint32_t most_cells, Error *error);
void editor_board_free(EditorBoard *sketch);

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
    int by; /* as for rules_cycle */
} Edit;
enum { ANY_ID = -1 };

/* After a failure of either, the sketch is as it was. */
bool editor_board_edit(EditorBoard *sketch, Edit edit, Error *error);
/* Takes the place of all that is drawn. What is not placed is dealt, as by draft_deal. */
bool editor_board_load(EditorBoard *sketch, Draft *draft, bool any_seed, const Observer *observer,
                       Error *error);
/* Makes the present state the oldest. */
void editor_board_clear_undo(EditorBoard *sketch);
/* `by` is -1 to undo, and 1 to redo. */
bool editor_board_undo_redo(EditorBoard *sketch, int by, Error *error);

/* The string that plays it. */
static inline const char *editor_board_code(const EditorBoard *sketch) {
    return sketch->codes[sketch->current];
}

/* Fails with what is wrong with the board. `*par` is NO_PAR if it cannot be won. */
bool editor_board_grade(const EditorBoard *sketch, const Observer *observer, uint32_t *par,
                        int *grade, Error *error);

#endif
