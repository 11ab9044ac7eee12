/* A reply as one JSON object. */
#include "reply.h"

#include <mazeplay/rules/figure.h>

#include <stdlib.h>

static const char *const EVENT_NAMES[] = {
    "moved",     "waited", "blocked", "locked", "key",   "gem",    "exit opened",
    "exit shut", "undone", "flagged", "hint",   "won",   "caught", "out of time",
    "barred",    "slid",   "bridge",  "portal", "lever", "crack",  "charged"};
_Static_assert(COUNT(EVENT_NAMES) == EVENT_KINDS, "each event has a name");

static void put_member(const char *name, const char *text) {
    printf(",\"%s\":", name);
    json_string(stdout, text);
}

static void put_events(const Reply *reply) {
    const char *comma = "";
    fputs("{\"events\":[", stdout);
    for (size_t i = 0; i < EVENT_KINDS; i++)
        if (reply->events >> i & 1) {
            printf("%s\"%s\"", comma, EVENT_NAMES[i]);
            comma = ",";
        }
    if (reply->failed) printf("%s\"error\"", comma);
    else if (reply->novelty == NEW_ATTEMPT) printf("%s\"restarted\"", comma);
    putchar(']');
}

static void put_state(const Game *game) {
    static const char *const outcomes[] = {"playing", "won", "caught", "out of time"};
    const Board *board = &game->board;
    fputs(",\"at\":", stdout);
    json_place(stdout, &board->maze, game->now.player);
    fputs(",\"exits\":\"", stdout);
    for (unsigned way = 0; way < DIRECTIONS; way++)
        if (maze_is_open(&board->maze, game->now.player, way)) putchar(DIRECTION_LETTERS[way]);
    printf("\",\"steps\":%u,\"par\":", (unsigned)game->now.steps);
    if (board->par == NO_PAR) fputs("null", stdout);
    else printf("%u", (unsigned)board->par);
    printf(",\"outcome\":\"%s\"", outcomes[game->now.outcome]);
    if (game->now.outcome == WON) printf(",\"stars\":%d", game_stars(game));
    if (game->time_limit) printf(",\"time_left_ms\":%u", (unsigned)game_time_left(game));
    if (game->now.hunter == NO_CELL) return;
    printf(",\"%s\":", board_hunter(board)->kind->name);
    if (game_sees(game, game->now.hunter)) json_place(stdout, &board->maze, game->now.hunter);
    else fputs("null", stdout);
}

static bool hides_the_maze(const Game *game) {
    return game->board.foggy && game->now.outcome != WON;
}

/* The board as it stands, as far as the player knows it. */
static bool put_board(const Game *game, Error *error) {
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
    if (hides_the_maze(game)) {
        figure.code = NULL;
        parts.facts.seed = NULL;
    }
    if (ok) {
        fputs(",\"board\":", stdout);
        ok = json_figure(stdout, &figure, error);
    }
    free(shown.list);
    free(known);
    return ok;
}

static void put_help(void) {
    fputs(",\"help\":[", stdout);
    for (size_t way = 0; way <= WAIT; way++)
        printf("%s\"%s\"", way ? "," : "", DIRECTION_NAMES[way]);
    for (Verb verb = 0; verb < NAMED_VERBS; verb++)
        if (verb != VERB_MENU) printf(",\"%s\"", VERBS[verb].name);
    putchar(']');
}

static void put_extras(Dialogue *dialogue, const Match *match, const Reply *reply) {
    const Game *game = match->game;
    const Verb verb = reply->bidding.verb;
    Error error;
    if (reply->plan) put_member("hint", hint_word(game, reply->plan));
    if (reply->path) put_member("file", reply->path);
    if (verb == VERB_HELP) put_help();
    if (reply->events & EV_WON) put_member("code", game->board.code);
    if (reply->novelty == SAME_ATTEMPT && verb != VERB_LOOK) return;
    /* In free play the title is the code. */
    if (match->occasion.mode != MODE_FREE) put_member("title", match_title(match).text);
    if (!put_board(game, &error)) seat_notify(dialogue->seat, "No board: %s", error.text);
}

void tell_json(Dialogue *dialogue, const Match *match, const Reply *reply) {
    put_events(reply);
    put_state(match->game);
    if (match->game->now.outcome == WON)
        printf(",\"medal\":%s", match->result.score.medal ? "true" : "false");
    if (reply->hopeless) fputs(",\"hopeless\":true", stdout);
    if (reply->failed) put_member("error", reply->error.text);
    else put_extras(dialogue, match, reply);
    if (*dialogue->notice.text) {
        make_printable(dialogue->notice.text);
        put_member("notice", dialogue->notice.text);
        dialogue->notice.text[0] = '\0';
    }
    fputs("}\n", stdout);
}
