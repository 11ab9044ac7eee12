/* Making a game, and starting it over. */
#include "internal.h"

#include <mazeplay/engine/rules/plan.h>

#include <stdlib.h>
#include <string.h>

/* Time to look round, on top of the time for the steps. */
enum { GRACE_MS = 10000 };

static bool find_par(Board *board, uint32_t recorded_par, bool trusted, const Observer *observer,
                     Error *error) {
    if (!board->planned) board->par = recorded_par;
    if (trusted && board->par != NO_PAR) return true;
    MultiPass passes;
    const int pass_count = 1 + 2 * (int)board->pieces.count;
    if (board_find_best(board, multipass_observer(&passes, observer, pass_count), error))
        return true;
    /* A board placed by hand can be played without a par if the search is over budget. A dealt one
     * must have the same par on a server as anywhere else. */
    if (board->dealt || error->kind != ERROR_OVER_BUDGET) return false;
    board->best.verdict = GAVE_UP;
    return board->planned = true;
}

static void set_time_limit(Game *game) {
    const Board *board = &game->board;
    const uint64_t limit =
        GRACE_MS + (uint64_t)board->par * (uint64_t)board->rules.strength[RULE_CLOCK];
    if (board->rules.strength[RULE_CLOCK] && board->par != NO_PAR)
        game->time_limit = (uint32_t)MIN(limit, INT32_MAX) / 1000 * 1000;
}

static void go_to_start(Game *game) {
    game->now = board_start(&game->board);
    plan_from_best(game);
    game->notes[game->now.player] = NOTE_VISITED;
    fog_update(game, true);
}

Game *game_with_par(Draft *draft, uint32_t par, bool trusted, const Observer *observer,
                    Error *error) {
    Game *game = allocate(1, sizeof *game, error);
    if (!game) return NULL;
    Board *board = &game->board;
    if (board_make(board, draft, observer, error) &&
        find_par(board, par, trusted, observer, error) &&
        (game->notes = allocate(board->maze.size, 1, error)) &&
        (!board->foggy || (game->remembered = allocate(board->maze.size, 1, error)))) {
        set_time_limit(game);
        go_to_start(game);
        return game;
    }
    game_free(game);
    return NULL;
}

Game *game_make(Draft *draft, const Observer *observer, Error *error) {
    return game_with_par(draft, NO_PAR, false, observer, error);
}

bool draft_parse_with_rules(const char *code, const Rules *rules, Draft *draft, Error *error) {
    return draft_parse(code, draft, error) &&
           (!rules_any(rules) || draft_add_rules(draft, rules, error));
}

Game *game_new(const char *code, const Rules *rules, const Observer *observer, Error *error) {
    Draft draft;
    Game *game = NULL;
    if (draft_parse_with_rules(code, rules, &draft, error))
        game = game_make(&draft, observer, error);
    draft_free(&draft);
    return game;
}

void game_restart(Game *game) {
    if (game->journal.count) {
        board_rewind(&game->board, 0);
        memset(game->notes, 0, game->board.maze.size);
    }
    game->journal.count = 0;
    game->time = game->refunded = game->clock_on_arrival = game->undone = game->hinted_steps = 0;
    game->redoable = 0;
    game->started = game->hint_expires = false;
    game->hint = game->strongest_hint = HINT_OFF;
    go_to_start(game);
}

Journal game_take_journal(Game *game) {
    const Journal journal = game->journal;
    game_restart(game);
    game->journal = (Journal){0};
    return journal;
}

bool game_expand_route(const Game *game, Route *path, Error *error) {
    Route walked = {0};
    bool ok = true;
    for (uint32_t i = 0; ok && i < game->now.steps; i++)
        ok = route_add(&walked, game->history[i].direction, error);
    ok = ok && board_expand_route(&game->board, &walked, path, error);
    route_free(&walked);
    return ok;
}

void game_free(Game *game) {
    if (!game) return;
    board_free(&game->board);
    route_free(&game->plan);
    journal_free(&game->journal);
    free(game->history);
    free(game->notes);
    free(game->remembered);
    free(game);
}
