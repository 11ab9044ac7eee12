/* Looking at pieces and trying moves out, on the screen, with --plain and with --json. */
#include "child.h"
#include "screen_checks.h"

TEST(the_cursor_tells_pieces_and_shows_the_next_move) {
    static const char *const script[][2] = {
        {"", "x look"},
        {"x", ">@<"},
        {"d", "East: you would slide 3 cells, and pull a lever"},
        {"", "[t]"},
        {"\t", "A lever."},
        {"", ">L< {T}"},
        {"\t\t", "its twin, 2 east from it"},
        {"", ">1<     {1}"},
        {"\033", "x look"},
        {"", "Steps 0 "}};
    Player *player = begin_in_ascii(corridor_drawing("S~~LT1.1G"));
    RUN_SCRIPT(player, script);
    quit(player);
}

TEST(tried_moves_are_made_only_on_enter_and_never_into_a_catch) {
    static const char *const script[][2] = {{"xxd", "The bull would go 2 west."},
                                            {"d", "and catch you!"},
                                            {"\r", "Trying 2 moves"},
                                            {"uuaa", "and win."},
                                            {"", "Steps 0 "},
                                            {"\r", "Perfect: not one step wasted."}};
    Player *player = begin_in_ascii(corridor_drawing("G.S.....U"));
    RUN_SCRIPT(player, script);
    quit(player);
}

TEST(the_mouse_points_and_tries) {
    Player *player = begin_in_ascii(corridor_drawing("S~~.%.G"));
    int row, column;
    locate(player, "%%%", &row, &column);
    press(player, "x");
    await(player, "Looking");
    click(player, row, column + 1);
    await(player, "A crack.");
    press(player, "x");
    click(player, row, column + 1);
    await(player, "East: you would slide 3 cells.");
    quit(player);
}

TEST(a_descent_and_a_race_can_be_looked_at) {
    Player *player = begin(DEFAULT_SETUP, "descent --seed 5");
    int row, column;
    locate(player, "Torch", &row, &column);
    await(player, "x look");
    press(player, "xxwdsa");
    await(player, "Trying ");
    await(player, "enter make");
    assert_true(sees(player, "Steps 0 "));
    press(player, "\r");
    await_gone(player, "Steps 0 ");
    quit(player);
    Child *child = child_start(NULL, "race --json");
    ask(child, NULL);
    assert_has(ask(child, "try n"), "\"error\":\"no race is on");
    ask(child, "ready");
    assert_has(ask(child, "look at goal"), "\"about\":\"The goal");
    assert_int_equal(child_finish(child, 0), 0);
}

TEST(tried_moves_warn_of_the_torch_and_stop_before_it_goes_out) {
    const Setup setup = {.home = scratch_folder()};
    Child *child = child_start(setup.home, "descent --seed 5 --json");
    const char *answer = ask(child, NULL);
    bool east = true;
    for (int steps = 0; !strstr(answer, "\"torch\":3,"); east = !east) {
        assert_true(steps++ < 250);
        answer = ask(child, east ? "e" : "w");
    }
    assert_int_equal(child_finish(child, 0), 0);
    child = child_start(setup.home, "descent --plain");
    assert_lacks(ask_until(child, east ? "try ew" : "try we", "No move was made"), "would go out");
    assert_has(ask_until(child, east ? "try ewe" : "try wew", "No move was made"), "would go out");
    assert_int_equal(child_finish(child, 9), 0);
    Player *player = begin(setup, "descent");
    press(player, east ? "xxdad" : "xxada");
    await(player, "the torch would go out");
    press(player, "\r");
    await(player, "You stop, as the next move");
    quit(player);
}

TEST(sentences_look_and_try) {
    static const char *const script[][2] = {
        {"look at lever", "3 east: A lever."},
        {"look 4 east", "4 east: A closed gate."},
        {"look portal 1", "7 east: Portal 1. Enter it, and you stand on its twin, 2 west from it."},
        {"look east", "East: you would slide 3 cells"},
        {"try east, ee", "You would be 7 east."},
        {"try n e", "North: a wall is in the way."},
        {"look bull", "You know of no such thing here"},
        {"look 9 east", "That place is outside the maze."},
        {"try hard", "Try takes only directions"},
        {"look", "Steps 0."}};
    Child *child =
        child_start(NULL, "play %s --plain", board_file("", corridor_drawing("S~~LT1.1G")));
    ask_plain(child, NULL);
    for (size_t i = 0; i < COUNT(script); i++) ask_until(child, script[i][0], script[i][1]);
    assert_int_equal(child_finish(child, 9), 0);
}

TEST(json_looks_and_tries) {
    Child *child =
        child_start(NULL, "play %s --json", board_file("", corridor_drawing("GTL~S...U")));
    ask(child, NULL);
    const char *answer = ask(child, "look 2,0");
    assert_has(answer, "\"seen\":[{\"at\":[2,0],\"about\":\"A lever.");
    assert_has(answer, "\"linked\":[[1,0]]}]");
    answer = ask(child, "try w");
    assert_has(answer, "{\"events\":[],\"at\":[4,0],\"exits\":\"EW\",\"steps\":0,");
    assert_has(answer, "\"tried\":[{\"move\":\"west\",\"events\":[\"moved\",\"slid\",\"lever\","
                       "\"charged\"],\"at\":[2,0],\"bull\":[6,0],");
    assert_has(ask(child, "look"), "\"board\":");
    assert_int_equal(child_finish(child, 0), 0);
    child = child_start(NULL, "play %s --json", board_file("fog = on\n", "S1#1G\n"));
    ask(child, NULL);
    assert_has(ask(child, "try e"), "\"events\":[],\"at\":null");
    assert_has(ask(child, "look portal"), "which you have not seen.\",\"linked\":[]}]");
    assert_int_equal(child_finish(child, 0), 0);
}

RUN_TESTS(CASE(the_cursor_tells_pieces_and_shows_the_next_move),
          CASE(tried_moves_are_made_only_on_enter_and_never_into_a_catch),
          CASE(the_mouse_points_and_tries), CASE(a_descent_and_a_race_can_be_looked_at),
          CASE(tried_moves_warn_of_the_torch_and_stop_before_it_goes_out),
          CASE(sentences_look_and_try), CASE(json_looks_and_tries))
