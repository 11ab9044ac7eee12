/* What the game tells, and when: a board's idea, the cost of a hint, a lost position, a click that
 * cannot walk, and the time. Redo is here too, as a key and as a word. */
#include "child.h"
#include "screen_checks.h"

/* Two steps east leave the gem behind a hole. */
#define TRAP "$S%....G"

TEST(redo_is_a_key_and_a_word_and_outlasts_leaving) {
    const Setup setup = {.home = scratch_folder()};
    static const char *const script[][2] = {
        {"o", "There is nothing to redo."}, {"dsuu", "o redo"}, {"o", "Steps 1 "}};
    Player *player = begin(setup, "campaign --level 39");
    RUN_SCRIPT(player, script);
    quit(player);
    Child *child = child_start(setup.home, "resume --json");
    ask(child, NULL);
    assert_has(ask(child, "redo"), "[\"moved\"],\"at\":[1,1]");
    assert_has(ask(child, "redo"), "[\"blocked\"]");
    assert_has(ask(child, "idea"), "\"idea\":\"The locked door");
    assert_int_equal(child_finish(child, 0), 0);
}

TEST(the_idea_is_free_and_a_hint_shows_its_cost_first) {
    static const char *const script[][2] = {{"", "i idea"},
                                            {"i", "The idea: The locked door"},
                                            {"x", "Point at a piece"},
                                            {"\033", "i idea"},
                                            {"", "tab hint costs ★"},
                                            {"\t", "tab more  "},
                                            {"\t", "tab more costs ★"},
                                            {"\t\t", "tab hint  "}};
    Player *player = begin(DEFAULT_SETUP, "campaign --level 39");
    RUN_SCRIPT(player, script);
    quit(player);
    Child *child = child_start(NULL, "campaign --level 39 --json");
    assert_has(ask(child, NULL), "\"has_idea\":true,\"hint_cost\":1");
    ask(child, "idea");
    assert_has(walk_route(child, "ESSSENESWNWWSSWESENESE"), "\"stars\":3");
    assert_int_equal(child_finish(child, 0), 0);
}

TEST(sentences_warn_before_the_hint_that_costs_a_second_star) {
    Child *child = child_start(NULL, "play prim:15x1:1 --plain");
    assert_has(ask_plain(child, NULL), "A hint costs a star.");
    ask_until(child, "idea", "no idea to tell");
    for (int step = 1; step <= 10; step++) {
        ask_until(child, "hint", "Hint: east");
        require_text(ask_plain(child, "e"), "costs another star", step == 10, __FILE__, __LINE__);
    }
    assert_int_equal(child_finish(child, 9), 0);
}

TEST(a_lost_puzzle_says_so_when_asked_or_eight_moves_later) {
    Player *player = begin_in_ascii(corridor_drawing(TRAP));
    walk(player, "EE");
    await_steps(player, 2);
    sync_screen(player);
    assert_false(sees(player, "no longer") || sees(player, "try again"));
    press(player, "x");
    await(player, "You can no longer win");
    press(player, "\033");
    await_gone(player, "no longer");
    walk(player, "EWEWEWEW");
    await(player, "You can no longer win");
    quit(player);
    /* The trap is sprung by the first step, since the crack must then be left or crossed. */
    Child *child = child_start(NULL, "play %s --plain", board_file("", corridor_drawing(TRAP)));
    ask_plain(child, NULL);
    for (int step = 1; step <= 9; step++)
        require_text(ask_plain(child, step < 3 || step % 2 ? "e" : "w"), "no longer win", step == 9,
                     __FILE__, __LINE__);
    /* Once said, it is said until the trap is undone, and the next trap is a secret again. */
    for (int step = 8; step >= 0; step--)
        require_text(ask_plain(child, "undo"), "no longer win", step > 0, __FILE__, __LINE__);
    require_text(ask_plain(child, "e"), "no longer win", false, __FILE__, __LINE__);
    assert_int_equal(child_finish(child, 9), 0);
}

TEST(a_click_that_cannot_walk_says_why) {
    Player *player = begin_in_ascii(
        "+---+---+---+\n| S   L     |\n+---+---+   +\n| G   T     |\n+---+---+---+\n");
    int row, column;
    locate(player, "[T]", &row, &column);
    click(player, row, column + 1);
    await(player, "The gate is closed");
    locate(player, " * ", &row, &column);
    click(player, row, column + 1);
    await(player, "A click walks only where you have been");
    quit(player);
}

TEST(the_clock_can_be_hidden_but_not_a_time_limit) {
    const Setup setup = with_settings(DEFAULT_SETUP, "clock = off\nkeyboard = azerty\n");
    Player *player = player_start(setup, "play prim:15x1:1");
    await(player, "a quit");
    press(player, "ddq");
    await_steps(player, 3);
    assert_false(sees(player, "0:0"));
    press(player, "D");
    await(player, "Time 0:0");
    player_free(player);
    player = player_start(setup, "play prim:15x1:1+clock");
    await(player, "0:19 left");
    player_free(player);
}

TEST(on_a_dvorak_keyboard_a_win_is_exported_by_a_key_that_does_not_move) {
    Player *player = begin(with_settings(DEFAULT_SETUP, "keyboard = dvorak\n"), "play prim:3x1:1");
    press(player, "ee");
    await(player, "x export");
    press(player, "x");
    await(player, "Written to");
    quit(player);
}

RUN_TESTS(CASE(on_a_dvorak_keyboard_a_win_is_exported_by_a_key_that_does_not_move),
          CASE(redo_is_a_key_and_a_word_and_outlasts_leaving),
          CASE(the_idea_is_free_and_a_hint_shows_its_cost_first),
          CASE(sentences_warn_before_the_hint_that_costs_a_second_star),
          CASE(a_lost_puzzle_says_so_when_asked_or_eight_moves_later),
          CASE(a_click_that_cannot_walk_says_why),
          CASE(the_clock_can_be_hidden_but_not_a_time_limit))
