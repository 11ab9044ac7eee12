/* Measures how long a server takes to print its tables, by the number of scores. */
#include "figures.h"
#include "stored.h"

enum { RUNS = 21 };

/* Fills a database of version 1. Half of the scores are for today's maze, and p1, who asks for the
 * tables, is the slowest. */
static void fill(const char *path, int scores, int players) {
    char sql[1200];
    copy_file("tests/fixtures/version-1.db", path);
    sql_run(
        path,
        PRINT(
            sql,
            "DELETE FROM scores; DELETE FROM games;"
            "WITH n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < %d)"
            " INSERT INTO players SELECT i, 'ssh-ed25519 p' || i, 'p' || i, '' FROM n;"
            "WITH n(i) AS (VALUES (0) UNION ALL SELECT i + 1 FROM n WHERE i + 1 < %d),"
            " runs(i, who, daily) AS (SELECT i, i %% %d + 1, i / %d %% 2 FROM n)"
            " INSERT INTO scores SELECT NULL, who, iif(daily, 'daily', 'campaign'), '',"
            " iif(daily, date(), i %% 37), 'A level', 'prim:9x9:' || iif(daily, 0, i), 'none', 40,"
            " 36, iif(who = 1, 99000, 9000 + i * 7919 %% 60000), iif(who = 1, 1, 1 + i %% 3), 0,"
            " datetime(), printf('%%.200c', 'x') FROM runs",
            players, scores, players, players));
}

static double print_tables(const char *data) {
    Player *player = visit_on((Setup){.home = data, .kind = NO_EMULATOR}, data, "p1", "scores", "");
    const double began = seconds_now();
    while (!strstr(text_string(&player->received), "Daily mazes"))
        REQUIRE(read_output(player, 120000), "no tables");
    const double seconds = seconds_now() - began;
    assert_int_equal(await_exit(player), 0);
    player_free(player);
    return seconds;
}

static double measure_tables(int scores, int players) {
    const char *data = scratch_folder();
    double times[RUNS];
    fill(path_in(data, "mazeplay.db"), scores, players);
    const double upgrade = print_tables(data);
    for (int i = 0; i < RUNS; i++) times[i] = print_tables(data);
    printf("  %7d scores of %6d players: %.1f ms, after an upgrade of %.1f s\n", scores, players,
           1000 * median(times, RUNS), upgrade);
    return median(times, RUNS);
}

int main(void) {
    puts("Shared tables");
    const double few = measure_tables(50000, 5000);
    figure_at_most("20 times the scores, of the same players", measure_tables(1000000, 5000) / few,
                   3, "times");
    figure_at_most("20 times the scores and the players", measure_tables(1000000, 100000) / few, 3,
                   "times");
    return figures_status();
}
