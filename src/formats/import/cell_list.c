/* The .num files of micromouse simulators: a line "X Y N E S W" for each cell, with 1 for a wall
 * and Y counted from the bottom. */
#include "symbol_text.h"

enum { LISTED = 0x10 };

typedef struct {
    int x, y;
    unsigned open; /* the open sides, as bits of a maze cell */
} ListedCell;

static bool parse_entry(const Line *line, ListedCell *entry) {
    int numbers[2 + FLAT_DIRECTIONS] = {0}, count = 0;
    for (int x = line->indent; x < line->length; x++) {
        const uint8_t s = line->symbols[x];
        if (is_one_of(s, " ,;")) continue;
        count += !is_one_of(symbol_at(line, x - 1), "0123456789");
        if (s < '0' || s > '9' || count > (int)COUNT(numbers) || numbers[count - 1] > MAX_SIDE)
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

/* Finds the lines of the list and the maze's size. A grid of 0 and 1 that is six wide parses as a
 * list too, but has no numbers over 1 except perhaps two marks. So does one that is five wide with
 * an index column, but then each line has a new X, as only the list of a single corridor has. */
static bool find_list(const SymbolText *text, Block *list, Place *size) {
    int entries = 0, large_numbers = 0, corridor_cells = 0;
    *list = (Block){text, NULL, 0};
    for (size_t i = 0; i < text->count; i++) {
        Line *line = &text->lines[i];
        ListedCell entry;
        if (!parse_entry(line, &entry)) continue;
        if (!entries++) list->lines = line;
        list->count = (int)(line - list->lines) + 1;
        large_numbers += MAX(entry.x, entry.y) > 1;
        corridor_cells += !entry.y && !(entry.open & (side_bit(NORTH) | side_bit(SOUTH)));
        *size = (Place){MAX(size->x, entry.x + 1), MAX(size->y, entry.y + 1), 0};
    }
    return 2 * entries > list->count && (entries > size->x || 2 * corridor_cells > entries) &&
           (large_numbers > 2 ||
            (large_numbers && entries == (int64_t)size->x * size->y && size->x * size->y <= 6));
}

static bool is_gap(const void *context, int x, int y, Direction side) {
    const Maze *listed = context;
    return maze_is_open(listed, maze_cell(listed, x, y, 0), side);
}

/* `listed` keeps each cell's sides as its own line gave them, to check them against its neighbours
 * and to find gaps in the outer wall. */
static bool read_entry(Importer *importer, const Line *line, Maze *listed) {
    ListedCell entry;
    if (!parse_entry(line, &entry))
        return fail_at_column(importer, line, line->indent,
                              "expected X, Y and four walls that are 0 or 1");
    const Cell cell = maze_cell(listed, entry.x, listed->height - 1 - entry.y, 0);
    if (listed->cells[cell])
        return fail_at_column(importer, line, line->indent, "this cell is listed twice");
    listed->cells[cell] = (uint8_t)(entry.open | LISTED);
    for (Direction side = NORTH; side < UP; side++) {
        const Cell next = cell + listed->step[side];
        const bool open = maze_is_open(listed, cell, side);
        if (!(listed->cells[next] & LISTED)) continue;
        if (open != maze_is_open(listed, next, opposite(side)))
            return fail_at_column(importer, line, line->indent,
                                  "this cell's walls disagree with its neighbour's");
        if (open) maze_carve(importer->maze, cell, side);
    }
    return true;
}

bool read_cell_list(Importer *importer, const SymbolText *text, bool *found) {
    Block list;
    Place size = {0};
    Maze listed = {0};
    if (!(*found = find_list(text, &list, &size))) return true;
    bool ok =
        (list.count >= (int64_t)size.x * size.y ||
         fail(importer->error, "the list of cells is cut short: it has %d lines for %dx%d cells",
              list.count, size.x, size.y)) &&
        maze_init(importer->maze, size.x, size.y, 1, importer->error) &&
        maze_init(&listed, size.x, size.y, 1, importer->error);
    for (int i = 0; ok && i < list.count; i++) ok = read_entry(importer, &list.lines[i], &listed);
    if (ok) importer->gaps = gaps_find(&listed, is_gap, &listed);
    maze_free(&listed);
    return ok && (importer->gaps.count < (uint32_t)MAX(3, size.y / 2) ||
                  fail(importer->error, "the list of cells is cut short: it has no outer wall"));
}
