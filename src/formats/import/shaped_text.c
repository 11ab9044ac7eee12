/* Reads a shaped maze as formats/export draws it in text. It is read as a rectangle, its outside is
 * removed, and the result must then match the drawing in every dot. */
#include "symbol_text.h"

typedef enum { BLOCKS, TILES, WALLS, STYLES } Style;
static const char *const STYLE_NAMES[STYLES] = {"blocks", "tiles", "walls"};

typedef struct {
    Importer *importer;
    Block block;
    Style style;
    int left, columns, rows; /* the column of the first dot, and the size of the lattice */
    uint32_t top;            /* the number of the first row's line, which may be blank */
} ShapeReader;

/* The text column of a dot's centre. */
static int column_of(const ShapeReader *shape, int x) {
    return shape->left + (shape->style == BLOCKS ? x : 2 * x);
}

static bool is_cell(const ShapeReader *shape, int x, int y) {
    return shape->style != WALLS || x & y & 1;
}

static bool shows_wall(const ShapeReader *shape, const Line *line, int x, int y) {
    const uint8_t symbol = symbol_at(line, column_of(shape, x));
    if (shape->style != WALLS)
        return symbol == '#' || shape->block.text->characters[symbol] == FULL_BLOCK;
    return x % 2 == y % 2 ? x % 2 == 0 && symbol != ' '
                          : (x % 2 ? is_horizontal_wall : is_vertical_wall)(symbol);
}

typedef bool DotVisitor(ShapeReader *shape, const Line *line, int x, int y);

static bool visit_dots(ShapeReader *shape, DotVisitor *visit) {
    const Line *next = shape->block.lines, *const end = next + shape->block.count;
    for (int y = 0; y < shape->rows; y++) {
        const Line blank = {.number = shape->top + (uint32_t)y};
        const Line *line = next < end && next->number == blank.number ? next++ : &blank;
        if (line->length && line->indent < shape->left)
            return fail_at_column(shape->importer, line, line->indent,
                                  "this lies left of the maze");
        if (line->length > column_of(shape, shape->columns))
            return fail_at_column(shape->importer, line, line->length - 1,
                                  "this lies right of the maze");
        for (int x = 0; x < shape->columns; x++)
            if (!visit(shape, line, x, y)) return false;
    }
    return true;
}

static bool read_dot(ShapeReader *shape, const Line *line, int x, int y) {
    Importer *importer = shape->importer;
    Maze *maze = importer->maze;
    const int column = column_of(shape, x), scale = maze->tiles ? 1 : 2;
    const uint8_t symbol = symbol_at(line, column);
    const bool wall = shows_wall(shape, line, x, y);
    const Cell cell = maze_cell(maze, x / scale, y / scale, 0);
    if (shape->style == TILES && symbol_at(line, column + 1) != (wall ? symbol : ' '))
        return fail_at_column(importer, line, column + 1, "only half of this tile is drawn");
    if (wall) {
        if (maze->tiles) maze->cells[cell] = CELL_SOLID;
        return true;
    }
    if (symbol != ' ' && !is_route_symbol(symbol) && !(is_mark(symbol) && is_cell(shape, x, y)))
        return fail_bad_symbol(importer, &shape->block, line, column);
    if (is_cell(shape, x, y)) return read_mark_at(importer, &shape->block, cell, line, column);
    if (x % 2 != y % 2 && x && y && x + 1 < shape->columns && y + 1 < shape->rows)
        maze_carve(maze, cell, x % 2 ? NORTH : WEST);
    return true;
}

static bool check_dot(ShapeReader *shape, const Line *line, int x, int y) {
    const bool drawn = shows_wall(shape, line, x, y);
    return drawn == lattice_is_wall(shape->importer->maze, x, y, 0) ||
           fail_at_column(shape->importer, line, column_of(shape, x),
                          drawn ? "this wall is no part of the shape"
                                : "the shape's outline is open");
}

static bool read_shape(ShapeReader *shape) {
    Importer *importer = shape->importer;
    const int scale = shape->style == WALLS ? 2 : 1;
    if (!maze_init(importer->maze, shape->columns / scale, shape->rows / scale, 1, importer->error))
        return false;
    importer->maze->tiles = shape->style != WALLS;
    if (!visit_dots(shape, read_dot)) return false;
    if (importer->maze->tiles) maze_join_tiles(importer->maze);
    return importer_remove_outside(importer) && visit_dots(shape, check_dot);
}

static bool parse_heading(const Line *line, ShapeReader *shape) {
    char heading[48], *rest = line_text(line, heading, sizeof heading);
    Error ignored;
    int width, height;
    if (!equals_nocase(next_word(&rest), SHAPE_HEADING) || !rest ||
        !parse_int("", split_field(&rest, 'x'), 1, 2 * MAX_SIDE + 1, &width, &ignored) ||
        !parse_int("", next_word(&rest), 1, 2 * MAX_SIDE + 1, &height, &ignored))
        return false;
    const int style = FIND_NAME("", next_word(&rest), STYLE_NAMES, &ignored);
    if (style < 0) return false;
    shape->style = (Style)style;
    shape->columns = style == WALLS ? 2 * width + 1 : width;
    shape->rows = style == WALLS ? 2 * height + 1 : height;
    shape->left = line->indent;
    shape->top = line->number + 1;
    return true;
}

bool read_shape_with_heading(Importer *importer, const SymbolText *text, bool *found) {
    ShapeReader shape = {.importer = importer};
    *found = false;
    for (size_t i = 0; i < text->count; i++) {
        Line *line = &text->lines[i];
        if (!parse_heading(line, &shape)) continue;
        if (*found)
            return fail_at_column(importer, line, line->indent,
                                  "a second maze or floor; a drawing holds one");
        shape.block = (Block){text, line + 1, (int)(text->count - i - 1)};
        *found = true;
    }
    return !*found || read_shape(&shape);
}

/* A quick look at the border, so that a rectangular maze is not read in each style for nothing. */
static bool has_irregular_outline(const ShapeReader *shape) {
    int blank = 0;
    for (int y = 0; y < shape->rows; y++) {
        const int skip = y && y + 1 < shape->rows ? MAX(1, shape->columns - 1) : 1;
        for (int x = 0; x < shape->columns; x += skip)
            blank += symbol_at(&shape->block.lines[y], column_of(shape, x)) == ' ';
    }
    return blank >= MIN_BLANK_BORDER_DOTS;
}

bool read_shape_without_heading(Importer *importer, Block block) {
    ShapeReader shape = {importer, block, .left = INT32_MAX, .rows = block.count,
                         .top = block.lines->number};
    int right = 0;
    for (const Line *line = block.lines; line < block.lines + block.count; line++) {
        shape.left = MIN(shape.left, line->indent);
        right = MAX(right, line->length);
    }
    for (int style = STYLES; style--;) {
        shape.style = (Style)style;
        shape.columns = style == BLOCKS ? right - shape.left : (right - shape.left + 1) / 2;
        if ((style == WALLS && !(shape.columns & shape.rows & 1)) || !has_irregular_outline(&shape))
            continue;
        if (read_shape(&shape) && importer->maze->start != NO_CELL && importer->maze->goal_count &&
            !lattice_has_open_edge(importer->maze))
            return true;
        maze_free(importer->maze);
        pieces_free(importer->pieces);
    }
    return false;
}
