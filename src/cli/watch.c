#include "commands.h"

/* With --start or --goal a generated maze is shown as a finished one, since the generator's
 * animation would not show those ends. */
static bool choose_game(const Args *args, WatchOptions *watch, GameSource *source,
                        const Observer *observer, Error *error) {
    Draft *draft = &source->draft;
    if (!source_find(args, observer, source, error)) return false;
    watch->recipe = draft->generated ? draft->recipe : args->recipe;
    watch->fits_window = !watch->recipe.width;
    if (watch->fits_window) fit_recipe(&watch->recipe, &draft->rules, watch->solver_count);
    draft->recipe = watch->recipe;
    if (!source_complete(args, NULL, observer, source, error)) return false;
    watch->rules = draft->rules;
    if (!draft->generated) watch->given_maze = draft;
    return true;
}

ExitStatus run_watch(const Args *args, Error *error) {
    if (wants_gif(args)) return run_gif(args, error);
    App app;
    app_init(&app, args);
    GameSource source;
    WatchOptions watch = {.solvers = {SHORTEST_ROUTE},
                          .solver_count = MAX(1, args->solver_count),
                          .loop = args->values[OPT_LOOP],
                          .cycles_algorithms = !args->operand && !args->values[OPT_ALGORITHM],
                          .cycles_solvers = !args->solver_count};
    for (int i = 0; i < args->solver_count; i++) watch.solvers[i] = args->solvers[i];
    const bool ok =
        choose_game(args, &watch, &source, app_progress(&app), error) && app_open(&app, error);
    if (ok) watch_screen(&app.screens, watch);
    source_free(&source);
    return app_finish(&app, ok, error);
}
