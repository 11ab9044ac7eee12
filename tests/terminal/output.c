/* The two ways of sending a frame: through curses, and past it for true colour. */
#include "screen_checks.h"

#define GAME "play backtracker:12x7:3"

static const Setup TRUE_COLOUR_SETUP = {.environment = {"COLORTERM=truecolor"}};

static void await_hash(Player *player, uint64_t hash) {
    for (const int64_t limit = monotonic_ms() + 30000; picture_hash(player) != hash;
         read_output(player, 100))
        REQUIRE(monotonic_ms() < limit, "the screen stays wrong:\n%s", screen_text(player));
}

TEST(neither_way_leaves_anything_of_the_other_behind) {
    Player *player = begin(with_settings(TRUE_COLOUR_SETUP, "theme = midnight\n"), GAME);
    const uint64_t from_above = picture_hash(player);
    assert_null(strstr(player->received.bytes, "48;2;"));
    press(player, "v");
    await(player, "walk, turn");
    sync_screen(player);
    const uint64_t from_inside = picture_hash(player);
    assert_non_null(strstr(player->received.bytes, "48;2;"));
    press(player, "v");
    await_hash(player, from_above);
    press(player, "v");
    await_hash(player, from_inside);
    resize(player, 20, 70);
    await_gone(player, "p menu");
    resize(player, 24, 80);
    await(player, "p menu");
    await_hash(player, from_inside);
    quit(player);
}

/* With no shell to stop it for, the game restores the terminal and takes it again. */
TEST(true_colour_is_drawn_again_after_a_suspension) {
    Player *player = begin(TRUE_COLOUR_SETUP, GAME " --view first");
    const uint64_t picture = picture_hash(player);
    const size_t before = player->received.length;
    press(player, "\032");
    while (!strstr(player->received.bytes + before, "quit"))
        REQUIRE(read_output(player, 30000), "nothing was drawn again");
    assert_true(player->alternate_screen);
    await_hash(player, picture);
    quit(player);
}

/* U+0378 is no character, so it has no width. */
TEST(wide_and_unknown_characters_keep_the_rest_of_their_row_in_place) {
    const Setup setups[] = {DEFAULT_SETUP, TRUE_COLOUR_SETUP};
    for (size_t i = 0; i < COUNT(setups); i++) {
        Player *player = begin_board(setups[i], "name = a迷路b\xcd\xb8z", corridor_drawing("S..G"),
                                     "--view first");
        await(player, "b?z");
        await(player, "Par 3");
        assert_int_equal(cell_shown_at(player, 0, 4).glyph, 0x8def);
        assert_int_equal(cell_shown_at(player, 0, 6).glyph, 'b');
        assert_int_equal(cell_shown_at(player, 0, 78).glyph, '0');
        quit(player);
    }
}

/* Twelve pairs are enough for any one of these frames, but not for all of them together. */
TEST(colours_stay_right_when_the_pairs_run_out) {
    const Setup setup = {.term = "xterm"};
    Player *model = begin(with_settings(setup, NO_ANIMATION), GAME),
           *player = player_run(with_settings(setup, NO_ANIMATION),
                                "infocmp xterm | sed 's/pairs#[0-9a-fx]*/pairs#12/' |"
                                "tic -o \"$HOME/.terminfo\" - && exec \"$MAZEPLAY\" " GAME);
    await(player, "q quit");
    for (const char *key = "vdvv"; *key; key++) {
        press(model, (char[]){*key, '\0'});
        press(player, (char[]){*key, '\0'});
        sync_screen(model);
        await_hash(player, picture_hash(model));
    }
    quit(model);
    quit(player);
}

RUN_TESTS(CASE(neither_way_leaves_anything_of_the_other_behind),
          CASE(true_colour_is_drawn_again_after_a_suspension),
          CASE(wide_and_unknown_characters_keep_the_rest_of_their_row_in_place),
          CASE(colours_stay_right_when_the_pairs_run_out))
