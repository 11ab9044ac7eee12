/* A text as lines of one-byte symbols, and the readers of mazes that are drawn with them. */
#ifndef FORMATS_IMPORT_SYMBOL_TEXT_H
#define FORMATS_IMPORT_SYMBOL_TEXT_H

#include "importer.h"

/* ASCII stands for itself. A box-drawing character is BOX plus the sides that it reaches. Other
 * characters are numbered from FIRST_NON_ASCII as they turn up, and the letters of pieces from 1.
 */
enum { UNKNOWN_SYMBOL = 0x7f, BOX = 0x80, FIRST_NON_ASCII = 0x90, SYMBOLS = 256 };

typedef struct {
    uint8_t *symbols;
    int indent, length; /* with no trailing spaces */
    uint32_t number;
} Line;

typedef struct {
    Text buffer;
    Line *lines; /* blank ones are left out, unless they are a row of floor */
    size_t count, capacity;
    uint32_t characters[SYMBOLS]; /* the first character that gave each symbol */
} SymbolText;

bool symbol_text_init(SymbolText *sheet, const char *utf8, size_t length, Error *error);
void symbol_text_free(SymbolText *sheet);

/* Consecutive lines that hold the maze. */
typedef struct {
    const SymbolText *sheet;
    Line *lines;
    int count;
} Block;

static inline uint8_t symbol_at(const Line *line, int column) {
    return column >= 0 && column < line->length ? line->symbols[column] : ' ';
}

static inline bool is_box(uint8_t symbol) {
    return symbol >= BOX && symbol < FIRST_NON_ASCII;
}

static inline bool is_piece(uint8_t symbol) {
    return symbol && symbol < ' ';
}

bool is_one_of(uint8_t symbol, const char *set);
bool is_mark(uint8_t symbol);
/* What people draw a solution with. */
bool is_route_symbol(uint8_t symbol);
bool is_horizontal_wall(uint8_t symbol);
bool is_vertical_wall(uint8_t symbol);

/* Counts the lines that each symbol stands on, and returns the symbol with the most. */
uint8_t commonest_symbol(const Block *block, uint32_t lines_with[SYMBOLS]);
/* The largest divisor of `pitch` at which each level wall, on every `down`th line, is drawn whole
 * or not at all. `pitch` itself if there is none. */
int find_cell_width(const Block *block, int left, int right, int pitch, int down);

/* `column` counts from 0. Both return false. */
bool fail_at_column(Importer *reading, const Line *line, int column, const char *cause);
bool fail_bad_symbol(Importer *reading, const Block *block, const Line *line, int column);

/* Passes on the symbol at a place if it is a mark. */
bool read_mark_at(Importer *reading, const Block *block, Cell cell, const Line *line, int column);

/* Where a symbol stands that is neither wall, floor nor a letter for an end. */
struct Sighting {
    const Line *line; /* of the first */
    int column;
    Cell first, last;
    uint32_t count; /* of cells */
    bool foreign;   /* it is refused, unless it marks an end */
    bool in_a_row;
};

void record_symbol(Importer *reading, Cell cell, const Line *line, int column, bool foreign);
bool ends_from_unique_symbols(Importer *reading, const Block *block);

/* Fails at the last line if the maze has lost its bottom. */
bool check_bottom(Importer *reading, const Block *block);

bool read_line_drawing(Importer *reading, Block block);
bool read_underscores(Importer *reading, Block block);
bool read_tiles(Importer *reading, Block block);
/* Rows whose size a heading gave. In a Moving AI map letters are terrain, not marks. */
bool read_declared_tiles(Importer *reading, Block block, int width, int height, bool moving_ai);

/* For these two `*found` is false if the text is not of their kind, and then nothing has been read.
 */
bool read_cell_list(Importer *reading, const SymbolText *sheet, bool *found);
bool read_shape_with_heading(Importer *reading, const SymbolText *sheet, bool *found);
/* False if the block is not exactly a shape of ours, and then nothing has been read. */
bool read_shape_without_heading(Importer *reading, Block block);

bool is_digit_grid(const Block *block);
/* Takes the separators out of a grid of numbers or fields. True if it was one. */
bool remove_separators(Block *block);

/* Drops lines from both ends of a block while `is_caption` holds. */
typedef bool CaptionTest(const Line *line, const void *context);
void trim_captions(Block *block, CaptionTest *is_caption, const void *context);

#endif
