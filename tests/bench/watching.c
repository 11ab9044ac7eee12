/* One player and many viewers, and a viewer of the longest game that a server allows. */
#include "figures.h"
#include "racers.h"
#include "stored.h"

#include <signal.h>

enum { VIEWERS = 50, KEYS = 100 };
#define CODE "backtracker:14x10:3:ends=far"

static Player *players[1 + VIEWERS];

static void allow_watchers(const char *data) {
    Player *player = visit_as(data, "ann", "");
    choose(player, "Settings");
    set_entry(player, "Watchers", "on");
    press(player, "\003");
    await_exit(player);
    player_free(player);
}

static double ms_until_shown(size_t which, int steps, double since) {
    char text[32];
    PRINT(text, "Steps %d ", steps);
    AWAIT_UNTIL(players[which], sees(players[which], text), "'%s' never came", text);
    return (seconds_now() - since) * 1000;
}

static void measure_crowd(const char *data) {
    double own[KEYS], watched[KEYS];
    players[0] = visit(data, "ann", "play " CODE, "");
    await(players[0], "Steps 0");
    for (size_t i = 1; i <= VIEWERS; i++) {
        players[i] = visit(data, NULL, "watch ann", "");
        await_among(players, i + 1, i, "Steps 0");
    }
    kill(players[VIEWERS]->pid, SIGSTOP);
    for (int key = 0; key < KEYS; key++) {
        const double began = seconds_now();
        walk(players[0], (char[]){shuttle_move(route_of(CODE), key), '\0'});
        own[key] = ms_until_shown(0, key + 1, began);
        watched[key] = ms_until_shown(1 + (size_t)key % (VIEWERS - 1), key + 1, began);
        for (size_t i = 0; i <= VIEWERS; i++) read_output(players[i], 0);
    }
    figure_at_most("own move with 50 viewers, median", median(own, KEYS), 20, "ms");
    figure_at_most("a move on a viewer's screen, median", median(watched, KEYS), 100, "ms");
    for (size_t i = 0; i <= VIEWERS; i++) player_free(players[i]);
}

static void measure_longest_game(const char *data) {
    enum { BATCH = 200 };
    char last[32];
    Player *ann = visit_on((Setup){.kind = NO_EMULATOR}, data, "ann",
                           "json play wilson:200x200:1+fog,keys=4", "");
    AWAIT_UNTIL(ann, strstr(text_string(&ann->received), "\"par\""), "no game");
    Player *viewer = visit(data, NULL, "watch ann", "");
    await_among((Player *const[]){ann, viewer}, 2, 1, "Steps 0");
    const char way = *route_of("wilson:200x200:1"),
               back = DIRECTION_LETTERS[opposite((Direction)action_direction((Action){0, way}))];
    for (int step = 0; step < HOSTED_ACTIONS; step += 2) {
        press(ann, (char[]){way, '\n', back, '\n', '\0'});
        while (step % BATCH == 0 && (read_output(ann, 2) || read_output(viewer, 0))) continue;
    }
    drain(ann, 500);
    await(viewer, PRINT(last, "Steps %d", HOSTED_ACTIONS));
    const double began = seconds_now();
    Player *late = visit(data, NULL, "watch ann", "");
    await(late, last);
    figure_at_most("joining a game of 100,000 moves", seconds_now() - began, 1, "s");
    figure_at_most("its viewer's peak memory", (double)proc_number(late, "status", "VmHWM:") / 1024,
                   32, "MB");
    figure_at_most("its file",
                   (double)folder_bytes(path_in(data, "broadcasts"), "-", &(int){0}) / 1024, 1024,
                   "kB");
    player_free(late);
    player_free(viewer);
    player_free(ann);
}

int main(void) {
    const char *data = scratch_folder();
    allow_watchers(data);
    measure_crowd(data);
    measure_longest_game(data);
    return figures_status();
}
