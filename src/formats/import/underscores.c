/* Reads mazes with one line for each row of cells: "|" beside a cell and "_" under it. */
#include "symbol_text.h"

typedef struct {
    Block block; /* the top wall, then the rows */
    int left, right, cell_width;
    int top_shift; /* 1 if the top line has lost its leading space */
} UnderscoreDrawing;

static bool is_caption(const Line *line, const void *context) {
    (void)context;
    return !line_has(line, '_') && !line_has(line, '|');
}

/* Line 0 is the top wall, and line y + 1 is row y. */
static bool has_wall_below(const UnderscoreDrawing *drawing, int x, int line) {
    const int post = drawing->left + x * drawing->cell_width - (line ? 0 : drawing->top_shift);
    for (int i = 1; i < drawing->cell_width; i++)
        if (symbol_at(&drawing->block.lines[line], post + i) == '_') return true;
    return false;
}

static bool has_wall_left(const UnderscoreDrawing *drawing, int x, int y) {
    return symbol_at(&drawing->block.lines[y + 1], drawing->left + x * drawing->cell_width) == '|';
}

static bool is_gap(const void *context, int x, int y, Direction side) {
    const UnderscoreDrawing *drawing = context;
    if (side % 2) return !has_wall_left(drawing, x + (side == EAST), y);
    const bool marked =
        side == SOUTH && is_mark(symbol_at(&drawing->block.lines[y + 1],
                                           drawing->left + x * drawing->cell_width + 1));
    return !marked && !has_wall_below(drawing, x, y + (side == SOUTH));
}

static void measure_drawing(UnderscoreDrawing *drawing) {
    const Block *block = &drawing->block;
    drawing->left = INT32_MAX;
    for (int pass = 0; pass < 2; pass++) {
        for (int y = 1; y < block->count; y++) {
            for (int x = 0; x < block->lines[y].length; x++) {
                if (block->lines[y].symbols[x] != '|') continue;
                drawing->left = MIN(drawing->left, x);
                drawing->right = MAX(drawing->right, x);
                if (pass) drawing->cell_width = gcd(drawing->cell_width, x - drawing->left);
            }
        }
    }
    const Line *top = block->lines;
    const bool spaced =
        symbol_at(top, top->indent + 1) == ' ' && symbol_at(top, top->indent + 2) == '_';
    const Block below_top = {block->text, block->lines + 1, block->count - 1};
    /* With no "|" inside the maze to measure by, cells get the usual width. */
    if (drawing->cell_width % 2 == 0 &&
        (spaced || drawing->cell_width == drawing->right - drawing->left))
        drawing->cell_width = 2;
    drawing->cell_width =
        find_cell_width(&below_top, drawing->left, drawing->right, drawing->cell_width, 1);
    if (top->indent <= drawing->left && line_width(top) == drawing->right - drawing->left - 1)
        drawing->top_shift = drawing->left + 1 - top->indent;
}

static bool read_row(Importer *importer, const UnderscoreDrawing *drawing, int y) {
    Maze *maze = importer->maze;
    const Line *line = &drawing->block.lines[y + 1];
    for (int column = line->indent; column < line->length; column++) {
        const uint8_t s = line->symbols[column];
        if (is_one_of(s, " _|")) continue;
        const bool unknown = !is_mark(s) && !is_route_symbol(s) && s != ',';
        const int offset = column - drawing->left,
                  x = clamp(offset / drawing->cell_width, 0, maze->width - 1);
        const bool in_a_cell =
            offset > 0 && column < drawing->right && offset % drawing->cell_width;
        if (unknown && !in_a_cell) return fail_bad_symbol(importer, &drawing->block, line, column);
        if (in_a_cell && !is_mark(s))
            record_symbol(importer, maze_cell(maze, x, y, 0), line, column, unknown);
        if (drawing->cell_width == 2 && offset % 2 == 1 && column < drawing->right &&
            y + 1 < maze->height)
            return fail_at_column(importer, line, column,
                                  "this hides whether there is a wall under it; "
                                  "put back the _ or space, and give --start and --goal");
        if (!read_mark_at(importer, &drawing->block, maze_cell(maze, x, y, 0), line, column))
            return false;
    }
    for (int x = 0; x < maze->width; x++) {
        if (x && !has_wall_left(drawing, x, y)) maze_carve(maze, maze_cell(maze, x, y, 0), WEST);
        if (y && !has_wall_below(drawing, x, y)) maze_carve(maze, maze_cell(maze, x, y, 0), NORTH);
    }
    return true;
}

bool read_underscores(Importer *importer, Block block) {
    trim_captions(&block, is_caption, NULL);
    if (block.count < 2) return fail(importer->error, "no maze: too few lines of walls");
    const Line *top = block.lines, *last = &block.lines[block.count - 1];
    if (line_has(top, '|'))
        return fail_at_column(importer, top, top->indent, "the maze has no top wall");
    UnderscoreDrawing drawing = {.block = block};
    measure_drawing(&drawing);
    if (drawing.cell_width < 2)
        return fail_at_column(importer, top + 1, top[1].indent,
                              "the walls from here on are not evenly spaced");
    if (last->length < drawing.right - drawing.cell_width ||
        top->length > drawing.right + drawing.cell_width)
        return fail_at_column(importer, last, last->length, "the line is cut short");
    if (!maze_init(importer->maze, (drawing.right - drawing.left) / drawing.cell_width,
                   block.count - 1, 1, importer->error))
        return false;
    for (int y = 0; y + 1 < block.count; y++)
        if (!read_row(importer, &drawing, y)) return false;
    importer->gaps = gaps_find(importer->maze, is_gap, &drawing);
    return ends_from_unique_symbols(importer, &block) && check_bottom(importer, &block);
}
