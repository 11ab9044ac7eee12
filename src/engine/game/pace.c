/* Whether a person could have typed a run. */
#include <mazeplay/engine/game.h>

#include <string.h>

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
