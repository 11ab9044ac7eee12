/* A table with a number from 0 to 15 for each cell, whose bits are its four sides.
 *
 * Programs differ in which bit is which side, and in whether a set bit is a wall or an opening. So
 * all 48 meanings are tried. Under the right one, neighbours agree about the wall between them, and
 * as a rule the maze has an outer wall and is in one region. */
#include "listed_sides.h"
#include "table_row.h"

#include <mazeplay/base/bits.h>

enum { MASKS = 16, ORDERS = 24 };

typedef struct {
    Block block; /* may include empty rows */
    int width, height;
    Maze masks; /* each cell holds its number */
    /* How often the second number lies east of the first, and how often south of it. */
    uint32_t east[MASKS][MASKS], south[MASKS][MASKS];
} MaskTable;

typedef struct {
    unsigned bit[FLAT_DIRECTIONS]; /* by side */
    bool walls;                    /* a set bit is a wall */
} Meaning;

/* Returns -1 for any other field. */
static int mask_of(Field field) {
    if (field.length > 2 && field.symbols[0] == '0' && (field.symbols[1] | 0x20) == 'x')
        field = (Field){field.symbols + 2, field.length - 2};
    if (field.length == 2 && field.symbols[0] == '0') field = (Field){field.symbols + 1, 1};
    if (field.length == 1 && is_one_of(field.symbols[0], "abcdefABCDEF"))
        return (field.symbols[0] | 0x20) - 'a' + 10;
    const int number = field_number(field);
    return number < MASKS ? number : -1;
}

typedef struct {
    int fields, masks;
    unsigned seen; /* a bit for each mask */
} RowCounts;

static bool has_one_of(const Line *line, const char *symbols) {
    while (*symbols && !line_has(line, (uint8_t)*symbols)) symbols++;
    return *symbols;
}

static RowCounts count_row(const Line *line) {
    RowCounts counts = {0};
    if (!line_has_digit(line) && !has_one_of(line, "abcdefABCDEF")) return counts;
    FieldReader reader = fields_of(line, NUMBER_FIELDS);
    for (Field field; next_filled_field(&reader, &field); counts.fields++) {
        const int mask = mask_of(field);
        if (mask < 0) continue;
        counts.masks++;
        counts.seen |= 1U << mask;
    }
    return counts;
}

/* A row with a stray field is still a row, so that it is refused and not dropped. */
static bool is_row(const Line *line) {
    const RowCounts counts = count_row(line);
    return counts.masks > 1 && 2 * counts.masks >= counts.fields;
}

/* Returns the next run of rows of masks, and advances `*at` past it. */
static Block next_run(const SymbolText *text, size_t *at) {
    while (*at < text->count && !is_row(&text->lines[*at])) ++*at;
    Block run = {text, text->lines + *at, 0};
    for (const Line *line = run.lines; *at < text->count; ++*at, line++)
        if (is_row(line)) run.count = (int)(line - run.lines) + 1;
        else if (!is_empty_row(line)) break;
    return run;
}

/* Two numbers over or under rows of another width are the table's size. */
static bool is_size_line(const Line *line, const void *width) {
    const RowCounts counts = count_row(line);
    return counts.masks <= 2 && counts.fields != *(const int *)width;
}

/* The table is the longest run. `*other` is the next longest. */
static void find_table(const SymbolText *text, MaskTable *table, Block *other) {
    for (size_t at = 0; at < text->count;) {
        const Block run = next_run(text, &at);
        if (run.count > other->count) *other = run.count > table->block.count ? table->block : run;
        if (run.count > table->block.count) table->block = run;
    }
    for (int y = table->block.count / 2; y < table->block.count && !table->width; y++)
        table->width = count_row(&table->block.lines[y]).fields;
    trim_captions(&table->block, is_size_line, &table->width);
    for (int y = 0; y < table->block.count; y++)
        table->height += !is_empty_row(&table->block.lines[y]);
}

static const Line *line_of_row(const MaskTable *table, int y) {
    const Line *line = table->block.lines;
    while (is_empty_row(line) || y--) line++;
    return line;
}

static bool load_row(Importer *importer, MaskTable *table, const Line *line, int y) {
    FieldReader reader = fields_of(line, NUMBER_FIELDS);
    uint8_t *cell = &table->masks.cells[maze_cell(&table->masks, 0, y, 0)];
    int x = 0;
    for (Field field; next_filled_field(&reader, &field); x++, cell++) {
        const int mask = mask_of(field);
        if (mask < 0 || x == table->width)
            return fail_at_column(importer, line, x,
                                  mask < 0 ? "no maze: this field is no bitmask from 0 to 15"
                                           : "this line is longer than the others");
        *cell = (uint8_t)mask;
        if (x) table->east[cell[-1]][mask]++;
        if (y) table->south[*(cell - table->masks.step[SOUTH])][mask]++;
    }
    return x == table->width || fail_at_column(importer, line, x, "the line is cut short");
}

static bool load_masks(Importer *importer, MaskTable *table) {
    if (!maze_init(&table->masks, table->width, table->height, 1, importer->error)) return false;
    const Line *line = table->block.lines;
    for (int y = 0; y < table->height; line++)
        if (!is_empty_row(line) && !load_row(importer, table, line, y++)) return false;
    return true;
}

/* `order` is below ORDERS. Each side in turn takes one of the bits that are left. */
static Meaning meaning_of(unsigned order, bool walls) {
    Meaning meaning = {{1, 2, 4, 8}, walls};
    for (unsigned side = 0; side < FLAT_DIRECTIONS; order /= FLAT_DIRECTIONS - side++) {
        const unsigned other = side + order % (FLAT_DIRECTIONS - side), bit = meaning.bit[other];
        meaning.bit[other] = meaning.bit[side];
        meaning.bit[side] = bit;
    }
    return meaning;
}

static unsigned open_sides(const Meaning *meaning, unsigned mask) {
    unsigned sides = 0;
    for (unsigned side = NORTH; side < UP; side++)
        sides |= mask & meaning->bit[side] ? side_bit(side) : 0;
    return meaning->walls ? sides ^ CELL_SIDES : sides;
}

static uint64_t count_disagreements(const MaskTable *table, unsigned order) {
    const Meaning meaning = meaning_of(order, false);
    uint64_t count = 0;
    for (unsigned a = 0; a < MASKS; a++)
        for (unsigned b = 0; b < MASKS; b++) {
            if (!(a & meaning.bit[EAST]) != !(b & meaning.bit[WEST])) count += table->east[a][b];
            if (!(a & meaning.bit[SOUTH]) != !(b & meaning.bit[NORTH])) count += table->south[a][b];
        }
    return count;
}

static unsigned closest_order(const MaskTable *table) {
    unsigned best = 0;
    for (unsigned order = 1; order < ORDERS; order++)
        if (count_disagreements(table, order) < count_disagreements(table, best)) best = order;
    return best;
}

/* The maze that one meaning gives. */
typedef struct {
    Meaning meaning;
    Maze maze, listed;
    int merit; /* a point for an outer wall, and one for being in one region */
} Reading;

static void reading_free(Reading *reading) {
    maze_free(&reading->maze);
    maze_free(&reading->listed);
}

static bool read_as(Importer *importer, const MaskTable *table, Meaning meaning, Reading *reading) {
    uint32_t regions;
    *reading = (Reading){.meaning = meaning};
    if (!maze_init(&reading->maze, table->width, table->height, 1, importer->error) ||
        !maze_init(&reading->listed, table->width, table->height, 1, importer->error))
        return false;
    for (int y = 0; y < table->height; y++)
        for (int x = 0; x < table->width; x++) {
            const Cell cell = maze_cell(&table->masks, x, y, 0);
            if (!listed_add(&reading->listed, &reading->maze, cell,
                            open_sides(&meaning, table->masks.cells[cell])))
                return fail_at_column(importer, line_of_row(table, y), x,
                                      "these numbers are no maze: in the order of bits that fits "
                                      "best, " WALLS_DISAGREE);
        }
    if (!count_regions(&reading->maze, &regions, importer->error)) return false;
    reading->merit = (regions == 1) + (listed_gaps(&reading->listed).count <
                                       (uint32_t)(table->width + table->height));
    return true;
}

static const char *describe(const Meaning *meaning, char *text, size_t size) {
    return print_to(text, size, "%s with north %u, east %u, south %u and west %u",
                    meaning->walls ? "walls" : "open sides", meaning->bit[NORTH],
                    meaning->bit[EAST], meaning->bit[SOUTH], meaning->bit[WEST]);
}

/* Some order must make neighbours agree. The caller frees `best`, also after a failure. */
static bool choose_reading(Importer *importer, const MaskTable *table, Reading *best) {
    Meaning rival = {0};
    bool ok = true, has_rival = false;
    for (unsigned i = 0; ok && i < 2 * ORDERS; i++) {
        if (count_disagreements(table, i / 2)) continue;
        Reading reading;
        ok = read_as(importer, table, meaning_of(i / 2, i % 2), &reading);
        if (ok && (!best->maze.cells || reading.merit > best->merit)) {
            reading_free(best);
            *best = reading;
            has_rival = false;
            continue;
        }
        if (ok && reading.merit == best->merit && !maze_same(&reading.listed, &best->listed)) {
            rival = reading.meaning;
            has_rival = true;
        }
        reading_free(&reading);
    }
    char one[64], other[64];
    return ok &&
           (!has_rival ||
            fail(importer->error,
                 "the table of bitmasks is ambiguous: its numbers may be %s, or %s",
                 describe(&best->meaning, one, sizeof one), describe(&rival, other, sizeof other)));
}

static bool has_passage_north(const Maze *maze, int y) {
    for (int x = 0; x < maze->width; x++)
        if (maze_is_open(maze, maze_cell(maze, x, y, 0), NORTH)) return true;
    return false;
}

/* Two tables with a blank line between them agree as well as one does. */
static bool check_one_maze(Importer *importer, const MaskTable *table, const Block *other) {
    if (other->count >= 3)
        return fail_at_column(importer, MAX(other->lines, table->block.lines), 0, SECOND_MAZE);
    uint32_t above = 0;
    for (int i = 0, y = 0; i < table->block.count; i++) {
        const Line *line = &table->block.lines[i];
        if (is_empty_row(line)) continue;
        if (y && line->number > above + 1 && !has_passage_north(importer->maze, y))
            return fail_at_column(importer, line, 0, SECOND_MAZE);
        above = line->number;
        y++;
    }
    return true;
}

static bool read_table(Importer *importer, const MaskTable *table) {
    const unsigned order = closest_order(table);
    Reading reading = {0};
    /* Where no order fits, reading by the closest one fails at the first cell that disagrees. */
    const bool ok = (count_disagreements(table, order)
                         ? read_as(importer, table, meaning_of(order, false), &reading)
                         : choose_reading(importer, table, &reading)) &&
                    (!listed_is_cut_short(&reading.listed) ||
                     fail(importer->error,
                          "the table of bitmasks is cut short: its last row or column is open"));
    if (ok) {
        const Maze *maze = &reading.maze;
        if (!maze_exit_count(maze, maze_first_open(maze)) ||
            !maze_exit_count(maze, maze_last_open(maze)))
            importer->doubt = "its first or its last cell is walled in";
        importer->gaps = listed_gaps(&reading.listed);
        *importer->maze = reading.maze;
        reading.maze = (Maze){0};
    }
    reading_free(&reading);
    return ok;
}

/* Every mask with the bit 4 is written with one of these. This spares a large grid of 0 and 1 the
 * search for a table. */
static bool may_have_masks(const SymbolText *text) {
    for (const Line *line = text->lines; line < text->lines + text->count; line++)
        if (has_one_of(line, "234567cdefCDEF")) return true;
    return false;
}

bool read_bitmask_table(Importer *importer, const SymbolText *text, bool *found) {
    /* A grid of tiles has at most two numbers and four marks. */
    enum { MAX_TILE_NUMBERS = 6 };
    MaskTable table = {0};
    Block other = {0};
    unsigned seen = 0, bits = 0;
    if (may_have_masks(text)) find_table(text, &table, &other);
    for (int y = 0; y < table.block.count; y++) seen |= count_row(&table.block.lines[y]).seen;
    for (unsigned mask = 0; mask < MASKS; mask++) bits |= seen >> mask & 1 ? mask : 0;
    if (!(*found = table.height > 1 && bits == MASKS - 1)) return true;
    bool ok = load_masks(importer, &table);
    /* Numbers that do not agree may be marks among tiles, or a few figures beside a drawing. */
    *found = (bit_count(seen) > MAX_TILE_NUMBERS && 2 * (size_t)table.block.count > text->count) ||
             (ok && !count_disagreements(&table, closest_order(&table)));
    ok =
        !*found || (ok && read_table(importer, &table) && check_one_maze(importer, &table, &other));
    maze_free(&table.masks);
    return ok;
}
