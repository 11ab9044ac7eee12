/* The most that one hosted player can cost in memory and disk, and how long leaving takes under a
 * lock. Reads Linux's /proc. */
#include "figures.h"
#include "stored.h"

#include <mazeplay/engine/race/record.h>

#include <fcntl.h>
#include <unistd.h>

enum { FLOOD_SECONDS = 7, MAX_MB = 32 };
/* A client can claim any size. With no emulator there is no screen to read labels from, so the
 * floods below find menu entries by counting keys. */
static const Setup HUGE_WINDOW = {.rows = 300, .columns = 1000, .kind = NO_EMULATOR};
#define TO_WORKSHOP "jjjjj\r"
#define TYPE_CODE(code) "j\r" code "\r"
#define FREE_PLAY(code) TO_WORKSHOP "\r" TYPE_CODE(code)
#define ALGORITHMS(code) TO_WORKSHOP "j\r" TYPE_CODE(code)
#define MANY_ITEMS "+fog,keys=4,gems=8"
#define FAST_MINOTAUR "+minotaur=fast,keys=2,gems=4"

static const struct {
    const char *what, *command;
    const char *first;    /* keys that are pressed once */
    const char *repeated; /* `times` times, then `then`, and all of that in a loop */
    int times;
    const char *then;
} FLOODS[] = {
    {"99,000 flags, a win, a new maze", "play backtracker:2x1:1", "", "f", 99000, "l\r"},
    {"99,000 steps, a win, its ghost", "play backtracker:3x1:1", "", "lh", 49000, "llg"},
    {"99,000 steps, left unfinished", "play backtracker:3x1:1", "", "lh", 49000,
     "pkk\r\033[Hj" FREE_PLAY("prim:3x1:1") "\r"},
    {"a win and a hint at each few keys", "play backtracker:2x1:1", "", "\tl\r", 1000, ""},
    {"99,000 steps in the largest maze", "play sidewinder:200x200:1" MANY_ITEMS, "", "lh", 49000,
     "\tmny"},
    {"the largest maze, with every hint", "play prim:200x200:1" MANY_ITEMS, "", "lj\t\t\t\tm-hk",
     200, "ny"},
    {"the minotaur in 50x50", "play prim:50x50:1:braid=40" FAST_MINOTAUR, "\t", ".u", 9990, "nny"},
    {"shifting walls in 50x50", "play prim:50x50:1+shift,keys=2,gems=4", "\t", ".", 19990, "ny"},
    {"the minotaur in 50x50, from inside", "play --view first prim:50x50:1:braid=40" FAST_MINOTAUR,
     "\t", ".u", 9990, "nny"},
    {"the most rings, with every hint", "play prim:121x1:1:grid=polar+fog", "", "lj\t\t\t\tm-hk",
     200, "ny"},
    {"the bull in 40x30", "play wilson:40x30:1+bull=5", "", "lhjku\t", 3300, "nny"},
    {"the editor, and trials from it", "edit wilson:40x30:1+ice,levers", "", "jU\rluq~lu", 300,
     "k"},
    {"one descent after another", "descent", "", "lhjk\r", 500, ""},
    {"a race of four solvers in 200x200", "", ALGORITHMS("aldous-broder:200x200:1:braid=50") "\rr",
     "\033[Fc\033[H\033[F\033[F", 1, "sa"},
    {"a race with 15 bots in 200x200", "race a prim:200x200:1:braid=90+fog,keys=2,gems=6 --bots 15",
     "\r", "lhjk", 2000, "\033y\r"},
    {"15 bots and the minotaur in 50x50",
     "race a prim:50x50:2:braid=60+minotaur=slow,gems=3 --bots 15", "\r", ".uv", 2000, "\033y\r"},
};

/* Each process replays everyone's moves, so its memory also depends on what the others do. */
static const struct {
    const char *what, *command, *keys;
} FULL_RACES[] = {
    {"16 people in 200x200", "race a prim:200x200:1:braid=90+fog,keys=2,gems=6", "lhjk"},
    {"16 people, the minotaur in 50x50", "race a prim:50x50:2:braid=60+minotaur=slow,gems=3", ".u"},
    {"16 people, shifting walls in 50x50", "race a prim:50x50:2+shift", "."},
};

static bool was_shown(Player *player, const char *text) {
    while (read_output(player, 0)) continue;
    return strstr(text_string(&player->received), text);
}

/* Every first screen names a key to leave by. */
static void await_first_screen(Player *player) {
    const double until = seconds_now() + 10;
    while (!was_shown(player, "quit") && !was_shown(player, "menu")) {
        REQUIRE(seconds_now() < until, "no screen came after %s", text_string(&player->received));
        read_output(player, 100);
    }
}

/* A process that was refused its memory did not do the work that is to be measured. */
static double peak_mb(Player *player) {
    REQUIRE(!was_shown(player, "out of memory"), "%s", "the game ran out of memory");
    return (double)proc_number(player, "status", "VmHWM:") * 1024 / 1e6;
}

static void flood(Player *player, size_t row) {
    Text keys = {0};
    for (int i = 0; i < FLOODS[row].times; i++) text_add(&keys, FLOODS[row].repeated);
    text_add(&keys, FLOODS[row].then);
    press(player, FLOODS[row].first);
    assert_int_equal(fcntl(player->master_fd, F_SETFL, O_NONBLOCK), 0);
    size_t at = 0;
    for (const double until = seconds_now() + FLOOD_SECONDS; seconds_now() < until;) {
        const ssize_t sent = write(player->master_fd, keys.bytes + at, keys.length - at);
        at = (at + (size_t)MAX(sent, 0)) % keys.length;
        read_output(player, sent > 0 ? 0 : 1);
    }
    text_free(&keys);
}

static void measure_floods(const char *name) {
    double max_stored = 0;
    int64_t max_mapped = 0, limit = 0;
    printf("Peak resident memory of %s in a window of 1000x300\n",
           name ? "a named player" : "a guest");
    for (size_t row = 0; row < COUNT(FLOODS); row++) {
        const char *data = scratch_folder();
        int files;
        if (name) quit(visit_as(data, name, ""));
        Player *player = visit_on(HUGE_WINDOW, data, name, FLOODS[row].command, "");
        await_first_screen(player);
        flood(player, row);
        figure_at_most(FLOODS[row].what, peak_mb(player), MAX_MB, "MB");
        max_mapped = MAX(max_mapped, proc_number(player, "status", "VmPeak:") -
                                         proc_number(player, "status", "VmSize:") +
                                         proc_number(player, "status", "VmData:"));
        limit = proc_number(player, "limits", "Max data size");
        max_stored = MAX(max_stored, (double)folder_bytes(data, "mazeplay.db", &files) / 1e6);
        player_free(player);
    }
    /* The resource limit is only a backstop. The game's own limits must hold before it does. */
    figure_at_most("the most data mapped, of the resource limit",
                   100 * 1024 * (double)max_mapped / (double)limit, 97, "%");
    if (name)
        figure_at_most("the most on disk after any of these, with the log", max_stored, 8, "MB");
}

/* No write may block. A game whose output is not read falls silent, and seems to be away. */
static void press_all_until(Player *const players[RACE_SLOTS], const char *keys, const char *text) {
    size_t sent[RACE_SLOTS] = {0};
    for (int i = 0; i < RACE_SLOTS; i++) {
        /* Reading the pending output shows if memory ran out. */
        peak_mb(players[i]);
        text_free(&players[i]->received);
        assert_int_equal(fcntl(players[i]->master_fd, F_SETFL, O_NONBLOCK), 0);
    }
    const double until = seconds_now() + 120;
    for (int waiting = RACE_SLOTS; waiting;) {
        REQUIRE(seconds_now() < until, "no %s came at %.1f MB", text, peak_mb(players[0]));
        read_output(players[0], 10);
        waiting = 0;
        for (int i = 0; i < RACE_SLOTS; i++) {
            const ssize_t written =
                write(players[i]->master_fd, keys + sent[i], strlen(keys + sent[i]));
            sent[i] += (size_t)MAX(written, 0);
            waiting += !was_shown(players[i], text);
        }
    }
}

static void flood_a_race(Player *const players[RACE_SLOTS], const char *keys) {
    press_all_until(players, "\r", "undo");
    for (const double until = seconds_now() + 2 * FLOOD_SECONDS; seconds_now() < until;)
        for (int i = 0; i < RACE_SLOTS; i++)
            read_output(players[i], write(players[i]->master_fd, keys, strlen(keys)) > 0 ? 0 : 1);
    /* The next board is dealt while the flooded race is still held. */
    press_all_until(players, "\033y", "rematch");
    press_all_until(players, "r\033[F", "again");
    press_all_until(players, "\r\r", "undo");
}

static void measure_full_races(void) {
    printf("Peak resident memory when everyone in a race floods it\n");
    for (size_t row = 0; row < COUNT(FULL_RACES); row++) {
        const char *data = scratch_folder();
        Player *players[RACE_SLOTS];
        double max = 0;
        for (int i = 0; i < RACE_SLOTS; i++) {
            players[i] = visit_on(HUGE_WINDOW, data, NULL, FULL_RACES[row].command, "");
            await_first_screen(players[i]);
        }
        flood_a_race(players, FULL_RACES[row].keys);
        for (int i = 0; i < RACE_SLOTS; i++) {
            const double peak = peak_mb(players[i]);
            max = MAX(max, peak);
            player_free(players[i]);
        }
        figure_at_most(FULL_RACES[row].what, max, MAX_MB, "MB");
    }
}

/* With so few loops, about half of the seeds take seconds to fail. The game picks the seed, so
 * this tries again if the deal succeeds. */
static void measure_long_work(void) {
    bool refused = false;
    for (int tries = 0; !refused; tries++) {
        REQUIRE(tries < 10, "%d deals were all in time", tries);
        Player *player = visit(scratch_folder(), NULL, "", "");
        await(player, "q quit");
        const double began = seconds_now();
        press(player, FREE_PLAY("binary-tree:500x5:1:braid=1" FAST_MINOTAUR) "n\r");
        while (!(refused = sees(player, "more time than a player gets")) &&
               !sees(player, "Steps")) {
            REQUIRE(seconds_now() < began + 10, "no answer on\n%s", screen_text(player));
            read_output(player, 10);
        }
        if (refused)
            figure_at_most("a deal that would go on, until it is refused", seconds_now() - began,
                           2.3, "s");
        player_free(player);
    }
}

static void measure_leaving(void) {
    const Setup setup = {.home = scratch_folder()};
    Player *player = begin(setup, "play prim:9x1:1");
    await_number(player, path_in(setup.home, OWN_DATABASE), "SELECT count(*) FROM games", 1);
    sqlite3 *lock = sql_lock(path_in(setup.home, OWN_DATABASE));
    const double began = seconds_now();
    press(player, "Dq");
    await_exit(player);
    figure_at_most("leaving while another process has the lock", seconds_now() - began, 2, "s");
    sqlite3_close(lock);
    player_free(player);
}

int main(void) {
    measure_full_races();
    measure_floods(NULL);
    measure_floods("ann");
    measure_long_work();
    measure_leaving();
    return figures_status();
}
