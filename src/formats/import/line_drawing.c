/* Reads mazes drawn as posts with lines between them, in any cell size: "+--+", "o---o" and
 * box-drawing characters. */
#include "symbol_text.h"

typedef struct {
    Block block;
    int left, right;             /* the columns of the outer wall */
    int cell_width, cell_height; /* in characters, from post to post */
    bool all_posts;              /* every post is drawn, as "+" is, and not only where walls meet */
} LineDrawing;

/* Whether a box-drawing character has a line towards that side. */
static bool has_arm(uint8_t symbol, Direction side) {
    return is_box(symbol) && symbol & side_bit(side);
}

static int count_symbols(const Line *line, bool (*test)(uint8_t)) {
    int count = 0;
    for (int x = line->indent; x < line->length; x++) count += test(line->symbols[x]);
    return count;
}

static bool is_drawn(uint8_t symbol) {
    return symbol != ' ';
}

static bool is_wall_part(uint8_t symbol) {
    return is_horizontal_wall(symbol) || is_vertical_wall(symbol) || is_box(symbol) ||
           symbol == '+';
}

static bool is_caption(const Line *line, const void *context) {
    (void)context;
    const uint8_t first = line->symbols[line->indent];
    return !is_vertical_wall(first) && first != '+' && !is_box(first) &&
           3 * count_symbols(line, is_wall_part) < count_symbols(line, is_drawn);
}

static bool is_underline(const Line *line) {
    return count_symbols(line, is_horizontal_wall) == line_width(line);
}

/* Drops a line of dashes under a title or over a footer, which could be mistaken for the outer
 * wall. */
static void trim_underlines(Block *block) {
    if (block->count > 3 && is_underline(block->lines) &&
        !count_symbols(block->lines + 1, is_vertical_wall)) {
        block->lines++;
        block->count--;
    }
    const Line *last = block->lines + block->count - 1;
    if (block->count > 3 && is_underline(last) && !count_symbols(last - 1, is_vertical_wall))
        block->count--;
}

static bool is_post(uint8_t symbol) {
    return symbol != ' ' && !is_horizontal_wall(symbol) && !is_mark(symbol) &&
           !is_one_of(symbol, "v^");
}

/* A continuous wall hides its posts, so the measured size may span several cells. Where the walls
 * allow it, the usual 4 by 2 characters is assumed. */
static void refine_cell_size(LineDrawing *drawing) {
    const int height = drawing->block.count - 1;
    drawing->cell_width = find_cell_width(&drawing->block, drawing->left, drawing->right,
                                          drawing->cell_width, drawing->cell_height);
    if (drawing->cell_width == drawing->right - drawing->left && drawing->cell_width % 4 == 0)
        drawing->cell_width = 4;
    if (drawing->cell_height % 2 == 0 &&
        (drawing->cell_height == height || drawing->cell_width <= 4))
        drawing->cell_height = 2;
}

/* The cell size is the greatest common divisor of the positions of all posts and walls. */
static void measure_cell_size(LineDrawing *drawing) {
    const Line *lines = drawing->block.lines;
    const uint8_t corner = lines->symbols[drawing->left];
    const int width = drawing->right - drawing->left, height = drawing->block.count - 1;
    int cell_width = width, cell_height = height;
    for (int x = 1; x < width && !is_box(corner) && is_post(corner); x++)
        if (symbol_at(lines, drawing->left + x) == corner) cell_width = gcd(cell_width, x);
    drawing->all_posts = cell_width < width;
    for (int y = 0; y <= height; y++) {
        const uint8_t first = symbol_at(&lines[y], drawing->left);
        bool post_row = is_box(corner) ? has_arm(first, EAST) : first == corner;
        for (int x = 1; x < width && !drawing->all_posts; x++) {
            const uint8_t s = symbol_at(&lines[y], drawing->left + x);
            if (is_wall_part(s) && !is_horizontal_wall(s)) cell_width = gcd(cell_width, x);
            post_row |= is_horizontal_wall(s) || (is_box(s) && !is_vertical_wall(s));
        }
        post_row |= drawing->all_posts && is_post(first) && !is_vertical_wall(first) &&
                    symbol_at(&lines[y], drawing->left + cell_width) == first;
        if (post_row) cell_height = gcd(cell_height, y);
    }
    drawing->cell_width = cell_width;
    drawing->cell_height = cell_height;
    if (is_box(corner) || !is_post(corner)) refine_cell_size(drawing);
}

typedef enum { OPEN, WALL, BROKEN } Edge;

static Edge top_edge(const LineDrawing *drawing, int x, int y) {
    const Line *line = &drawing->block.lines[(ptrdiff_t)y * drawing->cell_height];
    const int post = drawing->left + x * drawing->cell_width, inner = drawing->cell_width - 1;
    if (!inner) return has_arm(symbol_at(line, post), EAST) ? WALL : OPEN;
    if (is_horizontal_wall(symbol_at(line, post + 1 + inner / 2)) &&
        is_horizontal_wall(symbol_at(line, post + 1 + (inner - 1) / 2)))
        return WALL;
    for (int i = 1; i <= inner; i++)
        if (is_horizontal_wall(symbol_at(line, post + i))) return BROKEN;
    return OPEN;
}

static Edge left_edge(const LineDrawing *drawing, int x, int y) {
    const Line *lines = drawing->block.lines + (ptrdiff_t)y * drawing->cell_height;
    const int column = drawing->left + x * drawing->cell_width;
    if (drawing->cell_height == 1) return has_arm(symbol_at(lines, column), SOUTH) ? WALL : OPEN;
    int drawn = 0;
    for (int i = 1; i < drawing->cell_height; i++)
        drawn += is_vertical_wall(symbol_at(lines + i, column));
    return !drawn ? OPEN : drawn == drawing->cell_height - 1 ? WALL : BROKEN;
}

static bool is_gap(const void *context, int x, int y, Direction side) {
    return (side % 2 ? left_edge(context, x + (side == EAST), y)
                     : top_edge(context, x, y + (side == SOUTH))) == OPEN;
}

static bool read_edges(Importer *importer, const LineDrawing *drawing) {
    Maze *maze = importer->maze;
    for (int y = 0; y <= maze->height; y++) {
        const Line *line = &drawing->block.lines[(ptrdiff_t)y * drawing->cell_height];
        for (int x = 0; x <= maze->width; x++) {
            const Edge top = x < maze->width ? top_edge(drawing, x, y) : WALL;
            const Edge left = y < maze->height ? left_edge(drawing, x, y) : WALL;
            if (top == BROKEN || left == BROKEN)
                return fail_at_column(importer, line,
                                      drawing->left + x * drawing->cell_width + (top == BROKEN),
                                      "only part of this wall is drawn");
            if (top == OPEN && y && y < maze->height)
                maze_carve(maze, maze_cell(maze, x, y, 0), NORTH);
            if (left == OPEN && x && x < maze->width)
                maze_carve(maze, maze_cell(maze, x, y, 0), WEST);
        }
    }
    return true;
}

/* Whether a symbol can stand at this place without changing what the drawing means. */
static bool is_allowed_at(const LineDrawing *drawing, uint8_t s, int offset, bool post_row) {
    const int width = drawing->right - drawing->left, within = offset % drawing->cell_width;
    if (offset < 0 || offset > width) return !is_wall_part(s) || s == '-';
    if (!within && post_row) return true;
    /* A route drawn in lines runs through the middle of the cells. */
    const bool route_line =
        drawing->all_posts && drawing->cell_width >= 4 && within == drawing->cell_width / 2;
    if (!within)
        return is_vertical_wall(s) || is_route_symbol(s) ||
               (drawing->all_posts && is_horizontal_wall(s));
    if (is_wall_part(s) && !is_horizontal_wall(s)) return route_line;
    return !post_row || is_horizontal_wall(s) || is_route_symbol(s);
}

static bool read_symbols(Importer *importer, const LineDrawing *drawing, int row) {
    const Maze *maze = importer->maze;
    const Line *line = &drawing->block.lines[row];
    const bool post_row = row % drawing->cell_height == 0;
    for (int column = line->indent; column < line->length; column++) {
        const uint8_t s = line->symbols[column];
        const int offset = column - drawing->left;
        if (s == ' ') continue;
        /* Beside the maze, a letter that is part of a word, such as "exit", is not a mark. */
        const bool alone = (symbol_at(line, column - 1) | 0x20) - (unsigned)'a' >= 26 || post_row;
        const bool near = offset >= -2 && column <= drawing->right + 2;
        const bool in_word = (offset < 0 || column > drawing->right) &&
                             (!alone || (symbol_at(line, column + 1) | 0x20) - (unsigned)'a' < 26);
        const Cell cell = maze_cell(maze, clamp(offset / drawing->cell_width, 0, maze->width - 1),
                                    MIN(row / drawing->cell_height, maze->height - 1), 0);
        if (is_mark(s) && near && !in_word) {
            if (!read_mark_at(importer, &drawing->block, cell, line, column)) return false;
        } else if (!is_allowed_at(drawing, s, offset, post_row))
            return fail_bad_symbol(importer, &drawing->block, line, column);
        else if (!post_row && offset > 0 && column < drawing->right && offset % drawing->cell_width)
            record_symbol(importer, cell, line, column, false);
    }
    return !post_row || !drawing->all_posts || line->length > drawing->right ||
           fail_at_column(importer, line, line->length, "the line is cut short");
}

/* Reads a mark on a line of its own, above or below a gap in the outer wall. */
static bool read_outer_mark(Importer *importer, const LineDrawing *drawing, const Line *line,
                            Direction side) {
    const Maze *maze = importer->maze;
    const int offset = line->indent - drawing->left, x = offset / drawing->cell_width;
    const int y = side == SOUTH ? maze->height - 1 : 0;
    if (line->length != line->indent + 1 || offset < 0 || x >= maze->width ||
        !is_gap(drawing, x, y, side))
        return true;
    return read_mark_at(importer, &drawing->block, maze_cell(maze, x, y, 0), line, line->indent);
}

static bool has_bottom(const LineDrawing *drawing) {
    const Line *last = &drawing->block.lines[drawing->block.count - 1];
    /* A line that points down means that rows are missing. The exception is a vertical line beside
     * a gap, since double lines have no half-length characters to end a wall with. */
    for (int x = last->indent; x < last->length; x++) {
        const uint8_t s = last->symbols[x];
        if (s == '|' || (has_arm(s, SOUTH) &&
                         (!is_vertical_wall(s) || !count_symbols(last, is_horizontal_wall))))
            return false;
    }
    return last->length > drawing->right - (is_post(drawing->block.lines->symbols[drawing->left])
                                                ? 0
                                                : drawing->cell_width + 1);
}

bool read_line_drawing(Importer *importer, Block block) {
    const Block whole = block;
    trim_captions(&block, is_caption, NULL);
    if (block.count < 2) return fail(importer->error, "no maze: too few lines of walls");
    trim_underlines(&block);
    const Line *last = &block.lines[block.count - 1];
    LineDrawing drawing = {
        .block = block, .left = block.lines->indent, .right = block.lines->length - 1};
    if (drawing.right == drawing.left ||
        (!count_symbols(block.lines, is_horizontal_wall) && block.lines->length < last->length) ||
        is_one_of(block.lines->symbols[drawing.left], "|!I"))
        return fail_at_column(importer, block.lines, drawing.left, "the maze has no top wall");
    measure_cell_size(&drawing);
    if (!has_bottom(&drawing)) return fail_at_column(importer, last, last->length, NO_BOTTOM_WALL);
    if (!is_box(block.lines->symbols[drawing.left]) &&
        (drawing.cell_width < 2 || drawing.cell_height < 2))
        return fail_at_column(importer, block.lines, drawing.left,
                              "the posts and walls from here on are not evenly spaced");
    if (!maze_init(importer->maze, (drawing.right - drawing.left) / drawing.cell_width,
                   (block.count - 1) / drawing.cell_height, 1, importer->error))
        return false;
    for (int row = 0; row < block.count; row++)
        if (!read_symbols(importer, &drawing, row)) return false;
    if (!read_edges(importer, &drawing) ||
        (block.lines > whole.lines &&
         !read_outer_mark(importer, &drawing, block.lines - 1, NORTH)) ||
        (last + 1 < whole.lines + whole.count &&
         !read_outer_mark(importer, &drawing, last + 1, SOUTH)))
        return false;
    importer->gaps = gaps_find(importer->maze, is_gap, &drawing);
    return ends_from_unique_symbols(importer, &block) && check_bottom(importer, &block);
}
