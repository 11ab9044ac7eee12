/* The commands that only a descent has. */
#ifndef UI_TEXT_DESCENT_COMMANDS_H
#define UI_TEXT_DESCENT_COMMANDS_H

#include "commands.h"

#include <mazeplay/engine/descent.h>

typedef enum { VERB_TAKE, VERB_USE, VERB_TOOLS, VERB_FEATS, VERB_ABANDON, COMMON_VERB } DescentVerb;
extern const VerbInfo DESCENT_VERBS[COMMON_VERB];

typedef struct {
    DescentVerb verb;
    DescentAction deed; /* for take, use and abandon */
} DescentBidding;

/* A line that starts with none of them is no error, but COMMON_VERB. */
bool descent_bidding_of_line(const char *line, const BoonId offer[OFFERS], DescentBidding *bidding,
                             Error *error);

#endif
