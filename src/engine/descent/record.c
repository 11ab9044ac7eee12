/* Writes a run as one line of text, and replays such a line. */
#include <mazeplay/base/record.h>
#include <mazeplay/engine/descent.h>

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char HEADING[] = "mazeplay descent 1 ";

void descent_write(Text *text, const Descent *descent) {
    text_addf(text, "%s%" PRIu64 " %d ", HEADING, descent->seed, descent->grade);
    text_add(text, text_string(&descent->actions));
    text->failed |= descent->actions.failed;
}

static bool replay_actions(Descent *descent, const char *letters, Error *error) {
    for (const char *at = letters; *at;) {
        const size_t done = (size_t)(at - letters);
        DescentAction action;
        descent->message[0] = '\0';
        descent->events = descent->game->events = 0;
        const bool ok =
            (descent_action_read(&at, &action) || fail(error, "that is not an action")) &&
            descent_act(descent, action, error) && text_ok(&descent->actions, error) &&
            (descent->actions.length > done || fail(error, "that move is blocked"));
        if (!ok) return fail_at(error, "action %zu", done + 1);
    }
    return true;
}

bool descent_read(Descent *descent, const char *text, Error *error) {
    *descent = (Descent){0};
    if (!has_prefix(text, HEADING))
        return fail(error, "this descent is damaged, or from a newer mazeplay");
    char *line = copy_string(text + strlen(HEADING), error);
    if (!line) return false;
    RecordReader fields = {.rest = line};
    const uint64_t seed = record_u64(&fields);
    const int grade = record_int(&fields, 1, DESCENT_GRADES);
    const bool ok = (record_ok(&fields, error) || fail_at(error, "the seed or the grade")) &&
                    descent_open(descent, seed, grade, error) &&
                    replay_actions(descent, fields.rest, error);
    free(line);
    return ok;
}
