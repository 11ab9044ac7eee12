/* How hints cost stars, and how scores and saved games are listed. */
#include "player.h"
#include "stored.h"

#include <time.h>

#define CORRIDOR "play prim:6x1:1"

static void win_with(Player *player, const char *keys, const char *stars) {
    char banner[64];
    press(player, keys);
    await(player, "Solved");
    /* Any key ends the animation, so that all earned stars show. */
    press(player, "x");
    await(player, PRINT(banner, "Solved   %s", stars));
    await(player, strstr(stars, "·") ? "Hints cost you" : "Perfect");
}

TEST(hints_stay_with_the_maze_over_restarts_visits_and_rules_until_it_is_won) {
    const Setup setup = {.home = scratch_folder()};
    Player *player = begin(setup, CORRIDOR);
    press(player, "\t\t\tr");
    await(player, "You have seen hints here: one star at most");
    quit(player);
    player = begin(setup, "play prim:6x1:2");
    win_with(player, "ddddd", "★ ★ ★");
    quit(player);
    player = begin(setup, CORRIDOR " --rules fog");
    win_with(player, "ddddd", "★ · ·");
    win_with(player, "gddddd", "★ ★ ★");
    quit(player);
    player = begin(setup, CORRIDOR);
    win_with(player, "ddddd", "★ ★ ★");
    quit(player);
}

TEST(one_hint_costs_one_star_and_a_hint_in_a_second_attempt_costs_two) {
    const Setup setup = {.home = scratch_folder()};
    Player *player = begin(setup, CORRIDOR);
    press(player, "\t");
    quit(player);
    player = begin(setup, CORRIDOR);
    await(player, "two stars at most");
    press(player, "\tddddd");
    await(player, "Hints cost you two stars");
    win_with(player, "g\tddddd", "★ ★ ·");
    quit(player);
}

TEST(hints_in_another_window_count_too) {
    const Setup setup = {.home = scratch_folder()};
    Player *player = begin(setup, CORRIDOR), *other_window = begin(setup, CORRIDOR);
    press(other_window, "\t\t\t");
    await_number(other_window, path_in(setup.home, OWN_DATABASE), "SELECT stars FROM hints", 1);
    win_with(player, "ddddd", "★ · ·");
    quit(player);
    quit(other_window);
}

static int count_on_screen(Player *player, const char *text) {
    int count = 0;
    for (const char *at = screen_text(player); (at = strstr(at, text)); at++) count++;
    return count;
}

TEST(each_score_is_listed_once_and_on_one_row) {
    static const char code[] = "growing-tree:9x6:123456789012:bias=-20,river=60,ends=far";
    const Setup setup = {.home = scratch_folder()};
    Store *store = open_store(path_in(setup.home, OWN_DATABASE));
    finish_at(store,
              (ModeInfo){MODE_CAMPAIGN, "", "30", "Level 30 · The living house · hunt-and-kill"},
              "prim:6x1:1", "", 100);
    finish_at(store, (ModeInfo){MODE_CAMPAIGN, "/elsewhere", "1", "Level 1"}, "prim:7x1:1", "",
              100);
    finish_at(store, (ModeInfo){0}, code, "?", 100);
    MUST(store_close(store, &error));
    Player *player = begin(setup, "");
    choose(player, "Scores");
    await(player, "esc back");
    await(player, "hunt-and-kill      3      5     5   0:00.4");
    await(player, "bias=-20,rive…     1");
    assert_true(sees(player, " hints") && sees(player, "prim:7x1:1") &&
                !sees(player, "prim:6x1:1"));
    assert_false(sees(player, "scroll"));
    quit(player);
    assert_prints(setup, "scores", 0, code);
    assert_prints(setup, "scores --json", 0,
                  "{\"table\":\"code\",\"mode\":\"campaign\",\"level\":\"30\"");
}

static void play_and_quit(Setup setup, const char *arguments, const char *keys) {
    Player *player = begin(setup, arguments);
    press(player, keys);
    quit(player);
}

TEST(saved_games_show_dates_and_attempts_at_one_maze_share_a_row) {
    const Setup setup = {.home = scratch_folder(), .environment = {"TZ=UTC"}};
    play_and_quit(setup, CORRIDOR, "ddd");
    play_and_quit(setup, CORRIDOR, "dd");
    play_and_quit(setup, CORRIDOR " --rules fog", "d");
    play_and_quit(setup, "campaign", "f");
    play_and_quit(setup, "campaign", "f");
    play_and_quit(setup, "play prim:8x5:1:braid=90 --rules minotaur=fast",
                  "..............................");
    assert_true(sql_number(path_in(setup.home, OWN_DATABASE), "SELECT min(left_at) FROM games") >
                time(NULL) - 3600);
    sql_run(path_in(setup.home, OWN_DATABASE),
            "UPDATE games SET left_at = 1000000000, time = 60000");
    Player *player = begin(setup, "");
    select_entry(player, "Continue");
    await(player, "lost after");
    press(player, "l");
    await(player, "x delete");
    assert_true(count_on_screen(player, "prim:6x1:1") == 2 &&
                count_on_screen(player, "First steps") == 1 &&
                count_on_screen(player, " lost ") == 1 && sees(player, " 1 step  2001-09-09"));
    set_entry(player, "prim:6x1:1", "2/2");
    await(player, "‹2/2›    3 steps");
    press(player, "\r");
    await_steps(player, 3);
    quit(player);
}

TEST(the_saved_daily_attempt_survives_many_other_games) {
    const Setup setup = {.home = scratch_folder()};
    char arguments[40];
    play_and_quit(setup, "daily", "f\t");
    for (int i = 0; i < 9; i++) play_and_quit(setup, PRINT(arguments, "play prim:6x1:%d", i), "d");
    Player *player = begin(setup, "daily");
    await(player, "Hint: ");
    quit(player);
}

TEST(deleting_a_saved_game_takes_the_attempt_that_is_shown) {
    const Setup setup = {.home = scratch_folder()};
    play_and_quit(setup, CORRIDOR, "dadd");
    play_and_quit(setup, CORRIDOR, "daddd");
    Player *player = begin(setup, "");
    select_entry(player, "Continue");
    press(player, "l");
    set_entry(player, "prim:6x1:1", "2/2");
    await(player, "4 steps");
    press(player, "xy");
    await(player, "5 steps");
    quit(player);
    assert_int_equal(sql_number(path_in(setup.home, OWN_DATABASE), "SELECT sum(steps) FROM games"),
                     5);
}

TEST(the_clock_stands_still_in_the_pause_menu) {
    const Setup setup = {.home = scratch_folder()};
    Player *paused = begin(setup, CORRIDOR), *playing = begin(DEFAULT_SETUP, CORRIDOR);
    press(paused, "dp");
    await(paused, "Paused");
    press(playing, "d");
    await_steps(playing, 1);
    AWAIT_UNTIL(playing, !sees(playing, "0:00") && !sees(playing, "0:01"),
                "the clock does not run");
    quit(playing);
    quit(paused);
    assert_in_range(sql_number(path_in(setup.home, OWN_DATABASE), "SELECT time FROM games"), 0,
                    1500);
}

RUN_TESTS(CASE(deleting_a_saved_game_takes_the_attempt_that_is_shown),
          CASE(the_clock_stands_still_in_the_pause_menu),
          CASE(hints_stay_with_the_maze_over_restarts_visits_and_rules_until_it_is_won),
          CASE(one_hint_costs_one_star_and_a_hint_in_a_second_attempt_costs_two),
          CASE(hints_in_another_window_count_too), CASE(each_score_is_listed_once_and_on_one_row),
          CASE(saved_games_show_dates_and_attempts_at_one_maze_share_a_row),
          CASE(the_saved_daily_attempt_survives_many_other_games))
