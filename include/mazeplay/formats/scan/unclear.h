/* Why a picture was refused with ERROR_UNCLEAR, for callers that act on the cause. */
#ifndef MAZEPLAY_FORMATS_SCAN_UNCLEAR_H
#define MAZEPLAY_FORMATS_SCAN_UNCLEAR_H

#include <mazeplay/engine/maze.h>

typedef enum {
    UNCLEAR_NO_MAZE,   /* nothing in the picture looks like a maze */
    UNCLEAR_WALLS,     /* something does, but its reading failed a check */
    UNCLEAR_CUT_SHORT, /* it has no bottom wall, which is accepted only with both ends known */
    UNCLEAR_START,
    UNCLEAR_GOAL,
    UNCLEAR_ENDS
} UnclearKind;

typedef struct {
    UnclearKind kind;
    char reason[300]; /* it names no option */
} Unclear;

void unclear_set(Unclear *unclear, UnclearKind kind, const char *format, ...) PRINTF_LIKE(3);
/* For the ends that were not given. `doubt` says what was found in their place. */
void unclear_set_ends(Unclear *unclear, const Ends *given, const char *doubt);
/* Fails with ERROR_UNCLEAR. The message is the reason, and then the options that settle it. */
bool fail_unclear(const Unclear *unclear, Error *error);

#endif
