#include "packing.h"

#include <limits.h>
#include <string.h>

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
enum { DIGIT_BITS = 6, VERSION_BITS = 3, GROUP_BITS = 4 };
/* A shaped maze says which cells are solid before it gives any walls. The third version has a bit
 * that says whether it is shaped, and ends with the board's texts. The lowest version that can hold
 * a board is written, so that as many releases as possible can read it. The fourth is the third
 * with a grid before that bit, and with up to three walls for each cell. */
enum { RECTANGLE_VERSION = 1, SHAPED_VERSION, TEXTS_VERSION, GRID_VERSION };

/* The check is the CRC-24 of OpenPGP. It catches any mistake within four adjacent characters. Over
 * a word that ends in its check, it is 0. */
enum { CHECK_BITS = 24, CHECK_START = 0xb704ce, CHECK_POLYNOMIAL = 0x1864cfb };

static uint32_t check_step(uint32_t check, unsigned bit) {
    check = (check ^ bit << (CHECK_BITS - 1)) << 1;
    return check >> CHECK_BITS ? check ^ CHECK_POLYNOMIAL : check;
}

/* Cells are numbered in reading order, floor by floor or ring by ring, in just enough bits. */
static int cell_bits(const Maze *maze) {
    int bits = 0;
    while ((maze_cell_count(maze) - 1) >> bits) bits++;
    return bits;
}

static Cell cell_from_number(const Maze *maze, uint32_t number) {
    if (maze->grid == GRID_POLAR) return maze_cell(maze, 0, 0, 0) + number;
    const int x = (int)(number % (uint32_t)maze->width),
              row = (int)(number / (uint32_t)maze->width);
    return maze_cell(maze, x, row % maze->height, row / maze->height);
}

/* Whether that side of a cell is stored as a bit. An outer wall is not. */
static bool is_inner(const Maze *maze, Cell cell, Direction side) {
    return !maze_is_solid(maze, cell) && maze_has_neighbour(maze, cell, side);
}

typedef struct {
    Text *text;
    unsigned digit, filled;
    uint32_t check;
} Packer;

static void put_bits(Packer *packer, uint64_t value, int count) {
    while (count--) {
        const unsigned bit = value >> count & 1;
        packer->check = check_step(packer->check, bit);
        packer->digit = packer->digit << 1 | bit;
        if (++packer->filled < DIGIT_BITS) continue;
        text_append(packer->text, &DIGITS[packer->digit], 1);
        packer->digit = packer->filled = 0;
    }
}

static void put_number(Packer *packer, uint64_t number) {
    do {
        put_bits(packer, number, GROUP_BITS);
        put_bits(packer, (number >>= GROUP_BITS) != 0, 1);
    } while (number);
}

static void put_cell(Packer *packer, const Maze *maze, Cell cell) {
    const Place at = maze_place(maze, cell);
    put_bits(packer,
             maze->grid == GRID_POLAR
                 ? cell - cell_from_number(maze, 0)
                 : (uint32_t)((at.z * maze->height + at.y) * maze->width + at.x),
             cell_bits(maze));
}

static void put_maze(Packer *packer, const Maze *maze) {
    uint32_t stairs = 0;
    put_number(packer, (uint64_t)maze->width);
    put_number(packer, (uint64_t)maze->height);
    put_number(packer, (uint64_t)maze->floors);
    for (uint32_t i = 0; (maze->tiles || maze->shaped) && i < maze_cell_count(maze); i++)
        put_bits(packer, maze_is_solid(maze, cell_from_number(maze, i)), 1);
    for (uint32_t number = 0; number < maze_cell_count(maze); number++) {
        const Cell cell = cell_from_number(maze, number);
        stairs += maze_has_stairs(maze, cell, UP);
        for (unsigned i = 0; !maze->tiles && i < maze_side_count(maze) / 2; i++)
            if (is_inner(maze, cell, forward_side(i)))
                put_bits(packer, maze_is_open(maze, cell, forward_side(i)), 1);
    }
    put_number(packer, stairs);
    for (Cell cell = 0; stairs && cell < maze->size; cell++)
        if (maze_is_open(maze, cell, UP)) put_cell(packer, maze, cell);
    put_cell(packer, maze, maze->start);
    put_number(packer, maze->goal_count);
    for (size_t i = 0; i < maze->goal_count; i++) put_cell(packer, maze, maze->goals[i]);
}

static void put_rules(Packer *packer, const Rules *rules) {
    for (size_t id = 0; id < RULE_COUNT; id++) {
        if (!rules->strength[id]) continue;
        put_number(packer, id + 1);
        put_number(packer, (uint64_t)rules->strength[id]);
    }
    put_number(packer, 0);
}

static void put_pieces(Packer *packer, const Maze *maze, const Pieces *pieces) {
    const Legend legend = rules_legend();
    put_number(packer, pieces->count);
    for (size_t i = 0; i < pieces->count; i++) {
        const Piece *piece = &pieces->list[i];
        size_t kind = 0;
        while (legend.kinds[kind] != piece->kind) kind++;
        put_number(packer, kind);
        if (kind_has_ids(piece->kind)) put_number(packer, (uint64_t)piece->id);
        put_cell(packer, maze, piece->cell);
    }
}

static void put_texts(Packer *packer, const BoardTexts *texts) {
    const char *const fields[] = {texts->title, texts->author, texts->note, texts->idea};
    for (size_t i = 0; i < COUNT(fields); i++) {
        put_number(packer, strlen(fields[i]));
        for (const char *c = fields[i]; *c; c++) put_bits(packer, (uint8_t)*c, CHAR_BIT);
    }
}

void pack_draft(Text *text, const Draft *draft) {
    Packer packer = {.text = text, .check = CHECK_START};
    const bool seeded = draft->placed && draft->has_seed;
    const unsigned version = !maze_is_square(&draft->maze)    ? GRID_VERSION
                             : board_texts_any(&draft->texts) ? TEXTS_VERSION
                             : draft->maze.shaped             ? SHAPED_VERSION
                                                              : RECTANGLE_VERSION;
    text_add(text, PACKED_PREFIX);
    put_bits(&packer, version, VERSION_BITS);
    if (version == GRID_VERSION) put_number(&packer, draft->maze.grid);
    if (version >= TEXTS_VERSION) put_bits(&packer, draft->maze.shaped, 1);
    put_bits(&packer, draft->maze.tiles, 1);
    put_bits(&packer, draft->placed, 1);
    put_bits(&packer, seeded, 1);
    put_maze(&packer, &draft->maze);
    put_rules(&packer, &draft->rules);
    if (draft->placed) put_pieces(&packer, &draft->maze, &draft->pieces);
    if (seeded) put_bits(&packer, draft->seed, 64);
    if (version >= TEXTS_VERSION) put_texts(&packer, &draft->texts);
    while (packer.filled) put_bits(&packer, 0, 1);
    put_bits(&packer, packer.check, CHECK_BITS);
}

/* Reading past the end gives zeros, and `at` goes on counting, so that has_bits can tell later. */
typedef struct {
    const char *digits; /* each from 0 to 63 */
    uint64_t at, end;   /* in bits */
    Error *error;
} Unpacker;

static uint64_t read_bits(Unpacker *unpacker, int count) {
    uint64_t value = 0;
    for (; count--; unpacker->at++) {
        const uint64_t at = unpacker->at;
        const unsigned digit = at < unpacker->end ? (unsigned)unpacker->digits[at / DIGIT_BITS] : 0;
        value = value << 1 | (digit >> (DIGIT_BITS - 1 - at % DIGIT_BITS) & 1);
    }
    return value;
}

/* A number that is too large comes out as INT32_MAX. */
static int read_number(Unpacker *unpacker) {
    uint64_t number = 0;
    for (int shift = 0, more = 1; more; shift += GROUP_BITS) {
        if (shift > 28) return INT32_MAX;
        number |= read_bits(unpacker, GROUP_BITS) << shift;
        more = (int)read_bits(unpacker, 1);
    }
    return (int)MIN(number, INT32_MAX);
}

static bool has_bits(const Unpacker *unpacker, uint64_t count) {
    return unpacker->at + count <= unpacker->end ||
           fail(unpacker->error, "it ends before its board does");
}

/* Reads the length of a list of cells. It is also checked against the maze, because in a maze of
 * one cell a cell takes no bits. */
static bool read_count(Unpacker *unpacker, const Maze *maze, int *count) {
    *count = read_number(unpacker);
    return (uint32_t)*count <= maze_cell_count(maze)
               ? has_bits(unpacker, (uint64_t)*count * (uint64_t)cell_bits(maze))
               : fail(unpacker->error, "it lists more places than its maze has cells");
}

static bool read_cell(Unpacker *unpacker, const Maze *maze, Cell *cell) {
    const uint64_t number = read_bits(unpacker, cell_bits(maze));
    if (number >= maze_cell_count(maze))
        return fail(unpacker->error, "a place is outside the maze");
    *cell = cell_from_number(maze, (uint32_t)number);
    return !maze_is_solid(maze, *cell) ||
           fail(unpacker->error, "%s is inside a wall", place_write(maze, *cell).text);
}

/* The word must hold about a bit for each cell, so a short one cannot make us allocate a large
 * maze. */
static bool read_walls(Unpacker *unpacker, Maze *maze, Grid grid, bool tiles, bool shaped) {
    const int width = read_number(unpacker), height = read_number(unpacker),
              floors = read_number(unpacker);
    if ((tiles && grid != GRID_SQUARE) || (shaped && grid == GRID_POLAR))
        return fail(unpacker->error, "the %s grid cannot have %s", GRIDS[grid].name,
                    tiles ? "tiles" : "a shape");
    if (!grid_size_allowed(grid, width, height, floors, unpacker->error) ||
        !has_bits(unpacker,
                  (uint64_t)(grid_cell_count(grid, width, height) - 1) * (uint64_t)floors) ||
        !maze_init_on(maze, grid, width, height, floors, unpacker->error))
        return false;
    maze->shaped = shaped;
    for (uint32_t i = 0; (tiles || shaped) && i < maze_cell_count(maze); i++)
        if (read_bits(unpacker, 1)) maze->cells[cell_from_number(maze, i)] = CELL_SOLID;
    for (uint32_t number = 0; !tiles && number < maze_cell_count(maze); number++) {
        const Cell cell = cell_from_number(maze, number);
        for (unsigned i = 0; i < maze_side_count(maze) / 2; i++)
            if (is_inner(maze, cell, forward_side(i)) && read_bits(unpacker, 1))
                maze_carve(maze, cell, forward_side(i));
    }
    if (tiles) maze_join_tiles(maze);
    return true;
}

static bool read_stairs_and_ends(Unpacker *unpacker, Maze *maze) {
    Cell cell;
    int count;
    if (!read_count(unpacker, maze, &count)) return false;
    while (count--)
        if (!read_cell(unpacker, maze, &cell) || !maze_add_stairs(maze, cell, unpacker->error))
            return false;
    if (!read_cell(unpacker, maze, &maze->start) || !read_count(unpacker, maze, &count))
        return false;
    while (count--)
        if (!read_cell(unpacker, maze, &cell) || !maze_add_goal(maze, cell, unpacker->error))
            return false;
    return maze->goal_count || fail(unpacker->error, "it has no goal");
}

static bool read_rules(Unpacker *unpacker, Rules *rules) {
    for (int number; (number = read_number(unpacker));) {
        if (number > RULE_COUNT) return fail(unpacker->error, "its rules need a newer mazeplay");
        const Rule *rule = RULES[number - 1];
        const int strength = rules->strength[number - 1] = read_number(unpacker);
        if (strength < rule->min || strength > rule->max)
            return fail(unpacker->error, "%s cannot be %d", rule->name, strength);
    }
    return true;
}

static bool read_pieces(Unpacker *unpacker, const Maze *maze, Pieces *pieces) {
    const Legend legend = rules_legend();
    int count;
    if (!read_count(unpacker, maze, &count)) return false;
    while (count--) {
        const size_t kind = (size_t)read_number(unpacker);
        if (kind >= legend.count) return fail(unpacker->error, "its pieces need a newer mazeplay");
        Piece piece = {.kind = legend.kinds[kind]};
        if (kind_has_ids(piece.kind)) piece.id = read_number(unpacker);
        if (!read_cell(unpacker, maze, &piece.cell) ||
            !pieces_add(pieces, maze, piece, unpacker->error))
            return false;
    }
    return true;
}

/* The text comes from a stranger, so it is made safe to print. */
static bool read_text(Unpacker *unpacker, const char *what, char *text, size_t size) {
    const size_t length = (size_t)read_number(unpacker);
    if (length >= size)
        return fail(unpacker->error, "its %s is longer than %zu bytes", what, size - 1);
    for (size_t i = 0; i < length; i++) text[i] = (char)read_bits(unpacker, CHAR_BIT);
    make_printable(text);
    return true;
}

static bool read_texts(Unpacker *unpacker, BoardTexts *texts) {
    return read_text(unpacker, "title", texts->title, sizeof texts->title) &&
           read_text(unpacker, "author", texts->author, sizeof texts->author) &&
           read_text(unpacker, "note", texts->note, sizeof texts->note) &&
           read_text(unpacker, "idea", texts->idea, sizeof texts->idea);
}

static bool read_draft(Unpacker *unpacker, Draft *draft) {
    const uint64_t version = read_bits(unpacker, VERSION_BITS);
    const int grid = version == GRID_VERSION ? read_number(unpacker) : GRID_SQUARE;
    if (version < RECTANGLE_VERSION || version > GRID_VERSION || grid >= GRID_COUNT)
        return fail(unpacker->error, "it needs a newer mazeplay");
    const bool shaped =
        version >= TEXTS_VERSION ? read_bits(unpacker, 1) : version == SHAPED_VERSION;
    const bool tiles = read_bits(unpacker, 1);
    draft->placed = read_bits(unpacker, 1);
    draft->has_seed = read_bits(unpacker, 1);
    if (!read_walls(unpacker, &draft->maze, (Grid)grid, tiles, shaped) ||
        !read_stairs_and_ends(unpacker, &draft->maze) || !read_rules(unpacker, &draft->rules) ||
        (draft->placed && !read_pieces(unpacker, &draft->maze, &draft->pieces)))
        return false;
    if (draft->has_seed) draft->seed = read_bits(unpacker, 64);
    if (version >= TEXTS_VERSION && !read_texts(unpacker, &draft->texts)) return false;
    draft->unpacked = true;
    draft->has_rules = rules_any(&draft->rules);
    return has_bits(unpacker, 0) && (unpacker->end - unpacker->at < DIGIT_BITS ||
                                     fail(unpacker->error, "it has extra data after its board"));
}

/* A long word may be wrapped over lines, so white space ends it only where the check holds. */
static bool read_digits(const char **at, Text *digits, Error *error) {
    uint32_t check = CHECK_START;
    for (;; ++*at) {
        const char *digit = **at ? strchr(DIGITS, **at) : NULL;
        if (digit) {
            const char value = (char)(digit - DIGITS);
            text_append(digits, &value, 1);
            for (int bit = DIGIT_BITS; bit--;)
                check = check_step(check, (unsigned)value >> bit & 1);
        } else if (!check && digits->length * DIGIT_BITS > CHECK_BITS)
            return text_ok(digits, error);
        else if (!**at || !strchr(" \t\r\n", **at))
            return fail(error, "its check fails, so it is mistyped or cut short");
    }
}

bool unpack_draft(const char **at, Draft *draft, Error *error) {
    Text digits = {0};
    const bool ok =
        read_digits(at, &digits, error) &&
        read_draft(
            &(Unpacker){digits.bytes, 0, (uint64_t)digits.length * DIGIT_BITS - CHECK_BITS, error},
            draft);
    text_free(&digits);
    return ok;
}
