/* What the symbols of a drawn maze mean, and how its readers complain. */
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

static unsigned box_sides(uint8_t symbol) {
    return is_box(symbol) ? symbol & CELL_SIDES : 0;
}

bool is_horizontal_wall(uint8_t symbol) {
    return is_one_of(symbol, "-=_") || box_sides(symbol) == (side_bit(EAST) | side_bit(WEST));
}

bool is_vertical_wall(uint8_t symbol) {
    return is_one_of(symbol, "|!I") || box_sides(symbol) == (side_bit(NORTH) | side_bit(SOUTH));
}

uint8_t commonest_symbol(const Block *block, uint32_t lines_with[SYMBOLS]) {
    memset(lines_with, 0, SYMBOLS * sizeof *lines_with);
    for (int y = 0; y < block->count; y++) {
        bool seen[SYMBOLS] = {false};
        const Line *line = &block->lines[y];
        for (int x = 0; x < line->length; x++) {
            lines_with[line->symbols[x]] += !seen[line->symbols[x]];
            seen[line->symbols[x]] = true;
        }
    }
    uint8_t best = '!';
    for (unsigned s = '!'; s < SYMBOLS; s++)
        if (lines_with[s] > lines_with[best]) best = (uint8_t)s;
    return best;
}

static bool is_even(const Line *line, int left, int right, int pitch) {
    for (int post = left; post < right; post += pitch) {
        int walls = 0, blanks = 0;
        for (int x = post + 1; x < post + pitch; x++) {
            walls += is_horizontal_wall(symbol_at(line, x));
            blanks += symbol_at(line, x) == ' ';
        }
        if (walls && blanks) return false;
    }
    return true;
}

int find_cell_width(const Block *block, int left, int right, int pitch, int down) {
    for (int trial = pitch; trial >= 2; trial--) {
        bool even = pitch % trial == 0;
        for (int y = 0; even && y < block->count; y += down)
            even = is_even(&block->lines[y], left, right, trial);
        if (even) return trial;
    }
    return pitch;
}

bool fail_at_column(Importer *reading, const Line *line, int column, const char *cause) {
    return fail(reading->error, "line %u, column %d: %s", (unsigned)line->number, column + 1,
                cause);
}

bool fail_bad_symbol(Importer *reading, const Block *block, const Line *line, int column) {
    const uint8_t symbol = symbol_at(line, column);
    char character[5] = {0}, cause[80];
    utf8_put(symbol < UNKNOWN_SYMBOL && !is_piece(symbol) ? symbol
                                                          : block->sheet->characters[symbol],
             character);
    return fail_at_column(reading, line, column,
                          PRINT(cause, "'%s' does not belong here in a maze", character));
}

bool read_mark_at(Importer *reading, const Block *block, Cell cell, const Line *line, int column) {
    const uint8_t symbol = symbol_at(line, column);
    if (is_piece(symbol))
        return importer_add_piece(reading, (int)block->sheet->characters[symbol], cell) ||
               fail_at(reading->error, "line %u, column %d", (unsigned)line->number, column + 1);
    if (is_goal_mark(symbol) && symbol != '&') {
        if (reading->goal_letter && reading->goal_letter != (symbol | 0x20) &&
            !reading->ends.has_goal)
            reading->doubt = "several different letters were taken as goals";
        reading->goal_letter = symbol | 0x20;
    }
    return (!is_start_mark(symbol) ||
            importer_set_start(reading, cell, line->number, (size_t)column + 1)) &&
           (!is_goal_mark(symbol) || maze_add_goal(reading->maze, cell, reading->error));
}

static bool is_in_last_row(const Maze *maze, Cell cell) {
    return cell != NO_CELL && maze_place(maze, cell).y == maze->height - 1;
}

/* By a mark, or as the second of two gaps. */
static bool way_out_is_in_last_row(const Importer *reading) {
    const Maze *maze = reading->maze;
    bool marked = maze->goal_count && is_in_last_row(maze, maze->start);
    for (size_t i = 0; i < maze->goal_count; i++) marked |= is_in_last_row(maze, maze->goals[i]);
    return marked ||
           (!maze->goal_count && reading->gaps.count == 2 && reading->gaps.bottom_count == 1);
}

/* Its ends are joined, or with none all of it is. A maze that has lost its lower part falls apart.
 */
static bool hangs_together(Importer *reading, bool *whole) {
    const Maze *maze = reading->maze;
    const bool marked = maze->start != NO_CELL && maze->goal_count;
    Distances distances;
    const bool ok = distances_init(&distances, maze, reading->error);
    if (ok)
        distances_measure(&distances, maze, marked ? maze->start : maze_first_open(maze), NULL, 0);
    *whole = ok;
    for (Cell cell = 0; ok && cell < maze->size; cell++)
        if (marked ? maze_is_goal(maze, cell) : !maze_is_solid(maze, cell))
            *whole &= distances.steps[cell] != UNREACHED;
    distances_free(&distances);
    return ok;
}

bool check_bottom(Importer *reading, const Block *block) {
    const Line *last = &block->lines[block->count - 1];
    bool whole = false;
    if (!looks_truncated(&reading->gaps, reading->maze)) return true;
    if (way_out_is_in_last_row(reading) && !hangs_together(reading, &whole)) return false;
    if (whole) reading->warning = "it has no bottom wall, and was taken to end in its last row";
    return whole || fail_at_column(reading, last, last->indent, NO_BOTTOM_WALL);
}

void trim_captions(Block *block, CaptionTest *is_caption, const void *context) {
    for (; block->count && is_caption(block->lines, context); block->count--) block->lines++;
    while (block->count && is_caption(&block->lines[block->count - 1], context)) block->count--;
}
