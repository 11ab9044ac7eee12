/* The ascii, unicode and blocks formats. */
#include "drawing.h"

typedef struct {
    const Drawing *drawing;
    bool unicode;
    bool lines;         /* posts and walls, not tiles */
    int tile_width;     /* in characters */
    bool tiles_heading; /* tiles under a line that gives their size, with dots for floor */
    bool shape_heading; /* a shape under a line that gives its size */
    bool boxed;         /* a shape in its rectangle, with the outside filled in */
    bool ticks[2];      /* on the top and on the left border */
    Text line;
} TextWriter;

const char *box_glyph(unsigned sides) {
    static const char *const glyphs[] = {"·", "╵", "╶", "╰", "╷", "│", "╭", "├",
                                         "╴", "╯", "─", "┴", "╮", "┤", "┬", "┼"};
    return glyphs[sides & CELL_SIDES];
}

static void add_feature(TextWriter *typist, MapFeature dot) {
    const char plain = (char)dot;
    if (typist->unicode && dot == MAP_ROUTE) text_add(&typist->line, "•");
    else if (typist->unicode && dot == MAP_WALL) text_add(&typist->line, "█");
    else if (typist->tiles_heading && dot == MAP_FLOOR) text_add(&typist->line, ".");
    else text_append(&typist->line, &plain, 1);
}

static void add_feature_or_piece(TextWriter *typist, MapFeature dot, int x, int y, int z) {
    if (dot != MAP_PIECE) add_feature(typist, dot);
    else text_addf(&typist->line, "%c", piece_letter(drawing_piece(typist->drawing, x, y, z)));
}

/* Stairs under the start, a goal or a piece are shown beside its letter. */
static MapFeature stairs_beside(const TextWriter *typist, MapFeature dot, int x, int y, int z) {
    const Maze *maze = typist->drawing->maze;
    if (dot != MAP_START && dot != MAP_GOAL && dot != MAP_START_ON_GOAL && dot != MAP_PIECE)
        return MAP_FLOOR;
    const int scale = maze->tiles ? 1 : 2;
    return drawing_stairs(typist->drawing, maze_cell(maze, x / scale, y / scale, z));
}

static const char *post_glyph(const TextWriter *typist, int x, int y, int z) {
    const Maze *maze = typist->drawing->maze;
    if (lattice_is_outside(maze, x, y, z)) return " ";
    if (!typist->unicode) return "+";
    unsigned sides = 0;
    if (lattice_is_wall(maze, x, y - 1, z)) sides |= side_bit(NORTH);
    if (lattice_is_wall(maze, x - 1, y, z)) sides |= side_bit(WEST);
    if (lattice_is_wall(maze, x, y + 1, z) || (!y && typist->ticks[0])) sides |= side_bit(SOUTH);
    if (lattice_is_wall(maze, x + 1, y, z) || (!x && typist->ticks[1])) sides |= side_bit(EAST);
    return box_glyph(sides);
}

static void add_lattice_dot(TextWriter *typist, int x, int y, int z) {
    const Maze *maze = typist->drawing->maze;
    const MapFeature dot = drawing_feature(typist->drawing, x, y, z);
    const MapFeature beside = stairs_beside(typist, dot, x, y, z);
    if (!typist->lines) {
        add_feature_or_piece(typist, dot, x, y, z);
        if (typist->tile_width == 2) add_feature(typist, dot == MAP_WALL ? dot : beside);
    } else if (x % 2 == 0 && y % 2 == 0) text_add(&typist->line, post_glyph(typist, x, y, z));
    else if (dot == MAP_WALL && x % 2) text_add(&typist->line, typist->unicode ? "───" : "---");
    else if (dot == MAP_WALL) text_add(&typist->line, typist->unicode ? "│" : "|");
    else if (x % 2 == 0) add_feature(typist, dot);
    else if (typist->boxed && y % 2 && maze_is_solid(maze, maze_cell(maze, x / 2, y / 2, z)))
        text_add(&typist->line, "###");
    else {
        add_feature(typist, MAP_FLOOR);
        add_feature_or_piece(typist, dot, x, y, z);
        add_feature(typist, beside);
    }
}

static void write_caption(FILE *out, const MazeDocument *figure) {
    const Pieces *pieces = figure->game->pieces;
    if (figure->game->par) fprintf(out, "Par %u steps", (unsigned)*figure->game->par);
    else fputs(figure->game->par_unknown ? "Par unknown" : "No route", out);
    for (size_t i = 0; i < pieces->count; i++) {
        const Piece *piece = &pieces->list[i];
        const bool swings = piece_is(piece, PIECE_TOGGLES);
        if (pieces_find(pieces, piece->kind, swings ? piece->id : 0) == piece)
            fprintf(out, ", %c: %s", piece_letter(piece),
                    swings ? piece_name(piece, NULL).text : piece->kind->name);
    }
    fprintf(out, "\n" GAME_CAPTION "%s\n", figure->code);
}

static void write_heading(FILE *out, const TextWriter *typist) {
    const Drawing *drawing = typist->drawing;
    const int scale = typist->lines ? 2 : 1;
    if (typist->tiles_heading) fprintf(out, "tiles %dx%d\n", drawing->columns, drawing->rows);
    if (typist->shape_heading)
        fprintf(out, SHAPE_HEADING " %dx%d %s\n", drawing->columns / scale, drawing->rows / scale,
                typist->lines             ? "walls"
                : typist->tile_width == 2 ? "tiles"
                                          : "blocks");
}

static void format_row(TextWriter *typist, int y, int z) {
    Text *line = &typist->line;
    line->length = 0;
    for (int x = 0; x < typist->drawing->columns; x++) add_lattice_dot(typist, x, y, z);
    while (typist->drawing->maze->shaped && line->length && line->bytes[line->length - 1] == ' ')
        line->length--;
    text_add(line, "\n");
}

static bool write_maze(FILE *out, TextWriter *typist, Error *error) {
    const Drawing *drawing = typist->drawing;
    const int floors = drawing->maze->floors;
    bool ok = true;
    for (int z = 0; ok && z < floors; z++) {
        if (floors > 1) fprintf(out, "%sFloor %d\n", z ? "\n" : "", z + 1);
        write_heading(out, typist);
        for (int y = 0; ok && y < drawing->rows && !ferror(out); y++) {
            format_row(typist, y, z);
            ok = text_ok(&typist->line, error) &&
                 drawing_progress(drawing, (uint64_t)z * (uint64_t)drawing->rows + (uint64_t)y,
                                  (uint64_t)floors * (uint64_t)drawing->rows, error);
            if (ok) fputs(typist->line.bytes, out);
        }
    }
    text_free(&typist->line);
    if (ok && drawing->doc->game && drawing->doc->code) write_caption(out, drawing->doc);
    return ok;
}

/* A reader finds tiles by the wall around them. With little or none of it, they need a heading. */
static bool needs_tiles_heading(const Maze *maze) {
    if (!maze->tiles || maze->shaped) return false;
    int open = 0, pitch = maze->width;
    for (int y = 0; y < maze->height; y++) {
        /* A row that is open at both ends might be all spaces, like the gap between two mazes. */
        if (!lattice_is_wall(maze, 0, y, 0) && !lattice_is_wall(maze, maze->width - 1, y, 0))
            return true;
        for (int x = 0; x < maze->width; x++) {
            const bool wall = lattice_is_wall(maze, x, y, 0);
            const bool side = !x || x == maze->width - 1, end = !y || y == maze->height - 1;
            if (!wall && (side || end)) open += side && end ? 4 : y == maze->height - 1 ? 2 : 1;
            if (pitch > 1 && wall != lattice_is_wall(maze, x - 1, y, 0)) pitch = gcd(pitch, x);
        }
    }
    return open > 3 || pitch > 1 || maze->width < 3 || maze->height < 3;
}

static bool needs_shape_heading(const Drawing *drawing) {
    const Maze *maze = drawing->maze;
    const int right = drawing->columns - 1, bottom = drawing->rows - 1;
    int blank = 0, first = right, last = 0;
    if (!maze->shaped) return false;
    for (int y = 0; y <= bottom; y++) {
        int drawn = 0;
        for (int x = 0; x <= right; x++) {
            const bool wall = lattice_is_wall(maze, x, y, 0);
            blank += !wall && (!x || !y || x == right || y == bottom);
            if (wall) first = MIN(first, x), last = MAX(last, x), drawn++;
        }
        if (!drawn) return true;
    }
    return first > 0 || last < right || blank < MIN_BLANK_BORDER_DOTS ||
           lattice_has_open_edge(maze);
}

static bool write_tiles(FILE *out, const Drawing *drawing, bool unicode, int tile_width,
                        Error *error) {
    const bool declared = needs_tiles_heading(drawing->maze);
    TextWriter typist = {.drawing = drawing,
                         .unicode = unicode,
                         .tile_width = declared ? 1 : tile_width,
                         .tiles_heading = declared,
                         .shape_heading = needs_shape_heading(drawing)};
    return write_maze(out, &typist, error);
}

/* Unbroken lines do not show how many cells they span. Where the walls inside do not show it
 * either, as in one long corridor, ticks on the border do. */
static bool needs_ticks(const Maze *maze, Direction side) {
    int pitch = maze->shaped ? 1 : side == WEST ? maze->width : maze->height;
    for (int y = 0; y < maze->height && pitch > 1; y++)
        for (int x = 0; x < maze->width && pitch > 1; x++)
            if (!maze_is_open(maze, maze_cell(maze, x, y, 0), side))
                pitch = gcd(pitch, side == WEST ? x : y);
    return pitch > 1;
}

static bool write_lines(FILE *out, const Drawing *drawing, bool unicode, Error *error) {
    const Maze *maze = drawing->maze;
    if (maze->tiles) return write_tiles(out, drawing, unicode, 2, error);
    TextWriter typist = {.drawing = drawing,
                         .unicode = unicode,
                         .lines = true,
                         .shape_heading = needs_shape_heading(drawing),
                         .ticks = {needs_ticks(maze, WEST), needs_ticks(maze, NORTH)}};
    return write_maze(out, &typist, error);
}

bool write_ascii(FILE *out, const Drawing *drawing, Error *error) {
    return write_lines(out, drawing, false, error);
}

bool write_unicode(FILE *out, const Drawing *drawing, Error *error) {
    return write_lines(out, drawing, true, error);
}

bool write_blocks(FILE *out, const Drawing *drawing, Error *error) {
    return write_tiles(out, drawing, false, 1, error);
}

bool typed_board_write(FILE *out, const Maze *maze, const Pieces *pieces, Error *error) {
    Maze whole = *maze;
    whole.shaped = false;
    const MazeDocument figure = {.maze = &whole, .game = &(GameInfo){.pieces = pieces}};
    const Drawing drawing = drawing_of(&figure);
    TextWriter typist = {.drawing = &drawing,
                         .lines = !maze->tiles,
                         .tile_width = 1,
                         .tiles_heading = maze->tiles,
                         .boxed = maze->shaped};
    if (!write_maze(out, &typist, error)) return false;
    if (maze->shaped) fputs("shaped\n", out);
    for (Cell cell = 0; maze->tiles && cell < maze->size; cell++) {
        const Place at = maze_place(maze, cell);
        if (maze_is_open(maze, cell, UP) &&
            stairs_beside(&typist, drawing_feature(&drawing, at.x, at.y, at.z), at.x, at.y, at.z) !=
                MAP_FLOOR)
            fprintf(out, "stairs %s\n", place_write(maze, cell).text);
    }
    return true;
}
