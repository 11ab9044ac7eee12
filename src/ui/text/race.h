#ifndef UI_TEXT_RACE_H
#define UI_TEXT_RACE_H

#include "play.h"

#include <mazeplay/modes/race.h>

/* Whether there is a race to tell of: its countdown is over, and its result is not dismissed. */
static inline bool race_has_started(const RaceSession *session) {
    return race_session_phase(session) >= RACE_RUNNING;
}

void speak_race_reply(TextPlay *play, const Reply *reply);
void announce_race(TextPlay *play);
void write_race_reply(TextPlay *play, const Reply *reply);

#endif
