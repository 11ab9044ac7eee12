#include "subject.h"

#include <stdlib.h>

void use_print_size(Recipe *recipe) {
    const bool tiles = recipe->algorithm->traits & TRAIT_TILES;
    if (!recipe->width && recipe_is_shaped(recipe)) recipe_fit_shape(recipe, 19);
    if (recipe->width) return;
    recipe->width = tiles ? 39 : 19;
    recipe->height = tiles ? 21 : 10;
}

/* With other ends, only a packed board names a generated maze. That is long, and so is given only
 * where people copy it. */
static bool name_bare_maze(const GameSource *source, const ExportFormat *format,
                           LoadedGame *subject, Error *error) {
    const bool named = source->draft.generated || format == &FORMATS[FORMAT_CODE] ||
                       (format && format->is_image && source->had_code);
    return !named || (subject->code = draft_code(&source->draft, error));
}

bool loaded_game_make(const Args *request, const ExportFormat *format, GameSource *source,
                      LoadedGame *subject, Error *error) {
    Draft *draft = &source->draft;
    const Observer *observer = progress_for("Generating");
    *subject = (LoadedGame){0};
    if (draft->generated) use_print_size(&draft->recipe);
    if (!source_complete(request, observer, source, error)) return false;
    if (draft->has_rules) {
        if (!(subject->game =
                  draft_deal(draft, source->any_seed, source->level.filter, observer, error)))
            return false;
        subject->figure = board_figure(&subject->game->board, &subject->parts);
        subject->figure.paper = request->paper;
        const Board *board = &subject->game->board;
        if (board->puzzle) subject->figure.path = &subject->path;
        return !board->puzzle ||
               board_expand_route(board, &board->best.route, &subject->path, error);
    }
    if (!draft_generate(draft, observer, error) || !name_bare_maze(source, format, subject, error))
        return false;
    subject->bare = draft->maze;
    subject->original = source->details.original;
    draft->maze = (Maze){0};
    subject->figure =
        (MazeDocument){.maze = &subject->bare, .code = subject->code, .paper = request->paper};
    return true;
}

bool loaded_game_needs_planner(const LoadedGame *subject) {
    return subject->game && rules_have(&subject->game->board.rules, RULE_AFFECTS_ROUTE);
}

bool loaded_game_solve(const LoadedGame *subject, const Solver *solver, Solution *solution,
                       Error *error) {
    const Maze *maze = subject->figure.maze;
    if (!loaded_game_needs_planner(subject))
        return solve(solver, maze, maze->start, progress_for("Solving"), solution, error);
    if (solver != SHORTEST_ROUTE)
        return fail(error, "%s sees only walls, and cannot play by the rules %s", solver->name,
                    subject->parts.rules.text);
    const Solution *best = &subject->game->board.best;
    *solution = *best;
    solution->route = (Route){0};
    for (size_t i = 0; i < best->route.length; i++)
        if (!route_add(&solution->route, best->route.moves[i], error)) return false;
    return true;
}

void loaded_game_explain_failure(const LoadedGame *subject, const Solver *solver, Verdict verdict,
                                 Error *error) {
    const bool steered = loaded_game_needs_planner(subject);
    if (verdict == GAVE_UP && steered)
        error_set(error, "the search gave up; there may still be a route");
    else if (verdict == GAVE_UP)
        error_set(error, "%s gave up; there may still be a route, and bfs can tell", solver->name);
    else if (steered)
        error_set(error, "no route wins under the rules %s", subject->parts.rules.text);
    else error_set(error, "no route from the start to the goal");
}

void loaded_game_free(LoadedGame *subject) {
    game_free(subject->game);
    maze_free(&subject->bare);
    route_free(&subject->path);
    free(subject->code);
    *subject = (LoadedGame){0};
}
