/* What version 1.0.0 left in a home and on a server. It wrote the database and the replay itself,
 * and played with these settings and levels. */
#include "screen_checks.h"
#include "stored.h"

#define KEPT "tests/fixtures/release-1/"
#define KEY(name) "AAAAC3NzaC1lZDI1NTE5AAAAI" name

TEST(its_servers_folder_has_its_players_games_and_scores) {
    const char *data = scratch_folder();
    copy_file(KEPT "server.db", path_in(data, "mazeplay.db"));
    Player *player = visit(data, KEY("ann"), "", "");
    await(player, "Playing as ann");
    await(player, "wilson:8x5:3, after 4 steps");
    press(player, "\r");
    await_steps(player, 4);
    walk(player, route_of("wilson:8x5:3") + 4);
    await(player, "Solved");
    quit(player);
    player = visit(data, KEY("bob"), "", "");
    await(player, "Playing as bob");
    press(player, "kk\r");
    await(player, "kruskal:6x4:9");
    await(player, "0:02.2");
    quit(player);
}

TEST(its_settings_levels_and_replay_hold) {
    Text settings = get_file(KEPT "config.ini");
    const Setup setup = with_settings(DEFAULT_SETUP, settings.bytes);
    Player *player = begin(setup, "campaign --levels " KEPT "pack");
    await(player, "Straight ahead.");
    await(player, "╔═══");
    await(player, "i hint");
    walk(player, "EEE");
    await(player, "Solved");
    press(player, "\r");
    await(player, "Yard");
    await(player, "Keys -");
    quit(player);
    player = begin(setup, "replay " KEPT "exported.replay");
    press(player, "e");
    await(player, "in 0:02.7");
    await_steps(player, 8);
    press(player, "\033");
    assert_int_equal(await_exit(player), 0);
    player_free(player);
    text_free(&settings);
}

RUN_TESTS(CASE(its_servers_folder_has_its_players_games_and_scores),
          CASE(its_settings_levels_and_replay_hold))
