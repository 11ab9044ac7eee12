#include "drawing.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

void json_string(FILE *out, const char *string) {
    putc('"', out);
    for (; *string; string++) {
        const unsigned char c = (unsigned char)*string;
        if (c < ' ' || c == 0x7f) fprintf(out, "\\u%04x", c);
        else fprintf(out, c == '"' || c == '\\' ? "\\%c" : "%c", c);
    }
    putc('"', out);
}

void json_number(FILE *out, const char *name, double value) {
    char digits[64];
    size_t length = strlen(PRINT(digits, "%.6f", value));
    while (length > 2 && digits[length - 1] == '0' && digits[length - 2] != '.')
        digits[--length] = '\0';
    fprintf(out, ",\"%s\":%s", name, isnan(value) ? "null" : digits);
}

void json_place(FILE *out, const Maze *maze, Cell cell) {
    fprintf(out, "[%s]", place_write(maze, cell).text);
}

void json_shape(FILE *out, const Maze *maze) {
    fprintf(out, "\"kind\":\"%s\",\"width\":%d,\"height\":%d", maze->tiles ? "tiles" : "walls",
            maze->width, maze->height);
    if (maze->floors > 1) fprintf(out, ",\"floors\":%d", maze->floors);
    if (maze->shaped) fputs(",\"shaped\":true", out);
}

void json_moves(FILE *out, const Route *route) {
    fputs("\"moves\":\"", out);
    flockfile(out);
    for (size_t i = 0; i < route->length; i++)
        putc_unlocked(DIRECTION_LETTERS[route->moves[i]], out);
    funlockfile(out);
    putc('"', out);
}

static void write_row(FILE *out, const uint8_t *cells, int width) {
    putc('"', out);
    flockfile(out);
    for (int x = 0; x < width; x++)
        putc_unlocked(cells[x] == CELL_UNKNOWN ? '?'
                      : cells[x] & CELL_SOLID  ? '#'
                                               : "0123456789abcdef"[cells[x] & CELL_SIDES],
                      out);
    funlockfile(out);
    putc('"', out);
}

static bool shows_stairs(uint8_t cell, Direction way) {
    return cell != CELL_UNKNOWN && cell & side_bit(way);
}

static void write_stairs(FILE *out, const Maze *maze, const uint8_t *cells) {
    const char *comma = "";
    fputs(",\"stairs\":[", out);
    for (Cell cell = 0; cell < maze->size; cell++) {
        if (!maze_is_open(maze, cell, UP) ||
            !(shows_stairs(cells[cell], UP) || shows_stairs(cells[cell + maze->step[UP]], DOWN)))
            continue;
        fputs(comma, out);
        json_place(out, maze, cell);
        comma = ",";
    }
    putc(']', out);
}

static void write_rules(FILE *out, const GameFacts *game) {
    fputs(",\"rules\":", out);
    json_string(out, game->rules);
    if (game->par) fprintf(out, ",\"par\":%" PRIu32, *game->par);
    else fputs(",\"par\":null", out);
}

void json_game_name(FILE *out, const Figure *figure) {
    if (!figure->game) return;
    fputs(",\"code\":", out);
    json_string(out, figure->code);
    write_rules(out, figure->game);
}

static void write_game(FILE *out, const Maze *maze, const GameFacts *game) {
    write_rules(out, game);
    fputs(",\"pieces\":[", out);
    for (size_t i = 0; i < game->pieces->count; i++) {
        const Piece *piece = &game->pieces->list[i];
        fprintf(out, "%s{\"kind\":\"%s\",", i ? "," : "", piece->kind->name);
        if (piece_is(piece, PIECE_SWINGS))
            fprintf(out, "\"open\":%s,", piece->id ? "true" : "false");
        else if (kind_has_ids(piece->kind)) fprintf(out, "\"id\":%d,", piece->id);
        fprintf(out, "\"at\":[%s]}", place_write(maze, piece->cell).text);
    }
    putc(']', out);
    /* As a string, since many readers keep only 53 bits of a number. */
    if (game->seed) fprintf(out, ",\"seed\":\"%" PRIu64 "\"", *game->seed);
}

bool json_figure(FILE *out, const Figure *figure, Error *error) {
    const Maze *maze = figure->maze;
    const uint8_t *const cells = figure->known ? figure->known : maze->cells;
    fputs("{\"code\":", out);
    if (figure->code) json_string(out, figure->code);
    else fputs("null", out);
    putc(',', out);
    json_shape(out, maze);
    fputs(",\"start\":", out);
    json_place(out, maze, maze->start);
    fputs(",\"goals\":[", out);
    for (size_t i = 0; i < maze->goal_count; i++) {
        if (i) putc(',', out);
        json_place(out, maze, maze->goals[i]);
    }
    fputs("],\"rows\":[", out);
    for (int row = 0, rows = maze->height * maze->floors; row < rows && !ferror(out); row++) {
        if (row) putc(',', out);
        write_row(out, cells + maze_cell(maze, 0, row % maze->height, row / maze->height),
                  maze->width);
        if (!report_progress(figure->observer, (uint64_t)row, (uint64_t)rows, error)) return false;
    }
    putc(']', out);
    if (maze->floors > 1) write_stairs(out, maze, cells);
    if (figure->game) write_game(out, maze, figure->game);
    if (figure->route) {
        putc(',', out);
        json_moves(out, figure->route);
    }
    putc('}', out);
    return true;
}

bool write_json(FILE *out, const Drawing *drawing, Error *error) {
    if (!json_figure(out, drawing->figure, error)) return false;
    putc('\n', out);
    return true;
}
