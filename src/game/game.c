/* Making a game, and starting it over. */
#include "board.h"

#include <mazeplay/read.h>
#include <mazeplay/solve.h>
#include <mazeplay/write.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Time to look round, on top of the time for the steps. */
enum { GRACE_MS = 10000 };

char *game_source_of(const Maze *maze, Error *error) {
    char *json = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&json, &length);
    bool ok = out && maze_write(out, &FORMATS[FORMAT_JSON], &(Figure){.maze = maze}, error) &&
              !ferror(out);
    ok = out && fclose(out) == 0 && ok && json;
    if (ok) return trim(json);
    error_set(error, "out of memory");
    free(json);
    return NULL;
}

static bool load_drawn(Game *game, const char *source, const Observer *observer, Error *error) {
    Board *board = &game->board;
    Maze *maze = &board->maze;
    Measures measures;
    if (!maze_read(source, strlen(source), NULL, maze, error) ||
        !measure(maze, observer, &measures, error))
        return false;
    board->perfect = measures.perfect && !maze->tiles && maze->goal_count == 1;
    uint64_t hash = maze_checksum(maze) ^ maze->start;
    for (size_t i = 0; i < maze->goal_count; i++) hash = scramble(hash) ^ maze->goals[i];
    PRINT(game->name.text, "drawn:%dx%d:%016" PRIx64, maze->width, maze->height, scramble(hash));
    const bool loops = board->rules.shift ? !measures.perfect || maze->tiles : measures.loops > 0;
    return rules_fit(&board->rules, maze_cell_count(maze), loops, error) &&
           (game->source = copy_string(source, error));
}

static bool load_generated(Game *game, const char *source, const Observer *observer, Error *error) {
    Board *board = &game->board;
    Recipe recipe;
    if (!code_parse(source, &recipe, error) || !rules_check(&board->rules, &recipe, error) ||
        !generate(&recipe, observer, &board->maze, error))
        return false;
    board->perfect = !recipe.braid && !board->maze.tiles;
    game->name = code_write(&recipe);
    return (game->source = copy_string(game->name.text, error)) != NULL;
}

static bool find_par(Game *game, const Observer *observer, Error *error) {
    if (!game_best_route(game, observer, &game->plan, error)) return false;
    route_reverse(&game->plan);
    game->plan_known = true;
    game->par =
        game->plan.length || game->now.outcome == WON ? (uint32_t)game->plan.length : NO_PAR;
    if (game->board.rules.clock && game->par != NO_PAR) {
        const uint64_t limit = GRACE_MS + (uint64_t)game->par * (uint64_t)game->board.rules.clock;
        game->time_limit = (uint32_t)MIN(limit, INT32_MAX) / 1000 * 1000;
    }
    return true;
}

static void stand_at_start(Game *game) {
    game->now = board_start(&game->board);
    game->notes[game->now.player] = NOTE_VISITED;
    fog_update(game, true);
}

Game *game_new(const char *source, const Rules *rules, const Observer *observer, Error *error) {
    Game *game = allocate(1, sizeof *game, error);
    if (!game) return NULL;
    Board *board = &game->board;
    Sweeps sweeps;
    const Observer *dealing = sweeps_observer(&sweeps, observer, deal_sweeps(rules));
    board->rules = *rules;
    if ((*source == '{' ? load_drawn : load_generated)(game, source, observer, error) &&
        board_deal(board, dealing, error) && (game->notes = allocate(board->maze.size, 1, error)) &&
        (!rules->fog || (game->remembered = allocate(board->maze.size, 1, error)))) {
        stand_at_start(game);
        if (find_par(game, dealing, error)) return game;
    }
    game_free(game);
    return NULL;
}

void game_restart(Game *game) {
    if (game->journal.count) {
        shift_back_to(&game->board, 0);
        memset(game->notes, 0, game->board.maze.size);
        game->plan_known = false;
    }
    game->journal.count = 0;
    game->time = game->refunded = game->arrival = game->undone = game->hinted_steps = 0;
    game->started = false;
    game->hint = game->strongest_hint = HINT_OFF;
    stand_at_start(game);
}

Journal game_take_journal(Game *game) {
    const Journal journal = game->journal;
    game_restart(game);
    game->journal = (Journal){0};
    return journal;
}

void game_free(Game *game) {
    if (!game) return;
    board_free(&game->board);
    route_free(&game->plan);
    free(game->source);
    free(game->journal.actions);
    free(game->history);
    free(game->notes);
    free(game->remembered);
    free(game);
}
