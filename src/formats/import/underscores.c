/* A line for each row of cells: "|" to the side of a cell and "_" under it. */
#include "symbol_text.h"

#include <string.h>

typedef struct {
    Block block; /* the top wall, then the rows */
    int left, right, across;
    int top_shift; /* 1 if the top line has lost its leading space */
} Rows;

static bool is_caption(const Line *line, const void *context) {
    (void)context;
    for (int x = line->indent; x < line->length; x++)
        if (is_one_of(line->symbols[x], "_|")) return false;
    return true;
}

/* Under cell x of a line; line 0 is the top wall. */
static bool has_floor(const Rows *rows, int x, int line) {
    const int post = rows->left + x * rows->across - (line ? 0 : rows->top_shift);
    for (int i = 1; i < rows->across; i++)
        if (symbol_at(&rows->block.lines[line], post + i) == '_') return true;
    return false;
}

static bool has_side(const Rows *rows, int x, int y) {
    return symbol_at(&rows->block.lines[y + 1], rows->left + x * rows->across) == '|';
}

static bool is_gap(const void *context, int x, int y, Direction side) {
    const Rows *rows = context;
    if (side % 2) return !has_side(rows, x + (side == EAST), y);
    const bool marked = side == SOUTH && is_mark(symbol_at(&rows->block.lines[y + 1],
                                                           rows->left + x * rows->across + 1));
    return !marked && !has_floor(rows, x, y + (side == SOUTH));
}

static void measure_rows(Rows *rows) {
    const Block *block = &rows->block;
    rows->left = INT32_MAX;
    for (int pass = 0; pass < 2; pass++) {
        for (int y = 1; y < block->count; y++) {
            for (int x = 0; x < block->lines[y].length; x++) {
                if (block->lines[y].symbols[x] != '|') continue;
                rows->left = MIN(rows->left, x);
                rows->right = MAX(rows->right, x);
                if (pass) rows->across = gcd(rows->across, x - rows->left);
            }
        }
    }
    const Line *top = block->lines;
    const bool spaced =
        symbol_at(top, top->indent + 1) == ' ' && symbol_at(top, top->indent + 2) == '_';
    const Block below_top = {block->sheet, block->lines + 1, block->count - 1};
    /* With no bar inside to go by, cells have the usual width. */
    if (rows->across % 2 == 0 && (spaced || rows->across == rows->right - rows->left))
        rows->across = 2;
    rows->across = find_cell_width(&below_top, rows->left, rows->right, rows->across, 1);
    if (top->indent <= rows->left && top->length - top->indent == rows->right - rows->left - 1)
        rows->top_shift = rows->left + 1 - top->indent;
}

static bool read_row(Importer *reading, const Rows *rows, int y) {
    Maze *maze = reading->maze;
    const Line *line = &rows->block.lines[y + 1];
    for (int column = line->indent; column < line->length; column++) {
        const uint8_t s = line->symbols[column];
        if (is_one_of(s, " _|")) continue;
        const bool foreign = !is_mark(s) && !is_route_symbol(s) && s != ',';
        const int offset = column - rows->left,
                  x = clamp(offset / rows->across, 0, maze->width - 1);
        const bool in_a_cell = offset > 0 && column < rows->right && offset % rows->across;
        if (foreign && !in_a_cell) return fail_bad_symbol(reading, &rows->block, line, column);
        if (in_a_cell && !is_mark(s))
            record_symbol(reading, maze_cell(maze, x, y, 0), line, column, foreign);
        if (rows->across == 2 && offset % 2 == 1 && column < rows->right && y + 1 < maze->height)
            return fail_at_column(reading, line, column,
                                  "this hides whether there is a wall under it; "
                                  "put back the _ or space, and give --start and --goal");
        if (!read_mark_at(reading, &rows->block, maze_cell(maze, x, y, 0), line, column))
            return false;
    }
    for (int x = 0; x < maze->width; x++) {
        if (x && !has_side(rows, x, y)) maze_carve(maze, maze_cell(maze, x, y, 0), WEST);
        if (y && !has_floor(rows, x, y)) maze_carve(maze, maze_cell(maze, x, y, 0), NORTH);
    }
    return true;
}

bool read_underscores(Importer *reading, Block block) {
    trim_captions(&block, is_caption, NULL);
    if (block.count < 2) return fail(reading->error, "no maze: too few lines of walls");
    const Line *top = block.lines, *last = &block.lines[block.count - 1];
    if (memchr(top->symbols, '|', (size_t)top->length))
        return fail_at_column(reading, top, top->indent, "the maze has no top wall");
    Rows rows = {.block = block};
    measure_rows(&rows);
    if (rows.across < 2)
        return fail_at_column(reading, top + 1, top[1].indent,
                              "the walls from here on are not evenly spaced");
    if (last->length < rows.right - rows.across || top->length > rows.right + rows.across)
        return fail_at_column(reading, last, last->length, "the line is cut short");
    if (!maze_init(reading->maze, (rows.right - rows.left) / rows.across, block.count - 1, 1,
                   reading->error))
        return false;
    for (int y = 0; y + 1 < block.count; y++)
        if (!read_row(reading, &rows, y)) return false;
    reading->gaps = gaps_find(reading->maze, is_gap, &rows);
    return ends_from_unique_symbols(reading, &block) && check_bottom(reading, &block);
}
