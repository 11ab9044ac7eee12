/* What an SSH client asks a server for. */
#ifndef CLI_ERRAND_H
#define CLI_ERRAND_H

#include "app.h"

#define RACE_NEEDS_SCREEN "a race needs a terminal that can draw"

typedef struct {
    FrontEnd front;
    enum {
        ERRAND_MENU,
        ERRAND_DAILY,
        ERRAND_CAMPAIGN,
        ERRAND_RESUME,
        ERRAND_SCORES,
        ERRAND_PLAY,
        ERRAND_PUZZLE,
        ERRAND_EDIT,
        ERRAND_RACE,
        ERRAND_SPECTATE,
        ERRAND_DESCENT
    } kind;
    char *words; /* the caller frees them, also after a failure */
    char *game;
    const char *room; /* NULL for the open races */
    int bots;
    bool cup;
    StartRequest descent;
    bool has_view, inside;
} SshCommand;

/* [plain | json] [daily [--puzzle] | puzzle | campaign | resume | scores | play GAME | edit [GAME]
 * | race [ROOM [GAME] [--bots N] [--cup]] | spectate [ROOM] | descent [--seed N | --daily] [--grade
 * N]] [--view first | top]. The words are matched whole, and never reach the option parser or a
 * shell. Only a room's name, which has been checked, becomes part of a file's. `command` may be
 * NULL. */
bool ssh_command_parse(const char *line, SshCommand *command, Error *error);

/* From the options of a descent, at home too. `seed` and `grade` may be NULL. */
bool descent_wish(const char *seed, const char *grade, bool daily, StartRequest *start,
                  Error *error);

#endif
