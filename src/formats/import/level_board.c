/* Reads the drawing under [board] in a level file, which mazeplay-formats(5) describes. */
#include "symbol_text.h"

#include <string.h>

typedef struct {
    Importer importer;
    Block floors[MAX_FLOORS];
    int floor_count;
    int cell_width; /* in characters */
} BoardReader;

static bool line_has_prefix(const Line *line, const char *word) {
    char head[16];
    return has_prefix_nocase(line_text(line, head, sizeof head), word);
}

static bool is_drawing(const Line *line) {
    return !line_has_prefix(line, ";") && !line_has_prefix(line, "floor") &&
           !line_has_prefix(line, "tiles") && !line_has_prefix(line, "stairs") &&
           !line_has_prefix(line, "shaped");
}

/* Each run of consecutive drawing lines is one floor. */
static bool find_floors(BoardReader *board, const SymbolText *text) {
    for (size_t i = 0; i < text->count; i++) {
        Line *line = &text->lines[i];
        if (!is_drawing(line)) continue;
        if (!check_encoding(&board->importer, line)) return false;
        if (!i || !is_drawing(line - 1) || line[-1].number + 1 != line->number) {
            char cause[48];
            if (board->floor_count == MAX_FLOORS)
                return fail_at_column(&board->importer, line, line->indent,
                                      PRINT(cause, "a board has at most %d floors", MAX_FLOORS));
            board->floors[board->floor_count++] = (Block){text, line, 0};
        }
        board->floors[board->floor_count - 1].count++;
    }
    return board->floor_count || fail(board->importer.error, "nothing is drawn under [board]");
}

static bool make_grid(BoardReader *board) {
    const Block *first = board->floors;
    const Line *top = first->lines;
    const uint8_t corner = top->symbols[top->indent];
    const bool tiles = corner != '+' && !is_box(corner);
    const int span = line_width(top) - !tiles;
    board->cell_width = tiles ? 1 : is_box(corner) ? 4 : 2;
    while (corner == '+' && board->cell_width < span &&
           top->symbols[top->indent + board->cell_width] != '+')
        board->cell_width++;
    if (span % board->cell_width)
        return fail_at_column(&board->importer, top, top->length - 1,
                              "the posts are not evenly spaced");
    for (const Block *floor = first; floor < first + board->floor_count; floor++) {
        const Line *last = &floor->lines[floor->count - 1];
        if (!tiles && (floor->count < 3 || floor->count % 2 == 0))
            return fail_at_column(&board->importer, last, last->indent,
                                  "the floor has no bottom wall");
        if (floor->count != first->count)
            return fail_at_column(&board->importer, last, last->indent,
                                  "this floor is not as high as the first");
        for (const Line *line = floor->lines; line <= last; line++)
            if (line->length != top->length || line->indent != top->indent)
                return fail_at_column(&board->importer, line,
                                      line->indent != top->indent ? line->indent : line->length - 1,
                                      "this row does not start and end where the first does");
    }
    if (!maze_init(board->importer.maze, span / board->cell_width,
                   tiles ? first->count : first->count / 2, board->floor_count,
                   board->importer.error))
        return false;
    board->importer.maze->tiles = tiles;
    return true;
}

/* One character, with the dot of the lattice that it belongs to. */
typedef struct {
    const Block *floor;
    const Line *line;
    int column;
    uint8_t symbol;
    Place dot;
} BoardChar;

static bool fail_bad_char(BoardReader *board, BoardChar c, bool in_wall) {
    Piece piece;
    char cause[96];
    return in_wall && legend_read_letter(board->importer.legend, c.symbol, &piece)
               ? fail_at_column(&board->importer, c.line, c.column,
                                PRINT(cause, "%s is inside a wall", piece_name(&piece, NULL).text))
               : fail_bad_symbol(&board->importer, c.floor, c.line, c.column);
}

static bool read_wall(BoardReader *board, BoardChar c) {
    Maze *maze = board->importer.maze;
    const Place dot = c.dot;
    if (maze->tiles && c.symbol == '#')
        maze->cells[maze_cell(maze, dot.x, dot.y, dot.z)] = CELL_SOLID;
    if (maze->tiles || dot.x & dot.y & 1) return true;
    const bool post = !((dot.x | dot.y) & 1), horizontal = dot.x % 2;
    const bool wall = post ? c.symbol == '+' || is_box(c.symbol)
                           : (horizontal ? is_horizontal_wall : is_vertical_wall)(c.symbol);
    if (!wall && c.symbol != ' ') return fail_bad_char(board, c, true);
    if (horizontal && (c.column - c.line->indent) % board->cell_width > 1 &&
        wall != is_horizontal_wall(symbol_at(c.line, c.column - 1)))
        return fail_at_column(&board->importer, c.line, c.column,
                              "only part of this wall is drawn");
    if (post || wall) return true;
    if (!dot.x || !dot.y || dot.x == 2 * maze->width || dot.y == 2 * maze->height)
        return fail_at_column(&board->importer, c.line, c.column, "the outer wall is open");
    maze_carve(maze, maze_cell(maze, dot.x / 2, dot.y / 2, dot.z), horizontal ? NORTH : WEST);
    return true;
}

/* '<' leads up, '>' down and 'x' both ways. */
static bool read_stairs(Maze *maze, Cell cell, uint8_t symbol, Error *error) {
    const Cell below = cell + maze->step[DOWN];
    return (symbol == '>' || maze_add_stairs(maze, cell, error)) &&
           (symbol == '<' ||
            (below < cell && !maze_is_solid(maze, below)
                 ? maze_add_stairs(maze, below, error)
                 : fail(error, "the stairs at %s lead nowhere", place_write(maze, cell).text)));
}

static bool read_mark(BoardReader *board, BoardChar c) {
    Importer *importer = &board->importer;
    Maze *maze = importer->maze;
    const int scale = maze->tiles ? 1 : 2;
    if (maze->tiles ? c.symbol == '#' : !(c.dot.x & c.dot.y & 1)) return true;
    const Cell cell = maze_cell(maze, c.dot.x / scale, c.dot.y / scale, c.dot.z);
    bool ok = true;
    if (c.symbol == '#' && maze->shaped) {
        ok = !(maze->cells[cell] & ~CELL_SOLID) ||
             fail(importer->error, "a cell outside the shape needs all its walls");
        maze->cells[cell] = CELL_SOLID;
    } else if (maze_is_solid(maze, cell) && c.symbol != ' ')
        ok = fail(importer->error, "this cell is outside the shape");
    else if (is_one_of(c.symbol, "S&") && maze->start != NO_CELL)
        ok = fail(importer->error, "a second start");
    else if (is_one_of(c.symbol, "SG&")) {
        if (c.symbol != 'G') maze->start = cell;
        ok = c.symbol == 'S' || maze_add_goal(maze, cell, importer->error);
    } else if (is_one_of(c.symbol, "<>x")) ok = read_stairs(maze, cell, c.symbol, importer->error);
    else if (legend_read_letter(importer->legend, c.symbol, &(Piece){0}))
        ok = importer_add_piece(importer, c.symbol, cell);
    else if (!is_one_of(c.symbol, " .")) return fail_bad_char(board, c, false);
    return ok ||
           fail_at(importer->error, "line %u, column %d", (unsigned)c.line->number, c.column + 1);
}

static bool for_each_char(BoardReader *board, bool (*read)(BoardReader *, BoardChar)) {
    const bool tiles = board->importer.maze->tiles;
    const int width = board->cell_width;
    for (int z = 0; z < board->floor_count; z++)
        for (int y = 0; y < board->floors[z].count; y++) {
            const Line *line = &board->floors[z].lines[y];
            for (int offset = 0, column = line->indent; column < line->length; offset++, column++) {
                const int x = tiles ? offset : offset / width * 2 + (offset % width > 0);
                const BoardChar c = {
                    &board->floors[z], line, column, line->symbols[column], {x, y, z}};
                if (!read(board, c)) return false;
            }
        }
    return true;
}

/* Reads a line "stairs X,Y,FLOOR", which gives stairs to a tile that shows another symbol. */
static bool read_hidden_stairs(Maze *maze, const Line *line, Error *error) {
    char text[54];
    Place at;
    line_text(line, text, sizeof text);
    if (!place_parse("stairs", trim(text + strlen("stairs")), &at, error)) return false;
    const Cell cell = maze_contains(maze, at) ? maze_cell(maze, at.x, at.y, at.z) : NO_CELL;
    if (maze_is_solid(maze, cell)) return fail(error, "the stairs are not on a floor");
    return maze_add_stairs(maze, cell, error);
}

bool level_board_read(const char *utf8, const Legend *legend, Maze *maze, Pieces *pieces,
                      Error *error) {
    BoardReader board = {
        .importer = {.maze = maze, .pieces = pieces, .legend = legend, .error = error}};
    SymbolText text;
    *maze = (Maze){0};
    *pieces = (Pieces){0};
    bool ok =
        symbol_text_init(&text, utf8, error) && find_floors(&board, &text) && make_grid(&board);
    for (size_t i = 0; ok && i < text.count; i++)
        maze->shaped |= line_has_prefix(&text.lines[i], "shaped");
    ok = ok && for_each_char(&board, read_wall) && for_each_char(&board, read_mark);
    for (size_t i = 0; ok && i < text.count; i++)
        if (line_has_prefix(&text.lines[i], "stairs") &&
            !read_hidden_stairs(maze, &text.lines[i], error))
            ok = fail_at(error, "line %u", (unsigned)text.lines[i].number);
    if (ok && maze->tiles) maze_join_tiles(maze);
    if (ok && (maze->start == NO_CELL || !maze->goal_count))
        ok = fail(error, "line %u: the board has no %s", (unsigned)board.floors->lines->number,
                  maze->goal_count ? "start, S" : "goal, G");
    ok = ok && (pieces_check_ends(pieces, maze, error) ||
                fail_at(error, "line %u", (unsigned)board.floors->lines->number));
    symbol_text_free(&text);
    return ok;
}
