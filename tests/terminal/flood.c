/* The limits on what one hosted player can make a process do. Reads Linux's /proc. */
#include "player.h"
#include "stored.h"

#include <signal.h>

TEST(a_hosted_process_has_resource_limits) {
    Player *player = visit(scratch_folder(), NULL, "", "--quota 10");
    await(player, "q quit");
    assert_int_equal(proc_number(player, "limits", "Max cpu time"), 900);
    assert_int_equal(proc_number(player, "limits", "Max file size"), 26 << 20);
    assert_int_equal(proc_number(player, "limits", "Max open files"), 64);
    assert_true(SANITIZED || proc_number(player, "limits", "Max data size") == HOSTED_DATA_BYTES);
    kill(player->pid, SIGXCPU);
    assert_exits_with(player, 128 + SIGXCPU, "used up its processor time");
}

TEST(a_deal_that_needs_too_much_is_refused_and_the_menu_goes_on) {
    Player *player = visit(scratch_folder(), NULL, "", "");
    await(player, "q quit");
    choose(player, "Workshop");
    choose(player, "Free play");
    choose(player, "Type a code");
    press(player, "prim:50x50:3:braid=5+fog,keys=2,gems=4,minotaur=fast\r");
    choose(player, "Play");
    await(player, "than a player gets here");
    press(player, "\033");
    await(player, "Editor");
    quit(player);
}

TEST(a_board_whose_search_needs_too_much_is_played_without_par) {
    char command[400];
    Level level;
    MUST(level_load("tests/fixtures/beyond-the-search.ini", &level, &error));
    Player *player = visit(scratch_folder(), NULL, PRINT(command, "play %s", level.drawn), "");
    await(player, "q quit");
    walk(player, "EE");
    await_steps(player, 2);
    assert_false(sees(player, "Par "));
    quit(player);
    free(level.drawn);
}

TEST(a_game_has_only_so_many_actions) {
    Player *player = visit(scratch_folder(), NULL, "play prim:9x1:1", "");
    static char flags[100001];
    await(player, "q quit");
    press(player, memset(flags, 'f', sizeof flags - 1));
    press(player, "d");
    await(player, "longer than the server allows");
    await_steps(player, 0);
    press(player, "rd");
    await_steps(player, 1);
    quit(player);
}

/* One player switches between ready and not ready as fast as the keys can be read. */
TEST(a_flood_of_keys_in_a_lobby_stays_out_of_its_log) {
    static char keys[200001];
    const char *data = scratch_folder();
    Player *ann = visit_as(data, "ann", "race den"), *bob = visit_as(data, "bob", "race den");
    await(ann, "2 bob");
    for (size_t i = 0; i + 1 < sizeof keys; i++) keys[i] = i % 2 ? 'x' : '\r';
    press(bob, keys);
    quit(bob);
    await_gone(ann, "2 bob");
    assert_true(sees(ann, "Waiting for a friend"));
    assert_in_range(folder_bytes(path_in(data, "rooms"), "room-den", &(int){0}),
                    HOSTED_CONTROL_BURST_BYTES / 2, 2 * HOSTED_CONTROL_BURST_BYTES);
    quit(ann);
}

RUN_TESTS(CASE(a_board_whose_search_needs_too_much_is_played_without_par),
          CASE(a_flood_of_keys_in_a_lobby_stays_out_of_its_log),
          CASE(a_hosted_process_has_resource_limits),
          CASE(a_deal_that_needs_too_much_is_refused_and_the_menu_goes_on),
          CASE(a_game_has_only_so_many_actions))
