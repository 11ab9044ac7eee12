/* Posts with walls between them, in any cell size: "+--+", "o---o" and box-drawing. */
#include "symbol_text.h"

typedef struct {
    Block block;
    int left, right;  /* the columns of the outer wall */
    int across, down; /* from post to post */
    bool posts;       /* every post is drawn, as "+" is, and not only where walls meet */
} Lattice;

static bool reaches(uint8_t symbol, Direction side) {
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

static bool is_rule(const Line *line) {
    return count_symbols(line, is_horizontal_wall) == line->length - line->indent;
}

/* A rule under a title, or over a footer, lies against the real border. */
static void trim_rules(Block *block) {
    if (block->count > 3 && is_rule(block->lines) &&
        !count_symbols(block->lines + 1, is_vertical_wall)) {
        block->lines++;
        block->count--;
    }
    const Line *last = block->lines + block->count - 1;
    if (block->count > 3 && is_rule(last) && !count_symbols(last - 1, is_vertical_wall))
        block->count--;
}

static bool is_post(uint8_t symbol) {
    return symbol != ' ' && !is_horizontal_wall(symbol) && !is_mark(symbol) &&
           !is_one_of(symbol, "v^");
}

/* Unbroken lines may hide posts. Where the walls do not show otherwise, cells have the usual size.
 */
static void refine_pitch(Lattice *lattice) {
    const int height = lattice->block.count - 1;
    lattice->across = find_cell_width(&lattice->block, lattice->left, lattice->right,
                                      lattice->across, lattice->down);
    if (lattice->across == lattice->right - lattice->left && lattice->across % 4 == 0)
        lattice->across = 4;
    if (lattice->down % 2 == 0 && (lattice->down == height || lattice->across <= 4))
        lattice->down = 2;
}

static void measure_pitch(Lattice *lattice) {
    const Line *lines = lattice->block.lines;
    const uint8_t corner = lines->symbols[lattice->left];
    const int width = lattice->right - lattice->left, height = lattice->block.count - 1;
    int across = width, down = height;
    for (int x = 1; x < width && !is_box(corner) && is_post(corner); x++)
        if (symbol_at(lines, lattice->left + x) == corner) across = gcd(across, x);
    lattice->posts = across < width;
    for (int y = 0; y <= height; y++) {
        const uint8_t first = symbol_at(&lines[y], lattice->left);
        bool post_row = is_box(corner) ? reaches(first, EAST) : first == corner;
        for (int x = 1; x < width && !lattice->posts; x++) {
            const uint8_t s = symbol_at(&lines[y], lattice->left + x);
            if (is_vertical_wall(s) || s == '+' || (is_box(s) && !is_horizontal_wall(s)))
                across = gcd(across, x);
            post_row |= is_horizontal_wall(s) || (is_box(s) && !is_vertical_wall(s));
        }
        post_row |= lattice->posts && is_post(first) && !is_vertical_wall(first) &&
                    symbol_at(&lines[y], lattice->left + across) == first;
        if (post_row) down = gcd(down, y);
    }
    lattice->across = across;
    lattice->down = down;
    if (is_box(corner) || !is_post(corner)) refine_pitch(lattice);
}

typedef enum { OPEN, WALL, BROKEN } Edge;

/* The edge on top of cell x, y. */
static Edge level_edge(const Lattice *lattice, int x, int y) {
    const Line *line = &lattice->block.lines[(ptrdiff_t)y * lattice->down];
    const int post = lattice->left + x * lattice->across, inner = lattice->across - 1;
    if (!inner) return reaches(symbol_at(line, post), EAST) ? WALL : OPEN;
    if (is_horizontal_wall(symbol_at(line, post + 1 + inner / 2)) &&
        is_horizontal_wall(symbol_at(line, post + 1 + (inner - 1) / 2)))
        return WALL;
    for (int i = 1; i <= inner; i++)
        if (is_horizontal_wall(symbol_at(line, post + i))) return BROKEN;
    return OPEN;
}

/* The edge to the left of cell x, y. */
static Edge upright_edge(const Lattice *lattice, int x, int y) {
    const Line *lines = lattice->block.lines + (ptrdiff_t)y * lattice->down;
    const int column = lattice->left + x * lattice->across;
    if (lattice->down == 1) return reaches(symbol_at(lines, column), SOUTH) ? WALL : OPEN;
    int drawn = 0;
    for (int i = 1; i < lattice->down; i++) drawn += is_vertical_wall(symbol_at(lines + i, column));
    return !drawn ? OPEN : drawn == lattice->down - 1 ? WALL : BROKEN;
}

static bool is_gap(const void *context, int x, int y, Direction side) {
    return (side % 2 ? upright_edge(context, x + (side == EAST), y)
                     : level_edge(context, x, y + (side == SOUTH))) == OPEN;
}

static bool read_edges(Importer *reading, const Lattice *lattice) {
    Maze *maze = reading->maze;
    for (int y = 0; y <= maze->height; y++) {
        const Line *line = &lattice->block.lines[(ptrdiff_t)y * lattice->down];
        for (int x = 0; x <= maze->width; x++) {
            const Edge top = x < maze->width ? level_edge(lattice, x, y) : WALL;
            const Edge left = y < maze->height ? upright_edge(lattice, x, y) : WALL;
            if (top == BROKEN || left == BROKEN)
                return fail_at_column(reading, line,
                                      lattice->left + x * lattice->across + (top == BROKEN),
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
static bool fits(const Lattice *lattice, uint8_t s, int offset, bool post_row) {
    const int width = lattice->right - lattice->left, within = offset % lattice->across;
    if (offset < 0 || offset > width) return !is_wall_part(s) || s == '-';
    if (!within && post_row) return true;
    /* A route drawn in lines runs through the middle of the cells. */
    const bool route_line = lattice->posts && lattice->across >= 4 && within == lattice->across / 2;
    if (!within)
        return is_vertical_wall(s) || is_route_symbol(s) ||
               (lattice->posts && is_horizontal_wall(s));
    if (is_vertical_wall(s) || s == '+' || (is_box(s) && !is_horizontal_wall(s))) return route_line;
    return !post_row || is_horizontal_wall(s) || is_route_symbol(s);
}

static bool read_symbols(Importer *reading, const Lattice *lattice, int row) {
    const Maze *maze = reading->maze;
    const Line *line = &lattice->block.lines[row];
    const bool post_row = row % lattice->down == 0;
    for (int column = line->indent; column < line->length; column++) {
        const uint8_t s = line->symbols[column];
        const int offset = column - lattice->left;
        if (s == ' ') continue;
        /* A letter of a word is no mark. */
        const bool alone = (symbol_at(line, column - 1) | 0x20) - (unsigned)'a' >= 26 || post_row;
        const bool near = offset >= -2 && column <= lattice->right + 2;
        const bool in_word = (offset < 0 || column > lattice->right) &&
                             (!alone || (symbol_at(line, column + 1) | 0x20) - (unsigned)'a' < 26);
        const Cell cell = maze_cell(maze, clamp(offset / lattice->across, 0, maze->width - 1),
                                    MIN(row / lattice->down, maze->height - 1), 0);
        if (is_mark(s) && near && !in_word) {
            if (!read_mark_at(reading, &lattice->block, cell, line, column)) return false;
        } else if (!fits(lattice, s, offset, post_row))
            return fail_bad_symbol(reading, &lattice->block, line, column);
        else if (!post_row && offset > 0 && column < lattice->right && offset % lattice->across)
            record_symbol(reading, cell, line, column, false);
    }
    return !post_row || !lattice->posts || line->length > lattice->right ||
           fail_at_column(reading, line, line->length, "the line is cut short");
}

/* A mark may stand on a line of its own, over or under its gap. */
static bool read_outer_mark(Importer *reading, const Lattice *lattice, const Line *line,
                            Direction side) {
    const Maze *maze = reading->maze;
    const int offset = line->indent - lattice->left, x = offset / lattice->across;
    const int y = side == SOUTH ? maze->height - 1 : 0;
    if (line->length != line->indent + 1 || offset < 0 || x >= maze->width ||
        !is_gap(lattice, x, y, side))
        return true;
    return read_mark_at(reading, &lattice->block, maze_cell(maze, x, y, 0), line, line->indent);
}

static bool has_bottom(const Lattice *lattice) {
    const Line *last = &lattice->block.lines[lattice->block.count - 1];
    /* Beside a gap, a set with no half lines ends a wall with a whole one. */
    for (int x = last->indent; x < last->length; x++) {
        const uint8_t s = last->symbols[x];
        if (s == '|' || (reaches(s, SOUTH) &&
                         (!is_vertical_wall(s) || !count_symbols(last, is_horizontal_wall))))
            return false;
    }
    return last->length >
           lattice->right -
               (is_post(lattice->block.lines->symbols[lattice->left]) ? 0 : lattice->across + 1);
}

bool read_line_drawing(Importer *reading, Block block) {
    const Block whole = block;
    trim_captions(&block, is_caption, NULL);
    if (block.count < 2) return fail(reading->error, "no maze: too few lines of walls");
    trim_rules(&block);
    const Line *last = &block.lines[block.count - 1];
    Lattice lattice = {
        .block = block, .left = block.lines->indent, .right = block.lines->length - 1};
    if (lattice.right == lattice.left ||
        (!count_symbols(block.lines, is_horizontal_wall) && block.lines->length < last->length) ||
        is_one_of(block.lines->symbols[lattice.left], "|!I"))
        return fail_at_column(reading, block.lines, lattice.left, "the maze has no top wall");
    measure_pitch(&lattice);
    if (!has_bottom(&lattice)) return fail_at_column(reading, last, last->length, NO_BOTTOM_WALL);
    if (!is_box(block.lines->symbols[lattice.left]) && (lattice.across < 2 || lattice.down < 2))
        return fail_at_column(reading, block.lines, lattice.left,
                              "the posts and walls from here on are not evenly spaced");
    if (!maze_init(reading->maze, (lattice.right - lattice.left) / lattice.across,
                   (block.count - 1) / lattice.down, 1, reading->error))
        return false;
    for (int row = 0; row < block.count; row++)
        if (!read_symbols(reading, &lattice, row)) return false;
    if (!read_edges(reading, &lattice) ||
        (block.lines > whole.lines &&
         !read_outer_mark(reading, &lattice, block.lines - 1, NORTH)) ||
        (last + 1 < whole.lines + whole.count &&
         !read_outer_mark(reading, &lattice, last + 1, SOUTH)))
        return false;
    reading->gaps = gaps_find(reading->maze, is_gap, &lattice);
    return ends_from_unique_symbols(reading, &block) && check_bottom(reading, &block);
}
