/* A level that parses and deals is won in par by following its hints. A drawn board reads back the
 * same after it is written. */
#include "fuzz.h"

#include <mazeplay/formats/levels.h>

static void require_same_when_written(const Level *level) {
    Draft draft;
    Level again;
    Text text = {0};
    Error error = {.text = ""};
    if (draft_parse(level->drawn, &draft, &error)) {
        Draft read;
        require(level_write(&text, level, &draft, "", &error) &&
                level_parse("id", text.bytes, text.length, &again, &error) &&
                draft_parse(again.drawn, &read, &error) && maze_same(&read.maze, &draft.maze) &&
                pieces_same(&read.pieces, &draft.pieces));
        require_valid_board(&draft);
        draft_free(&read);
        free(again.drawn);
    } else require_printable(&error);
    draft_free(&draft);
    text_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Level level;
    Error error = {.text = ""};
    if (!level_parse("id", (const char *)data, size, &level, &error)) {
        require_printable(&error);
        free(level.drawn);
        return 0;
    }
    if (level.drawn) require_same_when_written(&level);
    free(level.drawn);
    Game *game =
        level.file_line || !is_small(&level.recipe) || !should_deal(data, size, &level.rules)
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
