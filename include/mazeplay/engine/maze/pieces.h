/* What stands in a maze besides its walls. The rules give pieces their meaning; here they are only
 * data, which can be read, written and drawn. */
#ifndef MAZEPLAY_ENGINE_MAZE_PIECES_H
#define MAZEPLAY_ENGINE_MAZE_PIECES_H

#include <mazeplay/engine/maze.h>

typedef enum {
    SHAPE_KEY,
    SHAPE_DOOR,
    SHAPE_GEM,
    SHAPE_MONSTER,
    SHAPE_ICE,
    SHAPE_BRIDGE,
    SHAPE_PORTAL,
    SHAPE_LEVER,
    SHAPE_GATE,
    SHAPE_CRACK,
    SHAPE_HOLE,
    SHAPE_OIL, /* this and the next are only in a descent, and so in no file */
    SHAPE_GOLD,
    SHAPES
} PieceShape;

typedef enum {
    PIECE_COLLECTIBLE = 1,   /* is there to be picked up */
    PIECE_BARRIER = 2,       /* stands in the way */
    PIECE_HUNTER = 4,        /* moves about, so under fog it shows only while in sight */
    PIECE_GOES_STRAIGHT = 8, /* a move that enters it goes straight on */
    PIECE_NO_STOP = 16,      /* no move may end on it */
    PIECE_TWINNED = 32,      /* there are two with each id */
    PIECE_TOGGLES = 64,      /* there can be many, and the id says whether each is open */
    PIECE_ADDS_EXIT = 128,   /* may give a way on, where the walls show none */
} PieceTrait;

typedef struct {
    const char *name;
    const char *letters; /* in text. Where there are several, a piece has an id that picks one */
    const char *glyph;   /* on the screen; NULL for its letter */
    PieceShape shape;
    unsigned traits;
    int rule; /* the RuleId that it belongs to */
} PieceKind;

typedef struct {
    const PieceKind *kind;
    int id; /* in a kind with no ids, how many of the kind came before it */
    Cell cell;
} Piece;

/* {0} is none. */
typedef struct {
    Piece *list;
    size_t count, capacity;
    uint16_t *by_cell; /* per cell: 1 + the index of its piece, or 0. NULL while there are none */
} Pieces;

/* In text, letters stand for pieces only above a line of this and the game's code. */
#define GAME_CAPTION "mazeplay play "

/* The kinds that a reader is to know. */
enum { MAX_PIECE_KINDS = 26 };
typedef struct {
    const PieceKind *kinds[MAX_PIECE_KINDS];
    size_t count;
} Legend;

static inline bool kind_has_ids(const PieceKind *kind) {
    return kind->letters[1];
}

static inline char piece_letter(const Piece *piece) {
    return piece->kind->letters[kind_has_ids(piece->kind) ? piece->id : 0];
}

/* NULL if there is none. */
static inline const Piece *pieces_at(const Pieces *pieces, Cell cell) {
    return pieces->by_cell && pieces->by_cell[cell] ? &pieces->list[pieces->by_cell[cell] - 1]
                                                    : NULL;
}

static inline bool piece_is(const Piece *piece, unsigned traits) {
    return piece && piece->kind->traits & traits;
}

/* Refuses a wall, a cell that is taken, and an id that is out of range or in use. */
bool pieces_add(Pieces *pieces, const Maze *maze, Piece piece, Error *error);
/* Does nothing if none is there. Pointers into the list go stale. */
void pieces_remove(Pieces *pieces, Cell cell);
/* Leaves it in the list, at NO_CELL, so that the others keep their places there. */
void pieces_detach(Pieces *pieces, Cell cell);
/* To a cell that is free. */
void pieces_move(Pieces *pieces, Cell from, Cell to);
/* `copy` is {0}, or of a maze of the same size. */
bool pieces_copy(Pieces *copy, const Pieces *pieces, const Maze *maze, Error *error);
/* The other piece of the same kind and id; NULL if there is none. */
const Piece *pieces_twin(const Pieces *pieces, const Piece *piece);
const Piece *pieces_find(const Pieces *pieces, const PieceKind *kind, int id);
int pieces_count(const Pieces *pieces, const PieceKind *kind);
/* Whatever the order in which they were added. */
bool pieces_same(const Pieces *pieces, const Pieces *others);
/* Fails, with the place, if one is on the start or a goal. */
bool pieces_check_ends(const Pieces *pieces, const Maze *maze, Error *error);
void pieces_free(Pieces *pieces);

/* A path is a Route that takes one cell at a time, or jumps from a piece to its twin. */
enum { JUMP = WAIT + 1 };
/* `pieces` may be NULL for a path with no jump. */
Cell path_next(const Maze *maze, const Pieces *pieces, Cell cell, unsigned move);

/* NULL, with an error that lists the names, if no kind has that name. */
const PieceKind *legend_find(const Legend *legend, const char *name, Error *error);
/* Gives `piece` the kind and id that a letter stands for. False if it stands for none. */
bool legend_read_letter(const Legend *legend, int letter, Piece *piece);

typedef struct {
    char text[64];
} PieceName;
/* "key a", "open gate" or "gem"; with a maze, "key a at 3,1". */
PieceName piece_name(const Piece *piece, const Maze *maze);

#endif
