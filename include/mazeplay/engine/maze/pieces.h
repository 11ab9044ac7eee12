/* The objects in a maze, such as keys, doors and gems. The rules give pieces their meaning; here
 * they are only data that can be read, written and drawn. */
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
    SHAPE_OIL, /* oil and gold occur only in a descent, so no file has them */
    SHAPE_GOLD,
    SHAPES
} PieceShape;

typedef enum {
    PIECE_COLLECTIBLE = 1,   /* the player picks it up */
    PIECE_BARRIER = 2,       /* it can block the way */
    PIECE_HUNTER = 4,        /* it moves, so under fog it is shown only while in sight */
    PIECE_GOES_STRAIGHT = 8, /* a move that enters its cell continues straight on */
    PIECE_NO_STOP = 16,      /* no move may end on it */
    PIECE_TWINNED = 32,      /* there are two with each id */
    PIECE_TOGGLES = 64,      /* there can be many, and each one's id says whether it is open */
    PIECE_ADDS_EXIT = 128,   /* it may open a route that the walls do not show */
} PieceTrait;

typedef struct {
    const char *name;
    const char *letters; /* its letters in text; if there are several, a piece's id picks one */
    const char *glyph;   /* its symbol on the screen; NULL to use its letter */
    PieceShape shape;
    unsigned traits;
    int rule; /* the RuleId that it belongs to */
} PieceKind;

typedef struct {
    const PieceKind *kind;
    int id; /* for a kind without ids, the number of earlier pieces of that kind */
    Cell cell;
} Piece;

/* The pieces of a maze; {0} is empty. */
typedef struct {
    Piece *list;
    size_t count, capacity;
    uint16_t *by_cell; /* 1 + the index of each cell's piece, or 0; NULL until one is added */
} Pieces;

/* In a text maze, letters are read as pieces only if a line below it has this and a game's code. */
#define GAME_CAPTION "mazeplay play "

/* A Legend lists the kinds of piece that a file reader recognises. */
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

/* Returns the piece in a cell, or NULL. */
static inline const Piece *pieces_at(const Pieces *pieces, Cell cell) {
    return pieces->by_cell && pieces->by_cell[cell] ? &pieces->list[pieces->by_cell[cell] - 1]
                                                    : NULL;
}

static inline bool piece_is(const Piece *piece, unsigned traits) {
    return piece && piece->kind->traits & traits;
}

/* Rejects a solid or occupied cell, and an id that is out of range or already used. */
bool pieces_add(Pieces *pieces, const Maze *maze, Piece piece, Error *error);
/* Does nothing if the cell has no piece. Otherwise it invalidates pointers into the list. */
void pieces_remove(Pieces *pieces, Cell cell);
/* Takes a piece off the board but keeps it in the list, at NO_CELL, so that no index changes. */
void pieces_detach(Pieces *pieces, Cell cell);
/* `to` must have no piece. */
void pieces_move(Pieces *pieces, Cell from, Cell to);
/* `copy` must be {0}, or hold the pieces of a maze of the same size. */
bool pieces_copy(Pieces *copy, const Pieces *pieces, const Maze *maze, Error *error);
/* The other piece of the same kind and id; NULL if there is none. */
const Piece *pieces_twin(const Pieces *pieces, const Piece *piece);
const Piece *pieces_find(const Pieces *pieces, const PieceKind *kind, int id);
int pieces_count(const Pieces *pieces, const PieceKind *kind);
/* Whether both have the same pieces in the same cells, in any order. */
bool pieces_same(const Pieces *pieces, const Pieces *others);
/* Fails, naming the place, if a piece is on the start or a goal. */
bool pieces_check_ends(const Pieces *pieces, const Maze *maze, Error *error);
void pieces_free(Pieces *pieces);

/* A path is a Route whose moves each cover one cell, or JUMP from a piece to its twin. */
enum { JUMP = WAIT + 1 };
/* Returns the cell after one move of a path. `pieces` may be NULL if the path has no jump. */
Cell path_next(const Maze *maze, const Pieces *pieces, Cell cell, unsigned move);

/* Finds a kind by name. Returns NULL, with an error that lists the names, if there is none. */
const PieceKind *legend_find(const Legend *legend, const char *name, Error *error);
/* Gives `piece` the kind and id that a letter stands for. False if it stands for none. */
bool legend_read_letter(const Legend *legend, int letter, Piece *piece);

typedef struct {
    char text[64];
} PieceName;
/* "key a", "open gate" or "gem"; with a maze, "key a at 3,1". */
PieceName piece_name(const Piece *piece, const Maze *maze);

#endif
