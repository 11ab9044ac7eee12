#include "commands.h"

/* Whatever the options leave open is chosen to suit the window and the rules. */
static bool choose_game(const Args *request, const Observer *observer, GameSource *source,
                        Error *error) {
    Draft *draft = &source->draft;
    if (!source_find(request, observer, source, error)) return false;
    if (draft->generated && !draft->recipe.width) fit_recipe(&draft->recipe, &draft->rules, 0);
    return source_complete(request, observer, source, error);
}

/* A game that names no rules fits a run under any. */
static bool check_same_game(const Args *request, const Board *board, const Observer *observer,
                            Error *error) {
    GameSource source;
    Draft *draft = &source.draft;
    Draft own = {0};
    bool ok = choose_game(request, observer, &source, error);
    const Rules rules = draft_game_rules(draft);
    ok =
        ok && draft_generate(draft, observer, error) &&
        draft_parse(board->maze_code, &own, error) && draft_generate(&own, observer, error) &&
        (maze_same(&draft->maze, draft->placed && board->puzzle ? &board->maze : &own.maze) ||
         fail(error, "that run was made in another maze, %s", board->name.text)) &&
        (!draft->has_rules || rules_same(&rules, &board->rules) ||
         fail(error, "that run was made under other rules, %s", rules_write(&board->rules).text)) &&
        (!draft->placed || pieces_same(&draft->pieces, &board->pieces) ||
         fail(error, "that run was made among other pieces"));
    draft_free(&own);
    source_free(&source);
    return ok;
}

static ExitStatus play_against_ghost(const Args *request, Error *error) {
    App session;
    app_init(&session, request);
    if (request->has_recipe || request->values[OPT_RULES] || request->ends.has_start ||
        request->ends.has_goal)
        return exit_status(fail(error, "--ghost brings its own maze and rules"));
    const Observer *observer = app_progress(&session);
    Game *game = load_run(request, request->values[OPT_GHOST], observer, error);
    bool ok = game &&
              (!request->operand || check_same_game(request, &game->board, observer, error)) &&
              app_open(&session, error);
    if (ok) {
        Journal rival = game_take_journal(game);
        ok = app_play(&session, &(StartRequest){.game = game, .ghost_run = &rival}, error);
        journal_free(&rival);
    } else game_free(game);
    return app_finish(&session, ok, error);
}

ExitStatus run_play(const Args *request, Error *error) {
    if (request->values[OPT_GHOST]) return play_against_ghost(request, error);
    App session;
    app_init(&session, request);
    GameSource source;
    const Observer *observer = app_progress(&session);
    Game *game =
        choose_game(request, observer, &source, error) && app_check_terminal(&session, error)
            ? draft_deal(&source.draft, source.any_seed, source.level.filter, observer, error)
            : NULL;
    bool ok = game && app_open(&session, error);
    if (ok)
        ok = app_play(
            &session,
            &(StartRequest){.game = game, .level = source.is_level ? &source.level : NULL}, error);
    else game_free(game);
    source_free(&source);
    return app_finish(&session, ok, error);
}
