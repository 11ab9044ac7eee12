/* What the symbols in a text maze mean, and the checks that the text readers share. */
#include "symbol_text.h"

#include <string.h>

bool is_one_of(uint8_t symbol, const char *set) {
    return symbol && symbol < BOX && strchr(set, symbol);
}

static bool is_start_mark(uint8_t symbol) {
    return is_one_of(symbol, "SAPsap&");
}

static bool is_goal_mark(uint8_t symbol) {
    return is_one_of(symbol, "GEBFgebf&");
}

bool is_mark(uint8_t symbol) {
    return is_start_mark(symbol) || is_goal_mark(symbol) || is_piece(symbol);
}

bool is_route_symbol(uint8_t symbol) {
    return is_one_of(symbol, ".:*oOxX+~^v<>@");
}

bool is_horizontal_wall(uint8_t symbol) {
    return is_one_of(symbol, "-=_") || symbol == (BOX | side_bit(EAST) | side_bit(WEST));
}

bool is_vertical_wall(uint8_t symbol) {
    return is_one_of(symbol, "|!I") || symbol == (BOX | side_bit(NORTH) | side_bit(SOUTH));
}

uint8_t commonest_symbol(const Block *block, uint32_t lines_with[SYMBOLS]) {
    memset(lines_with, 0, SYMBOLS * sizeof *lines_with);
    for (int y = 0; y < block->count; y++) {
        uint8_t symbols[SYMBOLS];
        for (int i = line_distinct_symbols(&block->lines[y], symbols); i--;)
            lines_with[symbols[i]]++;
    }
    uint8_t best = '!';
    for (unsigned s = '!'; s < SYMBOLS; s++)
        if (lines_with[s] > lines_with[best]) best = (uint8_t)s;
    return best;
}

/* Boyer and Moore's majority vote. */
int usual_length(const Block *block) {
    int length = 0, lead = 0;
    for (const Line *line = block->lines; line < block->lines + block->count; line++) {
        if (!lead) length = line->length;
        lead += line->length == length ? 1 : -1;
    }
    return length;
}

static bool walls_are_whole(const Line *line, int left, int right, int max_width) {
    for (int post = left; post < right; post += max_width) {
        int walls = 0, blanks = 0;
        for (int x = post + 1; x < post + max_width; x++) {
            walls += is_horizontal_wall(symbol_at(line, x));
            blanks += symbol_at(line, x) == ' ';
        }
        if (walls && blanks) return false;
    }
    return true;
}

int find_cell_width(const Block *block, int left, int right, int max_width, int row_step) {
    for (int width = max_width; width >= 2; width--) {
        bool whole = max_width % width == 0;
        for (int y = 0; whole && y < block->count; y += row_step)
            whole = walls_are_whole(&block->lines[y], left, right, width);
        if (whole) return width;
    }
    return max_width;
}

bool fail_at_column(Importer *importer, const Line *line, int column, const char *cause) {
    return fail(importer->error, "line %u, column %d: %s", (unsigned)line->number,
                column + 1 + line->lost_label, cause);
}

bool fail_bad_symbol(Importer *importer, const Block *block, const Line *line, int column) {
    const uint8_t symbol = symbol_at(line, column);
    char character[5] = {0}, cause[80];
    utf8_put(symbol < UNKNOWN_SYMBOL && !is_piece(symbol) ? symbol
                                                          : block->text->characters[symbol],
             character);
    return fail_at_column(importer, line, column,
                          PRINT(cause, "'%s' does not belong here in a maze", character));
}

bool check_encoding(Importer *importer, const Line *line) {
    const uint8_t *invalid = memchr(line->symbols, INVALID_BYTE, (size_t)line->length);
    return !invalid || fail_at_column(importer, line, (int)(invalid - line->symbols), NOT_UTF8);
}

bool read_mark_at(Importer *importer, const Block *block, Cell cell, const Line *line, int column) {
    Maze *maze = importer->maze;
    const uint8_t symbol = symbol_at(line, column);
    if (is_piece(symbol))
        return importer_add_piece(importer, (int)block->text->characters[symbol], cell) ||
               fail_at(importer->error, "line %u, column %d", (unsigned)line->number, column + 1);
    if (is_goal_mark(symbol) && symbol != '&') {
        if (importer->goal_letter && importer->goal_letter != (symbol | 0x20) &&
            !importer->ends.has_goal)
            importer->doubt = "several different letters were taken as goals";
        importer->goal_letter = symbol | 0x20;
    }
    if (is_start_mark(symbol)) {
        if (maze->start != NO_CELL && maze->start != cell && !importer->ends.has_start)
            return fail_at_column(importer, line, column,
                                  "a second start; keep one, or give --start");
        maze->start = cell;
    }
    return !is_goal_mark(symbol) || maze_add_goal(maze, cell, importer->error);
}

static bool is_in_last_row(const Maze *maze, Cell cell) {
    return cell != NO_CELL && maze_place(maze, cell).y == maze->height - 1;
}

/* True if a marked end lies in the last row, or one of exactly two gaps does. */
static bool way_out_is_in_last_row(const Importer *importer) {
    const Maze *maze = importer->maze;
    bool marked = maze->goal_count && is_in_last_row(maze, maze->start);
    for (size_t i = 0; i < maze->goal_count; i++) marked |= is_in_last_row(maze, maze->goals[i]);
    return marked ||
           (!maze->goal_count && importer->gaps.count == 2 && importer->gaps.bottom_count == 1);
}

/* Sets `*whole` if the start reaches every goal or, with no marks, if all cells are connected. A
 * maze that has lost its lower rows usually falls apart. */
static bool check_connected(Importer *importer, bool *whole) {
    const Maze *maze = importer->maze;
    const bool marked = maze->start != NO_CELL && maze->goal_count;
    Distances distances;
    const bool ok = distances_init(&distances, maze, importer->error);
    if (ok)
        distances_measure(&distances, maze, marked ? maze->start : maze_first_open(maze), NULL, 0);
    *whole = ok;
    for (Cell cell = 0; ok && cell < maze->size; cell++)
        if (marked ? maze_is_goal(maze, cell) : !maze_is_solid(maze, cell))
            *whole &= distances.steps[cell] != UNREACHED;
    distances_free(&distances);
    return ok;
}

bool check_bottom(Importer *importer, const Block *block) {
    const Line *last = &block->lines[block->count - 1];
    bool whole = false;
    if (!looks_truncated(&importer->gaps, importer->maze)) return true;
    if (way_out_is_in_last_row(importer) && !check_connected(importer, &whole)) return false;
    if (whole) importer->warning = "it has no bottom wall, and was taken to end in its last row";
    return whole || fail_at_column(importer, last, last->indent, NO_BOTTOM_WALL);
}

void trim_captions(Block *block, CaptionTest *is_caption, const void *context) {
    for (; block->count && is_caption(block->lines, context); block->count--) block->lines++;
    while (block->count && is_caption(&block->lines[block->count - 1], context)) block->count--;
}
