/* The list of a game's actions: its memory, its text, and the pace of its keys. */
#include <mazeplay/engine/game/recording.h>

#include <stdlib.h>
#include <string.h>

bool journal_add(Journal *journal, Action action, Error *error) {
    Action *actions =
        reserve(journal->actions, &journal->capacity, journal->count + 1, sizeof *actions, error);
    if (!actions) return false;
    journal->actions = actions;
    actions[journal->count++] = action;
    return true;
}

void journal_free(Journal *journal) {
    free(journal->actions);
    *journal = (Journal){0};
}

void journal_write(Text *text, const Action *actions, size_t count, uint32_t since) {
    for (size_t i = 0; i < count; since = actions[i++].time) {
        char word[16], *at = word + sizeof word;
        *--at = actions[i].code;
        for (uint32_t delay = actions[i].time - since; delay; delay /= 10)
            *--at = (char)('0' + delay % 10);
        *--at = ' ';
        text_append(text, at, (size_t)(word + sizeof word - at));
    }
}

bool journal_parse(const char *at, Journal *journal, Error *error) {
    static const char codes[] = DIRECTION_LETTERS CHAINED_LETTERS HINT_LETTERS;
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

int64_t journal_count_keys(const Journal *journal) {
    int64_t keys = 0;
    for (size_t i = 0; i < journal->count; i++)
        keys += strchr(DIRECTION_LETTERS, journal->actions[i].code) != NULL;
    return keys;
}

/* A key that is held down repeats every 33 ms, and a run with turns in it is far slower. The clock
 * starts with the first key. */
bool is_superhuman_pace(int64_t keys, int64_t time) {
    enum { QUICKEST_KEY_MS = 30 };
    return keys - 1 > time / QUICKEST_KEY_MS;
}
