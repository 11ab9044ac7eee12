/* A replay that plays is written and played again to the same end. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Run run;
    Recipe recipe;
    Error error = {.text = ""};
    const bool parsed = run_parse((const char *)data, size, &run, &error);
    if (!parsed) require_plain(&error);
    const bool small = parsed && (!code_parse(run.source, &recipe, &error) || is_small(&recipe));
    Game *game = small ? game_new(run.source, &run.rules, NULL, &error) : NULL;
    if (game) {
        Text text = {0};
        for (size_t i = 0; i < run.journal.count; i++)
            require(game_act(game, run.journal.actions[i], &error));
        run_write(&text, game);
        Game *again = game_from_run(text.bytes, text.length, NULL, &error);
        require(again && again->now.player == game->now.player &&
                again->now.steps == game->now.steps && game_hint(game, NULL, &error));
        text_free(&text);
        game_free(again);
    }
    game_free(game);
    run_free(&run);
    return 0;
}
