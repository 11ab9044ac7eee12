/* A text as lines of one-byte symbols, and the readers of mazes that are drawn with them. */
#ifndef READ_SHEET_H
#define READ_SHEET_H

#include "reading.h"

/* ASCII stands for itself. A box-drawing character is BOX plus the sides that it reaches. Other
 * characters are numbered from FIRST_FOREIGN as they turn up, and the letters of pieces from 1. */
enum { UNKNOWN_SYMBOL = 0x7f, BOX = 0x80, FIRST_FOREIGN = 0x90, SYMBOLS = 256 };

typedef struct {
    uint8_t *symbols;
    int indent, length; /* with no trailing spaces */
    uint32_t number;
} Line;

typedef struct {
    Text store;
    Line *lines; /* blank ones are left out, unless they are a row of floor */
    size_t count, capacity;
    uint32_t characters[SYMBOLS]; /* the first character that gave each symbol */
} Sheet;

bool sheet_make(Sheet *sheet, const char *utf8, size_t length, Error *error);
void sheet_free(Sheet *sheet);

/* Consecutive lines that hold the maze. */
typedef struct {
    const Sheet *sheet;
    Line *lines;
    int count;
} Block;

static inline uint8_t symbol_at(const Line *line, int column) {
    return column >= 0 && column < line->length ? line->symbols[column] : ' ';
}

static inline bool is_box(uint8_t symbol) {
    return symbol >= BOX && symbol < FIRST_FOREIGN;
}

static inline bool is_piece(uint8_t symbol) {
    return symbol && symbol < ' ';
}

bool is_one_of(uint8_t symbol, const char *set);
bool is_mark(uint8_t symbol);
/* What people draw a solution with. */
bool is_route_symbol(uint8_t symbol);
bool is_level_wall(uint8_t symbol);
bool is_upright_wall(uint8_t symbol);

/* Counts the lines that each symbol stands on, and returns the symbol with the most. */
uint8_t main_symbol(const Block *block, uint32_t lines_with[SYMBOLS]);
/* The largest divisor of `pitch` at which each level wall, on every `down`th line, is drawn whole
 * or not at all. `pitch` itself if there is none. */
int even_pitch(const Block *block, int left, int right, int pitch, int down);

/* `column` counts from 0. Both return false. */
bool complain(Reading *reading, const Line *line, int column, const char *cause);
bool complain_of_symbol(Reading *reading, const Block *block, const Line *line, int column);

/* Passes on the symbol at a place if it is a mark. */
bool take_mark(Reading *reading, const Block *block, Cell cell, const Line *line, int column);

/* Where a symbol stands that is neither wall, floor nor a letter for an end. */
struct Sighting {
    const Line *line; /* of the first */
    int column;
    Cell first, last;
    uint32_t count; /* of cells */
    bool foreign;   /* it is refused, unless it marks an end */
    bool in_a_row;
};

void sight_symbol(Reading *reading, Cell cell, const Line *line, int column, bool foreign);
bool take_lone_symbols(Reading *reading, const Block *block);

/* Fails at the last line if the maze has lost its bottom. */
bool check_bottom(Reading *reading, const Block *block);

bool read_posts(Reading *reading, Block block);
bool read_underscores(Reading *reading, Block block);
bool read_tiles(Reading *reading, Block block);
/* Rows whose size a heading gave. In a Moving AI map letters are terrain, not marks. */
bool read_declared_tiles(Reading *reading, Block block, int width, int height, bool moving_ai);

/* For these two `*found` is false if the text is not of their kind, and then nothing has been read.
 */
bool read_cell_list(Reading *reading, const Sheet *sheet, bool *found);
bool read_headed_shape(Reading *reading, const Sheet *sheet, bool *found);
/* False if the block is not exactly a shape of ours, and then nothing has been read. */
bool read_bare_shape(Reading *reading, Block block);

bool is_digit_grid(const Block *block);
/* Takes the separators out of a grid of numbers or fields. True if it was one. */
bool squeeze_fields(Block *block);

/* Drops lines from both ends of a block while `is_caption` holds. */
typedef bool CaptionTest(const Line *line, const void *context);
void trim_captions(Block *block, CaptionTest *is_caption, const void *context);

#endif
