/* The lines under a game's drawing, which say that its letters are pieces. In anyone else's drawing
 * the same letters are labels, or mark the start and the goal. */
#include "symbol_text.h"

#include <string.h>

/* Returns the code in a caption if it names a game with rules or a packed board, and otherwise
 * NULL. */
static const char *caption_code(const Line *line, size_t *length) {
    const char *const chars = (const char *)line->symbols + line->indent;
    const size_t prefix_length = strlen(GAME_CAPTION), line_length = (size_t)line_width(line);
    if (line_length <= prefix_length || memcmp(chars, GAME_CAPTION, prefix_length) != 0)
        return NULL;
    *length = line_length - prefix_length;
    return memchr(chars, '+', line_length) ||
                   (*length > 6 && memcmp(chars + prefix_length, "board:", 6) == 0)
               ? chars + prefix_length
               : NULL;
}

#define CAPTION_WITHOUT_CODE "mazeplay play"

/* The other line that mazeplay writes is like "Par 13 steps, $: gem". */
static bool announces_pieces(const Line *line, const Legend *legend) {
    char chars[48];
    const char *text = line_text(line, chars, sizeof chars), *entry = strstr(text, ", ");
    return strcmp(text, CAPTION_WITHOUT_CODE) == 0 ||
           ((has_prefix(text, "Par ") || has_prefix(text, "No route")) && entry && entry[2] &&
            has_prefix(entry + 3, ": ") && legend_read_letter(legend, entry[2], &(Piece){0}));
}

bool has_word(const Line *line, const uint8_t pieces[SYMBOLS]) {
    for (int x = 0; x < line->length; x++) {
        const uint8_t s = line->symbols[x];
        if (s >= 'a' && s <= 'z' && !pieces[s] && !is_route_symbol(s) && !is_mark(s)) return true;
    }
    return false;
}

/* Gives the letters of pieces their own symbols, since several would be mistaken for a start or a
 * goal. */
static void convert_piece_letters(SymbolText *text, const Legend *legend) {
    uint8_t pieces[SYMBOLS] = {0}, next = 1;
    for (int letter = '!'; letter < UNKNOWN_SYMBOL && is_piece(next); letter++)
        if (legend_read_letter(legend, letter, &(Piece){0}))
            text->characters[pieces[letter] = next++] = (uint32_t)letter;
    for (Line *line = text->lines; line < text->lines + text->count; line++) {
        if (has_word(line, pieces)) continue;
        for (int x = 0; x < line->length; x++)
            if (pieces[line->symbols[x]]) line->symbols[x] = pieces[line->symbols[x]];
        line_note_symbols(line);
    }
}

static bool is_wall_tile(const SymbolText *text, uint8_t symbol) {
    return symbol == '#' || text->characters[symbol] == FULL_BLOCK;
}

/* Whether the line begins as a row of cells does in mazeplay's drawings. */
static bool is_row(const SymbolText *text, const Line *line) {
    const uint8_t first = line->symbols[line->indent];
    return is_one_of(first, "|+") || is_box(first) || is_wall_tile(text, first);
}

/* Whether mazeplay draws the symbol in a maze that has no pieces. */
static bool is_plain(const SymbolText *text, uint8_t symbol) {
    enum { BULLET = 0x2022, MIDDLE_DOT = 0xb7 };
    return is_one_of(symbol, " +-|SG*.") || is_box(symbol) || is_wall_tile(text, symbol) ||
           text->characters[symbol] == BULLET || text->characters[symbol] == MIDDLE_DOT;
}

/* Whether the next thing from a column, within one cell, is a "~", the start or a goal. */
static bool trail_goes_on(const SymbolText *text, const Line *line, int column, Direction way) {
    const int sign = way == EAST || way == SOUTH ? 1 : -1;
    const bool across = way == EAST || way == WEST;
    for (int step = 1; step <= (across ? 4 : 2); step++) {
        const ptrdiff_t row = line - text->lines + (across ? 0 : sign * step);
        if (row < 0 || (size_t)row >= text->count) break;
        const uint8_t s = symbol_at(&text->lines[row], column + (across ? sign * step : 0));
        if (s != ' ') return is_one_of(s, "~SG");
    }
    return false;
}

/* "~" is ice, but people also draw a route with it, which has no loose end. */
static bool is_loose_end(const SymbolText *text, const Line *line, int column) {
    const uint8_t symbol = line->symbols[column];
    int ways = 0;
    if (!is_one_of(symbol, "~SG")) return false;
    for (Direction way = NORTH; way < UP; way++) ways += trail_goes_on(text, line, column, way);
    return ways < (symbol == '~' ? 2 : 1);
}

/* Whether keys have doors, portals partners and levers gates, as labels would only by chance. */
static bool pieces_match_up(const uint32_t counts[SYMBOLS]) {
    for (int id = 0; id < 4; id++)
        if (counts['a' + id] != counts['A' + id] || counts['a' + id] > (id ? counts['a'] : 1))
            return false;
    for (int digit = '1'; digit <= '9'; digit++)
        if (counts[digit] && counts[digit] != 2) return false;
    return !counts['L'] == !(counts['T'] + counts['t']);
}

static bool has_only_plain_symbols_and_pieces(const SymbolText *text, const Legend *legend) {
    bool has_piece = false;
    for (const Line *line = text->lines; line < text->lines + text->count; line++) {
        uint8_t symbols[SYMBOLS];
        for (int i = is_row(text, line) ? line_distinct_symbols(line, symbols) : 0; i--;) {
            if (is_plain(text, symbols[i])) continue;
            if (!legend_read_letter(legend, symbols[i], &(Piece){0})) return false;
            has_piece = true;
        }
    }
    return has_piece;
}

/* Refuses a drawing that is in every way like one of a game, but has no caption. Without its pieces
 * it would have another route, and with them it might not be what its author meant. */
static bool check_no_pieces(Importer *importer, const SymbolText *text) {
    uint32_t counts[SYMBOLS] = {0};
    const Line *first_line = NULL;
    int first_column = 0;
    bool has_loose_end = false, only_ice = true;
    if (!text->count || !has_only_plain_symbols_and_pieces(text, importer->legend)) return true;
    for (const Line *line = text->lines; line < text->lines + text->count; line++) {
        const bool tiles = is_wall_tile(text, line->symbols[line->indent]);
        for (int x = line->indent; is_row(text, line) && x < line->length; x++) {
            const uint8_t s = line->symbols[x];
            counts[s]++;
            has_loose_end = has_loose_end || is_loose_end(text, line, x);
            if (is_plain(text, s)) continue;
            /* mazeplay's cells are four characters wide, with the piece in the middle. */
            if (!tiles && (x - line->indent) % 4 != 2) return true;
            only_ice &= s == '~';
            if (!first_line) first_line = line, first_column = x;
        }
    }
    if (!first_line || counts['S'] != 1 || !counts['G'] || !pieces_match_up(counts) ||
        (only_ice && !has_loose_end))
        return true;
    Piece piece = {0};
    char cause[200];
    const uint8_t letter = first_line->symbols[first_column];
    legend_read_letter(importer->legend, letter, &piece);
    return fail_at_column(importer, first_line, first_column,
                          PRINT(cause,
                                "'%c' may be a piece (%s) or only a label; add the line "
                                "'" CAPTION_WITHOUT_CODE "' under the drawing, or erase the labels",
                                letter, piece.kind->name));
}

bool read_caption(Importer *importer, SymbolText *text) {
    for (size_t i = 0; i < text->count && !importer->code; i++) {
        size_t length;
        const char *code = caption_code(&text->lines[i], &length);
        if (code && !importer_set_code(importer, code, length)) return false;
        importer->has_pieces |= announces_pieces(&text->lines[i], importer->legend);
    }
    if (!importer->has_pieces) return check_no_pieces(importer, text);
    convert_piece_letters(text, importer->legend);
    return true;
}
