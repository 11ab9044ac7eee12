/* A text as lines of one-byte symbols, and the readers of mazes that are drawn in text. */
#ifndef FORMATS_IMPORT_SYMBOL_TEXT_H
#define FORMATS_IMPORT_SYMBOL_TEXT_H

#include "importer.h"

/* An ASCII character is its own symbol. A box-drawing character is BOX plus the bits of the sides
 * that it has lines towards. Other characters are numbered from FIRST_NON_ASCII in order of
 * appearance, and the letters of pieces from 1. */
enum { UNKNOWN_SYMBOL = 0x7f, BOX = 0x80, FIRST_NON_ASCII = 0x90, SYMBOLS = 256 };
enum { FULL_BLOCK = 0x2588 };
/* Stands for any byte that is not UTF-8. */
enum { INVALID_BYTE = SYMBOLS - 1 };
/* Stands for a table's field that is no tile. No character gives this symbol. */
enum { BAD_FIELD = BOX };

typedef struct {
    uint8_t *symbols;
    int indent, length; /* `length` includes the indent, but not trailing spaces */
    uint32_t number;    /* in the file, from 1 */
    bool lost_label;    /* the row's number was cut off, but an error still counts its column */
    /* A bit for each symbol in the line, so that finding the maze needs no pass over every tile. */
    uint64_t symbol_bits[SYMBOLS / 64];
} Line;

typedef struct {
    Text buffer;
    Line *lines; /* blank ones are left out, unless they are a row of floor */
    size_t count, capacity;
    uint32_t characters[SYMBOLS]; /* the first character that gave each symbol */
} SymbolText;

bool symbol_text_init(SymbolText *text, const char *utf8, Error *error);
void symbol_text_free(SymbolText *text);

/* Consecutive lines that hold the maze. */
typedef struct {
    const SymbolText *text;
    Line *lines;
    int count;
} Block;

static inline uint8_t symbol_at(const Line *line, int column) {
    return column >= 0 && column < line->length ? line->symbols[column] : ' ';
}

/* Without the indent. */
static inline int line_width(const Line *line) {
    return line->length - line->indent;
}

static inline bool line_has(const Line *line, uint8_t symbol) {
    return line->symbol_bits[symbol / 64] >> symbol % 64 & 1;
}

/* Sets `symbol_bits`. Whatever changes a line's symbols calls it again. */
void line_note_symbols(Line *line);
/* The columns from `start` up to `end`, as a line of their own. */
Line line_part(const Line *line, int start, int end);
/* Lists each symbol of the line once, and returns how many there are. */
int line_distinct_symbols(const Line *line, uint8_t symbols[SYMBOLS]);
/* Counts from column `left` on. */
int count_symbol(const Line *line, int left, uint8_t symbol);

static inline bool is_digit(uint8_t symbol) {
    return symbol >= '0' && symbol <= '9';
}

static inline bool is_letter(uint8_t symbol) {
    return (symbol | 0x20U) - 'a' < 26;
}

static inline bool line_has_digit(const Line *line) {
    return line->symbol_bits[0] >> '0' & 0x3ff;
}

static inline bool is_box(uint8_t symbol) {
    return symbol > BOX && symbol < FIRST_NON_ASCII;
}

static inline bool is_piece(uint8_t symbol) {
    return symbol && symbol < ' ';
}

/* Copies the line without its indent, as far as it fits, and returns `buffer`. */
char *line_text(const Line *line, char *buffer, size_t size);

bool is_one_of(uint8_t symbol, const char *set);
/* A letter for a start, a goal or a piece. */
bool is_mark(uint8_t symbol);
/* Whether people draw a solution with this symbol. */
bool is_route_symbol(uint8_t symbol);
bool is_horizontal_wall(uint8_t symbol);
bool is_vertical_wall(uint8_t symbol);

/* Counts the lines that contain each symbol, and returns the visible symbol with the most. */
uint8_t commonest_symbol(const Block *block, uint32_t lines_with[SYMBOLS]);
/* The length that more than half of the lines have, if there is one. */
int usual_length(const Block *block);
/* The largest divisor of `max_width` at which every horizontal wall, on every `row_step`th line, is
 * either whole or absent. Returns `max_width` if there is none. */
int find_cell_width(const Block *block, int left, int right, int max_width, int row_step);

/* Both set an error with the line and the column, which counts from 0 here, and return false. */
bool fail_at_column(Importer *importer, const Line *line, int column, const char *cause);
bool fail_bad_symbol(Importer *importer, const Block *block, const Line *line, int column);

#define NO_WALLS "no maze: no lines of walls were found"
#define SECOND_MAZE "a second maze, or the rest of one after a break; a file holds one maze"

/* Fails if the line has a byte that is not UTF-8. */
bool check_encoding(Importer *importer, const Line *line);

/* If the symbol at `column` is a start, a goal or a piece, puts that in `cell`. */
bool read_mark_at(Importer *importer, const Block *block, Cell cell, const Line *line, int column);

/* Where a symbol occurs that is not wall, floor or a letter for an end. */
struct SymbolUse {
    const Line *line; /* of the first occurrence */
    int column;
    Cell first, last;
    uint32_t count;     /* of cells */
    bool unknown;       /* it is an error, unless it turns out to mark an end */
    bool has_neighbour; /* two occurrences in succession are in adjacent cells */
};

void record_symbol(Importer *importer, Cell cell, const Line *line, int column, bool unknown);
/* Takes the start and the goal from the recorded symbols. Fails on any other unknown symbol. */
bool ends_from_unique_symbols(Importer *importer, const Block *block);

/* Fails if the maze looks truncated. An open last row is accepted if an end lies in it and the maze
 * is connected. */
bool check_bottom(Importer *importer, const Block *block);

/* If the text has the caption of a game, stores its code and makes its letters pieces. */
bool read_caption(Importer *importer, SymbolText *text);
/* Whether the line has a lower-case letter that means nothing in a maze, and is not in `pieces`. */
bool has_word(const Line *line, const uint8_t pieces[SYMBOLS]);

bool read_line_drawing(Importer *importer, Block block);
bool read_underscores(Importer *importer, Block block);
bool read_tiles(Importer *importer, Block block);
/* Reads tiles whose size a heading gave. In a Moving AI map, letters are terrain and not marks. */
bool read_declared_tiles(Importer *importer, Block block, int width, int height, bool moving_ai);

/* These three set `*found` to false, and read nothing, if the text is not in their format. */
bool read_cell_list(Importer *importer, const SymbolText *text, bool *found);
bool read_bitmask_table(Importer *importer, const SymbolText *text, bool *found);
bool read_shape_with_heading(Importer *importer, const SymbolText *text, bool *found);
/* Returns false, and reads nothing, unless the block is exactly a shaped maze as mazeplay draws
 * it. */
bool read_shape_without_heading(Importer *importer, Block block);

/* Sets `*wall` to '0' or '1' for a grid of both. `right` is past its last column. */
bool choose_wall_digit(Importer *importer, const Block *block, int left, int right, uint8_t *wall);

/* Removes a table's header of column labels and its column of row numbers, if it has them. */
bool drop_table_labels(Importer *importer, SymbolText *text);

bool is_digit_grid(const Block *block);
typedef struct {
    uint32_t first, last; /* numbers of lines */
} LineRange;
/* The rows of the table that the block lies in, up to one line beyond it on each side. The range is
 * empty if the block has no commas or semicolons. */
LineRange full_table_rows(const Block *block);
/* Removes the separators from a grid of numbers or fields. Returns whether it was such a grid. */
bool remove_separators(Block *block);

/* Drops lines from both ends of a block while `is_caption` holds. */
typedef bool CaptionTest(const Line *line, const void *context);
void trim_captions(Block *block, CaptionTest *is_caption, const void *context);

#endif
