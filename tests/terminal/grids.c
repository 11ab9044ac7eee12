/* Playing among hexagons, triangles and rings. */
#include "child.h"
#include "player.h"

static const char *const GAMES[] = {"kruskal:9x6:1:braid=100,grid=hex+keys=1,gems=2",
                                    "wilson:15x5:2:grid=triangle+fog,portals=1",
                                    "wilson:5x1:3:braid=80,grid=polar+gems=2,clock"};

TEST(four_arrows_win_in_par_with_a_save_and_an_undo_on_the_way) {
    for (size_t i = 0; i < COUNT(GAMES); i++) {
        const Setup setup = {.home = scratch_folder()};
        Player *player = player_start(setup, "play %s", GAMES[i]);
        await_steps(player, 0);
        walk(player, arrows_of_route(GAMES[i], 0, 6));
        await_steps(player, 6);
        quit(player);
        player = begin(setup, "resume");
        await_steps(player, 6);
        press(player, "u");
        await_steps(player, 5);
        walk(player, arrows_of_route(GAMES[i], 5, UINT32_MAX));
        await(player, "Solved");
        press(player, "g");
        await_steps(player, 0);
        walk(player, arrows_of_route(GAMES[i], 0, UINT32_MAX));
        await(player, "Perfect");
        quit(player);
    }
}

/* From the start, a way leads northeast to a dead end, and one southeast to the goal. */
static Player *begin_at_a_fork(const char *options) {
    const Setup setup = {.home = scratch_folder()};
    put_file(
        path_in(setup.home, "fork.json"),
        "{\"grid\":\"hex\",\"width\":3,\"height\":2,\"start\":[0,1],\"goals\":[[2,1]],\"cells\":["
        "{\"at\":[0,1],\"links\":[1,2]},{\"at\":[1,0],\"links\":[0]},"
        "{\"at\":[1,1],\"links\":[0,3]},{\"at\":[2,1],\"links\":[2]}]}");
    Player *player = player_start(setup, "play \"$HOME/fork.json\" %s", options);
    await_steps(player, 0);
    return player;
}

TEST(an_arrow_between_two_ways_asks_and_does_not_move) {
    Player *player = begin_at_a_fork("");
    await(player, "↑");
    await(player, "↓");
    walk(player, "E");
    sync_screen(player);
    await_steps(player, 0);
    walk(player, "SE");
    await(player, "Perfect");
    quit(player);
}

TEST(diagonal_keys_runs_and_clicks_move_too) {
    static const char *const keys[] = {"39", "\033[6~\033[5~", "\033[1;2B"};
    for (size_t i = 0; i <= COUNT(keys); i++) {
        Player *player = begin_at_a_fork("--ascii");
        if (i < COUNT(keys)) press(player, keys[i]);
        else click_on(player, " * ");
        await(player, "Perfect");
        quit(player);
    }
}

TEST(first_person_is_refused_by_name) {
    Player *player = begin_at_a_fork("");
    press(player, "v");
    await(player, "needs squares");
    quit(player);
    assert_prints(DEFAULT_SETUP, "play --grid hex --view first", 2, "needs squares");
}

TEST(each_grid_is_chosen_in_free_play) {
    for (Grid grid = GRID_HEX; grid < GRID_COUNT; grid++) {
        Player *player = begin(DEFAULT_SETUP, "");
        char option[32];
        choose(player, "Free play");
        set_entry(player, "Grid", GRIDS[grid].name);
        choose(player, "Play");
        await_steps(player, 0);
        await(player, PRINT(option, "grid=%s", GRIDS[grid].name));
        quit(player);
    }
}

TEST(watching_ends_with_the_route_on_every_grid) {
    for (Grid grid = GRID_HEX; grid < GRID_COUNT; grid++) {
        Player *player =
            player_start(DEFAULT_SETUP, "watch --grid %s --solver astar", GRIDS[grid].name);
        await(player, "step ");
        press(player, "\033[F");
        await(player, "astar on");
        press(player, "\033[F");
        await(player, ", route ");
        quit(player);
    }
}

TEST(words_name_the_ways_of_the_rings) {
    Child *child = child_start(NULL, "play wilson:5x1:1:grid=polar --plain");
    assert_has(
        ask_plain(child, NULL),
        "Exits: anticlockwise.\nAnticlockwise, new: 4 steps to a junction.\nThe goal is 4 inward.");
    assert_has(ask_plain(child, "inward"), "A wall blocks the way inward.");
    assert_has(ask_until(child, "north", "north here"), "You cannot go north here");
    assert_has(ask_plain(child, "run anticlockwise"), "Steps 4.");
    assert_int_equal(child_finish(child, 3), 0);
}

TEST(fog_keeps_the_links_of_unseen_cells_from_a_program) {
    Child *child = child_start(NULL, "play wilson:9x9:1:grid=hex+fog --json");
    const char *answer = ask(child, NULL);
    int known = 0;
    for (const char *links = answer; (links = strstr(links + 1, "\"links\":["));) known++;
    assert_in_range(known, 2, 12);
    assert_int_equal(child_finish(child, 0), 0);
}

RUN_TESTS(CASE(four_arrows_win_in_par_with_a_save_and_an_undo_on_the_way),
          CASE(an_arrow_between_two_ways_asks_and_does_not_move),
          CASE(diagonal_keys_runs_and_clicks_move_too), CASE(first_person_is_refused_by_name),
          CASE(each_grid_is_chosen_in_free_play), CASE(watching_ends_with_the_route_on_every_grid),
          CASE(words_name_the_ways_of_the_rings),
          CASE(fog_keeps_the_links_of_unseen_cells_from_a_program))
