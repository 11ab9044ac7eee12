/* Picks a reader by the content, and settles the start and the goals. */
#include "reading.h"

#include <stdlib.h>
#include <string.h>

bool reading_start(Reading *reading, Cell cell, uint32_t line, size_t column) {
    Maze *maze = reading->maze;
    if (maze->start != NO_CELL && maze->start != cell && !reading->ends.has_start)
        return fail(reading->error,
                    "line %u, column %zu: a second start; keep one, or give --start",
                    (unsigned)line, column);
    maze->start = cell;
    return true;
}

/* The places round the border, clockwise from the top left. */
static Direction border_place(const Maze *maze, int index, int *x, int *y) {
    const int lengths[] = {maze->width, maze->height, maze->width, maze->height};
    Direction side = NORTH;
    for (; index >= lengths[side] && side < WEST; side++) index -= lengths[side];
    const int back = lengths[side] - 1 - index;
    *x = side == NORTH ? index : side == EAST ? maze->width - 1 : side == SOUTH ? back : 0;
    *y = side == NORTH ? 0 : side == EAST ? index : side == SOUTH ? maze->height - 1 : back;
    return side;
}

void reading_find_gaps(Reading *reading, GapTest *is_gap, const void *context) {
    const Maze *maze = reading->maze;
    const int around = 2 * (maze->width + maze->height);
    int x, y, first_wall = 0;
    for (; first_wall < around; first_wall++) {
        const Direction side = border_place(maze, first_wall, &x, &y);
        if (!is_gap(context, x, y, side)) break;
    }
    bool in_gap = false;
    for (int i = 0; i < around; i++) {
        const Direction side = border_place(maze, (first_wall + i) % around, &x, &y);
        const Cell cell = maze_cell(maze, x, y, 0);
        /* Between two cells of a wall maze stands a post, so their gaps are two. */
        const bool open = is_gap(context, x, y, side), fresh = open && !(in_gap && maze->tiles);
        in_gap = open;
        if (!open) continue;
        const uint32_t gap = (reading->gaps.count += fresh) - 1;
        if (gap < 2) {
            reading->gaps.first[gap] = fresh ? cell : MIN(cell, reading->gaps.first[gap]);
            reading->gaps.last[gap] = MAX(cell, reading->gaps.last[gap]);
        }
        reading->gaps.bottom_count += fresh && side == SOUTH;
        ++*(side == SOUTH ? &reading->gaps.bottom_cells : &reading->gaps.other_cells);
    }
}

static bool tile_is_gap(const void *context, int x, int y, Direction side) {
    (void)side;
    return !lattice_is_wall(context, x, y, 0);
}

void reading_finish_tiles(Reading *reading) {
    maze_join_tiles(reading->maze);
    reading_find_gaps(reading, tile_is_gap, reading->maze);
}

bool reading_looks_cut(const Reading *reading) {
    const Maze *maze = reading->maze;
    const uint32_t count = reading->gaps.bottom_count, cells = reading->gaps.bottom_cells;
    const bool lone_mark = (maze->start != NO_CELL) != (maze->goal_count > 0);
    if (reading->gaps.other_cells > 2) return false;
    return (count >= 2 && (reading->gaps.count > 2 || lone_mark || cells > count)) ||
           (cells > 2 && 2 * cells > (uint32_t)maze->width);
}

static bool find_cell(const Maze *maze, const char *what, Place place, Cell *cell, Error *error) {
    if (!maze_holds(maze, place))
        return fail(error, "the %s %d,%d%s is outside this %dx%d maze", what, place.x, place.y,
                    place.z ? " on that floor" : "", maze->width, maze->height);
    *cell = maze_cell(maze, place.x, place.y, place.z);
    return !maze_is_solid(maze, *cell) ||
           fail(error, "the %s %d,%d is inside a wall", what, place.x, place.y);
}

bool ends_apply(const Ends *ends, Maze *maze, Error *error) {
    if (ends->has_start && !find_cell(maze, "start", ends->start, &maze->start, error))
        return false;
    if (!ends->has_goal) return true;
    Cell goal;
    maze_clear_goals(maze);
    return find_cell(maze, "goal", ends->goal, &goal, error) && maze_add_goal(maze, goal, error);
}

/* Marks come first, then exactly two gaps, then the first and the last open cell. */
static bool settle_ends(Reading *reading) {
    Maze *maze = reading->maze;
    Cell start = maze_first_open(maze), goal = maze_last_open(maze);
    if (start == NO_CELL) return fail(reading->error, "no maze: it is all wall");
    if (reading->gaps.count == 2) {
        const Cell *first = reading->gaps.first, *last = reading->gaps.last;
        size_t in = first[1] < first[0];
        /* A mark in one gap leaves the other gap for the other end. */
        if (maze->start == first[!in] || maze_is_goal(maze, first[in])) in = !in;
        start = first[in];
        goal = last[!in];
    }
    if (maze->start == NO_CELL) maze->start = start;
    return (maze->goal_count || maze_add_goal(maze, goal, reading->error)) &&
           ends_apply(&reading->ends, maze, reading->error);
}

static bool starts_with(const char *bytes, size_t length, const char *magic) {
    return length >= strlen(magic) && memcmp(bytes, magic, strlen(magic)) == 0;
}

static bool read_content(Reading *reading, const char *bytes, size_t length) {
    static const char *const others[][2] = {
        {"\xff\xd8\xff", "JPEG"}, {"GIF8", "GIF"}, {"%PDF", "PDF"}, {"<svg", "SVG"},
        {"<?xml", "XML or SVG"},  {"P5\n", "PGM"}, {"P6\n", "PPM"}, {"P2\n", "PGM"}};
    for (size_t i = 0; i < COUNT(others); i++)
        if (starts_with(bytes, length, others[i][0]))
            return fail(reading->error, "%s cannot be read; save the picture as PNG or PBM",
                        others[i][1]);
    const bool png = starts_with(bytes, length, "\x89PNG");
    const bool raw_pbm =
        starts_with(bytes, length, "P4") && length > 2 && strchr(" \t\r\n#", bytes[2]);
    Bitmap bitmap = {0};
    Text text = {0};
    Error *error = reading->error;
    bool ok = png       ? decode_png(bytes, length, &bitmap, error)
              : raw_pbm ? decode_pbm(bytes, length, &bitmap, error)
                        : text_decode(bytes, length, &text, error);
    const char *content = text_string(&text);
    content += strspn(content, " \t\n");
    if (ok && starts_with(content, strlen(content), "P1") && strchr(" \t\n#", content[2]))
        ok = decode_pbm(content, strlen(content), &bitmap, error);
    if (ok && bitmap.bits) ok = read_picture(reading, &bitmap);
    else if (ok && *content == '{' && content[1 + strspn(content + 1, " \t\n")] == '"')
        ok = read_json(reading, text.bytes);
    else if (ok)
        ok = *content ? read_text(reading, text.bytes, text.length)
                      : fail(error, "no maze: it is empty");
    free(bitmap.bits);
    free(bitmap.note);
    text_free(&text);
    return ok;
}

bool maze_read(const char *bytes, size_t length, const Ends *ends, Maze *maze, Error *error) {
    Reading reading = {.maze = maze, .ends = ends ? *ends : (Ends){0}, .error = error};
    *maze = (Maze){0};
    return read_content(&reading, bytes, length) && settle_ends(&reading);
}
