#include "commands.h"

#include <stdlib.h>

/* With no game named the lobby offers its own. */
static bool choose_game(const Args *request, const Observer *observer, RaceRequest *race,
                        Error *error) {
    enum { BESIDE_THE_STANDINGS = 14, USUAL_HEIGHT = 10 };
    if (!request->operand && !request->has_recipe && !request->values[OPT_RULES]) return true;
    if (request->values[OPT_CUP]) return fail(error, "--cup brings its own five mazes");
    GameSource source;
    Recipe *recipe = &source.draft.recipe;
    bool ok = source_find(request, observer, &source, error);
    if (ok && source.draft.generated && !recipe->width && recipe_is_shaped(recipe))
        recipe_fit_shape(recipe, BESIDE_THE_STANDINGS);
    if (ok && source.draft.generated && !recipe->width) {
        const bool tiles = recipe->algorithm->traits & TRAIT_TILES;
        recipe->width = tiles ? 2 * BESIDE_THE_STANDINGS - 1 : BESIDE_THE_STANDINGS;
        recipe->height = tiles ? 2 * USUAL_HEIGHT + 1 : USUAL_HEIGHT;
    }
    Game *game =
        ok && source_complete(request, observer, &source, error)
            ? draft_deal(&source.draft, source.any_seed, source.level.filter, observer, error)
            : NULL;
    ok = game && race_allows(&game->board, error) &&
         (race->code = copy_string(game->board.code, error));
    race->settings.track = CUSTOM_TRACK;
    race->settings.reseeds = source.any_seed;
    game_free(game);
    source_free(&source);
    return ok;
}

ExitStatus run_race(const Args *request, Error *error) {
    App session;
    app_init(&session, request);
    RaceRequest race = race_request_default(&session.seat);
    if (request->values[OPT_CUP]) race.settings.track = CUP_TRACKS;
    const bool ok = args_number(request, OPT_BOTS, 1, RACE_SLOTS - 1, &race.settings.bots, error) &&
                    choose_game(request, app_progress(&session), &race, error) &&
                    app_open(&session, error);
    if (ok) race_screens(&session.visit, &race);
    free(race.code);
    return app_finish(&session, ok, error);
}
