#include "json.h"

#include "json_events.h"

#include <mazeplay/formats/export/board_document.h>

#include <stdlib.h>

const char *const OUTCOME_NAMES[] = {
    [PLAYING] = "playing", [WON] = "won", [CAUGHT] = "caught", [OUT_OF_TIME] = "out of time"};

JsonWriter begin_reply(const Reply *reply) {
    JsonWriter json = json_begin_line(stdout);
    json_begin_array(&json, "events");
    put_event_names(&json, reply->events);
    if (reply->failed) json_put_string(&json, NULL, "error");
    else if (reply->change == NEW_ATTEMPT) json_put_string(&json, NULL, "restarted");
    return json;
}

void put_state(JsonWriter *json, const Game *game, const char *outcome) {
    const Board *board = &game->board;
    char exits[DIRECTIONS + 1] = "";
    json_end_array(json);
    json_put_place(json, "at", &board->maze, game->now.player);
    for (unsigned way = 0; way < DIRECTIONS; way++)
        if (maze_is_open(&board->maze, game->now.player, way))
            PRINT_MORE(exits, "%c", WAYS[maze_way(&board->maze, game->now.player, way)].letter);
    json_put_string(json, "exits", exits);
    json_put_int(json, "steps", game->now.steps);
    json_put_int_or_null(json, "par", board->par != NO_PAR, board->par);
    json_put_string(json, "outcome", outcome);
    if (game->now.outcome == WON) json_put_int(json, "stars", game_stars(game));
    if (game->time_limit) json_put_int(json, "time_left_ms", game_time_left(game));
    put_hunter(json, game, game_sees(game, game->now.hunter) ? game->now.hunter : NO_CELL);
}

void put_board(JsonWriter *json, TextUi *ui, const Game *game, bool hide_code) {
    Error error;
    const Board *board = &game->board;
    const bool foggy = board->foggy;
    DocumentParts parts;
    MazeDocument figure = board_document(board, &parts);
    Pieces shown = {.list = allocate(board->pieces.count + 1, sizeof(Piece), &error)};
    uint8_t *known = foggy ? allocate(board->maze.size, 1, &error) : NULL;
    bool ok = shown.list && (known || !foggy);
    for (size_t i = 0; ok && i < board->pieces.count; i++) {
        const Piece *piece = &board->pieces.list[i];
        if (game_locate(game, piece) != NO_CELL)
            shown.list[shown.count++] = board_piece_now(board, &game->now, piece);
    }
    for (Cell cell = 0; known && cell < board->maze.size; cell++)
        known[cell] = game_knows(game, cell) ? game->remembered[cell] & (CELL_EXITS | CELL_SOLID)
                                             : CELL_UNKNOWN;
    parts.info.pieces = &shown;
    figure.known = known;
    if (hide_code) {
        figure.code = NULL;
        parts.info.seed = NULL;
    }
    if (ok) {
        json_begin_object(json, "board");
        ok = json_put_maze(json, &figure, &error);
        json_end_object(json);
    }
    free(shown.list);
    free(known);
    if (!ok) player_notify(ui->player, "No board: %s", error.text);
}

static void put_help(JsonWriter *json, const Session *session) {
    const SessionKind mode = session->type->kind;
    const unsigned left_out = verbs_left_out(session->player);
    const Grid grid = grid_of(session_describe(session).game);
    json_begin_array(json, "help");
    for (Way way = 0; way < WAY_COUNT; way++)
        if (grid_has_way(grid, way)) json_put_string(json, NULL, WAYS[way].name);
    for (Verb verb = 0; verb < NAMED_VERBS; verb++)
        if (verb != VERB_MENU && !(left_out >> verb & 1) && mode_has_verb(mode, verb))
            json_put_string(json, NULL, VERBS[verb].name);
    json_end_array(json);
}

void put_error_or_answer(JsonWriter *json, const TextPlay *play, const Reply *reply) {
    if (reply->failed) json_put_string(json, "error", reply->error.text);
    else if (reply->verb == VERB_HELP) put_help(json, play->session);
    else if (reply->verb == VERB_EXPORT) json_put_string(json, "file", play->path);
    else if (is_look_verb(reply->verb))
        put_look_answer(json, session_describe(play->session).game, &play->look);
}

void end_reply(JsonWriter *json, TextUi *ui) {
    if (*ui->notice.text) {
        make_printable(ui->notice.text);
        json_put_string(json, "notice", ui->notice.text);
        ui->notice.text[0] = '\0';
    }
    json_end_line(json);
}
