/* The Account menu, and what the organiser's commands do to open sessions. */
#include "player.h"

#include <mazeplay/store/keys.h>

#define CODE "wilson:12x7:3"
static const Setup NARROW = {.rows = 20, .columns = 45, .locale = "C"};

static LinkCode code_on_screen(Player *player) {
    LinkCode code = {""};
    for (const char *at = screen_text(player); *at && !is_link_code(code.text); at++)
        PRINT(code.text, "%s", at);
    REQUIRE(is_link_code(code.text), "no code is shown");
    return code;
}

static LinkCode printed_code(const char *data, const char *key) {
    Player *player = visit(data, key, "link", "");
    assert_int_equal(await_exit(player), 0);
    const LinkCode code = code_on_screen(player);
    player_free(player);
    return code;
}

static void link_key(const char *data, const char *key, const char *to) {
    char command[32];
    PRINT(command, "link %s", printed_code(data, to).text);
    assert_exits_with(visit(data, key, command, ""), 0, "is now one of");
}

static void organise(const char *data, const char *options, const char *answer) {
    assert_exits_with(visit(data, NULL, "", options), 0, answer);
}

static void open_account(Player *player) {
    choose(player, "Club");
    choose(player, "Account");
}

TEST(a_second_laptop_is_told_how_to_link_and_finds_its_game_and_settings) {
    const char *data = scratch_folder();
    Player *first = visit_as(data, "ann", "play " CODE);
    walk_part(first, CODE, 0, 4);
    press(first, "p");
    choose(first, "Settings");
    set_entry(first, "Walls", "double");
    quit(first);
    first = visit_on(NARROW, data, "ann", "", "");
    open_account(first);
    choose(first, "Get a link code");
    await(first, "Done");

    Player *second = visit(data, "laptop", "", "");
    await(second, "Pick a name");
    press(second, "ann\r");
    await(second, "get a link code");
    press(second, "\177\177\177");
    press(second, code_on_screen(first).text);
    press(second, "\r");
    await(second, "Playing as ann");
    choose(second, "Continue");
    await_steps(second, 4);
    await(second, "╔═");

    choose(first, "Done");
    choose(first, "SSH keys");
    await(first, "this key");
    choose(first, "2. SHA256:");
    choose(first, "Remove it");
    assert_exits_with(second, 2, "This key has been removed");
    await_gone(first, "2. SHA256:");
    choose(first, "1. SHA256:");
    await(first, "only SSH key");
    quit(first);
}

TEST(a_guest_with_a_key_takes_a_name_in_any_script_and_changes_it) {
    const char *data = scratch_folder();
    Player *player = visit_on(NARROW, data, "key", "", "");
    await(player, "Pick a name");
    press(player, "\033");
    open_account(player);
    choose(player, "Pick a name");
    await(player, "any script");
    press(player, "Дима\r");
    await(player, "You are Дима.");
    Player *other = visit(data, "key", "", "");
    await(other, "Playing as Дима");
    choose(player, "Rename");
    await(player, "any script");
    press(player, "น้องพี่\r");
    /* The screen's text has only the first character of each cell. */
    await(player, "You are นองพ.");
    await(other, "Your name is now นองพ.");
    assert_non_null(strstr(other->received.bytes, "น้องพี่"));
    quit(other);
    quit(player);
}

TEST(sentences_have_the_same_menu) {
    const char *data = scratch_folder();
    assert_exits_with(visit(data, "ann", "rename ann", ""), 0, "ann");
    Player *player = visit_on((Setup){.locale = "C", .rows = 200}, data, "key", "plain", "");
    await(player, "Pick a name");
    press(player, "Zoë\n");
    await(player, "Playing as Zoë.");
    choose_numbered(player, "Club");
    choose_numbered(player, "Account");
    choose_numbered(player, "Type a link code");
    await(player, "Type the code");
    press(player, printed_code(data, "ann").text);
    press(player, "\n");
    await(player, "Account. You are ann.");
    press(player, "4");
    await(player, "in use here");
    press(player, "2");
    await(player, "It goes back to Zoë.");
    press(player, "2");
    assert_exits_with(player, 0, "It belongs to Zoë again.");
}

TEST(the_organiser_renames_kicks_and_bans_while_people_play) {
    const char *data = scratch_folder();
    Player *bob = visit_as(data, "bob", ""), *ann = visit_as(data, "ann", "play " CODE);
    link_key(data, "laptop", "ann");
    walk_part(ann, CODE, 0, 4);
    organise(data, "--players", "on, free play");
    organise(data, "--rename ann,anna", "ann is now anna.");
    await(ann, "Your name is now anna.");
    organise(data, "--kick anna", "Ended 1 session of anna.");
    assert_exits_with(ann, 2, "ended your session");

    Player *sessions[] = {visit(data, "ann", "", ""), visit(data, "laptop", "plain", "")};
    await(sessions[0], "after 4 steps");
    await(sessions[1], "q to quit.");
    organise(data, "--ban anna", "with 2 keys. Ended 2 sessions.");
    for (int i = 0; i < 2; i++) assert_exits_with(sessions[i], 2, "has banned you");
    assert_exits_with(visit(data, "laptop", "", ""), 2, "has banned you");

    organise(data, "--remove bob --log", "anna left after 0 min");
    assert_exits_with(bob, 2, "nothing more is saved");
}

TEST(a_visit_that_began_as_a_guest_cannot_become_a_banned_player) {
    const char *data = scratch_folder();
    Player *player = visit(data, "ann", "", "");
    await(player, "Pick a name");
    assert_exits_with(visit(data, "ann", "rename ann", ""), 0, "ann");
    organise(data, "--ban ann", "is banned");
    press(player, "other\r");
    await(player, "has banned you");
    press(player, "\033");
    open_account(player);
    await(player, "You are a guest.");
    await(player, "Pick a name");
    quit(player);
}

RUN_TESTS(CASE(a_visit_that_began_as_a_guest_cannot_become_a_banned_player),
          CASE(a_second_laptop_is_told_how_to_link_and_finds_its_game_and_settings),
          CASE(a_guest_with_a_key_takes_a_name_in_any_script_and_changes_it),
          CASE(sentences_have_the_same_menu),
          CASE(the_organiser_renames_kicks_and_bans_while_people_play))
