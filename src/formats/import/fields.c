/* Grids with separators: "1, 0, 1", "[1 0 1]", "#;;#" or "# . #". Each line is compacted in place
 * to one symbol for each tile, so an error counts columns as a spreadsheet does. */
#include "symbol_text.h"

#include <string.h>

static bool is_alphanumeric(uint8_t symbol) {
    return (symbol >= '0' && symbol <= '9') || (symbol | 0x20U) - 'a' < 26;
}

static int lines_with(const Block *block, uint8_t symbol) {
    int count = 0;
    for (int y = 0; y < block->count; y++) count += line_has(&block->lines[y], symbol);
    return count;
}

/* Only the middle third of the lines counts, because a title or a size line may hold digits too. */
bool is_digit_grid(const Block *block) {
    const int margin = block->count / 3;
    const Block core = {block->text, block->lines + margin, block->count - 2 * margin};
    return lines_with(&core, '0') && lines_with(&core, '1') && !lines_with(&core, '#');
}

static void set_length(Line *line, int length) {
    while (length && line->symbols[length - 1] == ' ') length--;
    line->length = length;
    for (line->indent = 0; line->indent < length && line->symbols[line->indent] == ' ';)
        line->indent++;
    line_note_symbols(line);
}

/* "13 19" or "21x21" over or under a grid of digits is its size, not a row. */
static bool is_size_line(const Line *line, const void *context) {
    const Line *typical = context;
    int numbers = 0, longest = 0;
    bool grid_digits_only = true;
    for (int x = line->indent, digits = 0; x < line->length; x++) {
        const uint8_t s = line->symbols[x];
        digits = s >= '0' && s <= '9' ? digits + 1 : 0;
        numbers += digits == 1;
        longest = MAX(longest, digits);
        grid_digits_only &= !is_alphanumeric(s) || s <= '1' || is_mark(s);
    }
    if (!numbers) return true;
    if (line_has(line, '[')) return false;
    if (!grid_digits_only) return numbers <= 4 && longest <= 6 && line->length != typical->length;
    return numbers == 2 && longest > 1 && longest <= 4 && line->length < typical->length;
}

static int field_end(const Line *line, int x) {
    while (is_alphanumeric(symbol_at(line, x)) || is_one_of(symbol_at(line, x), ".+*@$")) x++;
    return x;
}

/* The symbol for one field, or '?' if it is no tile. Numerical programs write 1 as 1.0 or
 * 1.000e+00. */
static uint8_t field_symbol(const uint8_t *field, int length) {
    int zeros = 1;
    while (zeros < length && is_one_of(field[zeros], ".0eE+")) zeros++;
    return length == 1 || (zeros == length && is_one_of(field[0], "01") && field[1] != '0')
               ? field[0]
               : '?';
}

/* A line with one field has no separators, and each of its characters is a tile. */
static void compact_digits(Line *line) {
    const uint8_t *equals = memchr(line->symbols, '=', (size_t)line->length);
    const int first = equals ? (int)(equals - line->symbols) : 0;
    int length = 0, fields = 0;
    for (int x = first; x < line->length; x = field_end(line, x) + 1)
        fields += field_end(line, x) > x;
    for (int x = first, end; x < line->length; x = end + 1) {
        end = field_end(line, x);
        if (fields > 1 && end > x)
            line->symbols[length++] = field_symbol(line->symbols + x, end - x);
        for (; fields == 1 && x < end; x++) line->symbols[length++] = line->symbols[x];
    }
    set_length(line, length);
}

/* An empty field is floor. */
static void compact_separated(Line *line, uint8_t separator) {
    int length = 0, field = 0;
    for (int x = 0; x < line->length; x++) {
        const uint8_t s = line->symbols[x];
        if (s == separator && length == field && symbol_at(line, x - 1) != ']')
            line->symbols[length++] = ' ';
        if (s == separator) field = length;
        else if (!is_one_of(s, " \"'[]{}()")) line->symbols[length++] = s;
    }
    set_length(line, length);
}

/* Two walls with nothing between them show that spaces or commas are floor, not separators. */
static bool has_adjacent_walls(const Block *block, const Line *middle) {
    int first = middle->indent;
    while (first + 1 < middle->length && is_one_of(middle->symbols[first], " \"'[{(,;")) first++;
    const uint8_t wall = middle->symbols[first];
    for (const Line *line = block->lines; line < block->lines + block->count; line++)
        if (line->length > 1 && line->symbols[line->length - 1] == wall &&
            line->symbols[line->length - 2] == wall)
            return true;
    return false;
}

/* Whether the line has symbols only in the columns of the given parity. */
static bool keeps_parity(const Line *line, int parity) {
    for (int x = parity + 1; x < line->length; x += 2)
        if (line->symbols[x] != ' ') return false;
    return true;
}

/* Whether a space separates the tiles, as in "# . #". */
static bool is_spaced_out(const Block *block, const Line *middle) {
    int spaced = 0;
    for (const Line *line = block->lines; line < block->lines + block->count; line++)
        spaced += keeps_parity(line, middle->indent % 2) && line_width(line) > 2;
    return spaced >= 3 && 2 * spaced > block->count && !has_adjacent_walls(block, middle);
}

/* A title is left as it is, so that it does not come out looking like a row. */
static void compact_spaced(Line *line, int parity) {
    if (!keeps_parity(line, parity)) return;
    int length = 0;
    for (int x = parity; x < line->length; x += 2) line->symbols[length++] = line->symbols[x];
    set_length(line, length);
}

/* "[]" is one wall tile, two characters wide, and becomes "##". */
static void fill_brackets(Line *line) {
    if (!line_has(line, '[')) return;
    for (int x = 0; x + 1 < line->length; x++)
        if (line->symbols[x] == '[' && line->symbols[x + 1] == ']')
            memset(line->symbols + x, '#', 2);
    line_note_symbols(line);
}

/* Where floor has a symbol, a row of empty fields is a spreadsheet's blank line. */
static void drop_empty_rows(Block *block) {
    int count = 0;
    for (int y = 0; y < block->count; y++)
        if (block->lines[y].length) block->lines[count++] = block->lines[y];
    block->count = count;
}

bool remove_separators(Block *block) {
    for (int y = 0; y < block->count; y++) fill_brackets(&block->lines[y]);
    const int half = block->count / 2, left = block->lines[half].indent;
    if (is_digit_grid(block)) {
        const Line typical = block->lines[half];
        trim_captions(block, is_size_line, &typical);
        for (int y = 0; y < block->count; y++) compact_digits(&block->lines[y]);
        drop_empty_rows(block);
        return true;
    }
    const Line *middle = &block->lines[half];
    for (const char *separator = ",;"; *separator; separator++) {
        if (lines_with(block, (uint8_t)*separator) <= half || has_adjacent_walls(block, middle))
            continue;
        for (int y = 0; y < block->count; y++)
            compact_separated(&block->lines[y], (uint8_t)*separator);
        if (!lines_with(block, ' ') && lines_with(block, '.')) drop_empty_rows(block);
        return true;
    }
    if (!is_spaced_out(block, middle)) return false;
    for (int y = 0; y < block->count; y++) compact_spaced(&block->lines[y], left % 2);
    return true;
}
