/* Reads mazes in which each character is wall or floor. The border shows which character is the
 * wall, except among 0 and 1 (wall_digit.c). */
#include "symbol_text.h"

typedef struct {
    Block block;
    int left, right; /* `right` is past the last column */
    int scale;       /* characters in each tile */
    uint8_t wall, floor;
    bool pellets; /* this is a Pac-Man layout, in which "." is a goal */
} TileDrawing;

typedef struct {
    bool common[SYMBOLS]; /* on at least half of the lines */
    int width;
} Alphabet;

static Alphabet alphabet_of(const Block *block) {
    Alphabet alphabet = {.width = line_width(&block->lines[block->count / 2])};
    uint32_t lines_with[SYMBOLS];
    const uint8_t commonest = commonest_symbol(block, lines_with);
    for (unsigned s = '!'; s < SYMBOLS; s++)
        alphabet.common[s] = lines_with[s] > 1 && 2 * lines_with[s] >= lines_with[commonest];
    /* A field with few obstacles has one of its two digits on few lines. */
    if (is_one_of(commonest, "01")) alphabet.common[commonest ^ 1] = true;
    return alphabet;
}

/* A row with one stray character is still a row, so that it is refused and not dropped. */
static bool is_caption(const Line *line, const void *context) {
    const Alphabet *alphabet = context;
    int common = 0, unknown = 0;
    for (int x = line->indent; x < line->length; x++) {
        const uint8_t s = line->symbols[x];
        common += alphabet->common[s];
        unknown += !alphabet->common[s] && s != ' ' && !is_mark(s) && !is_route_symbol(s);
    }
    return !common || (unknown && (common <= unknown || 2 * line_width(line) < alphabet->width));
}

static uint8_t most_frequent(const uint64_t counts[SYMBOLS]) {
    uint8_t best = 0;
    for (unsigned s = 0; s < SYMBOLS; s++)
        if (counts[s] > counts[best]) best = (uint8_t)s;
    return best;
}

/* Like is_one_of, for a set that has characters beyond ASCII too. */
static bool is_character(const SymbolText *text, uint8_t symbol, const char *set) {
    return symbol >= FIRST_NON_ASCII ? utf8_has(set, text->characters[symbol])
                                     : is_one_of(symbol, set);
}

static bool choose_wall(Importer *importer, TileDrawing *tiles) {
    const Block *block = &tiles->block;
    uint64_t all[SYMBOLS] = {0}, border[SYMBOLS] = {0};
    for (int y = 0; y < block->count; y++) {
        const Line *line = &block->lines[y];
        const int border_step =
            y && y + 1 < block->count ? MAX(1, tiles->right - 1 - tiles->left) : 1;
        uint8_t symbols[SYMBOLS];
        for (int i = line_distinct_symbols(line, symbols); i--;)
            all[symbols[i]] += (uint64_t)count_symbol(line, tiles->left, symbols[i]);
        for (int x = tiles->left; x < line->length; x += border_step) border[line->symbols[x]]++;
    }
    border[' '] = 0;
    uint8_t wall = most_frequent(border);
    if (is_one_of(wall, "01") && all[wall ^ 1]) {
        if (!choose_wall_digit(importer, block, tiles->left, tiles->right, &tiles->wall))
            return false;
        tiles->floor = tiles->wall ^ 1;
        return true;
    }
    /* In an open field the border is floor. */
    const bool floor_like = is_character(block->text, wall, "._-░□⬜") && !all[' '];
    for (unsigned s = 0; floor_like && s < SYMBOLS; s++)
        if (all[s] && is_character(block->text, (uint8_t)s, "#%@X█■▓⬛")) wall = (uint8_t)s;
    /* An unusual symbol counts as the wall only if it fills at least half of the border. */
    const bool usual = is_character(block->text, wall, "01#%@X█■▓⬛");
    if (all[wall] < 3 ||
        (!usual && border[wall] < (uint64_t)(tiles->right - tiles->left + block->count - 2)))
        return fail(importer->error, NO_WALLS);
    tiles->wall = wall;
    tiles->pellets = wall == '%' && all['P'] + all['p'];
    all[wall] = 0;
    for (unsigned s = 0; s < SYMBOLS; s++)
        if (is_mark((uint8_t)s) && all[s] <= 2 * (uint64_t)block->count) all[s] = 0;
    /* With spaces for floor, any other symbol has to be a route or a mark. */
    tiles->floor = all[' '] || !all[most_frequent(all)] ? ' ' : most_frequent(all);
    /* Two letters or digits are as likely to be a table of answers, unless one goes round it. */
    const uint64_t perimeter = 2 * (uint64_t)(tiles->right - tiles->left + block->count - 2);
    return !(is_letter(tiles->floor) || is_digit(tiles->floor)) ||
           !(is_letter(wall) || is_digit(wall)) || 4 * border[wall] >= 3 * perimeter ||
           fail(importer->error, NO_WALLS);
}

/* If the floor is spaces, an editor may have trimmed them from the ends of lines. Then a line is
 * only known to be wrong if it sticks out of a straight wall, or is the last and lacks its
 * corner. */
static bool check_widths(Importer *importer, const TileDrawing *tiles) {
    const Block *block = &tiles->block;
    const Line *const last = block->lines + block->count - 1;
    const int usual = usual_length(block);
    int odd = 0;
    for (const Line *line = block->lines; line <= last; line++) odd += line->length != usual;
    const bool exact = tiles->floor != ' ', straight = odd <= 2 && 2 * odd < block->count;
    for (const Line *line = block->lines; line <= last; line++) {
        if (line->length > usual &&
            (exact || (straight && block->lines->length == usual && last->length == usual)))
            return fail_at_column(importer, line, usual, "this line is longer than the others");
        if (line->length < usual && (exact || (straight && line == last)))
            return fail_at_column(importer, line, line->length, "the line is cut short");
    }
    return true;
}

/* A tile is two or three characters wide if every change between wall and floor falls on a multiple
 * of that. */
static int tile_width(const TileDrawing *tiles) {
    int pitch = tiles->right - tiles->left;
    for (int y = 0; y < tiles->block.count && pitch > 1; y++) {
        const Line *line = &tiles->block.lines[y];
        for (int x = tiles->left + 1; x <= line->length; x++)
            if ((symbol_at(line, x) == tiles->wall) != (symbol_at(line, x - 1) == tiles->wall))
                pitch = gcd(pitch, x - tiles->left);
    }
    const int scale = pitch % 2 == 0 ? 2 : pitch == 3 ? 3 : 1;
    return tiles->right - tiles->left >= 3 * scale ? scale : 1;
}

/* A table of what each symbol is. A mark, a route and an error all need a closer look. */
enum { TILE_OTHER = 0, TILE_FLOOR = 1, TILE_WALL = TILE_FLOOR | CELL_SOLID };

/* Makes the walls of row `y` solid, and returns whether it saw that every column is wall or
 * floor. Walls come in no order that a processor could predict, so this does not branch on them. */
static bool place_walls(Maze *maze, int y, const Line *line, int left, int scale,
                        const uint8_t kinds[SYMBOLS]) {
    uint8_t *cell = &maze->cells[maze_cell(maze, 0, y, 0)];
    const uint8_t *const symbols = line->symbols;
    unsigned plain = scale == 1 ? TILE_FLOOR : 0;
    for (int column = left, length = line->length; column < length; column += scale) {
        const uint8_t kind = kinds[symbols[column]];
        *cell++ = kind & CELL_SOLID;
        plain &= kind;
    }
    return plain;
}

static bool read_row(Importer *importer, const TileDrawing *tiles, int y, int *route_on_border) {
    Maze *maze = importer->maze;
    const Line *line = &tiles->block.lines[y];
    uint8_t kinds[SYMBOLS] = {[' '] = TILE_FLOOR};
    kinds[tiles->floor] = TILE_FLOOR;
    kinds[tiles->wall] = TILE_WALL;
    if (place_walls(maze, y, line, tiles->left, tiles->scale, kinds)) return true;
    for (int column = tiles->left; column < line->length; column++) {
        const uint8_t s = line->symbols[column];
        if (kinds[s] != TILE_OTHER) continue;
        const int x = (column - tiles->left) / tiles->scale;
        const Cell cell = maze_cell(maze, x, y, 0);
        if (s == '.' && tiles->pellets) {
            if (!maze_add_goal(maze, cell, importer->error)) return false;
        } else if (is_mark(s)) {
            if (!read_mark_at(importer, &tiles->block, cell, line, column)) return false;
        } else {
            /* A route crosses the border at most twice. More route symbols there are a second kind
             * of wall, which is an error. */
            const bool border = !x || !y || x == maze->width - 1 || y == maze->height - 1;
            const bool route = is_route_symbol(s) || is_one_of(s, "-|") || is_box(s);
            if ((route && border && s != '.' && s != '*' &&
                 ++*route_on_border > 2 * tiles->scale) ||
                s == UNKNOWN_SYMBOL)
                return fail_bad_symbol(importer, &tiles->block, line, column);
            record_symbol(importer, cell, line, column, !route);
        }
    }
    return true;
}

static bool is_route_digit(const TileDrawing *tiles, int x, int y) {
    return y >= 0 && y < tiles->block.count &&
           symbol_at(&tiles->block.lines[y], tiles->left + x) == '2';
}

/* Among 0 and 1, a line of 2s is a route, as in the csv format. Nothing else there shows the start
 * and the goal, so they are its two ends. Any other 2s are left to be a mark or an error. */
static bool read_route_of_digits(Importer *importer, const TileDrawing *tiles) {
    Maze *maze = importer->maze;
    SymbolUse *use = &importer->symbol_uses['2'];
    Cell ends[2], start, goal;
    size_t end_count = 0;
    if (!is_one_of(tiles->wall, "01") || use->count < 2) return true;
    for (int y = 0; y < maze->height; y++)
        for (int x = 0; x < maze->width; x++) {
            if (!is_route_digit(tiles, x, y)) continue;
            const int beside = is_route_digit(tiles, x - 1, y) + is_route_digit(tiles, x + 1, y) +
                               is_route_digit(tiles, x, y - 1) + is_route_digit(tiles, x, y + 1);
            if (beside == 2) continue;
            if (beside != 1 || end_count == COUNT(ends)) return true;
            ends[end_count++] = maze_cell(maze, x, y, 0);
        }
    if (end_count < COUNT(ends)) return true;
    *use = (SymbolUse){0};
    bool marked = maze->start != NO_CELL || maze->goal_count;
    for (unsigned s = 0; s < SYMBOLS; s++) marked |= importer->symbol_uses[s].count > 0;
    if (marked) return true;
    /* If the user gives one end of the route, the other end is the one that is left. */
    const Ends *given = &importer->ends;
    const bool reversed =
        (given->has_start && !place_distance(given->start, maze_place(maze, ends[1]))) ||
        (given->has_goal && !place_distance(given->goal, maze_place(maze, ends[0])));
    if (!reversed && !(default_ends(maze, &start, &goal) && start == ends[0] && goal == ends[1]))
        importer->doubt = "its route does not show which end is the start";
    maze->start = ends[reversed];
    return maze_add_goal(maze, ends[!reversed], importer->error);
}

static bool read_rows(Importer *importer, const TileDrawing *tiles) {
    int route_on_border = 0;
    if (!maze_init(importer->maze, (tiles->right - tiles->left) / tiles->scale, tiles->block.count,
                   1, importer->error))
        return false;
    for (int y = 0; y < tiles->block.count; y++)
        if (!check_encoding(importer, &tiles->block.lines[y]) ||
            !read_row(importer, tiles, y, &route_on_border))
            return false;
    maze_join_tiles(importer->maze);
    importer->gaps = tiles_gaps(importer->maze);
    return read_route_of_digits(importer, tiles) &&
           ends_from_unique_symbols(importer, &tiles->block);
}

/* Any table has a few short fields, so it is a maze only if all of its rows are tiles. */
static bool check_whole_table(Importer *importer, const Block *block, LineRange rows) {
    const Line *const last = block->lines + block->count - 1;
    if (rows.first < block->lines->number || rows.last > last->number)
        return fail(importer->error, "line %u: no maze: this row of the table is not made of tiles",
                    (unsigned)(rows.first < block->lines->number ? rows.first : rows.last));
    for (const Line *line = block->lines; line <= last; line++)
        for (int x = 0; line_has(line, BAD_FIELD) && x < line->length; x++)
            if (line->symbols[x] == BAD_FIELD)
                return fail_at_column(importer, line, x,
                                      "no maze: this field is no wall, floor or mark");
    return true;
}

bool read_tiles(Importer *importer, Block block) {
    const LineRange rows = full_table_rows(&block);
    const bool fields = remove_separators(&block);
    if (block.count > 1) {
        const Alphabet alphabet = alphabet_of(&block);
        trim_captions(&block, is_caption, &alphabet);
    }
    if (block.count < 2) return fail(importer->error, NO_WALLS);
    if (fields && !check_whole_table(importer, &block, rows)) return false;
    TileDrawing tiles = {.block = block, .left = INT32_MAX};
    for (int y = 0; y < block.count; y++) {
        tiles.left = MIN(tiles.left, block.lines[y].indent);
        tiles.right = MAX(tiles.right, block.lines[y].length);
    }
    if (!choose_wall(importer, &tiles) || !check_widths(importer, &tiles)) return false;
    tiles.scale = fields ? 1 : tile_width(&tiles);
    return read_rows(importer, &tiles) && check_bottom(importer, &block);
}

static void find_declared_kinds(const SymbolText *text, bool moving_ai, uint8_t kinds[SYMBOLS]) {
    for (unsigned s = 0; s < SYMBOLS; s++)
        kinds[s] =
            is_one_of((uint8_t)s, moving_ai ? "@OTW#" : "#") || text->characters[s] == FULL_BLOCK
                ? TILE_WALL
            : is_one_of((uint8_t)s, moving_ai ? ".*SG&" : ".*") ? TILE_FLOOR
                                                                : TILE_OTHER;
}

static bool read_declared_row(Importer *importer, const Block *block, int y,
                              const uint8_t kinds[SYMBOLS]) {
    Maze *maze = importer->maze;
    const Line *line = &block->lines[y];
    const int length = line_width(line);
    if (length != maze->width)
        return fail_at_column(importer, line, line->indent + MIN(length, maze->width),
                              length < maze->width ? "the line is cut short"
                                                   : "the line is longer than the heading says");
    if (place_walls(maze, y, line, line->indent, 1, kinds)) return true;
    for (int x = 0, column = line->indent; x < length; x++, column++) {
        const uint8_t s = line->symbols[column];
        if (kinds[s] != TILE_OTHER) continue;
        if (!is_one_of(s, "SG&") && !is_piece(s))
            return fail_bad_symbol(importer, block, line, column);
        if (!read_mark_at(importer, block, maze_cell(maze, x, y, 0), line, column)) return false;
    }
    return true;
}

bool read_declared_tiles(Importer *importer, Block block, int width, int height, bool moving_ai) {
    const Line *heading = block.lines - 1;
    if (!maze_size_allowed(width, height, 1, importer->error))
        return fail_at(importer->error, "line %u", (unsigned)heading->number);
    if (block.count < height)
        return fail_at_column(importer, heading + block.count, 0,
                              "the maze is cut short: it has fewer rows than its heading says");
    if (!maze_init(importer->maze, width, height, 1, importer->error)) return false;
    uint8_t kinds[SYMBOLS];
    find_declared_kinds(block.text, moving_ai, kinds);
    for (int y = 0; y < height; y++)
        if (!read_declared_row(importer, &block, y, kinds)) return false;
    for (const Line *line = block.lines + height; line < block.lines + block.count; line++)
        if (line_width(line) == width && is_one_of(line->symbols[line->indent], ".@T#"))
            return fail_at_column(importer, line, line->indent, "more rows than the heading says");
    maze_join_tiles(importer->maze);
    return true;
}
