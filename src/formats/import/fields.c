/* Grids with separators: "1, 0, 1", "[1 0 1]", "#;;#" or "# . #". Each line is compacted in place
 * to one symbol for each tile, so an error counts columns as a spreadsheet does. */
#include "table_row.h"

#include <string.h>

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

static int trimmed_length(const Line *line) {
    int length = line->length;
    while (length && line->symbols[length - 1] == ' ') length--;
    return length;
}

/* "13 19" or "21x21" over or under a grid of digits is its size, not a row. */
static bool is_size_line(const Line *line, const void *context) {
    const Line *typical = context;
    int numbers = 0, longest = 0;
    bool grid_digits_only = true;
    for (int x = line->indent, digits = 0; x < line->length; x++) {
        const uint8_t s = line->symbols[x];
        digits = is_digit(s) ? digits + 1 : 0;
        numbers += digits == 1;
        longest = MAX(longest, digits);
        grid_digits_only &= !(is_digit(s) || is_letter(s)) || s <= '1' || is_mark(s);
    }
    if (!numbers) return true;
    if (line_has(line, '[')) return false;
    if (!grid_digits_only) return numbers <= 4 && longest <= 6 && line->length != typical->length;
    return numbers == 2 && longest > 1 && longest <= 4 && line->length < typical->length;
}

/* An empty field is floor. A symbol may be doubled to make a tile square. */
static uint8_t field_symbol(Field field) {
    if (field.length < 2) return field.length ? field.symbols[0] : ' ';
    if (!is_digit(field.symbols[0]))
        return field.length == 2 && field.symbols[0] == field.symbols[1] ? field.symbols[0]
                                                                         : BAD_FIELD;
    const int number = is_digit(field.symbols[1]) ? -1 : field_number(field);
    return number >= 0 && number <= 9 ? (uint8_t)('0' + number) : BAD_FIELD;
}

/* Keeps the empty fields at the end of the line. */
static void compact_fields(Line *line, FieldKind kind) {
    FieldReader reader = fields_of(line, kind), ahead = reader;
    Field field, second;
    int length = 0;
    /* A number with no other beside it is a row with no separators, and each digit is a tile. */
    if (kind == NUMBER_FIELDS && next_field(&ahead, &field) && field.length > 1 &&
        !next_filled_field(&ahead, &second))
        memmove(line->symbols, field.symbols, (size_t)(length = field.length));
    else
        while (length < line->length && next_field(&reader, &field))
            line->symbols[length++] = field_symbol(field);
    *line = line_part(line, 0, length);
}

/* An empty field at the end of a row is floor if another row has a tile in that column. Otherwise
 * it is only what follows a last comma. A row with too few fields is left too short. */
static void compact_table(Block *block, FieldKind kind) {
    Line *const end = block->lines + block->count;
    for (Line *line = block->lines; line < end; line++) compact_fields(line, kind);
    const int fields = usual_length(block);
    int width = 0;
    for (const Line *line = block->lines; line < end; line++)
        if (line->length == fields) width = MAX(width, trimmed_length(line));
    for (Line *line = block->lines; line < end; line++) {
        const int trimmed = trimmed_length(line);
        const int length = trimmed && line->length >= fields ? MAX(trimmed, width) : trimmed;
        if (length != line->length) *line = line_part(line, 0, length);
    }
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
    *line = line_part(line, 0, length);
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

/* Whether the line has as many fields as `row`, and most of them filled. A title that a spreadsheet
 * has padded with commas does not. */
static bool is_full_row(const Line *line, FieldCounts row) {
    const FieldCounts counts = count_fields(line, SYMBOL_FIELDS);
    return (line_has(line, ',') || line_has(line, ';')) && counts.all == row.all &&
           counts.filled > 1 && 3 * counts.filled >= 2 * row.filled;
}

LineRange full_table_rows(const Block *block) {
    const SymbolText *text = block->text;
    const Line *middle = &block->lines[block->count / 2];
    if (!line_has(middle, ',') && !line_has(middle, ';')) return (LineRange){UINT32_MAX, 0};
    const FieldCounts row = count_fields(middle, SYMBOL_FIELDS);
    const Line *first = block->lines - (block->lines > text->lines),
               *last = MIN(block->lines + block->count, text->lines + text->count - 1);
    while (first < middle && !is_full_row(first, row)) first++;
    while (last > middle && !is_full_row(last, row)) last--;
    return (LineRange){first->number, last->number};
}

bool remove_separators(Block *block) {
    for (int y = 0; y < block->count; y++) fill_brackets(&block->lines[y]);
    const int half = block->count / 2, left = block->lines[half].indent;
    if (is_digit_grid(block)) {
        const Line typical = block->lines[half];
        trim_captions(block, is_size_line, &typical);
        compact_table(block, NUMBER_FIELDS);
        drop_empty_rows(block);
        return true;
    }
    const Line *middle = &block->lines[half];
    for (const char *separator = ",;"; *separator; separator++) {
        if (lines_with(block, (uint8_t)*separator) <= half || has_adjacent_walls(block, middle))
            continue;
        compact_table(block, SYMBOL_FIELDS);
        if (!lines_with(block, ' ') && lines_with(block, '.')) drop_empty_rows(block);
        return true;
    }
    if (!is_spaced_out(block, middle)) return false;
    for (int y = 0; y < block->count; y++) compact_spaced(&block->lines[y], left % 2);
    return true;
}
