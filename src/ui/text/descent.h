#ifndef UI_TEXT_DESCENT_H
#define UI_TEXT_DESCENT_H

#include "play.h"

#include <mazeplay/modes/descent.h>

/* What the command did to the run, besides the events of its board. */
static inline DescentEvents descent_events_of(const DescentSession *session, const Reply *reply) {
    return reply->acted ? session->descent.events : 0;
}

void speak_descent_reply(TextPlay *play, const Reply *reply);
void write_descent_reply(TextPlay *play, const Reply *reply);

#endif
