/* The score tables and the settings with --plain. */
#include "child.h"
#include "player.h"

static void change_settings(Child *child) {
    child_choose(child, "More");
    child_choose(child, "Settings");
    child_choose(child, "Theme");
    child_choose(child, "paper");
    child_await(child, "Theme: paper.");
    child_choose(child, "Controls");
    child_choose(child, "hint");
    child_await(child, "Type a character");
    ask_until(child, "no such key", "Try again");
    ask_until(child, "space", "The keys for hint are space");
    assert_int_equal(child_finish(child, 20), 0);
}

TEST(settings_go_to_the_file_and_keep_its_comments) {
    const char *home = scratch_folder();
    Child *child =
        child_run(home, "mkdir -p \"$HOME/.config/mazeplay\" && echo '# mine' "
                        ">\"$HOME/.config/mazeplay/config.ini\" && exec \"$MAZEPLAY\" --plain");
    change_settings(child);
    Text file = get_file(path_in(home, ".config/mazeplay/config.ini"));
    assert_has(file.bytes, "# mine");
    assert_has(file.bytes, "theme = paper");
    assert_has(file.bytes, "hint = space");
    text_free(&file);
}

TEST(a_hosted_players_settings_come_back_on_the_screen) {
    const char *data = scratch_folder();
    Child *child = visit_by_pipe(data, "ann", "plain", "");
    child_await(child, "Pick a name");
    ask_until(child, "ann", "Playing as ann");
    assert_lacks(child_await(child, "Menu."), "guest");
    change_settings(child);
    Player *player = visit(data, "ann", "", "");
    choose(player, "Settings");
    await(player, "paper");
    quit(player);
}

TEST(a_score_is_a_sentence_with_each_figure_named) {
    Child *child = child_start(NULL, "play prim:5x1:1 --plain");
    const char *home = child->home;
    ask_until(child, "run east", "Solved");
    ask_until(child, "menu", "Menu.");
    child_choose(child, "Scores");
    assert_has(child_await(child, "prim:5x1:1:"),
               "By code, latest first.\nprim:5x1:1: stars 3, steps 4, par 4, time 0:00.0.");
    assert_int_equal(child_finish(child, 20), 0);
    child = child_start(home, "scores --plain");
    child_await(child, "prim:5x1:1: stars 3, steps 4");
    assert_int_equal(child_finish(child, 0), 0);
}

TEST(the_fullest_title_menu_has_a_digit_for_each_entry) {
    const char *data = scratch_folder();
    for (int seed = 1; seed <= 2; seed++) {
        char command[32];
        Child *child =
            visit_by_pipe(data, "ann", PRINT(command, "plain play prim:6x1:%d", seed), "");
        if (seed == 1) {
            child_await(child, "Pick a name");
            ask_until(child, "ann", "Steps 0.");
        }
        ask_until(child, "east\neast\neast\neast", "Steps 4.");
        assert_int_equal(child_finish(child, 0), 0);
    }
    Player *player = visit_on((Setup){.rows = 70, .columns = 100}, data, "ann", "plain", "");
    await(player, "1. Continue: prim:6x1:2");
    await(player, "9. More");
    press(player, "9");
    await(player, "1. Saved games.");
    press(player, "1");
    await(player, "2. prim:6x1:1, after 4 steps.");
    press(player, "0h");
    await(player, "Keys act at once.");
    await(player, "export");
    press(player, "q");
    assert_int_equal(await_exit(player), 0);
    player_free(player);
}

TEST(the_title_menu_answers_to_the_words_under_more) {
    Child *child = child_start(NULL, "--plain");
    child_await(child, "Type a number, help or quit.");
    assert_has(ask_until(child, "saved", "Type a number"), "You have no saved games.\nMenu.");
    assert_has(ask_until(child, "help", "Type a number"), "Par is the fewest steps");
    assert_has(ask_until(child, "shelf", "Type a number"), "Add a board.");
    ask_until(child, "back", "Menu.");
    ask_until(child, "settings", "Theme: ");
    child_await(child, "Type a number");
    assert_int_equal(child_finish(child, 0), 0);
}

RUN_TESTS(CASE(settings_go_to_the_file_and_keep_its_comments),
          CASE(a_hosted_players_settings_come_back_on_the_screen),
          CASE(a_score_is_a_sentence_with_each_figure_named),
          CASE(the_fullest_title_menu_has_a_digit_for_each_entry),
          CASE(the_title_menu_answers_to_the_words_under_more))
