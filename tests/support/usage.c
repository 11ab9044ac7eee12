#include "usage.h"

#include <dirent.h>

enum { PLAYER_COUNT = 50, WAIT_SECONDS = 5, MAX_PLAYER_MEGABYTES = 3 };

double sum_over_threads(const Player *player, const char *file, const char *label) {
    char path[600];
    DIR *tasks = opendir(PRINT(path, "/proc/%d/task", (int)player->pid));
    REQUIRE(tasks, "no %s", path);
    double total = 0;
    for (const struct dirent *task; (task = readdir(tasks));)
        if (*task->d_name != '.')
            total +=
                (double)proc_number(player, PRINT(path, "task/%s/%s", task->d_name, file), label);
    closedir(tasks);
    return total;
}

void measure_idle(Player *player, const char *where, double max_bytes, double max_wakeups) {
    char text[80];
    drain(player, 400);
    const double wakeups = sum_over_threads(player, "status", "\nvoluntary_ctxt_switches:"),
                 began = seconds_now();
    const size_t before = player->received.length;
    while (seconds_now() < began + WAIT_SECONDS) read_output(player, 50);
    figure_at_most(PRINT(text, "waiting %s", where),
                   (double)(player->received.length - before) / WAIT_SECONDS, max_bytes, "bytes/s");
    figure_at_most(PRINT(text, "waking up %s", where),
                   (sum_over_threads(player, "status", "\nvoluntary_ctxt_switches:") - wakeups) /
                       WAIT_SECONDS,
                   max_wakeups, "a second");
}

void measure_memory(const char *command, Setup setup, const char *name) {
    Player *players[PLAYER_COUNT];
    const char *data = scratch_folder();
    double kilobytes = 0;
    for (int i = 0; i < PLAYER_COUNT; i++) {
        char text[PATH_SIZE];
        players[i] = visit_on(setup, data, PRINT(text, "key%d", i), command, "");
        await(players[i], "Pick a name");
        press(players[i], PRINT(text, "player%d\r", i));
        await(players[i], "Steps 0");
        press(players[i], "\tdsaw");
        sync_screen(players[i]);
    }
    for (int i = 0; i < PLAYER_COUNT; i++)
        kilobytes += (double)proc_number(players[i], "smaps_rollup", "\nPss:");
    for (int i = 0; i < PLAYER_COUNT; i++) quit(players[i]);
    figure_at_most(name, kilobytes / PLAYER_COUNT * 1024 / 1e6, MAX_PLAYER_MEGABYTES, "MB");
}
