/* Reads the "cells" of a maze that is not square. Their centres follow from their places, and are
 * not read. */
#include "json_cells.h"

#include <stdlib.h>

enum { AT, LINKS };
static const char *const MEMBER_NAMES[] = {"at", "links"};

bool json_read_place(JsonParser *parser, const Maze *maze, const char *what, Cell *cell) {
    Place place = {0};
    char cause[96];
    if (!json_expect(parser, '[') || !json_read_number(parser, &place.x) ||
        !json_expect(parser, ',') || !json_read_number(parser, &place.y) ||
        (json_accept(parser, ',') && !json_read_number(parser, &place.z)))
        return false;
    if (!maze_contains(maze, place))
        return json_fail(
            parser, PRINT(cause, "the %s at %d,%d is outside the maze", what, place.x, place.y));
    *cell = maze_cell(maze, place.x, place.y, place.z);
    return !maze_is_solid(maze, *cell)
               ? json_expect(parser, ']')
               : json_fail(parser, PRINT(cause, "the %s at %d,%d is inside a wall", what, place.x,
                                         place.y));
}

/* Moves `parser` past a cell, and `member` to one of its members. */
static bool find_member(JsonParser *parser, int which, JsonParser *member) {
    const char *found[COUNT(MEMBER_NAMES)] = {NULL};
    json_peek(parser);
    *member = *parser;
    if (!json_find_members(parser, MEMBER_NAMES, COUNT(found), found)) return false;
    if (!found[AT] || !found[LINKS]) return json_fail(member, "a cell needs \"at\" and \"links\"");
    json_seek(member, found[which]);
    return true;
}

/* While the places are read, a cell that has been listed has its goal bit. */
static bool read_places(JsonParser parser, Maze *maze, CellList *cells) {
    if (!json_expect(&parser, '[')) return false;
    do {
        JsonParser at;
        Cell cell = NO_CELL;
        if (!find_member(&parser, AT, &at) || !json_read_place(&at, maze, "cell", &cell))
            return false;
        if (maze_is_goal(maze, cell)) return json_fail(&at, "this cell is listed twice");
        maze->cells[cell] = CELL_GOAL;
        if (!cells_add(cells, cell, parser.error)) return false;
    } while (json_accept(&parser, ','));
    return json_expect(&parser, ']');
}

/* A cell that is not listed is outside the maze's shape. */
static bool remove_unlisted(Maze *maze, size_t listed, Error *error) {
    for (Cell cell = 0; cell < maze->size; cell++)
        maze->cells[cell] = maze_is_goal(maze, cell) ? 0 : CELL_SOLID;
    maze->shaped = listed < maze_cell_count(maze);
    return !maze->shaped || maze->grid != GRID_POLAR ||
           fail(error, "a polar maze of this width has %u cells, and %zu are listed",
                (unsigned)maze_cell_count(maze), listed);
}

static bool read_link(JsonParser *parser, Maze *maze, const CellList *cells, Cell cell) {
    int index;
    if (!json_read_number(parser, &index)) return false;
    if ((size_t)index >= cells->count) return json_fail(parser, "there is no cell with this index");
    for (Direction side = NORTH; side < WAIT; side++)
        if (cells->cells[index] != cell && maze_next(maze, cell, side) == cells->cells[index]) {
            maze->cells[cell] |= side_bit(side);
            return true;
        }
    return json_fail(parser, "this link is to a cell that is no neighbour");
}

static bool read_links(JsonParser parser, Maze *maze, const CellList *cells) {
    for (size_t i = 0; i < cells->count; i++) {
        JsonParser links;
        if (!json_expect(&parser, i ? ',' : '[') || !find_member(&parser, LINKS, &links))
            return false;
        if (json_peek(&links) == 'n') return json_fail(&links, "this cell is still in fog");
        if (!json_expect(&links, '[')) return false;
        if (json_accept(&links, ']')) continue;
        do
            if (!read_link(&links, maze, cells, cells->cells[i])) return false;
        while (json_accept(&links, ','));
    }
    return true;
}

static bool check_links_agree(const Maze *maze, Error *error) {
    for (Cell cell = 0; cell < maze->size; cell++)
        for (Direction side = NORTH; side < WAIT; side++) {
            const Cell next = maze_next(maze, cell, side);
            if (maze_is_open(maze, cell, side) && !maze_is_open(maze, next, opposite(side)))
                return fail(error, "the cell at %s has a link to %s, which has none back",
                            place_write(maze, cell).text, place_write(maze, next).text);
        }
    return true;
}

bool json_read_cells(const JsonParser *parser, Maze *maze) {
    CellList cells = {0};
    const bool ok = read_places(*parser, maze, &cells) &&
                    remove_unlisted(maze, cells.count, parser->error) &&
                    read_links(*parser, maze, &cells) && check_links_agree(maze, parser->error);
    free(cells.cells);
    return ok;
}
