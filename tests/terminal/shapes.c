/* Choosing a shape in Free play, on the screen and with --plain. */
#include "child.h"
#include "player.h"

#define MASK "P1 24 1 111111111111111111111111"

TEST(a_shape_with_a_room_is_played_and_won) {
    Player *player = begin(DEFAULT_SETUP, "");
    choose(player, "Free play");
    set_entry(player, "Shape", "circle");
    set_entry(player, "Rooms", "1");
    await(player, "shape=circle,rooms=1");
    choose(player, "Play");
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
    choose(player, "Free play");
    set_entry(player, "Shape", "circle");
    choose(player, "Shape it as words");
    press(player, "Zoë\r");
    await_gone(player, "Type a word");
    await(player, "words");
    choose(player, "Shape it as words");
    press(player, " \r");
    await(player, "text needs some letters");
    press(player, "\177Ada\r");
    await(player, ":text=ADA");
    choose(player, "Shape it as a picture");
    press(player, "bar\r");
    await(player, "No such file");
    press(player, ".pbm\r");
    await_gone(player, "Type the name");
    choose(player, "Play");
    await(player, "A drawn maze");
    quit(player);
}

TEST(the_level_map_previews_a_shaped_level) {
    Player *player = begin(DEFAULT_SETUP, "");
    choose(player, "Campaign");
    select_level(player, 79);
    await(player, "The dungeon");
    await(player, "  ▄▄▄▄▄▄▄▄▄▄▄  ");
    quit(player);
}

TEST(a_server_offers_words_but_no_picture) {
    Player *player = visit(scratch_folder(), NULL, "", "");
    choose(player, "Workshop");
    choose(player, "Free play");
    await(player, "Minotaur");
    assert_true(sees(player, "as words") && !sees(player, "as a picture"));
    quit(player);
}

TEST(plain_mode_offers_the_shapes) {
    Child *child = child_start(NULL, "--plain");
    child_choose(child, "Free play");
    child_choose(child, "Shape");
    child_choose(child, "heart");
    assert_has(child_await(child, "Type a number"), "Shape: heart.");
    child_choose(child, "Play");
    child_await(child, ":shape=heart");
    child_finish(child, 100);
}

RUN_TESTS(CASE(a_shape_with_a_room_is_played_and_won), CASE(only_the_shape_is_drawn),
          CASE(words_replace_a_shape_and_a_picture_replaces_words),
          CASE(the_level_map_previews_a_shaped_level), CASE(a_server_offers_words_but_no_picture),
          CASE(plain_mode_offers_the_shapes))
