#include "descent_commands.h"

#include <string.h>

const VerbInfo DESCENT_VERBS[COMMON_VERB] = {
    {"take", 0, "and a number takes one of the offer, and goes down; add rich for the rich stairs"},
    {"use", 0, "and a name uses a tool; the hammer needs a direction too"},
    {"tools", 0, "tells what you carry"},
    {"feats", 0, "tells what there is to try for"},
    {"abandon", 0, "ends the run, which is scored as it stands"}};

static bool read_take(char **rest, const BoonId offer[OFFERS], DescentAction *action,
                      Error *error) {
    const char *which = next_word(rest), *stairs = next_word(rest);
    int number = 0;
    for (int i = 0; i < OFFERS; i++)
        if (equals_nocase(which, BOON_TABLE[offer[i]].name) ||
            equals_nocase(which, (char[]){(char)('1' + i), '\0'}))
            number = i + 1;
    *action = (DescentAction){
        .kind = DESCENT_TAKE_BOON, .choice = number - 1, .rich = equals_nocase(stairs, "rich")};
    return (number && (!*stairs || action->rich || equals_nocase(stairs, "safe"))) ||
           fail(error, "take needs 1, 2 or 3, and where two stairs lead down, safe or rich");
}

static bool read_use(char **rest, DescentAction *action, Error *error) {
    const char *name = next_word(rest), *way = next_word(rest);
    *action = (DescentAction){.kind = DESCENT_USE_TOOL, .direction = WAIT};
    if (!*name) return fail(error, "use needs the name of a tool; tools tells what you carry");
    while (action->choice < BOONS && !equals_nocase(name, BOON_TABLE[action->choice].name))
        action->choice++;
    if (action->choice == BOONS) return fail(error, "there is no tool called '%s'", name);
    /* A tool that needs no direction lets one pass. */
    return !*way || direction_named(way, &action->direction) ||
           fail(error, "'%s' is no direction", way);
}

bool descent_bidding_of_line(const char *line, const BoonId offer[OFFERS], DescentBidding *bidding,
                             Error *error) {
    char copy[48], *rest = PRINT(copy, "%s", line);
    make_lower_case(copy);
    const char *word = next_word(&rest);
    *bidding = (DescentBidding){0, {.kind = DESCENT_ABANDON}};
    while (bidding->verb < COMMON_VERB && strcmp(word, DESCENT_VERBS[bidding->verb].name) != 0)
        bidding->verb++;
    return bidding->verb == COMMON_VERB ||
           ((bidding->verb != VERB_TAKE || read_take(&rest, offer, &bidding->deed, error)) &&
            (bidding->verb != VERB_USE || read_use(&rest, &bidding->deed, error)) &&
            ((!rest && strlen(line) < sizeof copy) ||
             fail(error, "%s takes nothing more; give one command a line", word)));
}
