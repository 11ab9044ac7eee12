/* Converts UTF-8 text to lines with one byte for each column. */
#include "symbol_text.h"

#include <mazeplay/base/bits.h>

#include <stdlib.h>
#include <string.h>

enum { MAX_LINES = 1 << 20, MAX_LINE_LENGTH = 1 << 22, TAB_STOP = 8, SLOTS_FOR_LETTERS = 40 };

/* For each of U+2500 to U+257F, the sides that it has lines towards, as a hex digit; 0 for
 * diagonals. */
static const char BOX_SIDES[] = "aa55aa55aa556666cccc333399997777"
                                "7777ddddddddeeeeeeeebbbbbbbbffff"
                                "ffffffffffffaa55a5666ccc33399977"
                                "7dddeeebbbfff6c9300081248124a5a5";

/* Maps box-drawing characters and look-alikes of ASCII to symbols. Returns 0 for a zero-width
 * character, and UNKNOWN_SYMBOL for all others. */
static uint8_t classify(uint32_t c) {
    if (c >= 0x2500 && c < 0x2580 && BOX_SIDES[c - 0x2500] != '0') {
        const char hex = BOX_SIDES[c - 0x2500];
        return (uint8_t)(BOX + (hex < 'a' ? hex - '0' : hex - 'a' + 10));
    }
    if ((c >= 0x300 && c < 0x370) || (c >= 0x200b && c <= 0x200f) || (c >= 0xfe00 && c <= 0xfe0f) ||
        (c >= 0x1f3fb && c <= 0x1f3ff))
        return 0;
    if (c == REPLACEMENT_CHARACTER) return INVALID_BYTE;
    if (c == 0xa0 || c == 0x202f || c == 0x3000 || (c >= 0x2000 && c <= 0x200a)) return ' ';
    if (c > 0xff00 && c < 0xff5f) return (uint8_t)(c - 0xff00 + ' ');
    if (utf8_has("‐‑–—―−¯‾", c)) return '-';
    if (utf8_has("¦∣", c)) return '|';
    if (utf8_has("·∙⋅・", c)) return '.';
    if (utf8_has("•◦←↑→↓", c)) return '*';
    return UNKNOWN_SYMBOL;
}

static uint8_t symbol_for(SymbolText *text, uint32_t c) {
    const uint8_t known = classify(c);
    if (known != UNKNOWN_SYMBOL) return known;
    /* Letters get only some of the free symbols, so that a long title in another script leaves some
     * for the maze. */
    const bool letter = (c > 0xff && c < 0x2000) || (c >= 0x3040 && c < 0xd800);
    for (unsigned s = FIRST_NON_ASCII;
         s < (letter ? FIRST_NON_ASCII + SLOTS_FOR_LETTERS : INVALID_BYTE); s++)
        if (!text->characters[s] || text->characters[s] == c) return (uint8_t)s;
    return UNKNOWN_SYMBOL;
}

/* Tabs between single characters separate a spreadsheet's fields. Any other tabs are spacing. */
static bool has_tab_separators(const char *utf8) {
    for (const char *tab = utf8; (tab = strchr(tab, '\t')); tab++) {
        const char *at = tab;
        int fields = 0;
        for (; fields < 2 && at[0] == '\t' && at[1] && !strchr("\t\n |", at[1]); fields++) {
            at += 2;
            while ((*at & 0xc0) == 0x80) at++;
        }
        if (fields == 2) return true;
    }
    return false;
}

/* Skips the rest of a terminal escape sequence, such as a colour. */
static const char *skip_escape(const char *at, const char *end) {
    if (at < end && *at == '[') at += 1 + strspn(at + 1, "0123456789;:?");
    return MIN(at + 1, end);
}

static bool is_emoji(uint32_t c) {
    return c >= 0x1f300 || (c >= 0x2600 && c < 0x27c0) || c == 0x2b50;
}

/* Appends the symbols of one line, and returns the number of emoji in it. With `wide` each emoji
 * takes two columns, as on a screen. */
static size_t add_symbols(SymbolText *text, const char *at, const char *end, bool tab_fields,
                          bool wide) {
    enum { JOINER = 0x200d };
    const size_t start = text->buffer.length;
    size_t emoji = 0;
    uint32_t last = 0;
    uint8_t symbol = 0;
    while (at < end && text->buffer.length - start <= MAX_LINE_LENGTH && !text->buffer.failed) {
        const char *plain = at;
        while (at < end && *at >= ' ' && *at < UNKNOWN_SYMBOL) at++;
        if (at > plain) text_append(&text->buffer, plain, (size_t)(at - plain));
        if (at == end) break;
        const uint32_t c = utf8_next(&at, end);
        if (c == '\033') at = skip_escape(at, end);
        else if (c == '\t' && tab_fields) text_add(&text->buffer, ",");
        else if (c == '\t')
            text_append(&text->buffer, "        ",
                        TAB_STOP - (text->buffer.length - start) % TAB_STOP);
        else if (c == JOINER && emoji && at < end && (uint8_t)*at >= 0xe2) utf8_next(&at, end);
        else if (c >= ' ') {
            if (c != last) symbol = symbol_for(text, c);
            last = c;
            if (!text->characters[symbol]) text->characters[symbol] = c;
            emoji += symbol && is_emoji(c);
            for (int copies = wide && is_emoji(c) ? 2 : 1; symbol && copies; copies--)
                text_append(&text->buffer, (const char *)&symbol, 1);
        }
    }
    return emoji;
}

/* The length of the line just above line `number`; 0 if that is blank. */
static size_t length_above(const SymbolText *text, uint32_t number) {
    const Line *last = text->count ? &text->lines[text->count - 1] : NULL;
    return last && last->number + 1 == number ? (size_t)last->length : 0;
}

/* A line of spaces is a row of floor if it is as long as the lines above and below it. The last
 * `*floor_rows` lines match the line above; this drops them unless they also match the new line,
 * which has `length` symbols from `*start`. */
static void resolve_floor_rows(SymbolText *text, size_t *start, size_t length, size_t *floor_rows) {
    Text *buffer = &text->buffer;
    const size_t width = *floor_rows ? (size_t)text->lines[text->count - 1].length : 0;
    if (length != width && *floor_rows) {
        memmove(buffer->bytes + *start - *floor_rows * width, buffer->bytes + *start, length);
        *start -= *floor_rows * width;
        buffer->length = *start + length;
        text->count -= *floor_rows;
    }
    *floor_rows = 0;
}

static bool add_line(SymbolText *text, size_t start, uint32_t number, size_t *floor_rows,
                     Error *error) {
    Text *buffer = &text->buffer;
    if (!text_ok(buffer, error)) return false;
    if (buffer->length - start > MAX_LINE_LENGTH || buffer->length > MAX_FILE_BYTES ||
        text->count == MAX_LINES)
        return fail(error, "line %u: more text than the largest maze has", (unsigned)number);
    const size_t written = buffer->length - start;
    while (buffer->length > start && buffer->bytes[buffer->length - 1] == ' ') buffer->length--;
    const bool floor = buffer->length == start && written && written == length_above(text, number);
    if (floor) buffer->length += written;
    else resolve_floor_rows(text, &start, buffer->length - start, floor_rows);
    if (buffer->length == start) return true;
    *floor_rows += floor;
    Line *lines = reserve(text->lines, &text->capacity, text->count + 1, sizeof *lines, error);
    if (!lines) return false;
    text->lines = lines;
    const int indent =
        floor ? lines[text->count - 1].indent : (int)strspn(buffer->bytes + start, " ");
    lines[text->count++] =
        (Line){.indent = indent, .length = (int)(buffer->length - start), .number = number};
    return true;
}

bool symbol_text_init(SymbolText *text, const char *utf8, Error *error) {
    *text = (SymbolText){0};
    const bool tab_fields = has_tab_separators(utf8);
    size_t floor_rows = 0;
    for (uint32_t number = 1; *utf8; number++) {
        const char *line_end = utf8 + strcspn(utf8, "\n");
        const size_t start = text->buffer.length;
        const size_t emoji = add_symbols(text, utf8, line_end, tab_fields, false);
        if (emoji && text->buffer.length - start + emoji == length_above(text, number)) {
            text->buffer.length = start;
            add_symbols(text, utf8, line_end, tab_fields, true);
        }
        if (!add_line(text, start, number, &floor_rows, error)) return false;
        utf8 = line_end + (*line_end != '\0');
    }
    text->count -= floor_rows;
    /* The pointers are set last, because the buffer moves while it grows. */
    for (size_t i = 0, offset = 0; i < text->count; offset += (size_t)text->lines[i++].length) {
        text->lines[i].symbols = (uint8_t *)text->buffer.bytes + offset;
        line_note_symbols(&text->lines[i]);
    }
    return true;
}

void line_note_symbols(Line *line) {
    bool seen[SYMBOLS] = {false};
    memset(line->symbol_bits, 0, sizeof line->symbol_bits);
    for (const uint8_t *s = line->symbols, *const end = s + line->length; s < end; s++)
        if (UNLIKELY(!seen[*s])) {
            seen[*s] = true;
            line->symbol_bits[*s / 64] |= UINT64_C(1) << *s % 64;
        }
}

Line line_part(const Line *line, int start, int end) {
    Line part = *line;
    part.symbols += start;
    part.length = end - start;
    for (part.indent = 0; part.indent < part.length && part.symbols[part.indent] == ' ';)
        part.indent++;
    line_note_symbols(&part);
    return part;
}

int line_distinct_symbols(const Line *line, uint8_t symbols[SYMBOLS]) {
    int count = 0;
    for (unsigned word = 0; word < COUNT(line->symbol_bits); word++)
        for (uint64_t bits = line->symbol_bits[word]; bits; bits &= bits - 1)
            symbols[count++] = (uint8_t)(64 * word + lowest_bit(bits));
    return count;
}

int count_symbol(const Line *line, int left, uint8_t symbol) {
    int count = 0, x = left;
    for (; x + 8 <= line->length; x += 8)
        count += zero_byte_count(load_le64(line->symbols + x) ^ REPEAT_BYTE(symbol));
    for (; x < line->length; x++) count += line->symbols[x] == symbol;
    return count;
}

char *line_text(const Line *line, char *buffer, size_t size) {
    const size_t length = MIN((size_t)line_width(line), size - 1);
    buffer[length] = '\0';
    return memcpy(buffer, line->symbols + line->indent, length);
}

void symbol_text_free(SymbolText *text) {
    text_free(&text->buffer);
    free(text->lines);
}
