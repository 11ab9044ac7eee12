/* The commands of a game in lines, as words and as keys. */
#ifndef UI_TEXT_COMMANDS_H
#define UI_TEXT_COMMANDS_H

#include <mazeplay/engine/maze.h>
#include <mazeplay/ui/term/line_io.h>

typedef enum {
    VERB_RUN,
    VERB_BACK,
    VERB_LOOK,
    VERB_HINT,
    VERB_UNDO,
    VERB_FLAG,
    VERB_RESTART,
    VERB_NEXT,
    VERB_NEW,
    VERB_EXPORT,
    VERB_MENU,
    VERB_HELP,
    VERB_QUIT,
    NAMED_VERBS,
    VERB_MOVE = NAMED_VERBS, /* goes by its direction */
} Verb;

typedef struct {
    const char *name;
    char key; /* 0 for none */
    const char *about;
} VerbInfo;
extern const VerbInfo VERBS[NAMED_VERBS];

typedef struct {
    Verb verb;
    Direction direction;
} Bidding;

bool direction_named(const char *word, Direction *direction);
bool bidding_of_line(const char *line, Bidding *bidding, Error *error);
/* False for a key that has no use. */
bool bidding_of_key(int key, bool run, Bidding *bidding);

#endif
