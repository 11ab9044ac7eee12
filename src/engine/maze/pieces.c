#include <mazeplay/engine/maze/pieces.h>

#include <stdlib.h>
#include <string.h>

/* Adding a piece scans all earlier ones, so their number is limited. */
enum { MAX_PIECES = 10000 };

PieceName piece_name(const Piece *piece, const Maze *maze) {
    PieceName name;
    const bool toggles = piece_is(piece, PIECE_TOGGLES);
    PRINT(name.text, "%s%s", !toggles ? "" : piece->id ? "open " : "closed ", piece->kind->name);
    if (kind_has_ids(piece->kind) && !toggles) PRINT_MORE(name.text, " %c", piece_letter(piece));
    if (maze) PRINT_MORE(name.text, " at %s", place_write(maze, piece->cell).text);
    return name;
}

static bool check_new_piece(const Pieces *pieces, const Maze *maze, const Piece *piece,
                            Error *error) {
    const PieceKind *kind = piece->kind;
    const int ids = (int)strlen(kind->letters);
    if (pieces->count == MAX_PIECES)
        return fail(error, "a board has at most %d pieces", MAX_PIECES);
    if (piece_is(piece, PIECE_TOGGLES) && (piece->id < 0 || piece->id >= ids))
        return fail(error, "the %s at %s must say whether it is open", kind->name,
                    place_write(maze, piece->cell).text);
    if (kind_has_ids(kind) && (piece->id < 0 || piece->id >= ids))
        return fail(error, "the %s at %s needs an id from 0 to %d", kind->name,
                    place_write(maze, piece->cell).text, ids - 1);
    if (maze_is_solid(maze, piece->cell))
        return fail(error, "%s is inside a wall", piece_name(piece, maze).text);
    const Piece *other = pieces_at(pieces, piece->cell);
    if (other)
        return fail(error, "%s shares its cell with %s", piece_name(piece, maze).text,
                    piece_name(other, NULL).text);
    other = kind_has_ids(kind) && !piece_is(piece, PIECE_TOGGLES)
                ? pieces_find(pieces, kind, piece->id)
                : NULL;
    if (piece_is(other, PIECE_TWINNED))
        return !pieces_twin(pieces, other) || fail(error, "%s is one too many: %ss come in pairs",
                                                   piece_name(piece, maze).text, kind->name);
    return !other || fail(error, "%s is there twice, also at %s", piece_name(other, maze).text,
                          place_write(maze, piece->cell).text);
}

bool pieces_add(Pieces *pieces, const Maze *maze, Piece piece, Error *error) {
    if (!check_new_piece(pieces, maze, &piece, error) ||
        (!pieces->by_cell &&
         !(pieces->by_cell = allocate(maze->size, sizeof *pieces->by_cell, error))))
        return false;
    Piece *list = reserve(pieces->list, &pieces->capacity, pieces->count + 1, sizeof *list, error);
    if (!list) return false;
    pieces->list = list;
    if (!kind_has_ids(piece.kind)) piece.id = pieces_count(pieces, piece.kind);
    list[pieces->count++] = piece;
    pieces->by_cell[piece.cell] = (uint16_t)pieces->count;
    return true;
}

void pieces_remove(Pieces *pieces, Cell cell) {
    const Piece *found = pieces_at(pieces, cell);
    if (!found) return;
    const PieceKind *kind = found->kind;
    pieces->by_cell[cell] = 0;
    pieces->count--;
    for (size_t i = (size_t)(found - pieces->list); i < pieces->count; i++) {
        Piece *piece = &pieces->list[i];
        *piece = piece[1];
        piece->id -= piece->kind == kind && !kind_has_ids(kind);
        pieces->by_cell[piece->cell]--;
    }
}

void pieces_detach(Pieces *pieces, Cell cell) {
    pieces->list[pieces->by_cell[cell] - 1].cell = NO_CELL;
    pieces->by_cell[cell] = 0;
}

void pieces_move(Pieces *pieces, Cell from, Cell to) {
    pieces->list[pieces->by_cell[from] - 1].cell = to;
    pieces->by_cell[to] = pieces->by_cell[from];
    pieces->by_cell[from] = 0;
}

bool pieces_copy(Pieces *copy, const Pieces *pieces, const Maze *maze, Error *error) {
    Piece *list = reserve(copy->list, &copy->capacity, pieces->count + 1, sizeof *list, error);
    if (list) copy->list = list;
    if (!list ||
        (!copy->by_cell && !(copy->by_cell = allocate(maze->size, sizeof *copy->by_cell, error))))
        return false;
    for (size_t i = 0; i < copy->count; i++) copy->by_cell[list[i].cell] = 0;
    for (copy->count = 0; copy->count < pieces->count;) {
        const Piece piece = list[copy->count] = pieces->list[copy->count];
        copy->by_cell[piece.cell] = (uint16_t)++copy->count;
    }
    return true;
}

bool pieces_check_ends(const Pieces *pieces, const Maze *maze, Error *error) {
    for (size_t i = 0; i < pieces->count; i++) {
        const Piece *piece = &pieces->list[i];
        if (piece->cell == maze->start || maze_is_goal(maze, piece->cell))
            return fail(error, "%s stands on the %s", piece_name(piece, maze).text,
                        piece->cell == maze->start ? "start" : "goal");
    }
    return true;
}

const Piece *pieces_twin(const Pieces *pieces, const Piece *piece) {
    for (const Piece *other = pieces->list + pieces->count; other != pieces->list;)
        if ((--other)->kind == piece->kind && other->id == piece->id && other->cell != piece->cell)
            return other;
    return NULL;
}

Cell path_next(const Maze *maze, const Pieces *pieces, Cell cell, unsigned move) {
    return move == JUMP ? pieces_twin(pieces, pieces_at(pieces, cell))->cell
                        : maze_next(maze, cell, move);
}

const Piece *pieces_find(const Pieces *pieces, const PieceKind *kind, int id) {
    for (size_t i = 0; i < pieces->count; i++)
        if (pieces->list[i].kind == kind && pieces->list[i].id == id) return &pieces->list[i];
    return NULL;
}

int pieces_count(const Pieces *pieces, const PieceKind *kind) {
    int count = 0;
    for (size_t i = 0; i < pieces->count; i++) count += pieces->list[i].kind == kind;
    return count;
}

bool pieces_same(const Pieces *pieces, const Pieces *others) {
    for (size_t i = 0; i < pieces->count; i++) {
        const Piece *piece = &pieces->list[i], *other = pieces_at(others, piece->cell);
        if (!other || other->kind != piece->kind || piece_letter(other) != piece_letter(piece))
            return false;
    }
    return pieces->count == others->count;
}

void pieces_free(Pieces *pieces) {
    free(pieces->list);
    free(pieces->by_cell);
    *pieces = (Pieces){0};
}

const PieceKind *legend_find(const Legend *legend, const char *name, Error *error) {
    const char *names[MAX_PIECE_KINDS];
    for (size_t i = 0; i < legend->count; i++) names[i] = legend->kinds[i]->name;
    const int found = find_name("piece", name, names, legend->count, sizeof *names, error);
    return found < 0 ? NULL : legend->kinds[found];
}

bool legend_read_letter(const Legend *legend, int letter, Piece *piece) {
    for (size_t i = 0; letter > ' ' && letter < 0x7f && i < legend->count; i++) {
        const char *letters = legend->kinds[i]->letters, *found = strchr(letters, letter);
        if (!found) continue;
        piece->kind = legend->kinds[i];
        piece->id = (int)(found - letters);
        return true;
    }
    return false;
}
