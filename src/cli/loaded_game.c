#include "loaded_game.h"

#include <limits.h>
#include <stdlib.h>

/* Gives a maze without rules its code. Once --start or --goal has changed a generated maze, its
 * only code is a packed board. That is long, so only `-f code` and images get it. */
static bool name_bare_maze(const GameSource *source, const ExportFormat *format, LoadedGame *loaded,
                           Error *error) {
    const bool named = source->draft.generated || format == &FORMATS[FORMAT_CODE] ||
                       (format && format->is_image && source->had_code);
    return !named || (loaded->code = draft_code(&source->draft, error));
}

/* Of a board with no known win, nothing can be said. */
static bool find_door_needs(LoadedGame *loaded, const Observer *observer, Error *error) {
    Board *board = &loaded->game->board;
    loaded->parts.info.doors = &loaded->doors;
    loaded->doors.unknown = UINT_MAX;
    return board->par == NO_PAR || board_find_door_needs(board, observer, &loaded->doors, error);
}

/* A level with no rules may still ask for a par or a grade, which only a deal can find. */
static bool pick_level_seed(GameSource *source, const Observer *observer, Error *error) {
    const DealFilter filter = source->level.filter;
    if (!source->draft.generated || !(filter.max_par || filter.min_grade)) return true;
    Game *game = draft_deal(&source->draft, true, filter, observer, error);
    const bool ok = game;
    game_free(game);
    return ok;
}

bool loaded_game_make(const Args *args, const ExportFormat *format, GameSource *source,
                      LoadedGame *loaded, Error *error) {
    Draft *draft = &source->draft;
    const Observer *observer = progress_for("Generating");
    *loaded = (LoadedGame){0};
    if (!source_complete(args, &PRINT_SIZE, observer, source, error)) return false;
    if (draft->has_rules) {
        if (!(loaded->game =
                  draft_deal(draft, source->any_seed, source->level.filter, observer, error)))
            return false;
        loaded->document = board_document(&loaded->game->board, &loaded->parts);
        if ((format == &FORMATS[FORMAT_JSON] || format == &FORMATS[FORMAT_TMX]) &&
            !find_door_needs(loaded, observer, error))
            return false;
        const Board *board = &loaded->game->board;
        if (board->puzzle) loaded->document.path = &loaded->path;
        return !board->puzzle ||
               board_expand_route(board, &board->best.route, &loaded->path, error);
    }
    if (!pick_level_seed(source, observer, error) || !draft_generate(draft, observer, error) ||
        !name_bare_maze(source, format, loaded, error))
        return false;
    loaded->bare = draft->maze;
    loaded->picture = source->details.picture;
    draft->maze = (Maze){0};
    loaded->document = (MazeDocument){.maze = &loaded->bare, .code = loaded->code};
    return true;
}

bool loaded_game_needs_planner(const LoadedGame *loaded) {
    return loaded->game && rules_have(&loaded->game->board.rules, RULE_AFFECTS_ROUTE);
}

bool loaded_game_solve(const LoadedGame *loaded, const Solver *solver, Solution *solution,
                       Error *error) {
    const Maze *maze = loaded->document.maze;
    if (!loaded_game_needs_planner(loaded))
        return solve(solver, maze, maze->start, progress_for("Solving"), solution, error);
    if (solver != SHORTEST_ROUTE)
        return fail(error, "%s sees only walls, and cannot play by the rules %s", solver->name,
                    loaded->parts.rules.text);
    const Solution *best = &loaded->game->board.best;
    *solution = *best;
    solution->route = (Route){0};
    for (size_t i = 0; i < best->route.length; i++)
        if (!route_add(&solution->route, best->route.moves[i], error)) return false;
    return true;
}

void loaded_game_explain_failure(const LoadedGame *loaded, const Solver *solver, Verdict verdict,
                                 Error *error) {
    const bool planned = loaded_game_needs_planner(loaded);
    if (verdict == GAVE_UP && planned)
        error_set(error, "the search gave up; there may still be a route");
    else if (verdict == GAVE_UP)
        error_set(error, "%s gave up; there may still be a route, and bfs can tell", solver->name);
    else if (planned)
        error_set(error, "no route wins under the rules %s", loaded->parts.rules.text);
    else error_set(error, "no route from the start to the goal");
}

void loaded_game_free(LoadedGame *loaded) {
    game_free(loaded->game);
    maze_free(&loaded->bare);
    route_free(&loaded->path);
    free(loaded->code);
    *loaded = (LoadedGame){0};
}
