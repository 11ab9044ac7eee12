/* The board in the editor, with its undo history. It may be unfinished, such as with a door and no
 * key, but it always has a start and a goal. */
#ifndef MAZEPLAY_ENGINE_GAME_EDITOR_BOARD_H
#define MAZEPLAY_ENGINE_GAME_EDITOR_BOARD_H

#include <mazeplay/engine/game/level.h>

/* The largest board whose level file can still be loaded. */
enum { MAX_EDITOR_CELLS = 40000, MAX_EDITOR_SIDE = 500 };

/* Read any field; change it only through the functions below. */
typedef struct {
    Draft draft; /* its pieces switch their rules on and off */
    uint32_t max_cells;
    char **codes; /* the code of each state that undo and redo can reach, oldest first */
    size_t count, capacity, current;
} EditorBoard;

/* Starts with an empty room. The caller frees the board, also after a failure. */
bool editor_board_init(EditorBoard *editor, uint32_t max_cells, Error *error);
void editor_board_free(EditorBoard *editor);

typedef struct {
    enum {
        EDIT_WALL, /* toggles the wall on `side`, or in a tile maze the tile itself */
        EDIT_DIG,  /* opens the way from the cell to `side` */
        EDIT_START,
        EDIT_GOAL,   /* moves a single goal; if there are several, adds or removes one */
        EDIT_STAIRS, /* toggles stairs that lead up, and adds a floor if there is none */
        EDIT_PIECE,  /* replaces what is there */
        EDIT_ERASE,  /* removes the piece, or else the stairs */
        EDIT_SIZE,
        EDIT_ALL_WALLS,
        EDIT_NO_WALLS,
        EDIT_RULE, /* cycles a rule whose strength does not follow from its pieces */
    } kind;
    Cell cell;
    Direction side;
    const PieceKind *piece;
    int id;     /* of the piece; ANY_ID picks the first missing one, or toggles a gate */
    Place size; /* the width, the height and the floors */
    RuleId rule;
    int by; /* as for rules_cycle */
} Edit;
enum { ANY_ID = -1 };

/* If this or editor_board_load fails, the board is unchanged. */
bool editor_board_edit(EditorBoard *editor, Edit edit, Error *error);
/* Replaces the whole board, as one edit. Pieces that are not placed are dealt, as by draft_deal. */
bool editor_board_load(EditorBoard *editor, Draft *draft, bool any_seed, const Observer *observer,
                       Error *error);
/* Makes the present state the oldest. */
void editor_board_clear_undo(EditorBoard *editor);
/* `by` is -1 to undo, and 1 to redo. */
bool editor_board_undo_redo(EditorBoard *editor, int by, Error *error);

/* The game code of the present state. */
static inline const char *editor_board_code(const EditorBoard *editor) {
    return editor->codes[editor->current];
}

/* Finds par and the grade, or fails with what is wrong with the board. `*par` is NO_PAR if the
 * board cannot be won. */
bool editor_board_grade(const EditorBoard *editor, const Observer *observer, uint32_t *par,
                        int *grade, Error *error);

/* Refuses a maze that is not square. */
bool editor_board_check_grid(const Draft *draft, Error *error);

#endif
