/* The drawing in a level file, which mazeplay-formats(5) describes. */
#include "symbol_text.h"

#include <string.h>

typedef struct {
    Importer reading;
    Block floors[MAX_FLOORS];
    int floor_count;
    int left, across; /* the column of the first post or tile, and from one to the next */
} Typed;

static bool line_starts(const Line *line, const char *word) {
    char head[16];
    return has_prefix_nocase(PRINT(head, "%.*s", line->length - line->indent,
                                   (const char *)line->symbols + line->indent),
                             word);
}

static bool is_drawing(const Line *line) {
    return !line_starts(line, ";") && !line_starts(line, "floor") && !line_starts(line, "tiles") &&
           !line_starts(line, "stairs") && !line_starts(line, "shaped");
}

static bool find_floors(Typed *typed, const SymbolText *sheet) {
    for (size_t i = 0; i < sheet->count; i++) {
        Line *line = &sheet->lines[i];
        if (!is_drawing(line)) continue;
        if (!i || !is_drawing(line - 1) || line[-1].number + 1 != line->number) {
            if (typed->floor_count == MAX_FLOORS)
                return fail_at_column(&typed->reading, line, line->indent, "one floor too many");
            typed->floors[typed->floor_count++] = (Block){sheet, line, 0};
        }
        typed->floors[typed->floor_count - 1].count++;
    }
    return typed->floor_count || fail(typed->reading.error, "nothing is drawn under [board]");
}

static bool make_grid(Typed *typed) {
    const Block *first = typed->floors;
    const Line *top = first->lines;
    const uint8_t corner = top->symbols[typed->left = top->indent];
    const bool tiles = corner != '+' && !is_box(corner);
    const int span = top->length - typed->left - !tiles;
    typed->across = tiles ? 1 : is_box(corner) ? 4 : 2;
    while (corner == '+' && typed->across < span &&
           top->symbols[typed->left + typed->across] != '+')
        typed->across++;
    if (span % typed->across)
        return fail_at_column(&typed->reading, top, top->length - 1,
                              "the posts are not evenly spaced");
    for (const Block *floor = first; floor < first + typed->floor_count; floor++) {
        const Line *last = &floor->lines[floor->count - 1];
        if (!tiles && (floor->count < 3 || floor->count % 2 == 0))
            return fail_at_column(&typed->reading, last, last->indent,
                                  "the floor has no bottom wall");
        if (floor->count != first->count)
            return fail_at_column(&typed->reading, last, last->indent,
                                  "this floor is not as high as the first");
        for (const Line *line = floor->lines; line <= last; line++)
            if (line->length != top->length || line->indent != top->indent)
                return fail_at_column(&typed->reading, line,
                                      line->indent != top->indent ? line->indent : line->length - 1,
                                      "this row does not start and end where the first does");
    }
    if (!maze_init(typed->reading.maze, span / typed->across,
                   tiles ? first->count : first->count / 2, typed->floor_count,
                   typed->reading.error))
        return false;
    typed->reading.maze->tiles = tiles;
    return true;
}

/* One character, with the dot of the lattice that it belongs to. */
typedef struct {
    const Block *floor;
    const Line *line;
    int column;
    Place dot;
} Stroke;

static bool refuse(Typed *typed, Stroke stroke, bool in_wall) {
    const uint8_t symbol = symbol_at(stroke.line, stroke.column);
    Piece piece;
    char cause[96];
    return in_wall && legend_read_letter(typed->reading.legend, symbol, &piece)
               ? fail_at_column(&typed->reading, stroke.line, stroke.column,
                                PRINT(cause, "%s is inside a wall", piece_name(&piece, NULL).text))
               : fail_bad_symbol(&typed->reading, stroke.floor, stroke.line, stroke.column);
}

static bool read_wall(Typed *typed, Stroke stroke) {
    Maze *maze = typed->reading.maze;
    const uint8_t symbol = symbol_at(stroke.line, stroke.column);
    const Place dot = stroke.dot;
    if (maze->tiles && symbol == '#')
        maze->cells[maze_cell(maze, dot.x, dot.y, dot.z)] = CELL_SOLID;
    if (maze->tiles || dot.x & dot.y & 1) return true;
    const bool post = !((dot.x | dot.y) & 1), level = dot.x % 2;
    const bool wall = post ? symbol == '+' || is_box(symbol)
                           : (level ? is_horizontal_wall : is_vertical_wall)(symbol);
    if (!wall && symbol != ' ') return refuse(typed, stroke, true);
    if (level && (stroke.column - typed->left) % typed->across > 1 &&
        wall != is_horizontal_wall(symbol_at(stroke.line, stroke.column - 1)))
        return fail_at_column(&typed->reading, stroke.line, stroke.column,
                              "only part of this wall is drawn");
    if (post || wall) return true;
    if (!dot.x || !dot.y || dot.x == 2 * maze->width || dot.y == 2 * maze->height)
        return fail_at_column(&typed->reading, stroke.line, stroke.column,
                              "the outer wall is open");
    maze_carve(maze, maze_cell(maze, dot.x / 2, dot.y / 2, dot.z), level ? NORTH : WEST);
    return true;
}

static bool read_stairs(Maze *maze, Cell cell, uint8_t symbol, Error *error) {
    const Cell below = cell + maze->step[DOWN];
    return (symbol == '>' || maze_add_stairs(maze, cell, error)) &&
           (symbol == '<' ||
            (below < cell && !maze_is_solid(maze, below)
                 ? maze_add_stairs(maze, below, error)
                 : fail(error, "the stairs at %s lead nowhere", place_write(maze, cell).text)));
}

static bool read_mark(Typed *typed, Stroke stroke) {
    Importer *reading = &typed->reading;
    Maze *maze = reading->maze;
    const uint8_t symbol = symbol_at(stroke.line, stroke.column);
    const int scale = maze->tiles ? 1 : 2;
    if (maze->tiles ? symbol == '#' : !(stroke.dot.x & stroke.dot.y & 1)) return true;
    const Cell cell = maze_cell(maze, stroke.dot.x / scale, stroke.dot.y / scale, stroke.dot.z);
    bool ok = true;
    if (symbol == '#' && maze->shaped) {
        ok = !(maze->cells[cell] & ~CELL_SOLID) ||
             fail(reading->error, "a cell outside the shape needs all its walls");
        maze->cells[cell] = CELL_SOLID;
    } else if (maze_is_solid(maze, cell) && symbol != ' ')
        ok = fail(reading->error, "this cell is outside the shape");
    else if (is_one_of(symbol, "S&") && maze->start != NO_CELL)
        ok = fail(reading->error, "a second start");
    else if (is_one_of(symbol, "SG&")) {
        if (symbol != 'G') maze->start = cell;
        ok = symbol == 'S' || maze_add_goal(maze, cell, reading->error);
    } else if (is_one_of(symbol, "<>x")) ok = read_stairs(maze, cell, symbol, reading->error);
    else if (legend_read_letter(reading->legend, symbol, &(Piece){0}))
        ok = importer_add_piece(reading, symbol, cell);
    else if (!is_one_of(symbol, " .")) return refuse(typed, stroke, false);
    return ok || fail_at(reading->error, "line %u, column %d", (unsigned)stroke.line->number,
                         stroke.column + 1);
}

static bool read_strokes(Typed *typed, bool (*read)(Typed *, Stroke)) {
    for (int z = 0; z < typed->floor_count; z++)
        for (int y = 0; y < typed->floors[z].count; y++) {
            const Line *line = &typed->floors[z].lines[y];
            for (int offset = 0; typed->left + offset < line->length; offset++) {
                const int x = typed->reading.maze->tiles
                                  ? offset
                                  : offset / typed->across * 2 + (offset % typed->across > 0);
                if (!read(typed,
                          (Stroke){&typed->floors[z], line, typed->left + offset, {x, y, z}}))
                    return false;
            }
        }
    return true;
}

/* "stairs X,Y,FLOOR", for a tile that has to show something else. */
static bool read_hidden_stairs(Typed *typed, const Line *line) {
    Maze *maze = typed->reading.maze;
    Error *error = typed->reading.error;
    const int from = line->indent + (int)strlen("stairs");
    char text[48];
    Place at;
    return (place_parse(
                "stairs",
                trim(PRINT(text, "%.*s", line->length - from, (const char *)line->symbols + from)),
                &at, error) &&
            (maze_contains(maze, at) && !maze_is_solid(maze, maze_cell(maze, at.x, at.y, at.z))
                 ? maze_add_stairs(maze, maze_cell(maze, at.x, at.y, at.z), error)
                 : fail(error, "the stairs are not on a floor"))) ||
           fail_at(error, "line %u", (unsigned)line->number);
}

bool level_board_read(const char *utf8, const Legend *legend, Maze *maze, Pieces *pieces,
                      Error *error) {
    ImportInfo info = {0};
    Typed typed = {.reading = {.maze = maze, .legend = legend, .info = &info, .error = error}};
    SymbolText sheet;
    *maze = (Maze){0};
    bool ok = symbol_text_init(&sheet, utf8, strlen(utf8), error) && find_floors(&typed, &sheet) &&
              make_grid(&typed);
    for (size_t i = 0; ok && i < sheet.count; i++)
        maze->shaped |= line_starts(&sheet.lines[i], "shaped");
    ok = ok && read_strokes(&typed, read_wall) && read_strokes(&typed, read_mark);
    for (size_t i = 0; ok && i < sheet.count; i++)
        ok = !line_starts(&sheet.lines[i], "stairs") || read_hidden_stairs(&typed, &sheet.lines[i]);
    if (ok && maze->tiles) maze_join_tiles(maze);
    if (ok && (maze->start == NO_CELL || !maze->goal_count))
        ok = fail(error, "line %u: the board has no %s", (unsigned)typed.floors->lines->number,
                  maze->goal_count ? "start, S" : "goal, G");
    ok = ok && (pieces_check_ends(&info.pieces, maze, error) ||
                fail_at(error, "line %u", (unsigned)typed.floors->lines->number));
    *pieces = info.pieces;
    symbol_text_free(&sheet);
    return ok;
}
