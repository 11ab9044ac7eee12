/* Finds the maze among the lines of a text, and tells which way it is drawn. */
#include "symbol_text.h"

#include <string.h>

/* However it is drawn, a line of a maze has few symbols of its own: wall, floor and a route. */
static bool has_many_symbols(const Line *line, int most) {
    bool seen[SYMBOLS] = {false};
    int own = 0, start = line->indent;
    /* In "maze = [[1, 1, 1]," the grid starts at the bracket. */
    for (int i = start; i + 1 < MIN(line->length, 80); i++)
        if (line->symbols[i] == '=' &&
            is_one_of(symbol_at(line, i + 1 + (line->symbols[i + 1] == ' ')), "[{("))
            start = i;
    for (int i = start; i < line->length; i++) {
        const uint8_t s = line->symbols[i];
        if (seen[s]) continue;
        seen[s] = true;
        own += !is_mark(s) && !is_route_symbol(s) && !is_one_of(s, " -=_|,;[](){}\"'/\\") &&
               !is_box(s);
    }
    return own > most ||
           (symbol_at(line, line->indent) == '`' && symbol_at(line, line->indent + 2) == '`');
}

/* Between two rows of its own length a line may hold both of the ends too. */
static bool is_prose(const SymbolText *sheet, size_t i) {
    enum { USUAL = 3, WITH_MARKS = 5 };
    const Line *line = &sheet->lines[i];
    return has_many_symbols(line, USUAL) &&
           (!i || i + 1 == sheet->count || line[-1].length != line->length ||
            line[1].length != line->length || has_many_symbols(line, WITH_MARKS) ||
            has_many_symbols(line - 1, USUAL) || has_many_symbols(line + 1, USUAL));
}

/* Some editors and mailers put a blank line after every line. */
static uint32_t line_spacing(const SymbolText *sheet) {
    size_t spaced = 0;
    for (size_t i = 1; i < sheet->count; i++)
        spaced += sheet->lines[i].number == sheet->lines[i - 1].number + 2;
    return spaced > 1 && 2 * spaced >= sheet->count ? 2 : 1;
}

static int count_of(const Line *line, uint8_t symbol) {
    int count = 0;
    for (int x = line->indent; x < line->length; x++) count += line->symbols[x] == symbol;
    return count;
}

/* A blank line between two rows of as many fields is a spreadsheet's empty row. But between two
 * that are wall, each with one gap at most, it parts two mazes. */
static bool are_rows_of_a_table(const Line *above, const Line *below) {
    const uint8_t wall = above->symbols[above->indent],
                  separator = symbol_at(above, above->indent + 1);
    const int separators = count_of(above, separator);
    return is_one_of(separator, ",;") && separators > 1 &&
           separators == count_of(below, separator) &&
           MIN(count_of(above, wall), count_of(below, wall)) < separators;
}

static Block next_block(const SymbolText *sheet, size_t *at, uint32_t spacing) {
    while (*at < sheet->count && is_prose(sheet, *at)) ++*at;
    Block block = {sheet, sheet->lines + *at, 0};
    for (; *at < sheet->count && !is_prose(sheet, *at); ++*at, block.count++)
        if (block.count && sheet->lines[*at].number > sheet->lines[*at - 1].number + spacing &&
            !are_rows_of_a_table(&sheet->lines[*at - 1], &sheet->lines[*at]))
            break;
    return block;
}

static uint64_t area_of(const Block *block) {
    uint64_t area = 0;
    for (int y = 0; y < block->count; y++)
        area += (uint64_t)(block->lines[y].length - block->lines[y].indent);
    /* One long rule under a title must not outweigh a small maze. */
    return block->count > 1 ? area : MIN(area, 1);
}

/* Whether a line is made of the symbols that the maze is made of. */
static bool is_drawn_alike(const Line *line, const uint32_t lines_with[SYMBOLS]) {
    int drawn = 0, familiar = 0;
    for (int x = line->indent; x < line->length; x++) {
        const uint8_t s = line->symbols[x];
        drawn += s != ' ';
        familiar += s != ' ' && (lines_with[s] > 1 || is_box(s) || (is_mark(s) && familiar));
    }
    return line->length - line->indent > 2 && 4 * familiar >= 3 * drawn;
}

static bool is_second_maze(const Block *other, const uint32_t lines_with[SYMBOLS]) {
    int alike = 0;
    for (int y = 0; y < other->count; y++) alike += is_drawn_alike(&other->lines[y], lines_with);
    return alike >= 3;
}

/* A line next to the maze, as wide and drawn alike, is a row that a blank line or some damage has
 * parted from it. To drop it would be to misread the maze. */
static bool is_stray_row(const Line *line, const Line *edge, const uint32_t lines_with[SYMBOLS],
                         uint8_t symbol) {
    const bool touches = line->number + 1 == edge->number || edge->number + 1 == line->number;
    return is_drawn_alike(line, lines_with) &&
           memchr(line->symbols, symbol, (size_t)line->length) &&
           (touches ? line->length >= edge->length : line->length == edge->length);
}

static bool find_maze(Importer *reading, const SymbolText *sheet, Block *maze) {
    const uint32_t spacing = line_spacing(sheet);
    *maze = (Block){0};
    for (size_t at = 0; at < sheet->count;) {
        const Block block = next_block(sheet, &at, spacing);
        if (area_of(&block) > area_of(maze)) *maze = block;
    }
    if (maze->count < 2) return fail(reading->error, "no maze: no lines of walls were found");
    uint32_t lines_with[SYMBOLS];
    const uint8_t symbol = commonest_symbol(maze, lines_with);
    for (size_t at = 0; at < sheet->count;) {
        const Block other = next_block(sheet, &at, spacing);
        if (other.lines == maze->lines || !is_second_maze(&other, lines_with)) continue;
        const Line *later = MAX(other.lines, maze->lines);
        return fail_at_column(
            reading, later, later->indent,
            "a second maze, or the rest of one after a break; a file holds one maze");
    }
    const Line *const edges[] = {maze->lines, maze->lines + maze->count - 1};
    for (int side = 0; side < 2; side++) {
        const Line *beyond = side ? edges[side] + 1 : edges[side] - (edges[side] > sheet->lines);
        if (beyond != edges[side] && beyond < sheet->lines + sheet->count &&
            is_stray_row(beyond, edges[side], lines_with, symbol))
            return fail_at_column(
                reading, beyond, beyond->indent,
                "this looks like a row of the maze, but is damaged or stands apart from it");
    }
    return true;
}

/* Finds "word NUMBER" or "word NUMBERxNUMBER" as a whole line. */
static bool heading(const Line *line, const char *word, int *first, int *second) {
    char text[40], *rest = text;
    Error ignored;
    PRINT(text, "%.*s", MIN(line->length - line->indent, 39),
          (const char *)line->symbols + line->indent);
    if (!equals_nocase(split_field(&rest, ' '), word)) return false;
    if (!first || !rest) return !first;
    return parse_int("", split_field(&rest, 'x'), 0, INT32_MAX, first, &ignored) &&
           (second ? rest && parse_int("", rest, 0, INT32_MAX, second, &ignored) : !rest);
}

/* Returns the index of the first row under a heading that gives the size, or 0. */
static size_t find_heading(const SymbolText *sheet, int *width, int *height, bool *moving_ai) {
    for (size_t i = 0; i < sheet->count; i++) {
        const Line *line = &sheet->lines[i];
        if (heading(line, "tiles", width, height)) return i + 1;
        if (heading(line, "width", width, NULL) || heading(line, "height", height, NULL)) continue;
        *moving_ai = *width >= 0 && *height >= 0 && heading(line, "map", NULL, NULL);
        if (*moving_ai) return i + 1;
    }
    return 0;
}

typedef bool Reader(Importer *reading, Block block);

/* Walls are lines if lines, and not some other symbol, make up the left border. */
static Reader *reader_for(const Block *block) {
    const uint32_t count = (uint32_t)block->count;
    uint32_t lines_with[SYMBOLS], upright = 0, level = 0, sided = 0, solid = 0, barred = 0;
    commonest_symbol(block, lines_with);
    for (unsigned s = 0; s < SYMBOLS; s++) {
        if (is_vertical_wall((uint8_t)s)) upright += lines_with[s];
        if (is_horizontal_wall((uint8_t)s) && s != '_') level += lines_with[s];
    }
    for (const Line *line = block->lines; line < block->lines + count; line++) {
        const uint8_t first = line->symbols[line->indent];
        barred += memchr(line->symbols, '|', (size_t)line->length) &&
                  memchr(line->symbols, '_', (size_t)line->length);
        sided += is_vertical_wall(first) || is_box(first);
        solid += is_vertical_wall(first) && symbol_at(line, line->indent + 1) == first;
    }
    if (!upright || 5 * sided < count || solid > 1 || is_digit_grid(block)) return read_tiles;
    if (lines_with['_'] > level && barred) return read_underscores;
    return level || lines_with['_'] || lines_with['+'] > 1 ? read_line_drawing : read_tiles;
}

static bool read_sheet(Importer *reading, const SymbolText *sheet) {
    int width = -1, height = -1;
    bool moving_ai = false, found;
    if (!read_shape_with_heading(reading, sheet, &found) ||
        (!found && !read_cell_list(reading, sheet, &found)))
        return false;
    if (found) return true;
    const size_t top = find_heading(sheet, &width, &height, &moving_ai);
    if (top)
        return read_declared_tiles(reading,
                                   (Block){sheet, sheet->lines + top, (int)(sheet->count - top)},
                                   width, height, moving_ai);
    Block block;
    if (!find_maze(reading, sheet, &block)) return false;
    return read_shape_without_heading(reading, block) || reader_for(&block)(reading, block);
}

/* The code of a bare maze is a caption like any other. */
static const char *code_in(const Line *line, size_t *length) {
    const char *const text = (const char *)line->symbols + line->indent;
    const size_t head = strlen(GAME_CAPTION), whole = (size_t)(line->length - line->indent);
    if (whole <= head || memcmp(text, GAME_CAPTION, head) != 0) return NULL;
    *length = whole - head;
    return memchr(text, '+', whole) || (*length > 6 && memcmp(text + head, "board:", 6) == 0)
               ? text + head
               : NULL;
}

/* By a small letter that stands for nothing in a maze. */
static bool has_word(const Line *line, const uint8_t pieces[SYMBOLS]) {
    for (int x = 0; x < line->length; x++) {
        const uint8_t s = line->symbols[x];
        if (s >= 'a' && s <= 'z' && !pieces[s] && !is_route_symbol(s) && !is_mark(s)) return true;
    }
    return false;
}

/* Several of the letters would otherwise be taken for a start or a goal. */
static void turn_letters_to_pieces(SymbolText *sheet, const Legend *legend) {
    uint8_t pieces[SYMBOLS] = {0}, next = 1;
    for (int letter = '!'; letter < UNKNOWN_SYMBOL && is_piece(next); letter++)
        if (legend_read_letter(legend, letter, &(Piece){0}))
            sheet->characters[pieces[letter] = next++] = (uint32_t)letter;
    for (Line *line = sheet->lines; line < sheet->lines + sheet->count; line++)
        for (int x = has_word(line, pieces) ? line->length : 0; x < line->length; x++)
            if (pieces[line->symbols[x]]) line->symbols[x] = pieces[line->symbols[x]];
}

static bool take_caption(Importer *reading, SymbolText *sheet) {
    for (size_t i = 0; i < sheet->count; i++) {
        size_t length;
        const char *code = code_in(&sheet->lines[i], &length);
        if (!code) continue;
        if (!importer_set_code(reading, code, length)) return false;
        turn_letters_to_pieces(sheet, reading->legend);
        break;
    }
    return true;
}

bool read_text(Importer *reading, const char *bytes, size_t length) {
    SymbolText sheet;
    Sighting sightings[SYMBOLS] = {{0}};
    reading->symbol_uses = sightings;
    const bool ok = symbol_text_init(&sheet, bytes, length, reading->error) &&
                    take_caption(reading, &sheet) && read_sheet(reading, &sheet);
    reading->symbol_uses = NULL;
    symbol_text_free(&sheet);
    return ok;
}
