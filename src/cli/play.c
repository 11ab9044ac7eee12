#include "commands.h"

#include <mazeplay/modes/descent.h>

/* Checks that the operand names the ghost's board. An operand without rules matches any rules. */
static bool check_same_game(const Args *args, const Board *board, const Observer *observer,
                            Error *error) {
    GameSource source;
    Draft *draft = &source.draft;
    Draft recorded = {0};
    bool ok = source_find(args, observer, &source, error) &&
              source_complete(args, NULL, observer, &source, error);
    const Rules rules = draft_game_rules(draft);
    ok = ok && draft_generate(draft, observer, error) &&
         draft_parse(board->maze_code, &recorded, error) &&
         draft_generate(&recorded, observer, error) &&
         (maze_same(&draft->maze, draft->placed && board->puzzle ? &board->maze : &recorded.maze) ||
          fail(error, "that replay is of another maze, %s", board->name.text)) &&
         (!draft->has_rules || rules_same(&rules, &board->rules) ||
          fail(error, "that replay has other rules, %s", rules_write(&board->rules).text)) &&
         (!draft->placed || pieces_same(&draft->pieces, &board->pieces) ||
          fail(error, "that replay has other pieces, or has them in other places"));
    draft_free(&recorded);
    source_free(&source);
    return ok;
}

static bool changes_the_game(const Args *args) {
    return args->has_recipe || args->values[OPT_RULES] || args->ends.has_start ||
           args->ends.has_goal || args->ends.has_crop;
}

static bool play_against_ghost(App *app, const Args *args, Error *error) {
    if (changes_the_game(args))
        return fail(
            error, "--ghost brings its own maze and rules; leave out the options that change them");
    const Observer *observer = app_progress(app);
    Game *game = load_run(args, args->values[OPT_GHOST], observer, error);
    if (!game || !args_check_view(args, game->board.maze.grid, error) ||
        (args->operand && !check_same_game(args, &game->board, observer, error))) {
        game_free(game);
        return false;
    }
    Journal ghost_run = game_take_journal(game);
    const bool ok = app_play(app, &(StartRequest){.game = game, .ghost_run = &ghost_run}, error);
    journal_free(&ghost_run);
    return ok;
}

static bool play_descent(App *app, const Args *args, Error *error) {
    StartRequest start = {.kind = START_DESCENT};
    if (changes_the_game(args))
        return fail(
            error,
            "a descent brings its own mazes and rules; leave out the options that change them");
    return descent_code_parse(args->operand, &start.descent, error) && app_play(app, &start, error);
}

static bool play_game(App *app, const Args *args, Error *error) {
    if (args->values[OPT_GHOST]) return play_against_ghost(app, args, error);
    if (args->operand && is_code(args->operand) && is_descent_code(args->operand))
        return play_descent(app, args, error);
    GameSource source;
    const Observer *observer = app_progress(app);
    Game *game =
        source_find(args, observer, &source, error) &&
                source_complete(args, NULL, observer, &source, error) &&
                args_check_view(args, draft_grid(&source.draft), error) &&
                app_check_terminal(app, error)
            ? draft_deal(&source.draft, source.any_seed, source.level.filter, observer, error)
            : NULL;
    const StartRequest start = {
        .game = game, .draft = &source.draft, .level = source.is_level ? &source.level : NULL};
    const bool ok = game && app_play(app, &start, error);
    source_free(&source);
    return ok;
}

ExitStatus run_play(const Args *args, Error *error) {
    App app;
    app_init(&app, args);
    return app_finish(&app, play_game(&app, args, error), error);
}
