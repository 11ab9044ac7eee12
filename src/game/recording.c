/* The replay file. mazeplay-formats(5) describes it. */
#include <mazeplay/game/recording.h>
#include <mazeplay/read.h>

#include <stdlib.h>
#include <string.h>

enum { REPLAY_VERSION = 1, ACTIONS_PER_LINE = 16 };
static const char HEADING[] = "mazeplay replay";

void recording_write(Text *text, const Game *game) {
    const Journal *journal = &game->journal;
    text_addf(text, "%s %d\nmaze %s\nrules %s", HEADING, REPLAY_VERSION, game->board.source,
              rules_write(&game->board.rules).text);
    for (size_t i = 0; i < journal->count; i++) {
        const Action *action = &journal->actions[i];
        char word[16], *at = word + sizeof word;
        *--at = action->code;
        for (uint32_t delay = action->time - (i ? action[-1].time : 0); delay; delay /= 10)
            *--at = (char)('0' + delay % 10);
        text_add(text, i % ACTIONS_PER_LINE ? " " : "\nmoves ");
        text_append(text, at, (size_t)(word + sizeof word - at));
    }
    text_add(text, "\nend\n");
}

static bool parse_actions(const char *at, Journal *journal, Error *error) {
    static const char codes[] = DIRECTION_LETTERS ONWARD_LETTERS HINT_LETTERS;
    while (*(at += strspn(at, " \t"))) {
        uint64_t delay = 0;
        for (; *at >= '0' && *at <= '9' && delay <= UINT32_MAX; at++)
            delay = delay * 10 + (uint64_t)(*at - '0');
        const uint64_t time =
            delay + (journal->count ? journal->actions[journal->count - 1].time : 0);
        if (time >= UINT32_MAX) return fail(error, "the run is too long");
        if (!*at || (!strchr(codes, *at) && *at != ACTION_UNDO && *at != ACTION_FLAG))
            return fail(error, "expected an action, not '%.10s'", at);
        if (!journal_add(journal, (Action){(uint32_t)time, *at++}, error)) return false;
    }
    return true;
}

static bool parse_heading(char *line, Error *error) {
    int version;
    char *space = strrchr(line, ' ');
    if (space) *space = '\0';
    if (!space || !same_word(trim(line), HEADING) ||
        !parse_int("", space + 1, 1, INT32_MAX, &version, error))
        return fail(error, "not a replay: it should start with '%s %d'", HEADING, REPLAY_VERSION);
    return version <= REPLAY_VERSION ||
           fail(error, "a replay of version %d needs a newer mazeplay", version);
}

static bool parse_line(char *line, Recording *recording, bool *ended, Error *error) {
    enum { MAZE, RULE_LIST, MOVES, END };
    static const char *const words[] = {"maze", "rules", "moves", "end"};
    char *value = line + strcspn(line, " \t");
    if (*value) *value++ = '\0';
    switch (FIND_NAME("word", line, words, error)) {
    case MAZE:
        if (recording->source) return fail(error, "a second maze");
        return (recording->source = copy_string(trim(value), error)) != NULL;
    case RULE_LIST: return rules_parse(value, &recording->rules, error);
    case MOVES: return parse_actions(value, &recording->journal, error);
    case END: return *ended = true;
    default: return false;
    }
}

bool recording_parse(const char *bytes, size_t length, Recording *recording, Error *error) {
    Text text = {0};
    bool begun = false, ended = false, ok = text_decode(bytes, length, &text, error);
    char *rest = text.bytes;
    *recording = (Recording){0};
    for (int number = 1; ok && rest && !ended; number++) {
        char *line = next_piece(&rest, '\n');
        if (!*line || *line == '#') continue;
        ok = (begun ? parse_line(line, recording, &ended, error) : parse_heading(line, error)) ||
             fail_at(error, "line %d", number);
        begun = true;
    }
    text_free(&text);
    if (ok && !ended)
        return fail(error, begun ? "the replay is cut short: it has no 'end'"
                                 : "not a replay: it is empty");
    return ok && (recording->source || fail(error, "the replay names no maze"));
}

void recording_free(Recording *recording) {
    free(recording->source);
    free(recording->journal.actions);
    *recording = (Recording){0};
}
