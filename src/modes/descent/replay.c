/* Naming a recorded descent, and watching it again. */
#include "internal.h"

#include <stdlib.h>
#include <string.h>

/* The pace of a replay. Before and after anything but a step there is a message to read. */
enum { STEP_MS = 140, READING_MS = 1200 };

static const char CODE_PREFIX[] = "descent:";

Sentence descent_code(const char *seed, int grade) {
    Sentence code;
    PRINT(code.text, "%s%s", CODE_PREFIX, seed);
    if (grade > 1) PRINT_MORE(code.text, ":%d", grade);
    return code;
}

bool is_descent_code(const char *code) {
    return has_prefix_nocase(code, CODE_PREFIX);
}

bool descent_code_parse(const char *code, DescentRequest *request, Error *error) {
    char copy[64], *rest = PRINT(copy, "%s", code + strlen(CODE_PREFIX));
    *request = (DescentRequest){.kind = SEEDED_DESCENT, .grade = 1};
    if (strlen(code) >= sizeof copy) return fail(error, "bad code '%.80s': it is too long", code);
    return (parse_u64("the seed", split_field(&rest, ':'), &request->seed, error) &&
            (!rest ||
             parse_int("the grade", trim(rest), 1, DESCENT_GRADES, &request->grade, error))) ||
           fail_at(error, "bad code '%.80s'", code);
}

bool is_descent_text(const char *text) {
    return has_prefix(text + strspn(text, " \t\n"), "mazeplay descent ");
}

static bool list_actions(DescentReplay *replay, const Text *letters, Error *error) {
    uint32_t time = 0;
    bool last_was_step = false;
    if (!(replay->actions = allocate(letters->length + 1, sizeof *replay->actions, error)))
        return false;
    DescentAction *action = replay->actions;
    for (const char *at = text_string(letters); *at && descent_action_read(&at, action); action++) {
        const bool is_step = action->kind == DESCENT_MOVE || action->kind == DESCENT_FLAG;
        const char code = (char)(action->kind == DESCENT_MOVE ? DIRECTION_LETTERS[action->direction]
                                                              : ACTION_FLAG);
        time += is_step && last_was_step ? STEP_MS : READING_MS;
        last_was_step = is_step;
        if (!journal_add(&replay->timeline, (Action){time, code}, error)) return false;
    }
    return true;
}

static bool rewind_replay(DescentReplay *replay, Error *error) {
    Descent start;
    const bool ok = descent_open(&start, replay->descent.seed, replay->descent.grade, error);
    descent_close(ok ? &replay->descent : &start);
    if (!ok) return false;
    replay->descent = start;
    replay->position = 0;
    return true;
}

bool descent_replay_open(DescentReplay *replay, const char *text, Error *error) {
    *replay = (DescentReplay){0};
    return descent_read(&replay->descent, text, error) &&
           list_actions(replay, &replay->descent.actions, error) && rewind_replay(replay, error);
}

bool descent_replay_seek(DescentReplay *replay, size_t position, Error *error) {
    if (position < replay->position && !rewind_replay(replay, error)) return false;
    for (; replay->position < position; replay->position++) {
        clear_descent_events(&replay->descent);
        if (!descent_act(&replay->descent, replay->actions[replay->position], error)) return false;
    }
    return true;
}

void descent_replay_close(DescentReplay *replay) {
    descent_close(&replay->descent);
    journal_free(&replay->timeline);
    free(replay->actions);
}
