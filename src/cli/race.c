#include "commands.h"

#include <stdlib.h>

/* With no game named the lobby offers its own. */
static bool name_game(const Request *request, const Observer *observer, Invitation *invitation,
                      Error *error) {
    enum { BESIDE_THE_STANDINGS = 14, USUAL_HEIGHT = 10 };
    if (!request->operand && !request->has_recipe && !request->values[OPT_RULES]) return true;
    if (request->values[OPT_CUP]) return fail(error, "--cup brings its own five mazes");
    Source source;
    Recipe *recipe = &source.draft.recipe;
    bool ok = source_find(request, observer, &source, error);
    if (ok && source.draft.generated && !recipe->width && recipe_is_shaped(recipe))
        recipe_size_shape(recipe, BESIDE_THE_STANDINGS);
    if (ok && source.draft.generated && !recipe->width) {
        const bool tiles = recipe->algorithm->traits & TRAIT_TILES;
        recipe->width = tiles ? 2 * BESIDE_THE_STANDINGS - 1 : BESIDE_THE_STANDINGS;
        recipe->height = tiles ? 2 * USUAL_HEIGHT + 1 : USUAL_HEIGHT;
    }
    Game *game =
        ok && source_complete(request, observer, &source, error)
            ? draft_deal(&source.draft, source.any_seed, source.level.wanted, observer, error)
            : NULL;
    ok = game && race_allows(&game->board, error) &&
         (invitation->code = copy_string(game->board.code, error));
    invitation->programme.track = OWN_TRACK;
    invitation->programme.reseeds = source.any_seed;
    game_free(game);
    source_free(&source);
    return ok;
}

Status run_race(const Request *request, Error *error) {
    Session session;
    session_begin(&session, request);
    Invitation invitation = invitation_for(&session.seat);
    if (request->values[OPT_CUP]) invitation.programme.track = CUP_TRACKS;
    const bool ok =
        request_number(request, OPT_BOTS, 1, RACE_SEATS - 1, &invitation.programme.bots, error) &&
        name_game(request, session_progress(&session), &invitation, error) &&
        session_open(&session, error);
    if (ok) race_screens(&session.visit, &invitation);
    free(invitation.code);
    return session_finish(&session, ok, error);
}
