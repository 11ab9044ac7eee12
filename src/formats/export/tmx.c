/* The tmx format: a map for Tiled, which mazeplay-formats(5) describes. A tile is a dot of the
 * lattice. Every string in it is a code or a name of ours, so none needs escaping. */
#include "drawing.h"

#include <mazeplay/formats/export/tileset.h>

/* A map numbers its tiles from FIRST_GID, since 0 is an empty tile. An object is a little smaller
 * than its tile, so that it stands clear of the walls. */
enum { FIRST_GID = 1, OBJECT_INSET = 2, OBJECT_SIZE = TILE_SIZE - 2 * OBJECT_INSET };

typedef struct {
    FILE *out;
    const Drawing *drawing;
    int floor;
    unsigned objects; /* so far */
} TmxWriter;

static void put_property(FILE *out, const char *name, const char *type, const char *value) {
    fprintf(out, "<property name=\"%s\" type=\"%s\" value=\"%s\"/>", name, type, value);
}

static void put_flag(FILE *out, const char *name, bool value) {
    put_property(out, name, "bool", value ? "true" : "false");
}

static void put_number(FILE *out, const char *name, uint32_t value) {
    char digits[16];
    put_property(out, name, "int", PRINT(digits, "%u", (unsigned)value));
}

static void put_map_properties(FILE *out, const MazeDocument *doc) {
    fputs(" <properties>", out);
    if (doc->code) put_property(out, "code", "string", doc->code);
    if (doc->game) put_property(out, "rules", "string", doc->game->rules);
    if (doc->game && doc->game->par) put_number(out, "par", *doc->game->par);
    fputs("</properties>\n", out);
}

static void put_tileset(FILE *out) {
    fprintf(out,
            " <tileset firstgid=\"%d\" name=\"mazeplay\" tilewidth=\"%d\" tileheight=\"%d\" "
            "tilecount=\"%d\" columns=\"%d\">\n"
            "  <image source=\"" TILESET_FILE "\" width=\"%d\" height=\"%d\"/>\n",
            FIRST_GID, TILE_SIZE, TILE_SIZE, TILESET_COLUMNS * TILESET_ROWS, TILESET_COLUMNS,
            TILESET_COLUMNS * TILE_SIZE, TILESET_ROWS * TILE_SIZE);
    for (int tile = TILE_FLOOR; tile <= TILE_WALL; tile++) {
        fprintf(out, "  <tile id=\"%d\" type=\"%s\"><properties>", tile,
                tile == TILE_WALL ? "wall" : "floor");
        put_flag(out, "solid", tile == TILE_WALL);
        fputs("</properties></tile>\n", out);
    }
    fputs(" </tileset>\n", out);
}

/* The floors lie over each other, so only the first is shown. */
static const char *visibility(const TmxWriter *writer) {
    return writer->floor ? " visible=\"0\"" : "";
}

static bool put_tile_layer(const TmxWriter *writer, Error *error) {
    const Drawing *drawing = writer->drawing;
    const int z = writer->floor, columns = drawing->columns, rows = drawing->rows;
    fprintf(writer->out,
            " <layer id=\"%d\" name=\"Floor %d\" width=\"%d\" height=\"%d\"%s>\n"
            "  <data encoding=\"csv\">\n",
            2 * z + 1, z + 1, columns, rows, visibility(writer));
    for (int y = 0; y < rows && !ferror(writer->out); y++) {
        for (int x = 0; x < columns; x++) {
            const int tile = drawing_is_wall(drawing, x, y, z) ? TILE_WALL : TILE_FLOOR;
            putc(lattice_is_outside(drawing->maze, x, y, z) ? '0' : '0' + FIRST_GID + tile,
                 writer->out);
            if (x + 1 < columns || y + 1 < rows) putc(',', writer->out);
        }
        putc('\n', writer->out);
        if (!report_progress(drawing->doc->observer, (uint64_t)y, (uint64_t)rows, error))
            return false;
    }
    fputs("</data>\n </layer>\n", writer->out);
    return true;
}

/* Its properties may follow. Tiled places an object that has a tile by its bottom left corner. */
static void begin_object(TmxWriter *writer, const char *name, const char *type, int tile,
                         Cell cell) {
    const Place dot = lattice_dot(writer->drawing->maze, cell);
    fprintf(writer->out,
            "  <object id=\"%u\" name=\"%s\" type=\"%s\" gid=\"%d\" x=\"%d\" y=\"%d\" width=\"%d\" "
            "height=\"%d\"><properties>",
            ++writer->objects, name, type, FIRST_GID + tile, dot.x * TILE_SIZE + OBJECT_INSET,
            (dot.y + 1) * TILE_SIZE - OBJECT_INSET, OBJECT_SIZE, OBJECT_SIZE);
}

static void end_object(const TmxWriter *writer) {
    fputs("</properties></object>\n", writer->out);
}

static void put_piece(TmxWriter *writer, const Piece *piece) {
    const DoorNeeds *doors = writer->drawing->doc->game->doors;
    begin_object(writer, piece_name(piece, NULL).text, piece->kind->name, tile_of_piece(piece),
                 piece->cell);
    if (piece_is(piece, PIECE_TOGGLES)) put_flag(writer->out, "open", piece->id);
    else if (kind_has_ids(piece->kind)) put_number(writer->out, "pair", (uint32_t)piece->id);
    if (doors && piece->kind->shape == SHAPE_DOOR && !(doors->unknown >> piece->id & 1))
        put_flag(writer->out, "needed", doors->needed >> piece->id & 1);
    end_object(writer);
}

static void put_cell_objects(TmxWriter *writer, Cell cell) {
    const Maze *maze = writer->drawing->maze;
    const bool up = maze_has_stairs(maze, cell, UP), down = maze_has_stairs(maze, cell, DOWN);
    const Piece *piece = pieces_at(writer->drawing->pieces, cell);
    if (up || down) {
        begin_object(writer, "stairs", "stairs", TILE_STAIRS_UP + up + 2 * down - 1, cell);
        put_flag(writer->out, "up", up);
        put_flag(writer->out, "down", down);
        end_object(writer);
    }
    if (cell == maze->start) {
        begin_object(writer, "start", "start", TILE_START, cell);
        end_object(writer);
    }
    if (maze_is_goal(maze, cell)) {
        begin_object(writer, "goal", "goal", TILE_GOAL, cell);
        end_object(writer);
    }
    if (piece) put_piece(writer, piece);
}

static void put_room(TmxWriter *writer, const RoomRect *room) {
    const Maze *maze = writer->drawing->maze;
    const int left = lattice_centre(maze, room->corner.x),
              top = lattice_centre(maze, room->corner.y),
              right = lattice_centre(maze, room->corner.x + room->width - 1) + 1,
              bottom = lattice_centre(maze, room->corner.y + room->height - 1) + 1;
    fprintf(writer->out,
            "  <object id=\"%u\" name=\"room %td\" type=\"room\" x=\"%d\" y=\"%d\" width=\"%d\" "
            "height=\"%d\"/>\n",
            ++writer->objects, room - maze->rooms + 1, left * TILE_SIZE, top * TILE_SIZE,
            (right - left) * TILE_SIZE, (bottom - top) * TILE_SIZE);
}

static void put_object_layer(TmxWriter *writer) {
    const Maze *maze = writer->drawing->maze;
    const int z = writer->floor;
    fprintf(writer->out, " <objectgroup id=\"%d\" name=\"Objects %d\"%s>\n", 2 * z + 2, z + 1,
            visibility(writer));
    for (size_t i = 0; i < maze->room_count; i++)
        if (maze->rooms[i].corner.z == z) put_room(writer, &maze->rooms[i]);
    for (int y = 0; y < maze->height; y++)
        for (int x = 0; x < maze->width; x++) put_cell_objects(writer, maze_cell(maze, x, y, z));
    fputs(" </objectgroup>\n", writer->out);
}

/* Tiled gives the number after this to the next object that is added. */
static size_t count_objects(const Drawing *drawing) {
    const Maze *maze = drawing->maze;
    size_t count = 1 + maze->goal_count + maze->room_count + drawing->pieces->count;
    for (Cell cell = 0; cell < maze->size; cell++) count += cell_stairs(maze, cell) != MAP_FLOOR;
    return count;
}

bool write_tmx(FILE *out, const Drawing *drawing, Error *error) {
    /* A player in a game must not be able to walk off the map. */
    Drawing closed = *drawing;
    closed.layout.entrance.exists = closed.layout.exit.exists = false;
    TmxWriter writer = {out, &closed, 0, 0};
    fprintf(out,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.8\" "
            "orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\" height=\"%d\" "
            "tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" nextlayerid=\"%d\" "
            "nextobjectid=\"%zu\">\n",
            drawing->columns, drawing->rows, TILE_SIZE, TILE_SIZE, 2 * drawing->maze->floors + 1,
            count_objects(drawing) + 1);
    put_map_properties(out, drawing->doc);
    put_tileset(out);
    for (; writer.floor < drawing->maze->floors; writer.floor++) {
        if (!put_tile_layer(&writer, error)) return false;
        put_object_layer(&writer);
    }
    fputs("</map>\n", out);
    return true;
}
