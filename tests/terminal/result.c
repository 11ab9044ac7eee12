/* The screen after a win. */
#include "screen_checks.h"

static const Setup NO_COLOUR = {.environment = {"NO_COLOR=1"}};

static bool shows_braille(Player *player) {
    const char *text = screen_text(player);
    return strstr(text, "\xe2\xa0") || strstr(text, "\xe2\xa1") || strstr(text, "\xe2\xa2") ||
           strstr(text, "\xe2\xa3");
}

static Player *win(Setup setup, const char *code) {
    char arguments[100];
    Player *player = begin(with_settings(setup, NO_ANIMATION), PRINT(arguments, "play %s", code));
    walk(player, route_of(code));
    await(player, "copy code");
    return player;
}

TEST(one_board_has_the_pieces_and_both_routes_with_no_colour) {
    static const char drawing[] = "+-+-+-+-+-+\n"
                                  "|S . . $ G|\n"
                                  "+ +-+ +-+-+\n"
                                  "|. . . . .|\n"
                                  "+-+-+-+-+-+";
    Player *player = begin_board(with_settings(NO_COLOUR, NO_ANIMATION), "", drawing, "--ascii");
    walk(player, "SEENEE");
    await(player, "copy code");
    assert_true(sees(player, "Solved") && sees(player, "Steps 6") && sees(player, "Par 4"));
    assert_true(sees(player, "o Your path: 6") && sees(player, "+ The best: 4"));
    assert_true(sees(player, "S       +       o+      $"));
    assert_true(sees(player, "o       o       o        "));
    assert_false(sees(player, "board:"));
    const size_t before = player->received.length;
    press(player, "y");
    AWAIT_UNTIL(player, strstr(text_string(&player->received) + before, "\033]52;"), "no copy");
    quit_expecting(player, "board:");
}

TEST(a_key_goes_through_the_floors) {
    Player *player = win(NO_COLOUR, "wilson:6x4:1:floors=3");
    assert_true(sees(player, "f floor") && count_glyph(player, 'S') == 0);
    press(player, "f");
    await(player, "Floor 1/3");
    AWAIT_UNTIL(player, count_glyph(player, 'S') == 1, "the first floor has no start");
    press(player, "f");
    await(player, "Floor 2/3");
    quit(player);
}

TEST(a_maze_that_filled_the_window_keeps_its_size) {
    Player *player = win(NO_COLOUR, "wilson:19x10:4");
    int top, bottom, left, right;
    locate(player, " S ", &top, &left);
    locate(player, " ★ ┃", &bottom, &right);
    assert_true(bottom - top == 2 * 9 && right - left == 4 * 18);
    assert_true(sees(player, "Solved") && sees(player, "Perfect") && !sees(player, "Your path"));
    quit(player);
}

TEST(a_maze_too_large_for_its_walls_shows_the_routes_without_braille) {
    Player *player = win(DEFAULT_SETUP, "wilson:70x30:2");
    assert_true(count_glyph(player, 0x2584) > 20);
    assert_false(shows_braille(player));
    quit(player);
}

RUN_TESTS(CASE(one_board_has_the_pieces_and_both_routes_with_no_colour),
          CASE(a_key_goes_through_the_floors), CASE(a_maze_that_filled_the_window_keeps_its_size),
          CASE(a_maze_too_large_for_its_walls_shows_the_routes_without_braille))
