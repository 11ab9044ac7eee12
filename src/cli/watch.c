#include "commands.h"

/* Other ends make a generated maze a drawn one: its film would not show them. */
static bool choose_game(const Args *request, WatchOptions *show, GameSource *source,
                        const Observer *observer, Error *error) {
    Draft *draft = &source->draft;
    if (!source_find(request, observer, source, error)) return false;
    show->recipe = draft->generated ? draft->recipe : request->recipe;
    show->any_size = !show->recipe.width;
    if (show->any_size) fit_recipe(&show->recipe, &draft->rules, show->solver_count);
    draft->recipe = show->recipe;
    if (!source_complete(request, observer, source, error)) return false;
    show->rules = draft->rules;
    if (!draft->generated) show->drawn = draft;
    return true;
}

ExitStatus run_watch(const Args *request, Error *error) {
    if (wants_gif(request)) return watch_as_gif(request, error);
    App session;
    app_init(&session, request);
    GameSource source;
    WatchOptions show = {.solvers = {SHORTEST_ROUTE},
                         .solver_count = MAX(1, request->solver_count),
                         .loop = request->values[OPT_LOOP],
                         .any_algorithm = !request->operand && !request->values[OPT_ALGORITHM],
                         .any_solver = !request->solver_count};
    for (int i = 0; i < request->solver_count; i++) show.solvers[i] = request->solvers[i];
    const bool ok = choose_game(request, &show, &source, app_progress(&session), error) &&
                    app_open(&session, error);
    if (ok) watch_screen(&session.visit, show);
    source_free(&source);
    return app_finish(&session, ok, error);
}
