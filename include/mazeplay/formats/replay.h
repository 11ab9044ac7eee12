/* Replays as people bring them and as any release stored them. The text itself is parsed in
 * engine/game/recording.h. This adds the two things that need the readers of files: a replay may be
 * in any encoding, and version 1 holds a drawn maze as JSON. */
#ifndef MAZEPLAY_FORMATS_REPLAY_H
#define MAZEPLAY_FORMATS_REPLAY_H

#include <mazeplay/engine/game/recording.h>

/* The recording's `source` is then always a code. The caller frees the recording, also after a
 * failure. */
bool replay_read(const char *bytes, size_t length, Recording *recording, Error *error);

/* replay_read, and then game_from_recording. */
Game *game_from_replay(const char *bytes, size_t length, RecordingOrigin origin,
                       const Observer *observer, Error *error);

/* The game that a stored replay is a run of, to be dealt again if it was dealt. */
bool replay_draft(const char *bytes, size_t length, Draft *draft, Error *error);

#endif
