/* Puzzles on the screen, with --plain and with --json. */
#include "child.h"
#include "screen_checks.h"

TEST(each_rule_shows_what_it_did_in_ascii_with_no_colour) {
    static const char *const cases[][4] = {
        {"S~~~..G", " @  ~~~~~~~~~~~ ", "E", " .   - ~ - ~ -   @ "},
        {"S1.1.G", " @  (1)     (1) ", "E", " .  <1>      @ "},
        {"SL.tTG", " L      [t] [T]", "EE", " L   @  [T] [t]"},
        {"S%.G", " @  %%% ", "EE", "OOO  @ "},
        {"G.S.....U", "@                      \\U/", ".", "@              \\U/  \"   \""},
        {"G.S.U", "U", ".", "Caught by the bull!"},
        {"LSTG", "[T]", "E", "The gate is closed"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Player *player = begin_in_ascii(corridor_drawing(cases[i][0]));
        await(player, cases[i][1]);
        walk(player, cases[i][2]);
        await(player, cases[i][3]);
        quit(player);
    }
}

TEST(a_slide_is_animated_and_does_not_delay_keys) {
    Player *player = begin_in_ascii(corridor_drawing("S~~~~~~~~~~~~~..G"));
    walk(player, "E");
    await(player, "-   @ ");
    size_t frames = 0;
    for (const char *at = text_string(&player->received); (at = strstr(at, " @ ")); at++) frames++;
    assert_true(frames > 2);
    walk(player, "WEEE");
    await(player, "Solved");
    quit(player);
}

TEST(hints_win_a_mixed_puzzle_and_par_without_hints_earns_a_medal) {
    const Setup setup = {.home = scratch_folder()};
    Player *player = begin(setup, "campaign --level 69");
    follow_hints(player);
    await(player, "Hints cost you");
    assert_false(sees(player, "medal"));
    quit(player);
    player = begin(setup, "campaign --level 39");
    walk(player, "ESSSENESWNWWSSWESENESE");
    await(player, "● medal");
    press(player, "\033");
    await(player, "Level 39 · ");
    await(player, "The doorstop");
    await(player, "★★★●");
    quit(player);
}

TEST(the_daily_puzzle_is_separate_from_the_daily_maze) {
    const Setup setup = {.home = scratch_folder()};
    Player *player = begin(setup, "daily");
    press(player, "f");
    await(player, "Daily ");
    quit(player);
    player = begin(setup, "daily --puzzle");
    await(player, "Puzzle 2");
    follow_hints(player);
    quit_expecting(player, "mazeplay puzzle 2");
    assert_prints(setup, "scores", 0, "Daily puzzles");
    assert_prints(setup, "scores --json", 0, "{\"table\":\"puzzle\",\"mode\":\"puzzle\"");
    const char *data = scratch_folder();
    player = visit_as(data, "ann", "daily --puzzle");
    await(player, "Puzzle 2");
    follow_hints(player);
    quit(player);
    assert_exits_with(visit(data, NULL, "scores", ""), 0, "Everyone: daily puzzle of");
}

TEST(json_reports_puzzle_events_and_the_current_board) {
    Child *child =
        child_start(NULL, "play %s --json", board_file("", corridor_drawing("$S%~~L.1T1tG")));
    assert_has(ask(child, NULL), "{\"kind\":\"portal\",\"id\":0,\"at\":[7,0]},{\"kind\":\"gate\","
                                 "\"open\":false,\"at\":[8,0]}");
    assert_lacks(ask(child, "look"), "hopeless");
    ask(child, "e");
    const char *answer = ask(child, "e");
    assert_has(answer, "[\"moved\",\"slid\",\"lever\",\"crack\"],\"at\":[5,0]");
    assert_has(answer, "\"outcome\":\"playing\",\"hopeless\":true");
    answer = ask(child, "look");
    assert_has(answer, "{\"kind\":\"hole\",\"at\":[2,0]}");
    assert_has(answer, "\"open\":true,\"at\":[8,0]");
    ask(child, "e");
    assert_has(ask(child, "e"), "[\"moved\",\"portal\"],\"at\":[9,0]");
    assert_has(ask(child, "e"), "[\"blocked\",\"barred\"]");
    assert_has(ask(child, "hint"), "\"hint\":\"undo\"");
    assert_int_equal(child_finish(child, 0), 0);
    child = child_start(NULL, "play %s --json", board_file("", corridor_drawing("GS.....U")));
    ask(child, NULL);
    assert_has(ask(child, "wait"), "\"bull\":[5,0]");
    assert_has(ask(child, "w"), "\"medal\":false");
    assert_int_equal(child_finish(child, 0), 0);
}

TEST(plain_mode_says_where_ice_and_portals_lead_except_in_fog) {
    static const char *const script[][2] = {
        {NULL, "East, new: 1 step to ice, which takes you to 3 east.\n"},
        {"e", "You slide 3 cells east.\n"},
        {"look", "West, tried, more beyond: 1 step to ice, which takes you to 3 west.\n"},
        {"look", "Ice: 2 cells in a row, eastward from 2 west.\n"},
        {"e", "You come out of the other portal 1.\n"},
        {"e", "You stand on a crack.\n"},
        {"e", "You pull a lever"},
        {"look", "You can no longer win from here."},
        {"look", "West, tried, nothing new: 1 step to a hole.\n"},
        {"w", "The floor has fallen in there."}};
    const char *path = board_file("", corridor_drawing("$S~~.1.1%LTG"));
    Child *child = child_start(NULL, "play %s --plain", path);
    for (size_t i = 0; i < COUNT(script); i++)
        assert_has(ask_plain(child, script[i][0]), script[i][1]);
    assert_int_equal(child_finish(child, 9), 0);
    put_file(path, "fog = on\n[board]\nS1#1G\n");
    child = child_start(NULL, "play %s --plain", path);
    assert_has(ask_plain(child, NULL), "1 step to portal 1.\n");
    assert_int_equal(child_finish(child, 9), 0);
}

TEST(a_hint_follows_slides_and_jumps_and_a_wasted_step_is_no_medal) {
    Player *player = begin_in_ascii(corridor_drawing("S~~1..1.G"));
    press(player, "\t\t\t");
    await(player, " @   o ~ o  (1)         (1)  o   * ");
    quit(player);
    player = begin_in_ascii(corridor_drawing("S.~~.G"));
    walk(player, "EWEEEE");
    await(player, "Solved   * * *");
    await(player, "Close to the best route");
    quit(player);
}

RUN_TESTS(CASE(each_rule_shows_what_it_did_in_ascii_with_no_colour),
          CASE(a_slide_is_animated_and_does_not_delay_keys),
          CASE(hints_win_a_mixed_puzzle_and_par_without_hints_earns_a_medal),
          CASE(the_daily_puzzle_is_separate_from_the_daily_maze),
          CASE(json_reports_puzzle_events_and_the_current_board),
          CASE(plain_mode_says_where_ice_and_portals_lead_except_in_fog),
          CASE(a_hint_follows_slides_and_jumps_and_a_wasted_step_is_no_medal))
