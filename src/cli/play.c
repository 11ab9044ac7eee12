#include "commands.h"

#include <stdlib.h>
#include <string.h>

/* Whatever the options leave open is chosen to suit the window and the rules. */
static bool choose_maze(const Request *request, Recipe *recipe, const char **file, Error *error) {
    if (!request_source(request, recipe, file, error)) return false;
    if (*file) return true;
    if (!request->operand && !request->values[OPT_BRAID] &&
        rules_have(&request->rules, RULE_LOOPS) && !(recipe->algorithm->traits & TRAIT_TILES))
        recipe->braid = USUAL_LOOPS_BRAID;
    if (!recipe->width) fit_recipe(recipe, &request->rules, 0);
    return rules_check(&request->rules, recipe, error);
}

/* A generated maze with other ends is no longer what its code names, so it counts as drawn. */
static bool is_drawn(const Request *request, const char *file) {
    return file || request->ends.has_start || request->ends.has_goal;
}

static char *source_of(const Request *request, const Recipe *recipe, const char *file,
                       const Observer *observer, Error *error) {
    if (!is_drawn(request, file)) return copy_string(code_write(recipe).text, error);
    Maze maze = {0};
    const bool ok =
        file ? maze_load(file, &request->ends, observer, &maze, error)
             : generate(recipe, observer, &maze, error) && ends_apply(&request->ends, &maze, error);
    char *source = ok ? draft_code(&(Draft){.maze = maze}, error) : NULL;
    maze_free(&maze);
    return source;
}

static Game *deal(const Request *request, const Observer *observer, Error *error) {
    Recipe recipe;
    const char *file;
    char *source = choose_maze(request, &recipe, &file, error)
                       ? source_of(request, &recipe, file, observer, error)
                       : NULL;
    Game *game =
        !source || !need_terminal(request, error) ? NULL
        : is_drawn(request, file)
            ? game_new(source, &request->rules, observer, error)
            : draft_deal(&(Draft){.generated = true, .recipe = recipe, .rules = request->rules},
                         !request->operand && !request->values[OPT_SEED], observer, error);
    free(source);
    return game;
}

static Status race(const Request *request, Error *error) {
    Session session = {0};
    if (request->has_recipe || request->values[OPT_RULES] || request->ends.has_start ||
        request->ends.has_goal)
        return status_of(fail(error, "--ghost brings its own maze and rules"));
    const Observer *observer = session_progress(&session, request);
    Game *game = load_replay(request->values[OPT_GHOST], observer, error);
    Recipe recipe;
    const char *file;
    char *source = game && request->operand && choose_maze(request, &recipe, &file, error)
                       ? source_of(request, &recipe, file, observer, error)
                       : NULL;
    bool ok =
        game &&
        (!request->operand ||
         (source && (strcmp(source, game->board.source) == 0 ||
                     fail(error, "that run was made in another maze, %s", game->board.name.text))));
    free(source);
    ok = ok && session_open(&session, request, error);
    if (ok) {
        const Journal rival = game_take_journal(game);
        play_screens(&session.visit, &(Wish){.game = game, .rival = &rival});
        free(rival.actions);
    } else game_free(game);
    return session_finish(&session, ok, error);
}

Status run_play(const Request *request, Error *error) {
    if (request->values[OPT_GHOST]) return race(request, error);
    Session session = {0};
    Game *game = deal(request, session_progress(&session, request), error);
    const bool ok = game && session_open(&session, request, error);
    if (ok) play_screens(&session.visit, &(Wish){.game = game, .rival = NULL});
    else game_free(game);
    return session_finish(&session, ok, error);
}
