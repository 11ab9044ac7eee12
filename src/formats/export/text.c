/* The ascii, unicode and blocks formats. */
#include "drawing.h"

typedef struct {
    const Drawing *drawing;
    bool unicode;
    bool wide_tiles;    /* a tile takes two characters */
    bool tiles_heading; /* a "tiles WxH" line comes first, and floor is '.' */
    bool shape_heading; /* a line with the shape's size comes first */
    bool boxed;         /* a shape is drawn in its rectangle, with the outside filled in */
    bool top_ticks, left_ticks;
    Text line;
} TextWriter;

const char *box_glyph(unsigned sides) {
    static const char *const glyphs[] = {"·", "╵", "╶", "╰", "╷", "│", "╭", "├",
                                         "╴", "╯", "─", "┴", "╮", "┤", "┬", "┼"};
    return glyphs[sides & CELL_SIDES];
}

static void add_feature(TextWriter *writer, MapFeature feature) {
    const char plain = (char)feature;
    if (writer->unicode && feature == MAP_ROUTE) text_add(&writer->line, "•");
    else if (writer->unicode && feature == MAP_WALL) text_add(&writer->line, "█");
    else if (writer->tiles_heading && feature == MAP_FLOOR) text_add(&writer->line, ".");
    else text_append(&writer->line, &plain, 1);
}

static void add_feature_or_piece(TextWriter *writer, MapFeature feature, int x, int y, int z) {
    if (feature != MAP_PIECE) add_feature(writer, feature);
    else text_addf(&writer->line, "%c", piece_letter(drawing_piece(writer->drawing, x, y, z)));
}

/* Stairs under the start, a goal or a piece have to be shown beside its letter. */
static bool hides_stairs(MapFeature feature) {
    return feature == MAP_START || feature == MAP_GOAL || feature == MAP_START_ON_GOAL ||
           feature == MAP_PIECE;
}

static const char *post_glyph(const TextWriter *writer, int x, int y, int z) {
    const Maze *maze = writer->drawing->maze;
    if (lattice_is_outside(maze, x, y, z)) return " ";
    if (!writer->unicode) return "+";
    unsigned sides = 0;
    if (lattice_is_wall(maze, x, y - 1, z)) sides |= side_bit(NORTH);
    if (lattice_is_wall(maze, x - 1, y, z)) sides |= side_bit(WEST);
    if (lattice_is_wall(maze, x, y + 1, z) || (!y && writer->top_ticks)) sides |= side_bit(SOUTH);
    if (lattice_is_wall(maze, x + 1, y, z) || (!x && writer->left_ticks)) sides |= side_bit(EAST);
    return box_glyph(sides);
}

static void add_lattice_dot(TextWriter *writer, int x, int y, int z) {
    const Maze *maze = writer->drawing->maze;
    const MapFeature feature = drawing_feature(writer->drawing, x, y, z);
    const MapFeature beside =
        hides_stairs(feature) ? cell_stairs(maze, cell_of_dot(maze, x, y, z)) : MAP_FLOOR;
    if (writer->drawing->as_tiles) {
        add_feature_or_piece(writer, feature, x, y, z);
        if (writer->wide_tiles) add_feature(writer, feature == MAP_WALL ? feature : beside);
    } else if (x % 2 == 0 && y % 2 == 0) text_add(&writer->line, post_glyph(writer, x, y, z));
    else if (feature == MAP_WALL && x % 2) text_add(&writer->line, writer->unicode ? "───" : "---");
    else if (feature == MAP_WALL) text_add(&writer->line, writer->unicode ? "│" : "|");
    else if (x % 2 == 0) add_feature(writer, feature);
    else if (writer->boxed && y % 2 && maze_is_solid(maze, cell_of_dot(maze, x, y, z)))
        text_add(&writer->line, "###");
    else {
        add_feature(writer, MAP_FLOOR);
        add_feature_or_piece(writer, feature, x, y, z);
        add_feature(writer, beside);
    }
}

static void write_caption(FILE *out, const MazeDocument *doc) {
    const Pieces *pieces = doc->game->pieces;
    if (doc->game->par) fprintf(out, "Par %u steps", (unsigned)*doc->game->par);
    else fputs(doc->game->par_unknown ? "Par unknown" : "No route", out);
    for (size_t i = 0; i < pieces->count; i++) {
        const Piece *piece = &pieces->list[i];
        const bool toggles = piece_is(piece, PIECE_TOGGLES);
        if (pieces_find(pieces, piece->kind, toggles ? piece->id : 0) == piece)
            fprintf(out, ", %c: %s", piece_letter(piece),
                    toggles ? piece_name(piece, NULL).text : piece->kind->name);
    }
    fprintf(out, "\n" GAME_CAPTION "%s\n", doc->code);
}

static void write_heading(FILE *out, const TextWriter *writer) {
    const Drawing *drawing = writer->drawing;
    const int scale = drawing->as_tiles ? 1 : 2;
    const char *tile_style = writer->wide_tiles ? "tiles" : "blocks";
    if (writer->tiles_heading) fprintf(out, "tiles %dx%d\n", drawing->columns, drawing->rows);
    if (writer->shape_heading)
        fprintf(out, SHAPE_HEADING " %dx%d %s\n", drawing->columns / scale, drawing->rows / scale,
                drawing->as_tiles ? tile_style : "walls");
}

static void format_row(TextWriter *writer, int y, int z) {
    Text *line = &writer->line;
    line->length = 0;
    for (int x = 0; x < writer->drawing->columns; x++) add_lattice_dot(writer, x, y, z);
    while (writer->drawing->maze->shaped && line->length && line->bytes[line->length - 1] == ' ')
        line->length--;
    text_add(line, "\n");
}

static bool write_maze(FILE *out, TextWriter *writer, Error *error) {
    const Drawing *drawing = writer->drawing;
    const int floors = drawing->maze->floors;
    bool ok = true;
    for (int z = 0; ok && z < floors; z++) {
        if (floors > 1) fprintf(out, "%sFloor %d\n", z ? "\n" : "", z + 1);
        write_heading(out, writer);
        for (int y = 0; ok && y < drawing->rows && !ferror(out); y++) {
            format_row(writer, y, z);
            ok = text_ok(&writer->line, error) &&
                 report_progress(drawing->doc->observer,
                                 (uint64_t)z * (uint64_t)drawing->rows + (uint64_t)y,
                                 (uint64_t)floors * (uint64_t)drawing->rows, error);
            if (ok) fputs(writer->line.bytes, out);
        }
    }
    text_free(&writer->line);
    if (ok && drawing->doc->game && drawing->doc->code) write_caption(out, drawing->doc);
    return ok;
}

/* The importer finds a tile maze by the wall around it, and its scale by where walls change. If
 * either is unclear, a heading has to give the size. */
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

/* Whether the importer could mistake the size of a shaped maze, or not see that it is shaped. */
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

bool write_text(FILE *out, const Drawing *drawing, Error *error) {
    const Maze *maze = drawing->maze;
    if (!maze_is_square(maze)) return write_graph_text(out, drawing, error);
    TextWriter writer = {.drawing = drawing,
                         .unicode = drawing->format == FORMAT_UNICODE,
                         .tiles_heading = needs_tiles_heading(maze),
                         .shape_heading = needs_shape_heading(drawing)};
    writer.wide_tiles = drawing->format != FORMAT_BLOCKS && !writer.tiles_heading;
    if (!drawing->as_tiles) {
        writer.top_ticks = needs_ticks(maze, WEST);
        writer.left_ticks = needs_ticks(maze, NORTH);
    }
    return write_maze(out, &writer, error);
}

bool level_board_write(FILE *out, const Maze *maze, const Pieces *pieces, Error *error) {
    Maze whole = *maze;
    whole.shaped = false;
    const MazeDocument doc = {.maze = &whole, .game = &(GameInfo){.pieces = pieces}};
    const Drawing drawing = drawing_of(&doc, FORMAT_ASCII);
    TextWriter writer = {.drawing = &drawing, .tiles_heading = maze->tiles, .boxed = maze->shaped};
    if (!write_maze(out, &writer, error)) return false;
    if (maze->shaped) fputs("shaped\n", out);
    for (Cell cell = 0; maze->tiles && cell < maze->size; cell++)
        if (maze_is_open(maze, cell, UP) &&
            hides_stairs(cell_feature(maze, cell, pieces_at(pieces, cell))))
            fprintf(out, "stairs %s\n", place_write(maze, cell).text);
    return true;
}
