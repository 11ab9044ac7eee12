#include "racers.h"

#include <time.h>

enum { TIMEOUT_SECONDS = 40 };

void await_among(Player *const *players, size_t count, size_t which, const char *text) {
    for (const time_t limit = time(NULL) + TIMEOUT_SECONDS; !sees(players[which], text);) {
        REQUIRE(time(NULL) <= limit, "'%s' never came on this screen:\n%s", text,
                screen_text(players[which]));
        for (size_t i = 0; i < count; i++)
            while (players[i] && read_output(players[i], 0)) continue;
        read_output(players[which], 20);
    }
}

int steps_shown(Player *player, const char *name) {
    char label[32];
    const char *at = strstr(screen_text(player), PRINT(label, " %s ", name));
    if (!at) return -1;
    at += strlen(label);
    at += strspn(at, " ");
    return *at >= '0' && *at <= '9' ? (int)strtol(at, NULL, 10) : -1;
}

void await_rival_steps(Player *player, const char *name, int steps) {
    for (const time_t limit = time(NULL) + TIMEOUT_SECONDS; steps_shown(player, name) != steps;
         read_output(player, 50))
        REQUIRE(time(NULL) <= limit, "%s never had %d steps:\n%s", name, steps,
                screen_text(player));
}

void walk_by_hand(Player *player, const char *letters) {
    enum { KEY_MS = 45 };
    for (; *letters; letters++) {
        walk(player, (char[]){*letters, '\0'});
        for (const int64_t until = monotonic_ms() + KEY_MS; letters[1] && monotonic_ms() < until;)
            read_output(player, 5);
    }
}
