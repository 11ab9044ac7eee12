#include "commands.h"

Game *load_replay(const char *path, const Observer *observer, Error *error) {
    Text text = {0};
    Game *game = NULL;
    if (read_file(path, MAX_FILE_BYTES, &text, error) &&
        !(game =
              game_from_recording(text_string(&text), text.length, FROM_A_FILE, observer, error)))
        error_prefix(error, "%s", path);
    text_free(&text);
    return game;
}

Status run_replay(const Request *request, Error *error) {
    Session session = {0};
    Game *game = load_replay(request->operand, session_progress(&session, request), error);
    const bool ok = game && session_open(&session, request, error);
    if (ok) replay_screen(&session.visit, game);
    else game_free(game);
    return session_finish(&session, ok, error);
}
