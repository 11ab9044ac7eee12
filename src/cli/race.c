#include "commands.h"

#include <mazeplay/modes/race.h>

#include <stdlib.h>

/* Gives the race the code of the game that the arguments name. */
static bool choose_game(const Args *args, const Observer *observer, RaceRequest *race,
                        Error *error) {
    /* This size leaves room for the standings beside the maze. */
    static const DefaultSize size = {14, 10, 27, 21};
    GameSource source;
    Game *game =
        source_find(args, observer, &source, error) &&
                source_complete(args, &size, observer, &source, error)
            ? draft_deal(&source.draft, source.any_seed, source.level.filter, observer, error)
            : NULL;
    const bool ok = game && args_check_view(args, game->board.maze.grid, error) &&
                    race_allows(&game->board, error) &&
                    (race->code = copy_string(game->board.code, error));
    race->settings.reseeds = source.any_seed;
    game_free(game);
    source_free(&source);
    return ok;
}

ExitStatus run_race(const Args *args, Error *error) {
    App app;
    app_init(&app, args);
    RaceRequest race = race_request_default(&app.player);
    const bool has_game = args->operand || args->has_recipe || args->values[OPT_RULES];
    const bool ok = args_race(args, has_game, 1, &race.settings, error) &&
                    (!has_game || choose_game(args, app_progress(&app), &race, error)) &&
                    app_play(&app, &(StartRequest){.kind = START_RACE, .race = race}, error);
    free(race.code);
    return app_finish(&app, ok, error);
}
