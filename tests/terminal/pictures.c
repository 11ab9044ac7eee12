/* The picture from inside, in each kind of colour and over a slow line. */
#include "screen_checks.h"

#include <mazeplay/engine/game/scenery.h>

#include <time.h>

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

static void await_picture(Player *player, uint64_t hash) {
    for (const time_t limit = time(NULL) + 30; picture_hash(player) != hash;
         read_output(player, 100))
        REQUIRE(time(NULL) < limit, "another picture stays:\n%s", screen_text(player));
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

/* The nearest of the 256 to a dim sand is an olive, with as much green as red. */
TEST(light_falls_off_and_sand_stays_sand) {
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

TEST(every_scenery_is_its_own_and_a_place_looks_the_same_again) {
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
TEST(changes_add_up_to_the_whole_picture) {
    static const Setup setups[] = {{0},
                                   {.term = "tmux-256color"},
                                   {.environment = {"SSH_TTY=x"}},
                                   {.environment = {"SSH_TTY=x"}, .kind = SILENT_TERMINAL}};
    char route[16];
    PRINT(route, "%.12s", route_of(CODE));
    for (size_t i = 0; i < COUNT(setups); i++) {
        Player *walker = begin(setups[i], "play " CODE " --view first"),
               *jumper = begin(with_settings(setups[i], NO_ANIMATION), "play " CODE);
        walk_part(jumper, CODE, 0, 12);
        press(jumper, "v");
        sync_screen(jumper);
        size_t steps = 0;
        for (const char *key = first_person_keys(facing_shown(walker), route); *key; key++) {
            press(walker, (char[]){*key, '\0'});
            if (*key == 'w') await_steps(walker, ++steps);
        }
        /* The corner map has scrolled by another way. */
        press(walker, "-");
        press(jumper, "-");
        sync_screen(jumper);
        await_picture(walker, picture_hash(jumper));
        quit(walker);
        quit(jumper);
    }
}

/* Before the first step no clock runs, so nothing else would bring another frame. */
TEST(a_picture_that_had_to_wait_for_the_line_still_comes) {
    const Setup setup = {.environment = {"SSH_TTY=x"}, .kind = SILENT_TERMINAL};
    Player *model = look_down_hall((Setup){.environment = {"SSH_TTY=x"}}, "ice"),
           *player = look_down_hall(setup, "ice");
    press(player, "d");
    await(player, "Facing south");
    press(player, "d");
    press(model, "dd");
    sync_screen(model);
    await_picture(player, picture_hash(model));
    quit(model);
    quit(player);
}

TEST(the_screen_goes_back_and_forth_between_curses_and_a_picture) {
    Player *player = begin(with_settings(DEFAULT_SETUP, "theme = midnight\n"), "play " CODE);
    const uint64_t from_above = picture_hash(player);
    const uint32_t background = cell_shown_at(player, 22, 0).background;
    press(player, "v");
    await(player, "walk, turn");
    const uint64_t from_inside = picture_hash(player);
    assert_true(background != DEFAULT_RGB && cell_shown_at(player, 22, 0).background == background);
    resize(player, 20, 70);
    await_gone(player, "p menu");
    resize(player, 24, 80);
    await(player, "p menu");
    await_picture(player, from_inside);
    press(player, "v");
    await_picture(player, from_above);
    quit(player);
}

/* Of the first key, which nothing before it makes a held one. */
static size_t bytes_for_a_turn(Setup setup) {
    Player *model = begin(with_settings(setup, NO_ANIMATION), "play " CODE " --view first"),
           *player = begin(setup, "play " CODE " --view first");
    const size_t before = player->received.length;
    press(model, "d");
    sync_screen(model);
    press(player, "d");
    await_picture(player, picture_hash(model));
    const size_t bytes = player->received.length - before;
    quit(model);
    quit(player);
    return bytes;
}

TEST(a_turn_glides_but_not_with_animation_off_or_over_ssh) {
    const size_t still = bytes_for_a_turn(with_settings(DEFAULT_SETUP, NO_ANIMATION)),
                 remote = bytes_for_a_turn((Setup){.environment = {"SSH_TTY=x"}});
    assert_true(bytes_for_a_turn(DEFAULT_SETUP) > still);
    assert_true(remote < 4000 && 2 * remote < still);
}

RUN_TESTS(CASE(each_terminal_gets_the_colours_that_it_has),
          CASE(light_falls_off_and_sand_stays_sand),
          CASE(every_scenery_is_its_own_and_a_place_looks_the_same_again),
          CASE(changes_add_up_to_the_whole_picture),
          CASE(the_screen_goes_back_and_forth_between_curses_and_a_picture),
          CASE(a_picture_that_had_to_wait_for_the_line_still_comes),
          CASE(a_turn_glides_but_not_with_animation_off_or_over_ssh))
