/* What the live title costs on a server: with a dozen players at it, and with a thousand. */
#include "stored.h"
#include "usage.h"

#include <mazeplay/store/roster.h>

#include <sys/resource.h>

enum { FRIENDS = 12, CROWD = 1000, SECONDS = 10 };

static Player *players[CROWD];

/* Only the first has a screen to read. */
static Player *arrive(const char *data, int number) {
    char key[16];
    return visit_on((Setup){.home = data, .kind = number ? CURSOR_REPORTER : DEFAULT_TERMINAL},
                    data, PRINT(key, "key%d", number), "", "");
}

static void add_players(const char *data) {
    char sql[400];
    quit(visit_as(data, "first", ""));
    sql_run(path_in(data, "mazeplay.db"),
            PRINT(sql,
                  "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < %d)"
                  " INSERT INTO players (id, name) SELECT i + 2, 'player' || i FROM n;"
                  "INSERT INTO player_keys SELECT id, 'ssh-ed25519 key' || (id - 2), id, 0"
                  " FROM players WHERE id > 1",
                  CROWD + SECONDS));
}

static double read_all(int count) {
    double bytes = 0;
    for (int i = 0; i < count; i++) {
        while (read_output(players[i], 0)) continue;
        bytes += (double)players[i]->received.length;
    }
    return bytes;
}

static double processor_ms(int count) {
    double nanoseconds = 0;
    for (int i = 0; i < count; i++) nanoseconds += sum_over_threads(players[i], "schedstat", "");
    return nanoseconds / 1e6;
}

static void read_for(int count, double seconds) {
    for (const double until = seconds_now() + seconds; seconds_now() < until; poll(NULL, 0, 50))
        read_all(count);
}

/* With `changes`, one more player comes each second, and the one before goes. */
static void measure_titles(const char *data, int count, bool changes) {
    const double bytes = read_all(count), used = processor_ms(count), began = seconds_now();
    Player *passing = NULL;
    for (int i = 0; i < SECONDS; i++) {
        if (passing) player_free(passing);
        passing = changes ? arrive(data, CROWD + i) : NULL;
        read_for(count, 1);
    }
    const double share = 1 / (seconds_now() - began) / count;
    printf("%d at the title, %s\n", count, changes ? "with a change each second" : "all idle");
    figure_at_most("processor time of each", (processor_ms(count) - used) * share,
                   changes ? 1 : 0.3, "ms/s");
    figure_at_most("sent to each", (read_all(count) - bytes) * share, changes ? 1000 : 0,
                   "bytes/s");
    if (passing) player_free(passing);
}

static void measure_server(const char *data, int present, int count) {
    char text[32];
    for (int i = present; i < count; i++) {
        players[i] = arrive(data, i);
        AWAIT_UNTIL(players[i], strstr(text_string(&players[i]->received), "Settings"), "no title");
        if (i % 20 == 0) read_all(i);
    }
    await(*players, PRINT(text, "%d playing now", count));
    read_for(count, 2 * roster_period_ms(count) / 1000.0);
    measure_titles(data, count, false);
    const double began = seconds_now();
    assert_exits_with(visit_on((Setup){.home = data}, data, NULL, "who", ""), 0, "in the menus");
    figure_at_most("`who`", 1000 * (seconds_now() - began), 200, "ms");
    measure_titles(data, count, true);
}

int main(void) {
    const char *data = scratch_folder();
    struct rlimit files;
    REQUIRE(getrlimit(RLIMIT_NOFILE, &files) == 0, "no limit on files");
    files.rlim_cur = MAX(files.rlim_cur, (rlim_t)3 * CROWD);
    REQUIRE(setrlimit(RLIMIT_NOFILE, &files) == 0, "this needs ulimit -n %d", 3 * CROWD);
    add_players(data);
    measure_server(data, 0, FRIENDS);
    measure_server(data, FRIENDS, CROWD);
    for (int i = 0; i < CROWD; i++) player_free(players[i]);
    return figures_status();
}
