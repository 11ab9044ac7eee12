#include "symbol_text.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_LINES = 1 << 20, MAX_LINE_LENGTH = 1 << 22, TAB_STOP = 8, SLOTS_FOR_LETTERS = 40 };

/* The sides that U+2500 to U+257F reach, in hex; 0 for the diagonals. */
static const char BOX_SIDES[] = "aa55aa55aa556666cccc333399997777"
                                "7777ddddddddeeeeeeeebbbbbbbbffff"
                                "ffffffffffffaa55a5666ccc33399977"
                                "7dddeeebbbfff6c9300081248124a5a5";

/* 0 for a character that takes no room. */
static uint8_t classify(uint32_t c) {
    if (c >= 0x2500 && c < 0x2580 && BOX_SIDES[c - 0x2500] != '0') {
        const char hex = BOX_SIDES[c - 0x2500];
        return (uint8_t)(BOX + (hex < 'a' ? hex - '0' : hex - 'a' + 10));
    }
    if ((c >= 0x300 && c < 0x370) || (c >= 0x200b && c <= 0x200f) || (c >= 0xfe00 && c <= 0xfe0f) ||
        (c >= 0x1f3fb && c <= 0x1f3ff))
        return 0;
    if (c == 0xa0 || c == 0x202f || c == 0x3000 || (c >= 0x2000 && c <= 0x200a)) return ' ';
    if (c > 0xff00 && c < 0xff5f) return (uint8_t)(c - 0xff00 + ' ');
    if (utf8_has("‐‑–—―−¯‾", c)) return '-';
    if (utf8_has("¦∣", c)) return '|';
    if (utf8_has("·∙⋅・", c)) return '.';
    if (utf8_has("•◦←↑→↓", c)) return '*';
    return UNKNOWN_SYMBOL;
}

static uint8_t symbol_for(SymbolText *sheet, uint32_t c) {
    const uint8_t known = classify(c);
    if (known != UNKNOWN_SYMBOL) return known;
    /* A long title in another script must leave room for the characters of the maze. */
    const bool letter = (c > 0xff && c < 0x2000) || (c >= 0x3040 && c < 0xd800);
    for (unsigned s = FIRST_NON_ASCII; s < (letter ? FIRST_NON_ASCII + SLOTS_FOR_LETTERS : SYMBOLS);
         s++)
        if (!sheet->characters[s] || sheet->characters[s] == c) return (uint8_t)s;
    return UNKNOWN_SYMBOL;
}

/* Tabs between single characters are a spreadsheet's; any others are spacing. */
static bool tabs_part_fields(const char *text) {
    for (const char *tab = text; (tab = strchr(tab, '\t')); tab++) {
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

static const char *skip_colour(const char *at, const char *end) {
    if (at < end && *at == '[') at += 1 + strspn(at + 1, "0123456789;:?");
    return MIN(at + 1, end);
}

static bool is_emoji(uint32_t c) {
    return c >= 0x1f300 || (c >= 0x2600 && c < 0x27c0) || c == 0x2b50;
}

/* With `wide` an emoji takes two columns, as on a screen. Returns how many there are. */
static size_t add_symbols(SymbolText *sheet, const char *at, const char *end, bool tab_fields,
                          bool wide) {
    enum { JOINER = 0x200d };
    const size_t start = sheet->buffer.length;
    size_t emoji = 0;
    uint32_t last = 0;
    uint8_t symbol = 0;
    while (at < end && sheet->buffer.length - start <= MAX_LINE_LENGTH && !sheet->buffer.failed) {
        const char *plain = at;
        while (at < end && *at >= ' ' && *at < UNKNOWN_SYMBOL) at++;
        if (at > plain) text_append(&sheet->buffer, plain, (size_t)(at - plain));
        if (at == end) break;
        const uint32_t c = utf8_next(&at, end);
        if (c == '\033') at = skip_colour(at, end);
        else if (c == '\t' && tab_fields) text_add(&sheet->buffer, ",");
        else if (c == '\t')
            text_append(&sheet->buffer, "        ",
                        TAB_STOP - (sheet->buffer.length - start) % TAB_STOP);
        else if (c == JOINER && emoji && at < end && (uint8_t)*at >= 0xe2) utf8_next(&at, end);
        else if (c >= ' ') {
            if (c != last) symbol = symbol_for(sheet, c);
            last = c;
            if (!sheet->characters[symbol]) sheet->characters[symbol] = c;
            emoji += symbol && is_emoji(c);
            for (int copies = wide && is_emoji(c) ? 2 : 1; symbol && copies; copies--)
                text_append(&sheet->buffer, (const char *)&symbol, 1);
        }
    }
    return emoji;
}

/* How long the line just above is; 0 if it is blank. */
static size_t length_above(const SymbolText *sheet, uint32_t number) {
    const Line *last = sheet->count ? &sheet->lines[sheet->count - 1] : NULL;
    return last && last->number + 1 == number ? (size_t)last->length : 0;
}

/* Spaces that are just as long as the lines above and below them are a row of floor. Those of
 * `floor_rows` wait at the end of the sheet for the line below. */
static void settle_floor_rows(SymbolText *sheet, size_t *start, size_t length, size_t *floor_rows) {
    Text *store = &sheet->buffer;
    const size_t width = *floor_rows ? (size_t)sheet->lines[sheet->count - 1].length : 0;
    if (length != width && *floor_rows) {
        memmove(store->bytes + *start - *floor_rows * width, store->bytes + *start, length);
        *start -= *floor_rows * width;
        store->length = *start + length;
        sheet->count -= *floor_rows;
    }
    *floor_rows = 0;
}

static bool add_line(SymbolText *sheet, size_t start, uint32_t number, size_t *floor_rows,
                     Error *error) {
    Text *store = &sheet->buffer;
    if (!text_ok(store, error)) return false;
    if (store->length - start > MAX_LINE_LENGTH || store->length > MAX_FILE_BYTES ||
        sheet->count == MAX_LINES)
        return fail(error, "line %u: more text than the largest maze has", (unsigned)number);
    const size_t written = store->length - start;
    while (store->length > start && store->bytes[store->length - 1] == ' ') store->length--;
    const bool floor = store->length == start && written && written == length_above(sheet, number);
    if (floor) store->length += written;
    else settle_floor_rows(sheet, &start, store->length - start, floor_rows);
    if (store->length == start) return true;
    *floor_rows += floor;
    Line *lines = reserve(sheet->lines, &sheet->capacity, sheet->count + 1, sizeof *lines, error);
    if (!lines) return false;
    sheet->lines = lines;
    const int indent =
        floor ? lines[sheet->count - 1].indent : (int)strspn(store->bytes + start, " ");
    lines[sheet->count++] = (Line){NULL, indent, (int)(store->length - start), number};
    return true;
}

bool symbol_text_init(SymbolText *sheet, const char *utf8, size_t length, Error *error) {
    *sheet = (SymbolText){0};
    const bool tab_fields = tabs_part_fields(utf8);
    const char *const end = utf8 + length;
    size_t floor_rows = 0;
    for (uint32_t number = 1; utf8 < end; number++) {
        const char *line_end = utf8 + strcspn(utf8, "\n");
        const size_t start = sheet->buffer.length;
        const size_t emoji = add_symbols(sheet, utf8, line_end, tab_fields, false);
        if (emoji && sheet->buffer.length - start + emoji == length_above(sheet, number)) {
            sheet->buffer.length = start;
            add_symbols(sheet, utf8, line_end, tab_fields, true);
        }
        if (!add_line(sheet, start, number, &floor_rows, error)) return false;
        utf8 = line_end + (line_end < end);
    }
    sheet->count -= floor_rows;
    /* Only now has the store stopped moving. */
    for (size_t i = 0, offset = 0; i < sheet->count; offset += (size_t)sheet->lines[i++].length)
        sheet->lines[i].symbols = (uint8_t *)sheet->buffer.bytes + offset;
    return true;
}

void symbol_text_free(SymbolText *sheet) {
    text_free(&sheet->buffer);
    free(sheet->lines);
}
