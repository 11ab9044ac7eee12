/* The commands of every mode, as typed words and as single keys. */
#ifndef UI_TEXT_COMMANDS_H
#define UI_TEXT_COMMANDS_H

#include <mazeplay/modes/session.h>
#include <mazeplay/ui/term/line_io.h>

typedef enum {
    VERB_RUN,
    VERB_BACK,
    VERB_LOOK,
    VERB_LOOK_AT,
    VERB_TRY,
    VERB_IDEA,
    VERB_HINT,
    VERB_UNDO,
    VERB_REDO,
    VERB_FLAG,
    VERB_RESTART,
    VERB_NEXT,
    VERB_NEW,
    VERB_EXPORT,
    VERB_LIKE,
    VERB_TABLE,
    VERB_MENU,
    VERB_HELP,
    VERB_QUIT,
    VERB_TAKE,
    VERB_USE,
    VERB_TOOLS,
    VERB_FEATS,
    VERB_READY,
    VERB_START,
    VERB_RIVALS,
    VERB_SAY,
    VERB_ABANDON,
    NAMED_VERBS,
    VERB_MOVE = NAMED_VERBS, /* is typed as its direction */
} Verb;

enum { ONLY_ASKS = -1 };

typedef struct {
    const char *name;
    char key;       /* 0 for none */
    unsigned modes; /* a bit for each SessionKind that knows it */
    int does;       /* a CommandKind, or ONLY_ASKS if it changes nothing */
    const char *about;
} VerbInfo;
extern const VerbInfo VERBS[NAMED_VERBS];

static inline bool mode_has_verb(SessionKind mode, Verb verb) {
    return VERBS[verb].modes >> mode & 1;
}

/* A bit for each verb that has no use at home, and is left out of the help there. */
static inline unsigned verbs_left_out(const PlayerContext *player) {
    return player->shared ? 0 : 1U << VERB_LIKE | 1U << VERB_TABLE;
}

/* These two read the rest of their line themselves, since that takes the board: see look.h. */
static inline bool is_look_verb(Verb verb) {
    return verb == VERB_LOOK_AT || verb == VERB_TRY;
}

/* A direction's name, or its first letter. */
bool parse_direction(const char *word, Direction *direction);

/* Each gives the verb, and the command for the session unless the verb only asks. The second is
 * false for a key that has no use. */
bool parse_command_line(SessionKind mode, const char *line, Verb *verb, Command *command,
                        Error *error);
bool parse_command_key(SessionKind mode, int key, bool run, Verb *verb, Command *command);

#endif
