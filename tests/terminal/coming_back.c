/* What lasts from one run of the binary to the next: the campaign, saved games, scores, replays and
 * settings. Also Free play and the watch screen. */
#include "player.h"
#include "stored.h"

#define CODE "wilson:12x7:3"
#define CONFIG ".config/mazeplay/config.ini"

TEST(the_campaign_unlocks_in_order_and_saves_progress) {
    const Setup setup = {.home = scratch_folder()};
    Player *player = begin(setup, "");
    choose(player, "Campaign");
    select_level(player, 81);
    press(player, "\r");
    await(player, "Locked: win Short cuts first");
    select_level(player, 1);
    press(player, "\r");
    await(player, "Walk to the star");
    follow_hints(player);
    await(player, "Now open: Cold feet.");
    await(player, "enter play Short cuts");
    press(player, "\033");
    await(player, "Campaign · 1 of 35");
    select_level(player, 81);
    press(player, "\r");
    await(player, "Cold feet  Level 81  ");
    quit(player);
    player = begin(setup, "campaign -a eller");
    await(player, "Short cuts  Level 2  ");
    press(player, "p");
    await(player, "eller:11x6:");
    choose(player, "Title menu");
    await(player, "★ 1/453");
    quit(player);
    assert_prints(setup, "scores --json", 0,
                  "{\"table\":\"level\",\"mode\":\"campaign\",\"level\":\"01-first-steps\"");
    assert_prints(setup, "scores", 0, "Level 1 · First steps");
}

TEST(the_last_level_has_an_ending_and_then_endless) {
    const Setup setup = {.home = scratch_folder()};
    put_file(path_in(setup.home, "pack/1.ini"), "name = Only \033[5m one\nsize = 2x1\n");
    Player *player = begin(setup, "campaign --levels \"$HOME/pack\"");
    await(player, "Only ?[5m one  Level 1");
    press(player, "d\r");
    await(player, "You bring back 3 of 3 stars");
    press(player, "\r");
    await(player, "Depth 1");
    quit(player);
    player = begin(setup, "resume");
    await(player, "Depth 1");
    quit(player);
}

TEST(continue_leaves_out_a_game_that_was_barely_begun) {
    const Setup setup = {.home = scratch_folder()};
    Player *player = begin(setup, "play prim:9x1:1");
    press(player, "ddd");
    await_steps(player, 3);
    quit(player);
    player = begin(setup, "");
    await(player, "Campaign");
    assert_false(sees(player, "Continue"));
    quit(player);
    player = begin(setup, "resume");
    await_steps(player, 3);
    quit(player);
    sql_run(path_in(setup.home, OWN_DATABASE), "UPDATE games SET time = 60000");
    player = begin(setup, "");
    await(player, "prim:9x1:1, after 3 steps");
    quit(player);
}

TEST(a_killed_game_resumes_even_after_another_was_saved) {
    const Setup setup = {.home = scratch_folder()};
    assert_prints(setup, "resume", 2, "no saved game");
    Player *first = begin(setup, "play " CODE), *second = begin(setup, "play prim:9x1:1");
    walk_part(first, CODE, 0, 6);
    await_number(first, path_in(setup.home, OWN_DATABASE), "SELECT max(steps) FROM games", 6);
    player_free(first);
    press(second, "dddd");
    quit(second);
    Player *player = begin(setup, "");
    await(player, "› Continue");
    await(player, "prim:9x1:1, after 4 steps");
    press(player, "l");
    select_entry(player, "prim:9x1:1");
    press(player, "xy");
    await_gone(player, "prim:9x1:1");
    choose(player, "6 steps");
    await_steps(player, 6);
    walk(player, route_of(CODE) + 6);
    await(player, "Solved");
    quit(player);
    assert_prints(setup, "resume", 2, "no saved game");
}

TEST(a_run_is_raced_exported_and_replayed) {
    const Setup setup = {.home = scratch_folder()};
    Player *player = begin(setup, "play " CODE);
    walk(player, route_of(CODE));
    await(player, "Solved");
    press(player, "e");
    await(player, "Written to");
    press(player, "r\033[F");
    await(player, "Replay of " CODE);
    await(player, "Solved ★★★ in ");
    press(player, "\033[D");
    await_steps(player, strlen(route_of(CODE)) - 1);
    press(player, "\033");
    await(player, "r replay");
    await_steps(player, strlen(route_of(CODE)));
    press(player, "r\r");
    await(player, "Race the ghost ☺ of your best run");
    quit(player);
    assert_prints(setup, "scores --export " CODE " -o \"$HOME/run\"", 0, "");
    char arguments[2 * PATH_SIZE];
    player =
        begin(DEFAULT_SETUP,
              PRINT(arguments, "replay %s/.local/share/mazeplay/replays/*.replay", setup.home));
    await(player, "Solved");
    press(player, "\033[D");
    await_steps(player, strlen(route_of(CODE)) - 1);
    press(player, "\r");
    await(player, "Race the ghost");
    quit(player);
    player = begin(DEFAULT_SETUP, PRINT(arguments, "play --ghost %s/run", setup.home));
    await(player, "Race the ghost ☺ of the replay");
    quit(player);
}

TEST(the_daily_maze_prints_a_result_to_share) {
    const Setup setup = {.home = scratch_folder()};
    Player *player = begin(setup, "daily");
    press(player, "f\t\t");
    quit(player);
    player = begin(setup, "daily");
    await(player, "Hint: ");
    press(player, "\t\tn");
    await(player, "There is one daily maze");
    follow_hints(player);
    press(player, "q");
    assert_int_equal(await_exit(player), 0);
    await(player, "with hints, streak 1");
    assert_terminal_restored(player);
    player_free(player);
}

TEST(settings_are_saved_and_apply_to_the_next_run) {
    const Setup setup = {.home = scratch_folder()};
    Player *player = begin(setup, "play prim:9x1:1");
    press(player, "p");
    choose(player, "Settings");
    set_entry(player, "Theme", "midnight");
    set_entry(player, "Walls", "double");
    choose(player, "Controls");
    choose(player, "move east");
    press(player, "x");
    await(player, "x right l d");
    quit(player);
    Text config = get_file(path_in(setup.home, CONFIG));
    assert_string_equal(
        config.bytes,
        "[display]\ntheme = midnight\nwalls = double\n\n[keys]\neast = x right l d\n");
    text_free(&config);
    player = begin(setup, "play prim:9x1:1");
    await(player, "╔═");
    press(player, "x?");
    await(player, "x right l d");
    press(player, "?");
    await_steps(player, 1);
    quit(player);
    put_file(path_in(setup.home, CONFIG), "[display]\nwalls = wavy\n");
    assert_prints(setup, "play", 2, "config.ini: line 2: unknown walls 'wavy'");
}

TEST(free_play_offers_the_options_and_the_rules) {
    Player *player = begin(DEFAULT_SETUP, "");
    choose(player, "Free play");
    set_entry(player, "Algorithm", "prim");
    await(player, "Many short dead ends");
    set_entry(player, "Size", "8x5");
    set_entry(player, "Bias", "40");
    set_entry(player, "Braid", "10");
    set_entry(player, "Keys", "1");
    set_entry(player, "Shifting walls", "2");
    await(player, "Not possible: shifting walls need a perfect maze");
    set_entry(player, "Shifting walls", "off");
    choose(player, "Play");
    await(player, "Keys -");
    press(player, "p");
    await(player, ":bias=40,braid=10");
    await(player, "prim:8x5:");
    quit(player);
}

TEST(watching_steps_both_ways_and_leads_into_play) {
    Player *player = begin(DEFAULT_SETUP, "watch prim:12x7:3 --solver astar");
    await(player, "frontier");
    press(player, " \033[H...,");
    await(player, "step 2 of");
    press(player, "\033[Fc");
    await(player, "near the start");
    press(player, "c\033[F");
    char text[32];
    await(player, PRINT(text, "route %zu", strlen(route_of("prim:12x7:3"))));
    press(player, "r\033[F");
    await(player, "#1 ");
    await(player, "flood-fill");
    press(player, "\r");
    await_steps(player, 0);
    await(player, "prim:12x7:3");
    quit(player);
}

TEST(a_loop_goes_on_to_the_next_algorithm) {
    Player *player = begin(DEFAULT_SETUP, "watch --loop -s 2x2 --seed 5");
    press(player, "++++");
    await(player, "prim:2x2:6");
    quit(player);
}

TEST(every_algorithm_and_solver_can_be_watched) {
    Player *player = begin(DEFAULT_SETUP, "watch -s 13x7 --seed 1");
    press(player, " ");
    for (size_t i = 0; i < ALGORITHM_COUNT; i++) {
        char text[64];
        press(player, "\033[H..............................");
        await(player, "step 30 of");
        await(player, PRINT(text, " %s:13x7:1", ALGORITHMS[i].name));
        press(player, "\033[F\033[F");
        await(player, PRINT(text, "%s on", SOLVERS[i % SOLVER_COUNT].name));
        press(player, "sa");
    }
    quit(player);
}

RUN_TESTS(CASE(the_campaign_unlocks_in_order_and_saves_progress),
          CASE(the_last_level_has_an_ending_and_then_endless),
          CASE(continue_leaves_out_a_game_that_was_barely_begun),
          CASE(a_killed_game_resumes_even_after_another_was_saved),

          CASE(a_run_is_raced_exported_and_replayed), CASE(the_daily_maze_prints_a_result_to_share),
          CASE(settings_are_saved_and_apply_to_the_next_run),
          CASE(free_play_offers_the_options_and_the_rules),
          CASE(watching_steps_both_ways_and_leads_into_play),
          CASE(a_loop_goes_on_to_the_next_algorithm),
          CASE(every_algorithm_and_solver_can_be_watched))
