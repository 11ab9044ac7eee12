/* Finds the maze among the lines of a text, and picks the reader for its style of drawing. */
#include "symbol_text.h"

/* Apart from marks, lines and punctuation, a row of a maze has few distinct symbols. Prose has
 * more. A Markdown code fence counts as prose too. */
static bool has_many_symbols(const Line *line, int max) {
    int start = 0;
    /* In "maze = [[1, 1, 1]," the grid starts at the bracket. */
    for (int i = line->indent; line_has(line, '=') && i + 1 < MIN(line->length, 80); i++)
        if (line->symbols[i] == '=' &&
            is_one_of(symbol_at(line, i + 1 + (line->symbols[i + 1] == ' ')), "[{("))
            start = i;
    const Line grid = start ? line_part(line, start, line->length) : *line;
    uint8_t symbols[SYMBOLS];
    int distinct = 0;
    for (int i = line_distinct_symbols(&grid, symbols); i--;) {
        const uint8_t s = symbols[i];
        distinct += !is_mark(s) && !is_route_symbol(s) && !is_one_of(s, " -=_|,;[](){}\"'/\\") &&
                    !is_box(s);
    }
    return distinct > max ||
           (symbol_at(line, line->indent) == '`' && symbol_at(line, line->indent + 2) == '`');
}

/* A line between two rows of the same length is allowed two more symbols, for the start and the
 * goal. */
static bool is_prose(const SymbolText *text, size_t i) {
    enum { MAX_SYMBOLS = 3, MAX_SYMBOLS_WITH_ENDS = 5 };
    const Line *line = &text->lines[i];
    return has_many_symbols(line, MAX_SYMBOLS) &&
           (!i || i + 1 == text->count || line[-1].length != line->length ||
            line[1].length != line->length || has_many_symbols(line, MAX_SYMBOLS_WITH_ENDS) ||
            has_many_symbols(line - 1, MAX_SYMBOLS) || has_many_symbols(line + 1, MAX_SYMBOLS));
}

/* Some editors and mailers put a blank line after every line. */
static uint32_t line_spacing(const SymbolText *text) {
    size_t spaced = 0;
    for (size_t i = 1; i < text->count; i++)
        spaced += text->lines[i].number == text->lines[i - 1].number + 2;
    return spaced > 1 && 2 * spaced >= text->count ? 2 : 1;
}

/* A blank line between two rows with the same number of fields is a spreadsheet's empty row. But if
 * both rows are wall, with at most one gap each, it separates two mazes. */
static bool are_rows_of_a_table(const Line *above, const Line *below) {
    const uint8_t wall = above->symbols[above->indent],
                  separator = symbol_at(above, above->indent + 1);
    const int separators = count_symbol(above, 0, separator);
    return is_one_of(separator, ",;") && separators > 1 &&
           separators == count_symbol(below, 0, separator) &&
           MIN(count_symbol(above, 0, wall), count_symbol(below, 0, wall)) < separators;
}

/* Returns the next run of adjacent lines that are not prose, and advances `*at` past it. */
static Block next_block(const SymbolText *text, size_t *at, uint32_t spacing) {
    while (*at < text->count && is_prose(text, *at)) ++*at;
    Block block = {text, text->lines + *at, 0};
    for (; *at < text->count && !is_prose(text, *at); ++*at, block.count++)
        if (block.count && text->lines[*at].number > text->lines[*at - 1].number + spacing &&
            !are_rows_of_a_table(&text->lines[*at - 1], &text->lines[*at]))
            break;
    return block;
}

static uint64_t block_area(const Block *block) {
    uint64_t area = 0;
    for (int y = 0; y < block->count; y++) area += (uint64_t)line_width(&block->lines[y]);
    /* A single long underline must not outweigh a small maze. */
    return block->count > 1 ? area : MIN(area, 1);
}

/* Whether a line is made of the symbols that the maze is made of. */
static bool resembles_maze(const Line *line, const uint32_t lines_with[SYMBOLS]) {
    int drawn = 0, known = 0;
    for (int x = line->indent; x < line->length; x++) {
        const uint8_t s = line->symbols[x];
        drawn += s != ' ';
        known += s != ' ' && (lines_with[s] > 1 || is_box(s) || (is_mark(s) && known));
    }
    return line_width(line) > 2 && 4 * known >= 3 * drawn;
}

static bool is_second_maze(const Block *other, const uint32_t lines_with[SYMBOLS]) {
    int alike = 0;
    for (int y = 0; y < other->count; y++) alike += resembles_maze(&other->lines[y], lines_with);
    return alike >= 3;
}

/* A neighbouring line that is as wide as the maze and resembles it is a row that a blank line or
 * damage has split off. Ignoring it would misread the maze. */
static bool is_detached_row(const Line *line, const Line *edge, const uint32_t lines_with[SYMBOLS],
                            uint8_t symbol) {
    const bool touches = line->number + 1 == edge->number || edge->number + 1 == line->number;
    return resembles_maze(line, lines_with) && line_has(line, symbol) &&
           (touches ? line->length >= edge->length : line->length == edge->length);
}

/* The maze is the largest block. Another block or a nearby line that resembles it is an error. */
static bool find_maze(Importer *importer, const SymbolText *text, Block *maze) {
    const uint32_t spacing = line_spacing(text);
    *maze = (Block){0};
    for (size_t at = 0; at < text->count;) {
        const Block block = next_block(text, &at, spacing);
        if (block_area(&block) > block_area(maze)) *maze = block;
    }
    if (maze->count < 2) return fail(importer->error, NO_WALLS);
    uint32_t lines_with[SYMBOLS];
    const uint8_t symbol = commonest_symbol(maze, lines_with);
    for (size_t at = 0; at < text->count;) {
        const Block other = next_block(text, &at, spacing);
        if (other.lines == maze->lines || !is_second_maze(&other, lines_with)) continue;
        const Line *later = MAX(other.lines, maze->lines);
        return fail_at_column(importer, later, later->indent, SECOND_MAZE);
    }
    const Line *const edges[] = {maze->lines, maze->lines + maze->count - 1};
    for (int side = 0; side < 2; side++) {
        const Line *beyond = side ? edges[side] + 1 : edges[side] - (edges[side] > text->lines);
        if (beyond != edges[side] && beyond < text->lines + text->count &&
            is_detached_row(beyond, edges[side], lines_with, symbol))
            return fail_at_column(
                importer, beyond, beyond->indent,
                "this looks like a row of the maze, but is damaged or stands apart from it");
    }
    return true;
}

/* Matches a whole line "word", "word NUMBER" or "word NUMBERxNUMBER", according to which of `first`
 * and `second` are given. */
static bool parse_heading(const Line *line, const char *word, int *first, int *second) {
    char chars[40], *rest = line_text(line, chars, sizeof chars);
    Error ignored;
    if (!equals_nocase(split_field(&rest, ' '), word)) return false;
    if (!first || !rest) return !first;
    return parse_int("", split_field(&rest, 'x'), 0, INT32_MAX, first, &ignored) &&
           (second ? rest && parse_int("", rest, 0, INT32_MAX, second, &ignored) : !rest);
}

/* Returns the index of the first row under a heading that gives the size, or 0. */
static size_t find_heading(const SymbolText *text, int *width, int *height, bool *moving_ai) {
    for (size_t i = 0; i < text->count; i++) {
        const Line *line = &text->lines[i];
        if (parse_heading(line, "tiles", width, height)) return i + 1;
        if (parse_heading(line, "width", width, NULL) ||
            parse_heading(line, "height", height, NULL))
            continue;
        *moving_ai = *width >= 0 && *height >= 0 && parse_heading(line, "map", NULL, NULL);
        if (*moving_ai) return i + 1;
    }
    return 0;
}

typedef bool Reader(Importer *importer, Block block);

/* A maze has line walls only if its left border is made of line characters. Otherwise it is
 * tiles. */
static Reader *reader_for(const Block *block) {
    const uint32_t count = (uint32_t)block->count;
    uint32_t lines_with[SYMBOLS], vertical = 0, horizontal = 0, left_border_lines = 0,
                                  doubled_bars = 0, underscore_rows = 0;
    commonest_symbol(block, lines_with);
    for (unsigned s = 0; s < SYMBOLS; s++) {
        if (is_vertical_wall((uint8_t)s)) vertical += lines_with[s];
        if (is_horizontal_wall((uint8_t)s) && s != '_') horizontal += lines_with[s];
    }
    for (const Line *line = block->lines; line < block->lines + count; line++) {
        const uint8_t first = line->symbols[line->indent];
        underscore_rows += line_has(line, '|') && line_has(line, '_');
        left_border_lines += is_vertical_wall(first) || is_box(first);
        doubled_bars += is_vertical_wall(first) && symbol_at(line, line->indent + 1) == first;
    }
    if (!vertical || 5 * left_border_lines < count || doubled_bars > 1 || is_digit_grid(block))
        return read_tiles;
    if (lines_with['_'] > horizontal && underscore_rows) return read_underscores;
    return horizontal || lines_with['_'] || lines_with['+'] > 1 ? read_line_drawing : read_tiles;
}

static bool read_drawing(Importer *importer, SymbolText *text) {
    int width = -1, height = -1;
    bool moving_ai = false, found;
    if (!text->count) return fail(importer->error, NO_WALLS);
    if (!read_shape_with_heading(importer, text, &found) ||
        (!found && !read_cell_list(importer, text, &found)))
        return false;
    if (found) return true;
    const size_t top = find_heading(text, &width, &height, &moving_ai);
    if (top)
        return read_declared_tiles(importer,
                                   (Block){text, text->lines + top, (int)(text->count - top)},
                                   width, height, moving_ai);
    if (!drop_table_labels(importer, text) || !read_bitmask_table(importer, text, &found))
        return false;
    if (found) return true;
    Block block;
    if (!find_maze(importer, text, &block)) return false;
    return read_shape_without_heading(importer, block) || reader_for(&block)(importer, block);
}

/* A line of words is a title, which is ignored, so its encoding does not matter. */
static bool check_rows_are_utf8(Importer *importer, const SymbolText *text) {
    static const uint8_t no_pieces[SYMBOLS];
    if (!text->characters[INVALID_BYTE]) return true;
    for (const Line *line = text->lines; line < text->lines + text->count; line++)
        if (!has_word(line, no_pieces) && !check_encoding(importer, line)) return false;
    return true;
}

bool read_text(Importer *importer, const char *utf8) {
    SymbolText text;
    SymbolUse uses[SYMBOLS] = {{0}};
    if (!check_no_graph_caption(utf8, "a drawing in text", importer->error)) return false;
    importer->symbol_uses = uses;
    const bool ok = symbol_text_init(&text, utf8, importer->error) &&
                    read_caption(importer, &text) && check_rows_are_utf8(importer, &text) &&
                    read_drawing(importer, &text);
    importer->symbol_uses = NULL;
    symbol_text_free(&text);
    return ok;
}
