/* A descent in lines: its commands, and the two ways to tell what came of one. */
#ifndef UI_TEXT_DESCENT_H
#define UI_TEXT_DESCENT_H

#include "descent_commands.h"
#include "reply.h"

#include <mazeplay/modes/descent.h>

typedef struct {
    Reply reply; /* whose bidding counts only if this one is COMMON_VERB */
    DescentBidding bidding;
    bool arrived; /* on a depth, or on it again, or in a run that was resumed */
    DescentEvents tidings;
} Report;

void tell_descent_json(TextUi *ui, DescentSession *session, const Report *report);
void tell_descent_sentences(TextUi *ui, Narrator *narrator, DescentSession *session,
                            const Report *report);
/* text_play, for a wish that is for a descent. */
bool lines_descend(TextUi *ui, const StartRequest *start, Error *error);

#endif
