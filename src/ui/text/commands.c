#include "commands.h"

#include <string.h>

const VerbInfo VERBS[NAMED_VERBS] = {
    {"run", 0, "and a direction follows a corridor to the next choice"},
    {"back", 'b', "retraces your steps to a way that is still worth trying"},
    {"look", 'l', "tells all that you know from here"},
    {"hint", 'i', "tells the next step, and costs a star"},
    {"undo", 'z', "takes a move back"},
    {"flag", 'f', "drops or lifts a flag"},
    {"restart", 'r', "starts this maze again"},
    {"next", 0, "goes on after a win"},
    {"new", 'x', "deals another maze like this one"},
    {"export", 0, "writes a run that you have won to a replay file"},
    {"menu", 'm', "leaves for the menu"},
    {"help", '?', "names the commands"},
    {"quit", 'q', "leaves; the game is kept"},
};

bool direction_named(const char *word, Direction *direction) {
    for (Direction way = NORTH; way <= WAIT; way++)
        if (equals_nocase(word, DIRECTION_NAMES[way]) ||
            equals_nocase(word, (char[]){DIRECTION_LETTERS[way], '\0'})) {
            *direction = way;
            return true;
        }
    return false;
}

bool bidding_of_line(const char *line, Bidding *bidding, Error *error) {
    char copy[48], *rest = PRINT(copy, "%s", line);
    /* So that no echo of it reads as a word of the game's own, such as Solved. */
    make_lower_case(copy);
    const char *word = split_field(&rest, ' ');
    *bidding = (Bidding){.verb = 0};
    if (!*word) return fail(error, "an empty line is no command; help names them");
    while (bidding->verb < NAMED_VERBS && strcmp(word, VERBS[bidding->verb].name) != 0)
        bidding->verb++;
    if (bidding->verb == VERB_MOVE && !direction_named(word, &bidding->direction))
        return fail(error, "unknown command '%s'; help names them", word);
    if (bidding->verb == VERB_RUN)
        return (rest && strlen(line) < sizeof copy &&
                direction_named(trim(rest), &bidding->direction) && bidding->direction != WAIT) ||
               fail(error, "run needs one direction, as in: run north");
    return !rest || fail(error, "%s takes nothing after it; give one command a line", word);
}

bool bidding_of_key(int key, bool run, Bidding *bidding) {
    *bidding = (Bidding){.verb = run ? VERB_RUN : VERB_MOVE};
    if (is_arrow(key)) {
        bidding->direction = (Direction)(key - KEY_CODE_UP);
        return true;
    }
    key = key == KEY_CODE_TAB         ? 'i'
          : key == KEY_CODE_BACKSPACE ? 'z'
          : key == '<'                ? 'u'
          : key == '>'                ? 'd'
                                      : key;
    if (key <= ' ' || key > '~') return false;
    if (direction_named((char[]){(char)key, '\0'}, &bidding->direction)) {
        bidding->verb = key >= 'A' && key <= 'Z' ? VERB_RUN : VERB_MOVE;
        return true;
    }
    for (bidding->verb = 0; bidding->verb < NAMED_VERBS; bidding->verb++)
        if (VERBS[bidding->verb].key == key) return true;
    return false;
}
