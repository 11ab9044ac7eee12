/* The score tables and the settings with --plain. */
#include "child.h"
#include "player.h"

static void change_settings(Child *child) {
    child_choose(child, "Settings");
    child_choose(child, "Theme");
    child_choose(child, "paper");
    child_await(child, "Theme: paper.");
    child_choose(child, "Keys");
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

TEST(entries_after_the_ninth_have_a_letter_as_their_key) {
    const Setup setup = {.home = scratch_folder(), .rows = 60};
    for (int seed = 1; seed <= 2; seed++) {
        Child *child = child_start(setup.home, "play prim:6x1:%d --plain", seed);
        ask_until(child, "east\neast\neast\neast", "Steps 4.");
        assert_int_equal(child_finish(child, 0), 0);
    }
    Player *player = player_start(setup, "--plain");
    await(player, "h. Help.");
    await(player, "q. Quit.");
    press(player, "h");
    await(player, "Keys act at once.");
    press(player, "q");
    assert_int_equal(await_exit(player), 0);
    player_free(player);
}

RUN_TESTS(CASE(settings_go_to_the_file_and_keep_its_comments),
          CASE(a_hosted_players_settings_come_back_on_the_screen),
          CASE(a_score_is_a_sentence_with_each_figure_named),
          CASE(entries_after_the_ninth_have_a_letter_as_their_key))
