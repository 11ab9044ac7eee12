/* The first-person view in each colour depth, and over a slow connection. */
#include "screen_checks.h"

#include <mazeplay/engine/game/scenery.h>

#define CODE "backtracker:12x7:3"
#define HALL "S............G"

static int channel(uint32_t rgb, int index) {
    return (int)(rgb >> (16 - 8 * index) & 0xff);
}

static int brightness(uint32_t rgb) {
    return channel(rgb, 0) + channel(rgb, 1) + channel(rgb, 2);
}

static bool was_sent(Player *player, const char *bytes) {
    return strstr(text_string(&player->received), bytes);
}

static Player *look_down_hall(Setup setup, const char *scenery) {
    char head[64];
    return begin_board(setup, PRINT(head, "scenery = %s", scenery), corridor_drawing(HALL),
                       "--view first");
}

TEST(each_terminal_gets_the_colours_that_it_has) {
    static const struct {
        Setup setup;
        bool true_colour, indexed, eight, blocks;
    } cases[] = {
        {{.environment = {"COLORTERM=truecolor"}}, true, true, false, true},
        {{0}, false, true, false, true},
        {{.term = "xterm"}, false, false, true, true},
        {{.environment = {"NO_COLOR=1", "COLORTERM=truecolor"}}, false, false, false, false},
        {{.term = "vt100", .locale = "C"}, false, false, false, false}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Player *player = look_down_hall(cases[i].setup, "hedge");
        assert_int_equal(was_sent(player, "48;2;"), cases[i].true_colour);
        assert_int_equal(was_sent(player, "8;5;"), cases[i].indexed);
        assert_int_equal(sees(player, "▒"), cases[i].eight);
        assert_int_equal(count_glyph(player, '\\') > 5, !cases[i].blocks);
        quit(player);
    }
}

/* Of the 256 colours, the nearest to dim sand is an olive, which has as much green as red. */
TEST(light_fades_with_distance_and_sand_does_not_turn_olive) {
    Player *player = look_down_hall(DEFAULT_SETUP, "cellar");
    int warm = 0, near = 0, far = 0;
    for (int row = 14; row < 22; row++) {
        for (int column = 0; column < 80; column++) {
            const uint32_t rgb = cell_shown_at(player, row, column).background;
            const bool grey = channel(rgb, 0) == channel(rgb, 2);
            REQUIRE(grey || channel(rgb, 0) != channel(rgb, 1), "%06x is an olive", (unsigned)rgb);
            warm += channel(rgb, 0) > channel(rgb, 1);
        }
    }
    for (int row = 8; row < 12; row++) {
        near += brightness(cell_shown_at(player, row, 4).background);
        far += brightness(cell_shown_at(player, row, 37).background);
    }
    assert_true(warm > 40 && near > 3 * far);
    quit(player);
}

TEST(each_scenery_looks_different_and_is_repeatable) {
    uint64_t hashes[SCENERY_COUNT] = {0};
    for (int scenery = SCENERY_HEDGE; scenery < SCENERY_COUNT; scenery++) {
        Player *player = look_down_hall(DEFAULT_SETUP, SCENERY_NAMES[scenery]);
        hashes[scenery] = picture_hash(player);
        for (int other = 0; other < scenery; other++) assert_true(hashes[other] != hashes[scenery]);
        quit(player);
    }
    Player *player = look_down_hall(DEFAULT_SETUP, "hedge");
    assert_true(picture_hash(player) == hashes[SCENERY_HEDGE]);
    quit(player);
}

/* Only what has changed is sent, so a mistake in that would stay on the screen. */
TEST(incremental_frames_match_a_fresh_drawing) {
    static const Setup setups[] = {{0},
                                   {.term = "tmux-256color"},
                                   {.environment = {"SSH_TTY=x"}},
                                   {.environment = {"SSH_TTY=x"}, .kind = SILENT_TERMINAL}};
    char route[16];
    PRINT(route, "%.12s", route_of(CODE));
    for (size_t i = 0; i < COUNT(setups); i++) {
        Player *walker = begin(setups[i], "play " CODE " --view first"),
               *reference = begin(with_settings(setups[i], NO_ANIMATION), "play " CODE);
        walk_part(reference, CODE, 0, 12);
        press(reference, "v");
        sync_screen(reference);
        size_t steps = 0;
        for (const char *key = first_person_keys(facing_shown(walker), route); *key; key++) {
            press(walker, (char[]){*key, '\0'});
            if (*key == 'w') await_steps(walker, ++steps);
        }
        /* Hide the corner map, which the two players have scrolled differently. */
        press(walker, "-");
        press(reference, "-");
        sync_screen(reference);
        await_picture_hash(walker, picture_hash(reference));
        quit(walker);
        quit(reference);
    }
}

/* No clock runs before the first step, so nothing else would trigger another frame. */
TEST(a_frame_delayed_by_a_slow_connection_is_still_sent) {
    const Setup setup = {.environment = {"SSH_TTY=x"}, .kind = SILENT_TERMINAL};
    Player *reference = look_down_hall((Setup){.environment = {"SSH_TTY=x"}}, "ice"),
           *player = look_down_hall(setup, "ice");
    press(player, "d");
    await(player, "Facing south");
    press(player, "d");
    press(reference, "dd");
    sync_screen(reference);
    await_picture_hash(player, picture_hash(reference));
    quit(reference);
    quit(player);
}

TEST(switching_views_and_resizing_restore_the_same_picture) {
    Player *player = begin(with_settings(DEFAULT_SETUP, "theme = midnight\n"), "play " CODE);
    const uint64_t from_above = picture_hash(player);
    const uint32_t background = cell_shown_at(player, 22, 0).background;
    press(player, "v");
    await(player, "walk, turn");
    const uint64_t first_person = picture_hash(player);
    assert_true(background != DEFAULT_RGB && cell_shown_at(player, 22, 0).background == background);
    resize(player, 20, 70);
    await_gone(player, "p menu");
    resize(player, 24, 80);
    await(player, "p menu");
    await_picture_hash(player, first_person);
    press(player, "v");
    await_picture_hash(player, from_above);
    quit(player);
}

/* Measures the first key of a game, because a later one could count as a held key. */
static size_t bytes_for_a_turn(Setup setup) {
    Player *reference = begin(with_settings(setup, NO_ANIMATION), "play " CODE " --view first"),
           *player = begin(setup, "play " CODE " --view first");
    const size_t before = player->received.length;
    press(reference, "d");
    sync_screen(reference);
    press(player, "d");
    await_picture_hash(player, picture_hash(reference));
    const size_t bytes = player->received.length - before;
    quit(reference);
    quit(player);
    return bytes;
}

TEST(a_turn_is_animated_except_with_animation_off_or_over_ssh) {
    const size_t still = bytes_for_a_turn(with_settings(DEFAULT_SETUP, NO_ANIMATION)),
                 remote = bytes_for_a_turn((Setup){.environment = {"SSH_TTY=x"}});
    assert_true(bytes_for_a_turn(DEFAULT_SETUP) > still);
    assert_true(remote < 4000 && 2 * remote < still);
}

RUN_TESTS(CASE(each_terminal_gets_the_colours_that_it_has),
          CASE(light_fades_with_distance_and_sand_does_not_turn_olive),
          CASE(each_scenery_looks_different_and_is_repeatable),
          CASE(incremental_frames_match_a_fresh_drawing),
          CASE(switching_views_and_resizing_restore_the_same_picture),
          CASE(a_frame_delayed_by_a_slow_connection_is_still_sent),
          CASE(a_turn_is_animated_except_with_animation_off_or_over_ssh))
