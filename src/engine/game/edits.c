/* What each kind of Edit does to the editor's board. */
#include "internal.h"

bool editor_board_check_size(const EditorBoard *editor, Place size, Error *error) {
    return maze_size_allowed(size.x, size.y, size.z, error) &&
           ((MAX(size.x, size.y) <= MAX_EDITOR_SIDE &&
             (uint32_t)(size.x * size.y * size.z) <= editor->max_cells) ||
            fail(error, "the editor takes at most %u cells, and %d a side",
                 (unsigned)editor->max_cells, MAX_EDITOR_SIDE));
}

static bool check_not_an_end(const Maze *maze, Cell cell, Error *error) {
    return (cell != maze->start && !maze_is_goal(maze, cell)) ||
           fail(error, "the %s is there; move it first", cell == maze->start ? "start" : "goal");
}

static void remove_stairs(Maze *maze, Cell cell) {
    for (Direction way = UP; way <= DOWN; way++)
        if (maze_is_open(maze, cell, way)) maze_build_wall(maze, cell, way);
}

static void make_floor(Maze *maze, Cell cell) {
    if (!maze_is_solid(maze, cell)) return;
    if (maze->tiles) maze_open_tile(maze, cell);
    else maze->cells[cell] = 0;
}

static void make_solid(Draft *draft, Cell cell) {
    pieces_remove(&draft->pieces, cell);
    remove_stairs(&draft->maze, cell);
    maze_fill_tile(&draft->maze, cell);
}

static bool is_inner(const Maze *maze, Cell cell, Direction side) {
    return maze_contains(maze, maze_place(maze, cell + maze->step[side]));
}

static bool dig(Maze *maze, Cell cell, Direction side, Error *error) {
    if (!is_inner(maze, cell, side))
        return fail(error, "the outer wall cannot be opened; change the size in the menu");
    make_floor(maze, cell);
    make_floor(maze, cell + maze->step[side]);
    maze_carve(maze, cell, side);
    return true;
}

static bool toggle_wall(Draft *draft, Cell cell, Direction side, Error *error) {
    Maze *maze = &draft->maze;
    if (!maze->tiles && !maze_is_open(maze, cell, side)) return dig(maze, cell, side, error);
    if (!maze->tiles) maze_build_wall(maze, cell, side);
    else if (maze_is_solid(maze, cell)) make_floor(maze, cell);
    else if (check_not_an_end(maze, cell, error)) make_solid(draft, cell);
    else return false;
    return true;
}

/* Clearing the walls leaves a shape as it is. */
static bool may_clear(const Maze *maze, Cell cell, Direction side) {
    const Cell next = cell + maze->step[side];
    return is_inner(maze, cell, side) &&
           !(maze->shaped && !maze->tiles &&
             (maze_is_solid(maze, cell) || maze_is_solid(maze, next)));
}

static bool set_all_walls(Draft *draft, bool build, Error *error) {
    Maze *maze = &draft->maze;
    for (Cell cell = 0; cell < maze->size; cell++) {
        if (!maze_contains(maze, maze_place(maze, cell))) continue;
        for (Direction side = EAST; side <= SOUTH; side++)
            if (build && !maze->tiles) maze_build_wall(maze, cell, side);
            else if (!build && may_clear(maze, cell, side)) dig(maze, cell, side, error);
        if (build && maze->tiles && check_not_an_end(maze, cell, error) &&
            !pieces_at(&draft->pieces, cell))
            make_solid(draft, cell);
    }
    return true;
}

static bool set_end(Draft *draft, Cell cell, bool start, Error *error) {
    Maze *maze = &draft->maze;
    if (start ? maze_is_goal(maze, cell) : cell == maze->start)
        return check_not_an_end(maze, cell, error);
    make_floor(maze, cell);
    pieces_remove(&draft->pieces, cell);
    if (start) maze->start = cell;
    else if (maze->goal_count > 1 && maze_is_goal(maze, cell)) {
        size_t i = 0;
        while (maze->goals[i] != cell) i++;
        maze->goals[i] = maze->goals[--maze->goal_count];
        maze->cells[cell] &= (uint8_t)~CELL_GOAL;
    } else {
        if (maze->goal_count == 1) maze_clear_goals(maze);
        return maze_add_goal(maze, cell, error);
    }
    return true;
}

/* The cell with the same coordinates in a maze of another size; NO_CELL if that is outside. */
static Cell cell_in(const Maze *from, Cell cell, const Maze *to) {
    const Place at = maze_place(from, cell);
    return maze_contains(to, at) ? maze_cell(to, at.x, at.y, at.z) : NO_CELL;
}

static Cell nearest_cell_in(const Maze *from, Cell cell, Maze *to) {
    const Place at = maze_place(from, cell);
    cell = maze_cell(to, MIN(at.x, to->width - 1), MIN(at.y, to->height - 1),
                     MIN(at.z, to->floors - 1));
    make_floor(to, cell);
    return cell;
}

/* The added area is an open room. The old outer wall stays only in a tile maze, where it is made of
 * cells. */
static void copy_walls(const Maze *old, Maze *maze) {
    maze->tiles = old->tiles;
    maze->shaped = old->shaped;
    for (Cell cell = 0; cell < maze->size; cell++)
        if (!maze_is_solid(maze, cell) && cell_in(maze, cell, old) &&
            maze_is_solid(old, cell_in(maze, cell, old)))
            maze->cells[cell] = CELL_SOLID;
    for (Cell cell = 0; cell < maze->size; cell++) {
        if (maze_is_solid(maze, cell)) continue;
        const Cell before = cell_in(maze, cell, old);
        for (Direction side = EAST; side <= SOUTH; side++)
            if (!maze_is_solid(maze, cell + maze->step[side]) &&
                (!before || !is_inner(old, before, side) || maze_is_open(old, before, side)))
                maze_carve(maze, cell, side);
        if (maze_is_open(old, before, UP) && cell + maze->step[UP] < maze->size)
            maze_carve(maze, cell, UP);
    }
}

static bool resize(EditorBoard *editor, Place size, Error *error) {
    const Draft *old = &editor->draft;
    Draft draft = {.rules = old->rules};
    Maze *maze = &draft.maze;
    bool ok = editor_board_check_size(editor, size, error) &&
              maze_init(maze, size.x, size.y, size.z, error);
    if (ok) {
        copy_walls(&old->maze, maze);
        maze->start = nearest_cell_in(&old->maze, old->maze.start, maze);
    }
    for (size_t i = 0; ok && i < old->maze.goal_count; i++)
        ok = maze_add_goal(maze, nearest_cell_in(&old->maze, old->maze.goals[i], maze), error);
    ok = ok &&
         (!maze_is_goal(maze, maze->start) || fail(error, "that would put the start on the goal"));
    for (size_t i = 0; ok && i < old->pieces.count; i++) {
        Piece piece = old->pieces.list[i];
        if ((piece.cell = cell_in(&old->maze, piece.cell, maze)) &&
            check_not_an_end(maze, piece.cell, error))
            ok = pieces_add(&draft.pieces, maze, piece, error);
    }
    draft_free(ok ? &editor->draft : &draft);
    if (ok) editor->draft = draft;
    return ok;
}

static bool toggle_stairs(EditorBoard *editor, Cell cell, Error *error) {
    Maze *maze = &editor->draft.maze;
    if (maze_is_open(maze, cell, UP)) {
        maze_build_wall(maze, cell, UP);
        return true;
    }
    if (maze_place(maze, cell).z + 1 == maze->floors &&
        !resize(editor, (Place){maze->width, maze->height, maze->floors + 1}, error))
        return false;
    make_floor(maze, cell);
    make_floor(maze, cell + maze->step[UP]);
    return maze_add_stairs(maze, cell, error);
}

static bool id_is_used_up(const Pieces *pieces, const PieceKind *kind, int id) {
    const Piece *found = pieces_find(pieces, kind, id);
    return found && (!(kind->traits & PIECE_TWINNED) || pieces_twin(pieces, found));
}

static int choose_id(const Pieces *pieces, Piece piece) {
    const Piece *there = pieces_at(pieces, piece.cell);
    const bool same = there && there->kind == piece.kind;
    if (piece_is(&piece, PIECE_TOGGLES)) return same && !there->id;
    if (same) return there->id;
    int id = 0;
    while (piece.kind->letters[id + 1] && id_is_used_up(pieces, piece.kind, id)) id++;
    return id;
}

/* Removes what the new piece replaces: the piece in its cell, the oldest one with its id if that id
 * is used up, and any other hunter. So placing a piece again moves it. */
static void remove_conflicts(Pieces *pieces, Piece piece) {
    pieces_remove(pieces, piece.cell);
    if (kind_has_ids(piece.kind) && !piece_is(&piece, PIECE_TOGGLES) &&
        id_is_used_up(pieces, piece.kind, piece.id))
        pieces_remove(pieces, pieces_find(pieces, piece.kind, piece.id)->cell);
    for (size_t i = pieces->count; piece_is(&piece, PIECE_HUNTER) && i--;)
        if (piece_is(&pieces->list[i], PIECE_HUNTER)) pieces_remove(pieces, pieces->list[i].cell);
}

static bool put_piece(Draft *draft, Piece piece, Error *error) {
    Maze *maze = &draft->maze;
    if (!check_not_an_end(maze, piece.cell, error)) return false;
    if (piece.id == ANY_ID) piece.id = choose_id(&draft->pieces, piece);
    const Piece *there = pieces_at(&draft->pieces, piece.cell);
    make_floor(maze, piece.cell);
    for (Direction side = NORTH; piece_is(&piece, PIECE_NO_STOP) && side < UP; side++)
        if (!dig(maze, piece.cell, side, error))
            return fail(error, "a bridge needs a cell on each side");
    if (there && there->kind == piece.kind && piece_letter(there) == piece_letter(&piece))
        return true;
    remove_conflicts(&draft->pieces, piece);
    return pieces_add(&draft->pieces, maze, piece, error);
}

static void erase(Draft *draft, Cell cell) {
    if (pieces_at(&draft->pieces, cell)) pieces_remove(&draft->pieces, cell);
    else remove_stairs(&draft->maze, cell);
}

/* Skips "off" for a rule that has pieces. To switch that off, the user removes them. */
static void cycle_rule(Rules *rules, RuleId id, int by) {
    do rules_cycle(rules, &(Recipe){0}, id, by);
    while (RULES[id]->pieces[0] && !rules->strength[id]);
}

bool editor_board_apply(EditorBoard *editor, Edit edit, Error *error) {
    Draft *draft = &editor->draft;
    switch (edit.kind) {
    case EDIT_WALL: return toggle_wall(draft, edit.cell, edit.side, error);
    case EDIT_DIG: return dig(&draft->maze, edit.cell, edit.side, error);
    case EDIT_START:
    case EDIT_GOAL: return set_end(draft, edit.cell, edit.kind == EDIT_START, error);
    case EDIT_STAIRS: return toggle_stairs(editor, edit.cell, error);
    case EDIT_PIECE: return put_piece(draft, (Piece){edit.piece, edit.id, edit.cell}, error);
    case EDIT_SIZE: return resize(editor, edit.size, error);
    case EDIT_ALL_WALLS:
    case EDIT_NO_WALLS: return set_all_walls(draft, edit.kind == EDIT_ALL_WALLS, error);
    case EDIT_ERASE: erase(draft, edit.cell); break;
    case EDIT_RULE: cycle_rule(&draft->rules, edit.rule, edit.by); break;
    }
    return true;
}
