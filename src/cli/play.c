#include "cli.h"

#include <stdlib.h>
#include <string.h>

/* A generated maze with other ends is no longer what its code names, so it counts as drawn. */
static char *source_of(const Request *request, const Observer *observer, Error *error) {
    Recipe recipe;
    const char *file;
    Maze maze = {0};
    if (!request_source(request, &recipe, &file, error)) return NULL;
    if (!file && !recipe.width) ui_fit_recipe(&recipe, &request->rules, 0);
    if (!file && !rules_check(&request->rules, &recipe, error)) return NULL;
    if (!file && !request->ends.has_start && !request->ends.has_goal)
        return copy_string(code_write(&recipe).text, error);
    const bool ok = file ? maze_read_file(file, &request->ends, &maze, error)
                         : generate(&recipe, observer, &maze, error) &&
                               ends_apply(&request->ends, &maze, error);
    char *source = ok ? game_source_of(&maze, error) : NULL;
    maze_free(&maze);
    return source;
}

static Status race(const Request *request, Error *error) {
    Session session = {0};
    if (request->has_recipe || request->values[OPT_RULES] || request->ends.has_start ||
        request->ends.has_goal)
        return status_of(fail(error, "--ghost brings its own maze and rules"));
    const Observer *observer = session_progress(&session, request);
    Game *game = load_replay(request->values[OPT_GHOST], observer, error);
    char *source = game && request->operand ? source_of(request, observer, error) : NULL;
    bool ok = game &&
              (!request->operand ||
               (source && (strcmp(source, game->source) == 0 ||
                           fail(error, "that run was made in another maze, %s", game->name.text))));
    free(source);
    ok = ok && session_open(&session, request, error);
    if (ok) {
        const Journal rival = game_take_journal(game);
        ui_play(session.ui, game, &rival);
        free(rival.actions);
    } else game_free(game);
    return session_finish(&session, ok, error);
}

Status run_play(const Request *request, Error *error) {
    if (request->values[OPT_GHOST]) return race(request, error);
    Session session = {0};
    Game *game = NULL;
    const Observer *observer = session_progress(&session, request);
    char *source = source_of(request, observer, error);
    const bool ok = source && need_terminal(request, error) &&
                    (game = game_new(source, &request->rules, observer, error)) &&
                    session_open(&session, request, error);
    free(source);
    if (ok) ui_play(session.ui, game, NULL);
    else game_free(game);
    return session_finish(&session, ok, error);
}
