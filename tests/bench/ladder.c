/* Measures how long a server takes to print the ladder of a month in which everyone played all
 * three daily games and a race on every day. */
#include "figures.h"
#include "stored.h"

enum { RUNS = 11, PLAYERS = 1000, MAX_MS = 200 };

/* The months before and after are as full, so that the figure shows if they are read too. */
static void fill(const char *path) {
    char sql[1500];
    MUST(store_close(join_server(path, 1024, "first"), &error));
    sql_run(path,
            PRINT(sql,
                  "WITH n(i) AS (VALUES (2) UNION ALL SELECT i + 1 FROM n WHERE i < %d)"
                  " INSERT INTO players (id, name) SELECT i, 'player' || i FROM n;"
                  "CREATE TEMP TABLE played AS WITH n(i) AS (VALUES (0) UNION ALL SELECT i + 1"
                  " FROM n WHERE i < 91) SELECT id, date('2024-11-01', i || ' days') AS day,"
                  " (id * 7919 + i * 104729) %% 60000 AS figure FROM n, players;"
                  "INSERT INTO bests SELECT id, column1, '', day, 0, 0, -3, figure, 40, 0, 3, 0"
                  " FROM played, (VALUES ('daily'), ('puzzle'));"
                  "INSERT INTO daily_descents SELECT day, id, 1, 5, 300, 1 + figure, 0 FROM played;"
                  "INSERT INTO race_days SELECT day, id, 10 + figure %% 11 FROM played",
                  PLAYERS));
}

static double print_ladder(const char *data) {
    const double began = seconds_now();
    Player *player =
        visit_on((Setup){.home = data, .kind = NO_EMULATOR}, data, NULL, "ladder 2024-12", "");
    while (!strstr(text_string(&player->received), "December 2024   "))
        REQUIRE(read_output(player, 60000), "no ladder");
    const double seconds = seconds_now() - began;
    assert_int_equal(await_exit(player), 0);
    player_free(player);
    return seconds;
}

int main(void) {
    const char *data = scratch_folder();
    double times[RUNS];
    puts("The ladder");
    fill(path_in(data, "mazeplay.db"));
    for (int i = 0; i < RUNS; i++) times[i] = print_ladder(data);
    figure_at_most("1,000 players who played everything every day", 1000 * median(times, RUNS),
                   MAX_MS, "ms");
    return figures_status();
}
