/* Writes a run as one line of text, and replays such a line. */
#include "action_text.h"

#include <inttypes.h>
#include <string.h>

static const char HEADING[] = "mazeplay descent 1 ";

void descent_write(Text *text, const Descent *descent) {
    text_addf(text, "%s%" PRIu64 " %d ", HEADING, descent->seed, descent->grade);
    text_add(text, text_string(&descent->actions));
    text->failed |= descent->actions.failed;
}

static const char *take_word(const char **at, char word[32]) {
    const size_t length = strcspn(*at, " ");
    print_to(word, 32, "%.*s", (int)MIN(length, 31), *at);
    *at += length + ((*at)[length] == ' ');
    return word;
}

static bool do_deeds(Descent *descent, const char *deeds, Error *error) {
    for (const char *at = deeds; *at;) {
        const size_t done = (size_t)(at - deeds);
        DescentAction action;
        descent->message[0] = '\0';
        descent->events = descent->game->events = 0;
        const bool ok = (descent_action_read(&at, &action) || fail(error, "that is no deed")) &&
                        descent_act(descent, action, error) && text_ok(&descent->actions, error) &&
                        (descent->actions.length > done || fail(error, "that move is blocked"));
        if (!ok) return fail_at(error, "deed %zu", done + 1);
    }
    return true;
}

bool descent_read(Descent *descent, const char *text, Error *error) {
    char word[32];
    uint64_t seed;
    int grade;
    *descent = (Descent){0};
    if (!has_prefix(text, HEADING))
        return fail(error, "this descent is damaged, or from a newer mazeplay");
    text += strlen(HEADING);
    return parse_u64("seed", take_word(&text, word), &seed, error) &&
           parse_int("grade", take_word(&text, word), 1, GRADES, &grade, error) &&
           descent_open(descent, seed, grade, error) && do_deeds(descent, text, error);
}
