/* A reply as one JSON object. */
#include "json.h"

#include <mazeplay/formats/export/figure.h>

#include <stdlib.h>

static const char *const EVENT_NAMES[] = {
    "moved",     "waited", "blocked", "locked", "key",   "gem",    "exit opened",
    "exit shut", "undone", "flagged", "hint",   "won",   "caught", "out of time",
    "barred",    "slid",   "bridge",  "portal", "lever", "crack",  "charged"};
_Static_assert(COUNT(EVENT_NAMES) == EVENT_KINDS, "each event has a name");

void put_member(const char *name, const char *text) {
    printf(",\"%s\":", name);
    json_string(stdout, text);
}

void put_listed(const char **comma, const char *text) {
    fputs(*comma, stdout);
    json_string(stdout, text);
    *comma = ",";
}

const char *put_events(const Reply *reply) {
    const char *comma = "";
    fputs("{\"events\":[", stdout);
    for (size_t i = 0; i < EVENT_KINDS; i++)
        if (reply->events >> i & 1) put_listed(&comma, EVENT_NAMES[i]);
    if (reply->failed) put_listed(&comma, "error");
    else if (reply->novelty == NEW_ATTEMPT) put_listed(&comma, "restarted");
    return comma;
}

void put_state(const Game *game, const char *outcome) {
    const Board *board = &game->board;
    fputs("],\"at\":", stdout);
    json_place(stdout, &board->maze, game->now.player);
    fputs(",\"exits\":\"", stdout);
    for (unsigned way = 0; way < DIRECTIONS; way++)
        if (maze_is_open(&board->maze, game->now.player, way)) putchar(DIRECTION_LETTERS[way]);
    printf("\",\"steps\":%u,\"par\":", (unsigned)game->now.steps);
    if (board->par == NO_PAR) fputs("null", stdout);
    else printf("%u", (unsigned)board->par);
    printf(",\"outcome\":\"%s\"", outcome);
    if (game->now.outcome == WON) printf(",\"stars\":%d", game_stars(game));
    if (game->time_limit) printf(",\"time_left_ms\":%u", (unsigned)game_time_left(game));
    if (game->now.hunter == NO_CELL) return;
    printf(",\"%s\":", board_hunter(board)->kind->name);
    if (game_sees(game, game->now.hunter)) json_place(stdout, &board->maze, game->now.hunter);
    else fputs("null", stdout);
}

void put_board(Dialogue *dialogue, const Game *game, bool nameless) {
    Error problem, *const error = &problem;
    const Board *board = &game->board;
    const bool foggy = board->foggy;
    FigureParts parts;
    Figure figure = board_figure(board, &parts);
    Pieces shown = {.list = allocate(board->pieces.count + 1, sizeof(Piece), error)};
    uint8_t *known = foggy ? allocate(board->maze.size, 1, error) : NULL;
    bool ok = shown.list && (known || !foggy);
    for (size_t i = 0; ok && i < board->pieces.count; i++) {
        const Piece *piece = &board->pieces.list[i];
        if (game_locate(game, piece) != NO_CELL)
            shown.list[shown.count++] = board_piece_now(board, &game->now, piece);
    }
    for (Cell cell = 0; known && cell < board->maze.size; cell++)
        known[cell] = game_knows(game, cell) ? game->remembered[cell] & (CELL_EXITS | CELL_SOLID)
                                             : CELL_UNKNOWN;
    parts.facts.pieces = &shown;
    figure.known = known;
    if (nameless) {
        figure.code = NULL;
        parts.facts.seed = NULL;
    }
    if (ok) {
        fputs(",\"board\":", stdout);
        ok = json_figure(stdout, &figure, error);
    }
    free(shown.list);
    free(known);
    if (!ok) seat_notify(dialogue->seat, "No board: %s", error->text);
}

void put_help(const VerbInfo *others, size_t count) {
    const char *comma = "";
    fputs(",\"help\":[", stdout);
    for (size_t way = 0; way <= WAIT; way++) put_listed(&comma, DIRECTION_NAMES[way]);
    for (Verb verb = 0; verb < NAMED_VERBS; verb++)
        if (verb != VERB_MENU) put_listed(&comma, VERBS[verb].name);
    for (size_t i = 0; i < count; i++) put_listed(&comma, others[i].name);
    putchar(']');
}

void end_object(Dialogue *dialogue) {
    if (*dialogue->notice.text) {
        make_printable(dialogue->notice.text);
        put_member("notice", dialogue->notice.text);
        dialogue->notice.text[0] = '\0';
    }
    fputs("}\n", stdout);
}

static void put_extras(Dialogue *dialogue, const Match *match, const Reply *reply) {
    const Game *game = match->game;
    const Verb verb = reply->bidding.verb;
    if (reply->plan) put_member("hint", hint_word(game, reply->plan));
    if (reply->path) put_member("file", reply->path);
    if (verb == VERB_HELP) put_help(NULL, 0);
    if (reply->events & EV_WON) put_member("code", game->board.code);
    if (reply->novelty == SAME_ATTEMPT && verb != VERB_LOOK) return;
    /* In free play the title is the code. */
    if (match->occasion.mode != MODE_FREE) put_member("title", match_title(match).text);
    put_board(dialogue, game, game->board.foggy && game->now.outcome != WON);
}

void tell_json(Dialogue *dialogue, const Match *match, const Reply *reply) {
    static const char *const outcomes[] = {"playing", "won", "caught", "out of time"};
    put_events(reply);
    put_state(match->game, outcomes[match->game->now.outcome]);
    if (match->game->now.outcome == WON)
        printf(",\"medal\":%s", match->result.score.medal ? "true" : "false");
    if (reply->hopeless) fputs(",\"hopeless\":true", stdout);
    if (reply->failed) put_member("error", reply->error.text);
    else put_extras(dialogue, match, reply);
    end_object(dialogue);
}
