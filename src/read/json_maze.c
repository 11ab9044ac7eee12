/* The JSON that write/json.c writes, with its members in any order and any spacing. */
#include "reading.h"

#include <string.h>

enum { DEEPEST_NESTING = 32 };

typedef struct {
    const char *text, *at;
    Error *error;
} Parser;

typedef enum { KIND, WIDTH, HEIGHT, FLOORS, START, GOALS, ROWS, STAIRS, MEMBERS } Member;
static const char *const MEMBER_NAMES[MEMBERS] = {"kind",  "width", "height", "floors",
                                                  "start", "goals", "rows",   "stairs"};

static bool stop(const Parser *parser, const char *cause) {
    unsigned line = 1;
    const char *line_start = parser->text;
    for (const char *c = parser->text; c < parser->at; c++) {
        line += *c == '\n';
        if (*c == '\n') line_start = c + 1;
    }
    return fail(parser->error, "line %u, column %td: %s", line, parser->at - line_start + 1,
                *parser->at ? cause : "the JSON is cut short");
}

static char peek(Parser *parser) {
    parser->at += strspn(parser->at, " \t\n");
    return *parser->at;
}

static bool accept(Parser *parser, char wanted) {
    if (peek(parser) != wanted) return false;
    parser->at++;
    return true;
}

static bool expect(Parser *parser, char wanted) {
    char cause[24];
    return accept(parser, wanted) || stop(parser, PRINT(cause, "expected '%c'", wanted));
}

static bool parse_string(Parser *parser, const char **string, size_t *length) {
    if (!expect(parser, '"')) return false;
    *string = parser->at;
    while (*parser->at && *parser->at != '"')
        parser->at += *parser->at == '\\' && parser->at[1] ? 2 : 1;
    *length = (size_t)(parser->at - *string);
    return expect(parser, '"');
}

static bool string_is(const char *string, size_t length, const char *word) {
    return length == strlen(word) && memcmp(string, word, length) == 0;
}

static bool parse_number(Parser *parser, int *number) {
    peek(parser);
    const size_t digits = strspn(parser->at, "0123456789");
    if (digits < 1 || digits > 9 || (parser->at[digits] && strchr(".eE", parser->at[digits])))
        return stop(parser, "expected a whole number of up to nine digits");
    *number = 0;
    for (size_t i = 0; i < digits; i++) *number = *number * 10 + (*parser->at++ - '0');
    return true;
}

static bool skip_value(Parser *parser) {
    char closers[DEEPEST_NESTING];
    size_t depth = 0, length;
    const char *string;
    do {
        const char c = peek(parser);
        const size_t bare = strspn(parser->at, "+-.0123456789Eaeflnrstu");
        if (c == '"') {
            if (!parse_string(parser, &string, &length)) return false;
        } else if (bare) parser->at += bare;
        else {
            if ((c == '[' || c == '{') && depth < DEEPEST_NESTING)
                closers[depth++] = c == '[' ? ']' : '}';
            else if (depth && c == closers[depth - 1]) depth--;
            else if (!depth || (c != ',' && c != ':')) return stop(parser, "expected a JSON value");
            parser->at++;
        }
    } while (depth);
    return true;
}

/* Notes where each member's value starts, so that the size can be read before the rows. */
static bool find_members(Parser *parser, const char *found[MEMBERS]) {
    if (!expect(parser, '{')) return false;
    do {
        const char *name;
        size_t length;
        if (!parse_string(parser, &name, &length) || !expect(parser, ':')) return false;
        for (Member m = KIND; m < MEMBERS; m++) {
            if (!string_is(name, length, MEMBER_NAMES[m])) continue;
            if (found[m]) return stop(parser, "this member is given twice");
            found[m] = parser->at;
        }
        if (!skip_value(parser)) return false;
    } while (accept(parser, ','));
    return expect(parser, '}') &&
           (!peek(parser) || stop(parser, "more follows the maze; a file holds one"));
}

static bool parse_cell(Parser *parser, const Maze *maze, Cell *cell) {
    Place place = {0};
    if (!expect(parser, '[') || !parse_number(parser, &place.x) || !expect(parser, ',') ||
        !parse_number(parser, &place.y) || (accept(parser, ',') && !parse_number(parser, &place.z)))
        return false;
    if (!maze_holds(maze, place)) return stop(parser, "this place is outside the maze");
    *cell = maze_cell(maze, place.x, place.y, place.z);
    return maze_is_solid(maze, *cell) ? stop(parser, "this place is inside a wall")
                                      : expect(parser, ']');
}

static bool parse_cells(Parser *parser, Maze *maze, Member member) {
    if (!expect(parser, '[')) return false;
    if (accept(parser, ']')) return true;
    do {
        Cell cell;
        if (!parse_cell(parser, maze, &cell)) return false;
        const Cell above = cell + maze->step[UP];
        if (member == GOALS && !maze_add_goal(maze, cell, parser->error)) return false;
        if (member == STAIRS && (above >= maze->size || maze_is_solid(maze, above)))
            return stop(parser, "these stairs lead nowhere");
        if (member == STAIRS) maze_carve(maze, cell, UP);
    } while (accept(parser, ','));
    return expect(parser, ']');
}

static bool sides_agree(const Maze *maze, Cell cell, Place at) {
    for (Direction d = NORTH; d < UP; d++) {
        const Cell next = cell + maze->step[d];
        const bool open = maze_is_open(maze, cell, d);
        const bool read_yet = d == NORTH || d == WEST ||
                              (d == EAST ? at.x + 1 == maze->width : at.y + 1 == maze->height);
        if (read_yet && open != maze_is_open(maze, next, opposite(d))) return false;
        if (read_yet && maze->tiles && !open && !maze_is_solid(maze, cell) &&
            !maze_is_solid(maze, next))
            return false;
    }
    return true;
}

static bool parse_row(Parser *parser, Maze *maze, int y, int z) {
    static const char hex[] = "0123456789abcdef";
    if (!expect(parser, '"')) return false;
    for (int x = 0; x < maze->width; x++, parser->at++) {
        const Cell cell = maze_cell(maze, x, y, z);
        const char c = *parser->at, *digit = c >= '0' ? strchr(hex, c | 0x20) : NULL;
        if (!digit && !(c == '#' && maze->tiles))
            return stop(parser,
                        c == '"' ? "this row is shorter than the width" : "expected a hex digit");
        maze->cells[cell] = digit ? (uint8_t)(digit - hex) : CELL_SOLID;
        if (!sides_agree(maze, cell, (Place){x, y, z}))
            return stop(parser, "this cell's sides disagree with its neighbours or the border");
    }
    return accept(parser, '"') || stop(parser, "this row is longer than the width");
}

static bool parse_rows(Parser *parser, Maze *maze) {
    if (!expect(parser, '[')) return false;
    for (int row = 0; row < maze->height * maze->floors; row++) {
        if (row && !accept(parser, ',')) return stop(parser, "fewer rows than the height");
        if (!parse_row(parser, maze, row % maze->height, row / maze->height)) return false;
    }
    return accept(parser, ']') || stop(parser, "more rows than the height");
}

static Parser *seek(Parser *parser, const char *value) {
    parser->at = value;
    return parser;
}

bool read_json(Reading *reading, const char *text) {
    Parser parser = {text, text, reading->error};
    Maze *maze = reading->maze;
    const char *found[MEMBERS] = {NULL}, *kind = "walls";
    size_t kind_length = strlen(kind);
    int width, height, floors = 1;
    if (!find_members(&parser, found)) return false;
    if (!found[WIDTH] || !found[HEIGHT] || !found[ROWS])
        return fail(reading->error, "no maze: the JSON needs \"width\", \"height\" and \"rows\"");
    if (!parse_number(seek(&parser, found[WIDTH]), &width) ||
        !parse_number(seek(&parser, found[HEIGHT]), &height) ||
        (found[FLOORS] && !parse_number(seek(&parser, found[FLOORS]), &floors)) ||
        (found[KIND] && !parse_string(seek(&parser, found[KIND]), &kind, &kind_length)))
        return false;
    const bool tiles = string_is(kind, kind_length, "tiles");
    if (!tiles && !string_is(kind, kind_length, "walls"))
        return stop(seek(&parser, kind), "the kind is walls or tiles");
    if (!maze_init(maze, width, height, floors, reading->error)) return false;
    maze->tiles = tiles;
    return parse_rows(seek(&parser, found[ROWS]), maze) &&
           (!found[STAIRS] || parse_cells(seek(&parser, found[STAIRS]), maze, STAIRS)) &&
           (!found[GOALS] || parse_cells(seek(&parser, found[GOALS]), maze, GOALS)) &&
           (!found[START] || parse_cell(seek(&parser, found[START]), maze, &maze->start));
}
