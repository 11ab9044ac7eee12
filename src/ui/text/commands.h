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

/* A player with no game, as in a lobby, has the words of the square grid. */
static inline Grid grid_of(const Game *game) {
    return game ? game->board.maze.grid : GRID_SQUARE;
}

/* The name of any way, or the letter of one that the grid has. */
bool parse_way(const char *word, Grid grid, Way *way);
/* The direction that has that name in a cell. The error names the cell's exits. */
bool find_way(const Game *game, Cell cell, Way way, Direction *direction, Error *error);
/* "north, east", or "none". */
Sentence exits_phrase(const Game *game, Cell cell);

/* Each gives the verb, and the command for the session unless the verb only asks. The second is
 * false for a key that has no use. `game` may be NULL. */
bool parse_command_line(SessionKind mode, const Game *game, const char *line, Verb *verb,
                        Command *command, Error *error);
bool parse_command_key(SessionKind mode, const Game *game, int key, bool run, Verb *verb,
                       Command *command);

#endif
