/* Any lines either give a game that can be shown, or are refused with a printable error. */
#include "fuzz.h"

#include <mazeplay/modes/live_game.h>

/* As in replay.c, a large maze would use up the fuzzing time. */
static bool names_large_maze(const Text *replay) {
    Recording recording;
    Draft draft = {0};
    Text whole = {0};
    Error ignored;
    text_addf(&whole, "%send\n", text_string(replay));
    const bool large = recording_parse(text_string(&whole), &recording, &ignored) &&
                       draft_parse(recording.maze_code, &draft, &ignored) && draft.generated &&
                       !is_small(&draft.recipe);
    recording_free(&recording);
    draft_free(&draft);
    text_free(&whole);
    return large;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text text = {0};
    LiveGame live = {0};
    Error error = {.text = ""};
    bool ok = true;
    text_append(&text, (const char *)data, size);
    for (char *rest = text.bytes; ok && rest;) {
        char *line = split_field(&rest, '\n');
        if (strcmp(line, "end") == 0 && names_large_maze(&live.replay)) break;
        if (!(ok = live_game_apply(&live, line, NULL, &error))) require_printable(&error);
    }
    const BoardView board = ok ? live_game_view(&live) : (BoardView){0};
    if (board.game)
        require(board.game->now.player < board.game->board.maze.size &&
                board.scenery < SCENERY_COUNT && !strchr(board.title.text, '\033'));
    live_game_free(&live);
    text_free(&text);
    return 0;
}
