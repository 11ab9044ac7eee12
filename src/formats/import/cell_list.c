/* The .num files of micromouse simulators: a line "X Y N E S W" for each cell, with 1 for a wall
 * and Y counted from the bottom. */
#include "symbol_text.h"

enum { LISTED = 0x10 };

typedef struct {
    int x, y;
    unsigned open; /* as a cell's sides */
} Entry;

static bool parse_entry(const Line *line, Entry *entry) {
    int numbers[2 + FLAT_DIRECTIONS] = {0}, count = 0;
    for (int x = line->indent; x < line->length; x++) {
        const uint8_t s = line->symbols[x];
        if (is_one_of(s, " ,;")) continue;
        count += !is_one_of(symbol_at(line, x - 1), "0123456789");
        if (s < '0' || s > '9' || count > (int)COUNT(numbers) || numbers[count - 1] > MAX_SIDE)
            return false;
        numbers[count - 1] = 10 * numbers[count - 1] + (s - '0');
    }
    *entry = (Entry){numbers[0], numbers[1], 0};
    for (unsigned side = NORTH; side < UP; side++) {
        if (numbers[2 + side] > 1) return false;
        entry->open |= numbers[2 + side] ? 0 : side_bit(side);
    }
    return count == COUNT(numbers);
}

/* A grid of digits that is six wide has no numbers over 1, but for its two marks. */
static bool find_list(const SymbolText *sheet, Block *list, Place *size) {
    int entries = 0, high = 0;
    *list = (Block){sheet, NULL, 0};
    for (size_t i = 0; i < sheet->count; i++) {
        Line *line = &sheet->lines[i];
        Entry entry;
        if (!parse_entry(line, &entry)) continue;
        if (!entries++) list->lines = line;
        list->count = (int)(line - list->lines) + 1;
        high += MAX(entry.x, entry.y) > 1;
        *size = (Place){MAX(size->x, entry.x + 1), MAX(size->y, entry.y + 1), 0};
    }
    return 2 * entries > list->count &&
           (high > 2 || (high && entries == (int64_t)size->x * size->y && size->x * size->y <= 6));
}

static bool is_gap(const void *context, int x, int y, Direction side) {
    const Maze *listed = context;
    return maze_is_open(listed, maze_cell(listed, x, y, 0), side);
}

/* `listed` has the sides of each cell just as its own line gave them. */
static bool take_entry(Importer *reading, const Line *line, Maze *listed) {
    Entry entry;
    if (!parse_entry(line, &entry))
        return fail_at_column(reading, line, line->indent,
                              "expected X, Y and four walls that are 0 or 1");
    const Cell cell = maze_cell(listed, entry.x, listed->height - 1 - entry.y, 0);
    if (listed->cells[cell])
        return fail_at_column(reading, line, line->indent, "this cell is listed twice");
    listed->cells[cell] = (uint8_t)(entry.open | LISTED);
    for (Direction side = NORTH; side < UP; side++) {
        const Cell next = cell + listed->step[side];
        const bool open = maze_is_open(listed, cell, side);
        if (!(listed->cells[next] & LISTED)) continue;
        if (open != maze_is_open(listed, next, opposite(side)))
            return fail_at_column(reading, line, line->indent,
                                  "this cell's walls disagree with its neighbour's");
        if (open) maze_carve(reading->maze, cell, side);
    }
    return true;
}

bool read_cell_list(Importer *reading, const SymbolText *sheet, bool *found) {
    Block list;
    Place size = {0};
    Maze listed = {0};
    if (!(*found = find_list(sheet, &list, &size))) return true;
    bool ok =
        (list.count >= (int64_t)size.x * size.y ||
         fail(reading->error, "the list of cells is cut short: it has %d lines for %dx%d cells",
              list.count, size.x, size.y)) &&
        maze_init(reading->maze, size.x, size.y, 1, reading->error) &&
        maze_init(&listed, size.x, size.y, 1, reading->error);
    for (int i = 0; ok && i < list.count; i++) ok = take_entry(reading, &list.lines[i], &listed);
    if (ok) reading->gaps = gaps_find(&listed, is_gap, &listed);
    maze_free(&listed);
    return ok && (reading->gaps.count < (uint32_t)MAX(3, size.y / 2) ||
                  fail(reading->error, "the list of cells is cut short: it has no outer wall"));
}
