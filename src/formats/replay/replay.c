#include <mazeplay/formats/import/draft_read.h>
#include <mazeplay/formats/replay.h>

#include <stdlib.h>
#include <string.h>

static bool replace_json_with_code(char **maze, Error *error) {
    Draft draft;
    char *code = draft_read(*maze, strlen(*maze), NULL, &draft, NULL, error)
                     ? draft_code(&draft, error)
                     : NULL;
    draft_free(&draft);
    if (!code) return false;
    free(*maze);
    *maze = code;
    return true;
}

bool replay_read(const char *bytes, size_t length, Recording *recording, Error *error) {
    Text text = {0};
    *recording = (Recording){0};
    const bool ok =
        text_decode(bytes, length, &text, error) &&
        recording_parse(text_string(&text), recording, error) &&
        (*recording->maze_code != '{' || replace_json_with_code(&recording->maze_code, error));
    text_free(&text);
    return ok;
}

Game *game_from_replay(const char *bytes, size_t length, RecordingOrigin origin,
                       const Observer *observer, Error *error) {
    Recording recording;
    Game *game = replay_read(bytes, length, &recording, error)
                     ? game_from_recording(&recording, origin, NULL, observer, error)
                     : NULL;
    recording_free(&recording);
    return game;
}

bool replay_draft(const char *bytes, size_t length, Draft *draft, Error *error) {
    Recording recording;
    *draft = (Draft){0};
    const bool ok =
        replay_read(bytes, length, &recording, error) && recording_draft(&recording, draft, error);
    recording_free(&recording);
    return ok;
}
