/* What came of a command, and the two ways to tell it. */
#ifndef LINES_REPLY_H
#define LINES_REPLY_H

#include "commands.h"
#include "dialogue.h"

typedef struct {
    Bidding bidding;
    bool failed; /* then only `events` and `error` say anything */
    Error error;
    enum { SAME_ATTEMPT, NEW_ATTEMPT, NEW_MAZE } novelty;
    Events events;
    uint32_t steps_before;
    bool hopeless;
    const Route *plan; /* of a hint */
    const char *path;  /* of an export */
} Reply;

/* What the sentences remember from one reply to the next. */
typedef struct {
    uint8_t *shown; /* per piece: whether the player has heard where it is */
} Narrator;

void tell_json(Dialogue *dialogue, const Match *match, const Reply *reply);
void tell_sentences(Dialogue *dialogue, Narrator *narrator, const Match *match, const Reply *reply);
void tell_help(const Dialogue *dialogue);

#endif
