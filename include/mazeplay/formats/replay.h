/* Reading replays, from files and from the store of any release. engine/game/recording.h parses the
 * text. This adds the two things that need the importers: a replay may be in any encoding, and
 * version 1 holds a drawn maze as JSON. */
#ifndef MAZEPLAY_FORMATS_REPLAY_H
#define MAZEPLAY_FORMATS_REPLAY_H

#include <mazeplay/engine/game/recording.h>

/* Afterwards the recording's `maze_code` is a code, and never JSON. The caller frees the recording,
 * also after a failure. */
bool replay_read(const char *bytes, size_t length, Recording *recording, Error *error);

/* replay_read, and then game_from_recording. */
Game *game_from_replay(const char *bytes, size_t length, RecordingOrigin origin,
                       const Observer *observer, Error *error);

/* replay_read, and then recording_draft. */
bool replay_draft(const char *bytes, size_t length, Draft *draft, Error *error);

#endif
