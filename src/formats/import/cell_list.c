/* Files with a line for each cell, in any order.
 *
 * The .num files of micromouse simulators have "X Y N E S W", with 1 for a wall and Y counted from
 * the bottom. pyamaze saves "(ROW, COLUMN)",E,W,N,S under a header that names the sides, with 1 for
 * an open side and both numbers counted from 1. */
#include "listed_sides.h"
#include "table_row.h"

typedef struct {
    int x, y;      /* as the file counts them */
    unsigned open; /* the open sides, as bits of a maze cell */
} ListedCell;

typedef struct {
    bool pyamaze;
    Direction sides[FLAT_DIRECTIONS]; /* in the order of pyamaze's columns */
    Block block;
    int entries;     /* the lines of the block that are well formed */
    Place low, high; /* the least and the greatest X and Y */
} CellTable;

static bool parse_num_entry(const Line *line, ListedCell *entry) {
    int numbers[2 + FLAT_DIRECTIONS] = {0}, count = 0;
    for (int x = line->indent; x < line->length; x++) {
        const uint8_t s = line->symbols[x];
        if (is_one_of(s, " ,;")) continue;
        count += !is_digit(symbol_at(line, x - 1));
        if (!is_digit(s) || count > (int)COUNT(numbers) || numbers[count - 1] > MAX_SIDE)
            return false;
        numbers[count - 1] = 10 * numbers[count - 1] + (s - '0');
    }
    *entry = (ListedCell){numbers[0], numbers[1], 0};
    for (unsigned side = NORTH; side < UP; side++) {
        if (numbers[2 + side] > 1) return false;
        entry->open |= numbers[2 + side] ? 0 : side_bit(side);
    }
    return count == COUNT(numbers);
}

/* Reads the first `count` numbers in the columns from `start` up to `end`, and returns how many
 * there are in all. */
static int parse_numbers(const Line *line, int start, int end, int *numbers, int count) {
    const Line part = line_part(line, start, end);
    FieldReader reader = fields_of(&part, NUMBER_FIELDS);
    int found = 0;
    for (Field field; next_filled_field(&reader, &field);) {
        const int number = field_number(field);
        if (number >= 0 && found < count) numbers[found] = number;
        found += number >= 0;
    }
    return found;
}

static bool parse_pyamaze_entry(const Line *line, const Direction *sides, ListedCell *entry) {
    if (!line_has(line, '(')) return false;
    int open = 0, place[2] = {0}, flags[FLAT_DIRECTIONS] = {0};
    while (line->symbols[open] != '(') open++;
    int close = open;
    while (close < line->length && line->symbols[close] != ')') close++;
    /* The sides follow the cell, unless a spreadsheet has moved its column to the end. */
    if (parse_numbers(line, open, close, place, 2) != 2 ||
        (parse_numbers(line, close, line->length, flags, FLAT_DIRECTIONS) < FLAT_DIRECTIONS &&
         parse_numbers(line, 0, open, flags, FLAT_DIRECTIONS) != FLAT_DIRECTIONS))
        return false;
    *entry = (ListedCell){place[1], place[0], 0};
    for (size_t i = 0; i < COUNT(flags); i++) {
        if (flags[i] > 1) return false;
        entry->open |= flags[i] ? side_bit(sides[i]) : 0;
    }
    return true;
}

static bool parse_entry(const CellTable *table, const Line *line, ListedCell *entry) {
    return table->pyamaze ? parse_pyamaze_entry(line, table->sides, entry)
                          : parse_num_entry(line, entry);
}

/* Takes the order of the sides from the line, if it names each of them once. */
static void read_header(const Line *line, Direction sides[FLAT_DIRECTIONS]) {
    Direction named[FLAT_DIRECTIONS];
    unsigned count = 0, seen = 0;
    FieldReader reader = fields_of(line, NUMBER_FIELDS);
    for (Field field; count < FLAT_DIRECTIONS && next_filled_field(&reader, &field);)
        for (Direction side = NORTH; side < UP && field.length == 1; side++)
            if ((field.symbols[0] | 0x20) == (DIRECTION_LETTERS[side] | 0x20)) {
                named[count++] = side;
                seen |= side_bit(side);
            }
    for (unsigned i = 0; seen == CELL_SIDES && i < FLAT_DIRECTIONS; i++) sides[i] = named[i];
}

static Place table_size(const CellTable *table) {
    const int origin = table->pyamaze && table->low.x && table->low.y;
    return (Place){table->high.x + 1 - origin, table->high.y + 1 - origin, 0};
}

/* A grid of 0 and 1 that is six wide parses as a .num file too, but has no numbers over 1 except
 * perhaps two marks. So does one that is five wide with an index column, but then each line has a
 * new X, as only the list of a single corridor has. */
static bool find_table(const SymbolText *text, bool pyamaze, CellTable *table) {
    int large_numbers = 0, corridor_cells = 0;
    *table = (CellTable){pyamaze, {EAST, WEST, NORTH, SOUTH}, {.text = text}, .low = {1, 1, 0}};
    for (Line *line = text->lines; line < text->lines + text->count; line++) {
        ListedCell entry;
        if (!parse_entry(table, line, &entry)) continue;
        if (!table->entries++) table->block.lines = line;
        table->block.count = (int)(line - table->block.lines) + 1;
        table->low = (Place){MIN(table->low.x, entry.x), MIN(table->low.y, entry.y), 0};
        table->high = (Place){MAX(table->high.x, entry.x), MAX(table->high.y, entry.y), 0};
        large_numbers += MAX(entry.x, entry.y) > 1;
        corridor_cells += !entry.y && !(entry.open & (side_bit(NORTH) | side_bit(SOUTH)));
    }
    const Place size = table_size(table);
    const int entries = table->entries;
    if (2 * entries <= table->block.count) return false;
    if (pyamaze) return entries > 1;
    return (entries > size.x || corridor_cells >= MAX(2, entries - 2)) &&
           (large_numbers > 2 ||
            (large_numbers && entries <= 6 && entries == (int64_t)size.x * size.y));
}

static bool check_lines(Importer *importer, const CellTable *table) {
    const SymbolText *text = table->block.text;
    const Place size = table_size(table);
    const bool complete = table->entries >= (int64_t)size.x * size.y;
    const Line *first = table->block.lines, *end = first + table->block.count;
    /* A missing cell may be a damaged line at either end. */
    first -= !complete && first > text->lines && line_has(first - 1, '(');
    end += !complete && end < text->lines + text->count && line_has(end, ')');
    for (const Line *line = first; line < end; line++)
        if (line_has_digit(line) && !parse_entry(table, line, &(ListedCell){0}))
            return fail_at_column(importer, line, line->indent,
                                  table->pyamaze
                                      ? "expected (ROW, COLUMN) and four sides that are 0 or 1"
                                      : "expected X, Y and four walls that are 0 or 1");
    return complete ||
           fail(importer->error, "the list of cells is cut short: it has %d lines for %dx%d cells",
                table->entries, size.x, size.y);
}

static bool read_line(Importer *importer, const CellTable *table, const Line *line, Maze *listed) {
    ListedCell entry;
    if (!parse_entry(table, line, &entry)) return true;
    const int from_last_x = table->high.x - entry.x, from_last_y = table->high.y - entry.y;
    const Cell cell = maze_cell(listed, listed->width - 1 - from_last_x,
                                table->pyamaze ? listed->height - 1 - from_last_y : from_last_y, 0);
    if (listed_has(listed, cell))
        return fail_at_column(importer, line, line->indent, "this cell is listed twice");
    return listed_add(listed, importer->maze, cell, entry.open) ||
           fail_at_column(importer, line, line->indent, WALLS_DISAGREE);
}

bool read_cell_list(Importer *importer, const SymbolText *text, bool *found) {
    CellTable table;
    Maze listed = {0};
    if (!(*found = find_table(text, true, &table) || find_table(text, false, &table))) return true;
    for (const Line *line = text->lines; line < table.block.lines; line++)
        read_header(line, table.sides);
    const Place size = table_size(&table);
    bool ok = check_lines(importer, &table) &&
              maze_init(importer->maze, size.x, size.y, 1, importer->error) &&
              maze_init(&listed, size.x, size.y, 1, importer->error);
    for (int i = 0; ok && i < table.block.count; i++)
        ok = read_line(importer, &table, &table.block.lines[i], &listed);
    if (ok) importer->gaps = listed_gaps(&listed);
    ok = ok && ((importer->gaps.count < (uint32_t)MAX(3, size.y / 2) &&
                 !(table.pyamaze && listed_is_cut_short(&listed))) ||
                fail(importer->error, "the list of cells is cut short: it has no outer wall"));
    maze_free(&listed);
    return ok;
}
