/* A maze or a game in the JSON format, which mazeplay-formats(5) describes. */
#include "drawing.h"

#include <mazeplay/engine/maze/ways.h>

#include <stdlib.h>

void json_put_place(JsonWriter *json, const char *key, const Maze *maze, Cell cell) {
    const Place place = maze_place(maze, cell);
    json_begin_array(json, key);
    json_put_int(json, NULL, place.x);
    json_put_int(json, NULL, place.y);
    if (maze->floors > 1) json_put_int(json, NULL, place.z);
    json_end_array(json);
}

void json_put_shape(JsonWriter *json, const Maze *maze) {
    json_put_string(json, "kind", maze->tiles ? "tiles" : "walls");
    if (!maze_is_square(maze)) json_put_string(json, "grid", GRIDS[maze->grid].name);
    json_put_int(json, "width", maze->width);
    json_put_int(json, "height", maze->height);
    if (maze->floors > 1) json_put_int(json, "floors", maze->floors);
    if (maze->shaped) json_put_bool(json, "shaped", true);
}

/* Off the square grid a move's letter depends on its cell. Every move there is one step, and then a
 * jump if that has entered a portal. */
void json_put_moves(JsonWriter *json, const MazeDocument *doc, const Route *route) {
    const Maze *maze = doc->maze;
    FILE *out = json_begin_string(json, "moves");
    Cell cell = maze->start;
    flockfile(out);
    for (size_t i = 0; i < route->length; i++) {
        const Direction move = route->moves[i];
        putc_unlocked(WAYS[maze_way(maze, cell, move)].letter, out);
        if (maze_is_square(maze) || move == WAIT) continue;
        cell = maze_next(maze, cell, move);
        if (doc->game && piece_is(pieces_at(doc->game->pieces, cell), PIECE_TWINNED))
            cell = path_next(maze, doc->game->pieces, cell, JUMP);
    }
    funlockfile(out);
    json_end_string(json);
}

static void put_row(JsonWriter *json, const uint8_t *cells, int width) {
    FILE *out = json_begin_string(json, NULL);
    flockfile(out);
    for (int x = 0; x < width; x++)
        putc_unlocked(cells[x] == CELL_UNKNOWN ? '?'
                      : cells[x] & CELL_SOLID  ? '#'
                                               : "0123456789abcdef"[cells[x] & CELL_SIDES],
                      out);
    funlockfile(out);
    json_end_string(json);
}

static bool shows_stairs(uint8_t cell, Direction direction) {
    return cell != CELL_UNKNOWN && cell & side_bit(direction);
}

static void put_stairs(JsonWriter *json, const Maze *maze, const uint8_t *cells) {
    json_begin_array(json, "stairs");
    for (Cell cell = 0; cell < maze->size; cell++)
        if (maze_is_open(maze, cell, UP) &&
            (shows_stairs(cells[cell], UP) || shows_stairs(cells[cell + maze->step[UP]], DOWN)))
            json_put_place(json, NULL, maze, cell);
    json_end_array(json);
}

static void put_rooms(JsonWriter *json, const Maze *maze) {
    json_begin_array(json, "rooms");
    for (const RoomRect *room = maze->rooms; room < maze->rooms + maze->room_count; room++) {
        json_begin_object(json, NULL);
        json_put_place(json, "at", maze,
                       maze_cell(maze, room->corner.x, room->corner.y, room->corner.z));
        json_put_int(json, "width", room->width);
        json_put_int(json, "height", room->height);
        json_end_object(json);
    }
    json_end_array(json);
}

static void put_rules(JsonWriter *json, const GameInfo *game) {
    json_put_string(json, "rules", game->rules);
    json_put_int_or_null(json, "par", game->par, game->par ? *game->par : 0);
}

void json_put_game_name(JsonWriter *json, const MazeDocument *doc) {
    if (!doc->game) return;
    json_put_string(json, "code", doc->code);
    put_rules(json, doc->game);
}

static void put_need(JsonWriter *json, const DoorNeeds *doors, int id) {
    if (doors->unknown >> id & 1) json_put_null(json, "needed");
    else json_put_bool(json, "needed", doors->needed >> id & 1);
}

static void put_game(JsonWriter *json, const Maze *maze, const GameInfo *game) {
    put_rules(json, game);
    json_begin_array(json, "pieces");
    for (size_t i = 0; i < game->pieces->count; i++) {
        const Piece *piece = &game->pieces->list[i];
        json_begin_object(json, NULL);
        json_put_string(json, "kind", piece->kind->name);
        if (piece_is(piece, PIECE_TOGGLES)) json_put_bool(json, "open", piece->id);
        else if (kind_has_ids(piece->kind)) json_put_int(json, "id", piece->id);
        json_put_place(json, "at", maze, piece->cell);
        if (game->doors && piece->kind->shape == SHAPE_DOOR) put_need(json, game->doors, piece->id);
        json_end_object(json);
    }
    json_end_array(json);
    if (game->seed) json_put_u64(json, "seed", *game->seed);
}

static bool put_rows(JsonWriter *json, const MazeDocument *doc, Error *error) {
    const Maze *maze = doc->maze;
    const uint8_t *const cells = doc->known ? doc->known : maze->cells;
    json_begin_array(json, "rows");
    for (int row = 0, rows = maze->height * maze->floors; row < rows && !ferror(json->out); row++) {
        put_row(json, cells + maze_cell(maze, 0, row % maze->height, row / maze->height),
                maze->width);
        if (!report_progress(doc->observer, (uint64_t)row, (uint64_t)rows, error)) return false;
    }
    json_end_array(json);
    if (maze->floors > 1) put_stairs(json, maze, cells);
    return true;
}

/* A place in the list leaves out the solid cells, so it has to be counted. */
static uint32_t *number_cells(const Maze *maze, Error *error) {
    uint32_t *numbers = allocate(maze->size, sizeof *numbers, error);
    for (Cell cell = 0, count = 0; numbers && cell < maze->size; cell++)
        if (!maze_is_solid(maze, cell)) numbers[cell] = count++;
    return numbers;
}

/* In ascending order, whatever the directions are. */
static void put_links(JsonWriter *json, const Maze *maze, const uint32_t *numbers, Cell cell) {
    uint32_t links[DIRECTIONS];
    int count = 0;
    for (Direction side = NORTH; side < WAIT; side++) {
        if (!maze_is_open(maze, cell, side)) continue;
        const uint32_t link = numbers[maze_next(maze, cell, side)];
        int at = count++;
        for (; at && links[at - 1] > link; at--) links[at] = links[at - 1];
        links[at] = link;
    }
    json_begin_array(json, "links");
    for (int i = 0; i < count; i++) json_put_int(json, NULL, links[i]);
    json_end_array(json);
}

static bool put_cells(JsonWriter *json, const MazeDocument *doc, Error *error) {
    const Maze *maze = doc->maze;
    uint32_t *numbers = number_cells(maze, error);
    bool ok = numbers;
    json_begin_array(json, "cells");
    for (Cell cell = 0; ok && cell < maze->size && !ferror(json->out); cell++) {
        ok = !progress_due(cell) || report_progress(doc->observer, cell, maze->size, error);
        if (maze_is_solid(maze, cell)) continue;
        const Point centre = maze_centre(maze, cell);
        json_begin_object(json, NULL);
        json_put_place(json, "at", maze, cell);
        json_begin_array(json, "centre");
        json_put_real(json, NULL, centre.x);
        json_put_real(json, NULL, centre.y);
        json_end_array(json);
        if (doc->known && doc->known[cell] == CELL_UNKNOWN) json_put_null(json, "links");
        else put_links(json, maze, numbers, cell);
        json_end_object(json);
    }
    json_end_array(json);
    free(numbers);
    return ok;
}

bool json_put_maze(JsonWriter *json, const MazeDocument *doc, Error *error) {
    const Maze *maze = doc->maze;
    json_put_string(json, "code", doc->code);
    json_put_shape(json, maze);
    json_put_place(json, "start", maze, maze->start);
    json_begin_array(json, "goals");
    for (size_t i = 0; i < maze->goal_count; i++) json_put_place(json, NULL, maze, maze->goals[i]);
    json_end_array(json);
    if (!(maze_is_square(maze) ? put_rows : put_cells)(json, doc, error)) return false;
    if (maze->room_count && !doc->known) put_rooms(json, maze);
    if (doc->game) put_game(json, maze, doc->game);
    if (doc->route) json_put_moves(json, doc, doc->route);
    return true;
}

bool write_json(FILE *out, const Drawing *drawing, Error *error) {
    JsonWriter json = json_begin_line(out);
    if (!json_put_maze(&json, drawing->doc, error)) return false;
    json_end_line(&json);
    return true;
}
