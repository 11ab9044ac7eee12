/* Choosing a shape in Free play, on the screen and in sentences. */
#include "child.h"
#include "player.h"

#define TO_SHAPE TO_FREE_PLAY "jjjjjjjj"
#define MASK "P1 24 1 111111111111111111111111"

TEST(a_shape_with_a_room_is_played_and_won) {
    Player *player = begin(DEFAULT_SETUP, "");
    press(player, TO_SHAPE "ljjjl");
    await(player, "shape=circle,rooms=1");
    press(player, "\r");
    await(player, "Steps 0");
    follow_hints(player);
    quit(player);
}

TEST(only_the_shape_is_drawn) {
    Player *player = begin(DEFAULT_SETUP, "play prim:5x5:1:shape=diamond --ascii");
    assert_true(sees(player, "          +---+          "));
    assert_true(sees(player, "          | @ |          ") &&
                sees(player, "          | * |          "));
    quit(player);
}

TEST(words_replace_a_shape_and_a_picture_replaces_words) {
    const Setup setup = {.home = scratch_folder()};
    put_file(path_in(setup.home, "bar.pbm"), MASK);
    Player *player = player_run(setup, "cd \"$HOME\" && exec \"$MAZEPLAY\"");
    await(player, "Free play");
    press(player, TO_SHAPE "lj\rA~\r");
    await(player, "no letter form for '~'");
    press(player, "\177da\r");
    await(player, ":text=ADA");
    press(player, "jjjjjjjjjj\rbar\r");
    await(player, "No such file");
    press(player, ".pbm\r");
    await_gone(player, "Type the name");
    press(player, "\r");
    await(player, "A drawn maze");
    quit(player);
}

TEST(the_road_previews_a_shaped_level) {
    Player *player = begin(DEFAULT_SETUP, "");
    press(player, "\r\033[Fklll");
    await(player, "Level 79: The dungeon");
    await(player, "  ▄▄▄▄▄▄▄▄▄▄▄  ");
    quit(player);
}

TEST(a_server_offers_words_but_no_picture) {
    Player *player = visit(scratch_folder(), NULL, "", "");
    await(player, "Free play");
    press(player, TO_FREE_PLAY);
    await(player, "Rooms");
    assert_true(sees(player, "as words") && !sees(player, "as a picture"));
    quit(player);
}

TEST(sentences_offer_the_shapes_too) {
    Child *child = child_start(NULL, "--plain");
    static const char lines[] = "5\n8\n6\n1\n";
    child_send(child, lines, sizeof lines - 1);
    child_await(child, "Shape: heart.");
    child_await(child, ":shape=heart");
    child_finish(child, 100);
}

RUN_TESTS(CASE(a_shape_with_a_room_is_played_and_won), CASE(only_the_shape_is_drawn),
          CASE(words_replace_a_shape_and_a_picture_replaces_words),
          CASE(the_road_previews_a_shaped_level), CASE(a_server_offers_words_but_no_picture),
          CASE(sentences_offer_the_shapes_too))
