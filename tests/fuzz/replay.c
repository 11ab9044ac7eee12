/* A replay that plays is written and played again to the same end. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Recording recording;
    Recipe recipe;
    Error error = {.text = ""};
    const bool parsed = recording_parse((const char *)data, size, &recording, &error);
    if (!parsed) require_plain(&error);
    const bool small =
        parsed && (!code_parse(recording.source, &recipe, &error) || is_small(&recipe));
    Game *game = small ? game_new(recording.source, &recording.rules, NULL, &error) : NULL;
    if (game) {
        Text text = {0};
        for (size_t i = 0; i < recording.journal.count; i++)
            require(game_act(game, recording.journal.actions[i], &error));
        recording_write(&text, game);
        Game *again = game_from_recording(text.bytes, text.length, NULL, &error);
        require(again && again->now.player == game->now.player &&
                again->now.steps == game->now.steps && game_hint(game, NULL, &error));
        text_free(&text);
        game_free(again);
    }
    game_free(game);
    recording_free(&recording);
    return 0;
}
