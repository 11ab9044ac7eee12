/* A descent in lines: its commands, and the two ways to tell what came of one. */
#ifndef LINES_DESCENT_H
#define LINES_DESCENT_H

#include "descent_commands.h"
#include "reply.h"

#include <mazeplay/modes/venture.h>

typedef struct {
    Reply reply; /* whose bidding counts only if this one is COMMON_VERB */
    DescentBidding bidding;
    bool arrived; /* on a depth, or on it again, or in a run that was resumed */
    Tidings tidings;
} Report;

void tell_descent_json(Dialogue *dialogue, Venture *venture, const Report *report);
void tell_descent_sentences(Dialogue *dialogue, Narrator *narrator, Venture *venture,
                            const Report *report);
/* lines_play, for a wish that is for a descent. */
bool lines_descend(Dialogue *dialogue, const Wish *wish, Error *error);

#endif
