/* What an SSH client asks a server for. */
#ifndef CLI_ERRAND_H
#define CLI_ERRAND_H

#include "session.h"

typedef struct {
    Front front;
    enum {
        ERRAND_MENU,
        ERRAND_DAILY,
        ERRAND_CAMPAIGN,
        ERRAND_RESUME,
        ERRAND_SCORES,
        ERRAND_PLAY,
        ERRAND_PUZZLE,
        ERRAND_EDIT
    } kind;
    char *words; /* the caller frees them, also after a failure */
    const char *game;
    bool has_view, inside;
} Errand;

/* [plain | json] [daily [--puzzle] | puzzle | campaign | resume | scores | play GAME | edit
 * [GAME]] [--view first | top]. The words are matched whole, and never reach the option parser, a
 * file name or a shell. `command` may be NULL. */
bool errand_parse(const char *command, Errand *errand, Error *error);

#endif
