/* A replay that loads can be written and loaded again, and ends in the same position. */
#include "fuzz.h"

#include <mazeplay/formats/replay.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Recording recording;
    Draft draft = {0};
    Error error = {.text = ""};
    const bool parsed = replay_read((const char *)data, size, &recording, &error);
    if (!parsed) require_printable(&error);
    const bool small = parsed && (!draft_parse(recording.maze_code, &draft, &error) ||
                                  !draft.generated || is_small(&draft.recipe));
    Game *game = small ? game_from_replay((const char *)data, size,
                                          size % 2 ? FROM_FILE : FROM_STORE, NULL, &error)
                       : NULL;
    if (small && !game) require_printable(&error);
    draft_free(&draft);
    if (game) {
        Text text = {0};
        recording_write(&text, game);
        Game *again = game_from_replay(text.bytes, text.length, FROM_STORE, NULL, &error);
        require(again && again->now.player == game->now.player &&
                again->now.steps == game->now.steps && game_hint(game, NULL, &error));
        text_free(&text);
        game_free(again);
    }
    game_free(game);
    recording_free(&recording);
    return 0;
}
