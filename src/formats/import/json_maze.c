/* Reads the JSON that formats/export writes, with its members in any order and any spacing. */
#include "importer.h"
#include "json_cells.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    KIND,
    WIDTH,
    HEIGHT,
    FLOORS,
    START,
    GOALS,
    ROWS,
    STAIRS,
    RULES,
    PIECES,
    SEED,
    CODE,
    SHAPED,
    GRID,
    CELLS,
    ROOMS,
    MEMBERS
} Member;
static const char *const MEMBER_NAMES[MEMBERS] = {
    "kind",  "width",  "height", "floors", "start",  "goals", "rows",  "stairs",
    "rules", "pieces", "seed",   "code",   "shaped", "grid",  "cells", "rooms"};

static bool parse_cells(JsonParser *parser, Maze *maze, Member member) {
    if (!json_expect(parser, '[')) return false;
    if (json_accept(parser, ']')) return true;
    do {
        Cell cell;
        if (!json_read_place(parser, maze, member == GOALS ? "goal" : "stair", &cell) ||
            !(member == GOALS ? maze_add_goal : maze_add_stairs)(maze, cell, parser->error))
            return false;
    } while (json_accept(parser, ','));
    return json_expect(parser, ']');
}

/* Checks a cell against its neighbours to the north and west, which have been read already, and
 * against the outer wall. */
static bool sides_agree(const Maze *maze, Cell cell, Place at) {
    for (Direction d = NORTH; d < UP; d++) {
        const Cell next = cell + maze->step[d];
        const bool open = maze_is_open(maze, cell, d);
        const bool comparable = d == NORTH || d == WEST ||
                                (d == EAST ? at.x + 1 == maze->width : at.y + 1 == maze->height);
        if (comparable && open != maze_is_open(maze, next, opposite(d))) return false;
        if (comparable && maze->tiles && !open && !maze_is_solid(maze, cell) &&
            !maze_is_solid(maze, next))
            return false;
    }
    return true;
}

static bool parse_row(JsonParser *parser, Maze *maze, int y, int z) {
    static const char hex[] = "0123456789abcdef";
    if (!json_expect(parser, '"')) return false;
    for (int x = 0; x < maze->width; x++) {
        const Cell cell = maze_cell(maze, x, y, z);
        JsonParser after = {parser->text, parser->at, parser->error};
        const uint32_t c =
            UNLIKELY(*after.at == '\\') ? json_unescape(&after) : (uint8_t)*after.at++;
        const char *digit = c >= '0' && c <= 'f' ? strchr(hex, (int)(c | 0x20)) : NULL;
        if (!digit && c != '#')
            return json_fail(parser, *parser->at == '"' ? "this row is shorter than the width"
                                                        : "expected a hex digit");
        maze->cells[cell] = digit ? (uint8_t)(digit - hex) : CELL_SOLID;
        maze->shaped |= !digit && !maze->tiles;
        if (!sides_agree(maze, cell, (Place){x, y, z}))
            return json_fail(parser,
                             "this cell's sides disagree with its neighbours or the border");
        parser->at = after.at;
    }
    return json_accept(parser, '"') || json_fail(parser, "this row is longer than the width");
}

static bool parse_rows(JsonParser *parser, Maze *maze) {
    if (!json_expect(parser, '[')) return false;
    for (int row = 0; row < maze->height * maze->floors; row++) {
        if (row && !json_accept(parser, ','))
            return json_fail(parser, "fewer rows than the height");
        if (!parse_row(parser, maze, row % maze->height, row / maze->height)) return false;
    }
    return json_accept(parser, ']') || json_fail(parser, "more rows than the height");
}

static bool parse_piece(JsonParser *parser, Importer *importer) {
    enum { PIECE_KIND, ID, OPEN, AT };
    static const char *const names[] = {"kind", "id", "open", "at"};
    const char *found[COUNT(names)] = {NULL};
    JsonParser inside = *parser;
    Piece piece = {.id = -1};
    char *kind = NULL;
    if (!json_find_members(parser, names, COUNT(names), found)) return false;
    if (!found[PIECE_KIND] || !found[AT])
        return json_fail(&inside, "a piece needs \"kind\" and \"at\"");
    if (json_read_string(json_seek(&inside, found[PIECE_KIND]), &kind))
        piece.kind = legend_find(importer->legend, kind, parser->error);
    free(kind);
    if (!piece.kind) return false;
    const bool swings = piece_is(&piece, PIECE_TOGGLES);
    if (swings && found[OPEN] && strchr("tf", *found[OPEN])) piece.id = *found[OPEN] == 't';
    return (swings || !found[ID] || json_read_number(json_seek(&inside, found[ID]), &piece.id)) &&
           json_read_place(json_seek(&inside, found[AT]), importer->maze, piece.kind->name,
                           &piece.cell) &&
           pieces_add(importer->pieces, importer->maze, piece, parser->error);
}

static bool parse_pieces(JsonParser *parser, Importer *importer) {
    importer->has_pieces = true;
    if (!json_expect(parser, '[')) return false;
    if (json_accept(parser, ']')) return true;
    do {
        if (!parse_piece(parser, importer)) return false;
    } while (json_accept(parser, ','));
    return json_expect(parser, ']');
}

static bool parse_room(JsonParser *parser, Maze *maze) {
    enum { AT, ROOM_WIDTH, ROOM_HEIGHT };
    static const char *const names[] = {"at", "width", "height"};
    const char *found[COUNT(names)] = {NULL};
    JsonParser inside = *parser;
    RoomRect room;
    Cell corner;
    if (!json_find_members(parser, names, COUNT(names), found)) return false;
    if (!found[AT] || !found[ROOM_WIDTH] || !found[ROOM_HEIGHT]) return true;
    if (!json_read_place(json_seek(&inside, found[AT]), maze, "room", &corner) ||
        !json_read_number(json_seek(&inside, found[ROOM_WIDTH]), &room.width) ||
        !json_read_number(json_seek(&inside, found[ROOM_HEIGHT]), &room.height))
        return false;
    room.corner = maze_place(maze, corner);
    return room.width && room.height && room.corner.x + room.width <= maze->width &&
                   room.corner.y + room.height <= maze->height
               ? maze_add_room(maze, room, parser->error)
               : json_fail(&inside, "this room is empty, or reaches outside the maze");
}

/* "rooms" in any other form are another program's, and are ignored. */
static bool parse_rooms(JsonParser *parser, Maze *maze) {
    bool ok = true;
    for (char before = '['; ok && json_accept(parser, before) && json_peek(parser) == '{';
         before = ',')
        ok = parse_room(parser, maze);
    return ok;
}

/* Whether a member is present and not null. */
static bool is_given(const char *value) {
    return value && *value != 'n';
}

/* Without "rules" or "pieces" the file may come from another program, so "code" and "seed" are
 * ignored. */
static bool parse_game(JsonParser *parser, const char *const *found, Importer *importer) {
    if (!is_given(found[RULES]) && !is_given(found[PIECES])) return true;
    return (!is_given(found[RULES]) ||
            json_read_string(json_seek(parser, found[RULES]), &importer->rules)) &&
           (!is_given(found[SEED]) ||
            json_read_string(json_seek(parser, found[SEED]), &importer->seed)) &&
           (!is_given(found[CODE]) ||
            json_read_string(json_seek(parser, found[CODE]), &importer->code)) &&
           (!is_given(found[PIECES]) || parse_pieces(json_seek(parser, found[PIECES]), importer));
}

static bool parse_kind(JsonParser *parser, bool *tiles) {
    const char *const value = parser->at;
    char *kind;
    if (!json_read_string(parser, &kind)) return false;
    const bool known = (*tiles = strcmp(kind, "tiles") == 0) || strcmp(kind, "walls") == 0;
    free(kind);
    return known || json_fail(json_seek(parser, value + 1), "the kind is walls or tiles");
}

static bool parse_grid(JsonParser *parser, Grid *grid) {
    char *name = NULL;
    const int found =
        json_read_string(parser, &name) ? FIND_NAME("grid", name, GRIDS, parser->error) : -1;
    free(name);
    *grid = (Grid)MAX(found, 0);
    return found >= 0;
}

/* Reads the grid, the size and the walls. */
static bool parse_walls(JsonParser *parser, const char *const *found, Maze *maze) {
    int width, height, floors = 1;
    bool tiles = false;
    Grid grid = GRID_SQUARE;
    /* With rows, a "grid" is another program's. */
    if (found[GRID] && !found[ROWS] && *found[GRID] == '"' &&
        !parse_grid(json_seek(parser, found[GRID]), &grid))
        return false;
    const Member walls = grid == GRID_SQUARE ? ROWS : CELLS;
    if (!found[WIDTH] || !found[HEIGHT] || !found[walls])
        return fail(parser->error, "no maze: the JSON needs \"width\", \"height\" and \"%s\"%s",
                    MEMBER_NAMES[walls],
                    walls == ROWS && found[CELLS] ? ", or a \"grid\" for its cells" : "");
    if (!json_read_number(json_seek(parser, found[WIDTH]), &width) ||
        !json_read_number(json_seek(parser, found[HEIGHT]), &height) ||
        (found[FLOORS] && !json_read_number(json_seek(parser, found[FLOORS]), &floors)) ||
        (found[KIND] && !parse_kind(json_seek(parser, found[KIND]), &tiles)) ||
        !maze_init_on(maze, grid, width, height, floors, parser->error))
        return false;
    if (walls == CELLS)
        return tiles ? fail(parser->error, "only a square maze can be of tiles")
                     : json_read_cells(json_seek(parser, found[CELLS]), maze);
    maze->tiles = tiles;
    maze->shaped = found[SHAPED] && *found[SHAPED] == 't';
    return parse_rows(json_seek(parser, found[ROWS]), maze);
}

static bool starts_object(const char *text) {
    text += strspn(text, " \t\n");
    return *text == '{' && text[1 + strspn(text + 1, " \t\n")] == '"';
}

static bool is_fence(const char *text) {
    return has_prefix(text, "```") || has_prefix(text, "~~~");
}

const char *find_json(const char *text) {
    if (starts_object(text)) return text;
    for (const char *end; (end = strchr(text, '\n')); text = end + 1)
        if (is_fence(text + strspn(text, " \t")) && starts_object(end))
            return strstr(end, "\"rows\"") || strstr(end, "\"links\"") ? end : NULL;
    return NULL;
}

bool read_json(Importer *importer, const char *text, const char *json) {
    JsonParser parser = {text, json, importer->error};
    Maze *maze = importer->maze;
    const char *found[MEMBERS] = {NULL};
    if (!json_find_members(&parser, MEMBER_NAMES, MEMBERS, found)) return false;
    if (json_peek(&parser) && !(json != text && is_fence(parser.at) && !find_json(parser.at)))
        return json_fail(&parser, "more follows the maze; a file holds one maze");
    return parse_walls(&parser, found, maze) &&
           (!found[STAIRS] || parse_cells(json_seek(&parser, found[STAIRS]), maze, STAIRS)) &&
           (!found[ROOMS] || !maze_is_square(maze) ||
            parse_rooms(json_seek(&parser, found[ROOMS]), maze)) &&
           (!found[GOALS] || parse_cells(json_seek(&parser, found[GOALS]), maze, GOALS)) &&
           (!found[START] ||
            json_read_place(json_seek(&parser, found[START]), maze, "start", &maze->start)) &&
           parse_game(&parser, found, importer);
}

bool is_json_maze_line(const char *line) {
    Error ignored;
    JsonParser parser = {line, line, &ignored};
    const char *found[MEMBERS] = {NULL};
    return json_find_members(&parser, MEMBER_NAMES, MEMBERS, found) &&
           (found[ROWS] || found[CELLS]) && !json_peek(&parser);
}
