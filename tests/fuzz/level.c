/* A level that parses and deals is won by its hints, in par. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Level level;
    Error error = {.text = ""};
    if (!level_parse("id", (const char *)data, size, &level, &error)) {
        require_plain(&error);
        return 0;
    }
    Game *game = level.file_line || !is_small(&level.recipe)
                     ? NULL
                     : game_new(code_write(&level.recipe).text, &level.rules, NULL, &error);
    while (game && game->now.outcome == PLAYING) {
        const Route *plan = game_hint(game, NULL, &error);
        require(
            plan && plan->length &&
            game_act(game, (Action){0, DIRECTION_LETTERS[plan->moves[plan->length - 1]]}, &error));
    }
    require(!game || (game->now.outcome == WON && game->now.steps == game->board.par));
    game_free(game);
    return 0;
}
