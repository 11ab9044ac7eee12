/* Data from version 1.0.0 still loads. That version wrote the database and the replay itself, and
 * played with these settings and levels. */
#include "screen_checks.h"
#include "stored.h"

#define FIXTURES "tests/fixtures/release-1/"
#define KEY(name) "AAAAC3NzaC1lZDI1NTE5AAAAI" name

TEST(a_server_database_keeps_its_players_games_and_scores) {
    const char *data = scratch_folder();
    copy_file(FIXTURES "server.db", path_in(data, "mazeplay.db"));
    Player *player = visit(data, KEY("ann"), "", "");
    await(player, "Playing as ann");
    await(player, "wilson:8x5:3, after 4 steps");
    choose(player, "Continue");
    await_steps(player, 4);
    walk(player, route_of("wilson:8x5:3") + 4);
    await(player, "Solved");
    quit(player);
    player = visit(data, KEY("bob"), "", "");
    await(player, "Playing as bob");
    choose(player, "Scores");
    await(player, "kruskal:6x4:9");
    await(player, "0:02.2");
    quit(player);
}

TEST(settings_levels_and_a_replay_still_load) {
    Text settings = get_file(FIXTURES "config.ini");
    const Setup setup = with_settings(DEFAULT_SETUP, settings.bytes);
    Player *player = begin(setup, "campaign --levels " FIXTURES "pack");
    await(player, "Straight ahead.");
    await(player, "╔═══");
    await(player, "i hint");
    walk(player, "EEE");
    await(player, "Solved");
    press(player, "\r");
    await(player, "Yard");
    await(player, "Keys -");
    quit(player);
    player = begin(setup, "replay " FIXTURES "exported.replay");
    press(player, "\033[F");
    await(player, "in 0:02.7");
    await_steps(player, 8);
    press(player, "\033");
    assert_int_equal(await_exit(player), 0);
    player_free(player);
    text_free(&settings);
}

RUN_TESTS(CASE(a_server_database_keeps_its_players_games_and_scores),
          CASE(settings_levels_and_a_replay_still_load))
