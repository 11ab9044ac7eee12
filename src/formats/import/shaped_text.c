/* A shaped maze as write/text.c draws it. It is read as a rectangle and cut out, and then has to
 * agree with the drawing in every dot. */
#include "symbol_text.h"

typedef enum { BLOCKS, TILES, WALLS, STYLES } Style;
static const char *const STYLE_NAMES[STYLES] = {"blocks", "tiles", "walls"};

typedef struct {
    Importer *reading;
    Block block;
    Style style;
    int left, columns, rows; /* the column of the first dot, and the size of the lattice */
    uint32_t top;            /* the number of the first row's line, which may be blank */
} Tracing;

/* Where the middle of a dot stands. */
static int column_of(const Tracing *tracing, int x) {
    return tracing->left + (tracing->style == BLOCKS ? x : 2 * x);
}

static bool is_cell(const Tracing *tracing, int x, int y) {
    return tracing->style != WALLS || x & y & 1;
}

static bool shows_wall(const Tracing *tracing, const Line *line, int x, int y) {
    const uint8_t symbol = symbol_at(line, column_of(tracing, x));
    if (tracing->style != WALLS)
        return symbol == '#' || (symbol >= FIRST_NON_ASCII &&
                                 utf8_has("█", tracing->block.sheet->characters[symbol]));
    return x % 2 == y % 2 ? x % 2 == 0 && symbol != ' '
                          : (x % 2 ? is_horizontal_wall : is_vertical_wall)(symbol);
}

typedef bool DotVisitor(Tracing *tracing, const Line *line, int x, int y);

static bool visit_dots(Tracing *tracing, DotVisitor *visit) {
    const Line *next = tracing->block.lines, *const end = next + tracing->block.count;
    for (int y = 0; y < tracing->rows; y++) {
        const Line blank = {.number = tracing->top + (uint32_t)y};
        const Line *line = next < end && next->number == blank.number ? next++ : &blank;
        if (line->length && line->indent < tracing->left)
            return fail_at_column(tracing->reading, line, line->indent,
                                  "this lies left of the maze");
        if (line->length > column_of(tracing, tracing->columns))
            return fail_at_column(tracing->reading, line, line->length - 1,
                                  "this lies right of the maze");
        for (int x = 0; x < tracing->columns; x++)
            if (!visit(tracing, line, x, y)) return false;
    }
    return true;
}

static bool take_dot(Tracing *tracing, const Line *line, int x, int y) {
    Importer *reading = tracing->reading;
    Maze *maze = reading->maze;
    const int column = column_of(tracing, x), scale = maze->tiles ? 1 : 2;
    const uint8_t symbol = symbol_at(line, column);
    const bool wall = shows_wall(tracing, line, x, y);
    const Cell cell = maze_cell(maze, x / scale, y / scale, 0);
    if (tracing->style == TILES && symbol_at(line, column + 1) != (wall ? symbol : ' '))
        return fail_at_column(reading, line, column + 1, "only half of this tile is drawn");
    if (wall) {
        if (maze->tiles) maze->cells[cell] = CELL_SOLID;
        return true;
    }
    if (symbol != ' ' && !is_route_symbol(symbol) && !(is_mark(symbol) && is_cell(tracing, x, y)))
        return fail_bad_symbol(reading, &tracing->block, line, column);
    if (is_cell(tracing, x, y)) return read_mark_at(reading, &tracing->block, cell, line, column);
    if (x % 2 != y % 2 && x && y && x + 1 < tracing->columns && y + 1 < tracing->rows)
        maze_carve(maze, cell, x % 2 ? NORTH : WEST);
    return true;
}

static bool check_dot(Tracing *tracing, const Line *line, int x, int y) {
    const bool drawn = shows_wall(tracing, line, x, y);
    return drawn == lattice_is_wall(tracing->reading->maze, x, y, 0) ||
           fail_at_column(tracing->reading, line, column_of(tracing, x),
                          drawn ? "this wall is no part of the shape"
                                : "the shape's outline is open");
}

static bool trace(Tracing *tracing) {
    Importer *reading = tracing->reading;
    const int scale = tracing->style == WALLS ? 2 : 1;
    if (!maze_init(reading->maze, tracing->columns / scale, tracing->rows / scale, 1,
                   reading->error))
        return false;
    reading->maze->tiles = tracing->style != WALLS;
    if (!visit_dots(tracing, take_dot)) return false;
    if (reading->maze->tiles) maze_join_tiles(reading->maze);
    return importer_remove_outside(reading) && visit_dots(tracing, check_dot);
}

static bool parse_heading(const Line *line, Tracing *tracing) {
    char text[48], *rest = text;
    Error ignored;
    int width, height;
    PRINT(text, "%.*s", line->length - line->indent, (const char *)line->symbols + line->indent);
    if (!equals_nocase(next_word(&rest), SHAPE_HEADING) || !rest ||
        !parse_int("", split_field(&rest, 'x'), 1, 2 * MAX_SIDE + 1, &width, &ignored) ||
        !parse_int("", next_word(&rest), 1, 2 * MAX_SIDE + 1, &height, &ignored))
        return false;
    const int style = FIND_NAME("", next_word(&rest), STYLE_NAMES, &ignored);
    if (style < 0) return false;
    tracing->style = (Style)style;
    tracing->columns = style == WALLS ? 2 * width + 1 : width;
    tracing->rows = style == WALLS ? 2 * height + 1 : height;
    tracing->left = line->indent;
    tracing->top = line->number + 1;
    return true;
}

bool read_shape_with_heading(Importer *reading, const SymbolText *sheet, bool *found) {
    Tracing tracing = {.reading = reading};
    *found = false;
    for (size_t i = 0; i < sheet->count; i++) {
        Line *line = &sheet->lines[i];
        if (!parse_heading(line, &tracing)) continue;
        if (*found)
            return fail_at_column(reading, line, line->indent,
                                  "a second maze or floor; a drawing holds one");
        tracing.block = (Block){sheet, line + 1, (int)(sheet->count - i - 1)};
        *found = true;
    }
    return !*found || trace(&tracing);
}

/* Spares a rectangle the cost of being traced. */
static bool is_ragged(const Tracing *tracing) {
    int blank = 0;
    for (int y = 0; y < tracing->rows; y++) {
        const int skip = y && y + 1 < tracing->rows ? MAX(1, tracing->columns - 1) : 1;
        for (int x = 0; x < tracing->columns; x += skip)
            blank += symbol_at(&tracing->block.lines[y], column_of(tracing, x)) == ' ';
    }
    return blank >= MIN_BLANK_BORDER_DOTS;
}

bool read_shape_without_heading(Importer *reading, Block block) {
    Tracing tracing = {reading, block, .left = INT32_MAX, .rows = block.count,
                       .top = block.lines->number};
    int right = 0;
    for (const Line *line = block.lines; line < block.lines + block.count; line++) {
        tracing.left = MIN(tracing.left, line->indent);
        right = MAX(right, line->length);
    }
    for (int style = STYLES; style--;) {
        tracing.style = (Style)style;
        tracing.columns = style == BLOCKS ? right - tracing.left : (right - tracing.left + 1) / 2;
        if ((style == WALLS && !(tracing.columns & tracing.rows & 1)) || !is_ragged(&tracing))
            continue;
        if (trace(&tracing) && reading->maze->start != NO_CELL && reading->maze->goal_count &&
            !lattice_has_open_edge(reading->maze))
            return true;
        maze_free(reading->maze);
        pieces_free(&reading->info->pieces);
    }
    return false;
}
