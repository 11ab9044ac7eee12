/* Playing in first person: the keys, the messages, and what the ASCII line drawing shows. */
#include "screen_checks.h"

#define CODE "wilson:12x7:3"

/* Starts a board in first person, in ASCII and with the corner map hidden. */
static Player *begin_first_person(const char *head, const char *drawing) {
    Player *player = begin_board(with_settings(DEFAULT_SETUP, NO_ANIMATION), head, drawing,
                                 "--view first --ascii");
    press(player, "-");
    sync_screen(player);
    return player;
}

/* How often `glyph` is on the screen after pressing `keys` in a corridor of these cells. */
static int count_in_corridor(const char *cells, const char *keys, char glyph) {
    Player *player = begin_first_person("", corridor_drawing(cells));
    press(player, keys);
    sync_screen(player);
    const int count = count_glyph(player, (uint32_t)glyph);
    quit(player);
    return count;
}

TEST(the_arrows_walk_and_turn_and_a_turn_is_no_step) {
    Player *player = begin(DEFAULT_SETUP, "play prim:9x1:1");
    assert_false(sees(player, "Facing"));
    press(player, "v");
    await(player, "Facing east");
    press(player, "\033[A\033[A\033[D");
    await(player, "Facing north   Steps 2 ");
    press(player, "\033[A\033[C\033[B\033[C");
    await(player, "Facing south   Steps 3 ");
    click(player, 12, 2);
    click(player, 12, 40);
    await(player, "Facing east    Steps 4 ");
    press(player, "v");
    await_gone(player, "Facing");
    await(player, "───  @ ");
    quit(player);
}

TEST(a_win_from_inside_is_the_same_run_and_no_key_is_lost) {
    const Setup setup = {.home = scratch_folder()};
    char text[400];
    Player *player = begin(setup, "play " CODE " --view first");
    press(player, first_person_keys(facing_shown(player), route_of(CODE)));
    await(player, "Solved");
    await(player, PRINT(text, "Steps %zu", strlen(route_of(CODE))));
    quit(player);
    player = begin(setup, "play " CODE);
    await(player, "Race the ghost");
    quit(player);
    player = begin(setup, "replay " CODE " --view first");
    await(player, "Facing");
    press(player, "ev");
    await(player, "Solved ★★★");
    await_gone(player, "Facing");
    await(player, " @ ");
    quit(player);
}

TEST(the_first_person_rule_allows_no_other_view_and_maps_only_what_was_seen) {
    Player *player =
        begin(DEFAULT_SETUP, "play backtracker:19x10:1+first-person --view top --ascii");
    press(player, "v");
    await(player, "only from inside");
    assert_true(sees(player, "Facing"));
    press(player, "m");
    await(player, "close map");
    await(player, "q quit");
    assert_in_range(count_glyph(player, '|'), 1, 45);
    quit(player);
    assert_prints(DEFAULT_SETUP, "play --view side", 2, "first");
}

TEST(each_thing_is_seen_and_shrinks_with_distance) {
    static const struct {
        const char *near, *far;
        char glyph;
    } things[] = {
        {"S$...G", "S...$G", '$'},   {"Sa...AG", "S...aAG", 'a'}, {"SG....", "S...G.", '*'},
        {"SL...tG", "S...LtG", 'L'}, {"S1...1G", "S...11G", '1'}, {"S~...G", "S..~.G", '~'},
        {"S%...G", "S..%.G", '%'},   {"ST..LG", "S..TLG", 'T'},   {"SA..aG", "S..AaG", 'A'}};
    for (size_t i = 0; i < COUNT(things); i++) {
        const int near = count_in_corridor(things[i].near, "", things[i].glyph),
                  far = count_in_corridor(things[i].far, "", things[i].glyph);
        REQUIRE(far > 0 && near >= 2 * far, "%s shows %d, and %s %d", things[i].near, near,
                things[i].far, far);
    }
    assert_int_equal(count_in_corridor("S$...G", "dd", '$'), 0);
    assert_int_equal(count_in_corridor("S$...G", "ws", '$'), 0);
    assert_true(count_in_corridor("S....G", "fwwdd", 'F') > 0 &&
                count_in_corridor("S....G", "wwdd", 'o') > 0);
    assert_true(count_in_corridor("S....G", "\t", '^') > 0 &&
                count_in_corridor("S....G", "", '^') == 0);
}

TEST(walls_and_shut_doors_hide_what_is_behind_them) {
    Player *player = begin_first_person("", "+---+---+---+---+\n"
                                            "| S         | $ |\n"
                                            "+   +---+---+   +\n"
                                            "| G             |\n"
                                            "+---+---+---+---+");
    assert_int_equal(facing_shown(player), EAST);
    assert_int_equal(count_glyph(player, '$'), 0);
    quit(player);
    assert_int_equal(count_in_corridor("aS.A$G", "", '$'), 0);
    assert_true(count_in_corridor("aS.A$G", "", 'A') > 0 &&
                count_in_corridor("aS.A$G", "sw", '$') > 0);
}

TEST(the_minotaur_is_heard_behind_and_seen_on_turning) {
    Player *player =
        begin_first_person("[rules]\nminotaur = slow", "+---+---+---+---+---+---+---+---+\n"
                                                       "| M           S               G |\n"
                                                       "+   +---+---+---+---+---+---+   +\n"
                                                       "|                               |\n"
                                                       "+---+---+---+---+---+---+---+---+");
    await(player, "The minotaur is near, 3 steps behind you!");
    const int behind = count_glyph(player, 'M') + count_glyph(player, 'm');
    press(player, "a");
    await(player, "3 steps to your left!");
    press(player, "a");
    await(player, "3 steps ahead!");
    assert_true(!behind && count_glyph(player, 'M') + count_glyph(player, 'm') > 3);
    quit(player);
}

TEST(the_compass_turns_and_the_corner_map_can_be_hidden) {
    Player *player =
        begin(with_settings(DEFAULT_SETUP, NO_ANIMATION), "play prim:9x1:1 --view first");
    await(player, "N  ·  E★ ·  S");
    assert_int_equal(count_glyph(player, 0x2192), 1);
    press(player, "dd");
    await(player, "S  ·  W  ·  N");
    sync_screen(player);
    assert_int_equal(count_glyph(player, 0x2190), 1);
    press(player, "-");
    await_gone(player, "←");
    quit(player);
}

TEST(first_person_survives_any_window_size) {
    static const char *const options[] = {"", "--ascii"};
    static const int sizes[][2] = {{1, 1}, {2, 3}, {1, 80}, {24, 1}, {4, 12}, {60, 9}, {9, 200}};
    for (size_t option = 0; option < COUNT(options); option++) {
        char text[80];
        Player *player =
            begin(DEFAULT_SETUP,
                  PRINT(text, "play tiles:21x11:1+gems=4 --view first %s", options[option]));
        for (size_t i = 0; i < COUNT(sizes); i++) {
            const size_t before = player->received.length;
            resize(player, sizes[i][0], sizes[i][1]);
            press(player, "\t+wd\f");
            while (player->received.length == before)
                REQUIRE(read_output(player, 30000), "silence");
        }
        resize(player, 24, 80);
        sync_screen(player);
        await(player, "Facing");
        quit(player);
    }
}

TEST(a_server_accepts_the_view_option) {
    Player *player = visit(scratch_folder(), NULL, "play " CODE " --view first", "");
    await(player, "Facing");
    quit(player);
    assert_exits_with(visit(scratch_folder(), NULL, "play " CODE " --view side", ""), 2, "first");
}

RUN_TESTS(CASE(the_arrows_walk_and_turn_and_a_turn_is_no_step),
          CASE(a_win_from_inside_is_the_same_run_and_no_key_is_lost),
          CASE(the_first_person_rule_allows_no_other_view_and_maps_only_what_was_seen),
          CASE(each_thing_is_seen_and_shrinks_with_distance),
          CASE(walls_and_shut_doors_hide_what_is_behind_them),
          CASE(the_minotaur_is_heard_behind_and_seen_on_turning),
          CASE(the_compass_turns_and_the_corner_map_can_be_hidden),
          CASE(first_person_survives_any_window_size), CASE(a_server_accepts_the_view_option))
