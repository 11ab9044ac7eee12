/* Challenges to a race, between visitors on the screen and in sentences. */
#include "player.h"

#define CODE "wilson:12x7:3"
#define ACCEPT "\031"
#define DECLINE "\016"
#define ASKED "ann challenges you to a race"

static void challenge_bob(Player *sender) {
    await(sender, "b   bob");
    press(sender, "b");
}

static void leave_race(Player *player) {
    await(player, "Steps 0");
    press(player, "\033");
    await(player, "Give up");
    press(player, "y");
    await(player, "esc leave");
    press(player, "\033");
}

TEST(a_game_goes_on_under_the_question_and_after_the_race) {
    const char *data = scratch_folder();
    Player *bob = visit_as(data, "bob", "play " CODE), *ann = visit_as(data, "ann", "");
    const int64_t began = monotonic_ms();
    walk_part(bob, CODE, 0, 2);
    press(bob, ACCEPT);
    challenge_bob(ann);
    await(ann, "Waiting for bob");
    await(bob, ASKED);
    walk_part(bob, CODE, 2, 4);
    assert_true(sees(bob, ASKED));
    const char *bell = strchr(bob->received.bytes, '\a');
    assert_true(bell && !strchr(bell + 1, '\a'));
    press(bob, ACCEPT);
    await(ann, "Steps 0");
    await(bob, "Steps 0");
    await_number(bob, path_in(data, "mazeplay.db"), "SELECT max(steps) FROM games", 4);
    Player *eve = visit_as(data, "eve", "");
    await(eve, "private race");
    press(eve, "b");
    await(eve, "bob is busy with a race.");
    assert_false(sees(eve, "duel"));
    leave_race(bob);
    await(bob, "You are back where you were.");
    await_steps(bob, 4);
    walk_part(bob, CODE, 4, 6);
    await(eve, "free play");
    /* The game's clock has left out the race, whose countdown alone takes three seconds. */
    char sql[100];
    PRINT(sql, "SELECT count(*) FROM games WHERE steps = 6 AND time < %d",
          (int)(monotonic_ms() - began) - 2900);
    await_number(bob, path_in(data, "mazeplay.db"), sql, 1);
    quit(bob);
    quit(ann);
    quit(eve);
}

TEST(someone_in_a_private_lobby_has_to_be_asked_for_its_name) {
    const char *data = scratch_folder();
    quit(visit_as(data, "bob", ""));
    Player *bob = visit(data, "bob", "race den", ""), *ann = visit_as(data, "ann", "");
    await(ann, "private race");
    press(ann, "b");
    await(ann, "bob is in a private room.");
    assert_false(sees(ann, "den"));
    player_free(bob);
    player_free(ann);
}

TEST(a_refusal_holds_across_connections) {
    const char *data = scratch_folder();
    Player *bob = visit_as(data, "bob", ""), *ann = visit_as(data, "ann", ""),
           *other = visit(data, "bob", "descent", "");
    await(ann, "descent, depth 1");
    challenge_bob(ann);
    await(bob, ASKED);
    await(other, ASKED);
    press(bob, DECLINE);
    await(ann, "bob has declined.");
    await_gone(bob, ASKED);
    await_gone(other, ASKED);
    quit(ann);
    ann = visit(data, "ann", "", "");
    challenge_bob(ann);
    await(ann, "You have just asked bob.");
    quit(ann);
    quit(bob);
    quit(other);
}

TEST(either_side_may_go_away) {
    const char *data = scratch_folder();
    Player *bob = visit_as(data, "bob", ""), *ann = visit_as(data, "ann", ""),
           *guest = visit(data, NULL, "", "");
    challenge_bob(guest);
    await(bob, "A guest challenges you");
    choose(guest, "Withdraw");
    await(guest, "Challenge withdrawn.");
    await_gone(bob, "challenges you");
    challenge_bob(ann);
    await(bob, ASKED);
    player_free(ann);
    press(bob, ACCEPT);
    await(bob, "That challenge is over.");
    Player *cy = visit_as(data, "cy", "");
    await(guest, "c   cy");
    press(guest, "c");
    await(cy, "A guest challenges you");
    player_free(cy);
    await(guest, "cy has left.");
    quit(guest);
    quit(bob);
}

TEST(the_setting_and_a_program_are_respected) {
    const char *data = scratch_folder();
    Player *bob = visit_as(data, "bob", ""), *ann = visit_as(data, "ann", "");
    await(ann, "b   bob");
    choose(bob, "Settings");
    set_entry(bob, "Challenges", "off");
    await_gone(ann, "b   bob");
    press(ann, "b");
    await(ann, "bob takes no challenges.");
    player_free(bob);
    bob = visit(data, "bob", "json play " CODE, "");
    await(ann, "free play (program)");
    press(ann, "\t");
    choose(ann, "bob");
    await(ann, "bob must first turn on Watchers");
    select_entry(ann, "Challenge");
    await(ann, "A program is playing as bob.");
    quit(ann);
    player_free(bob);
}

TEST(the_editor_keeps_its_board) {
    const char *data = scratch_folder();
    quit(visit_as(data, "bob", ""));
    Player *bob = visit(data, "bob", "edit", ""), *ann = visit_as(data, "ann", "");
    await(bob, "0,0");
    press(bob, "\033[C\033[C$");
    await(bob, "2,0");
    challenge_bob(ann);
    click_on(bob, "ctrl-y accept");
    leave_race(bob);
    await(bob, "[◆]");
    player_free(bob);
    player_free(ann);
}

TEST(both_sides_work_in_sentences) {
    const char *data = scratch_folder();
    quit(visit_as(data, "bob", ""));
    quit(visit_as(data, "ann", ""));
    Player *bob = visit(data, "bob", "plain play " CODE, "");
    await(bob, "Steps 0.");
    Player *ann = visit(data, "ann", "plain", "");
    await(ann, "2 playing now.");
    choose_numbered(ann, "Club");
    choose_numbered(ann, "Who is on");
    choose_numbered(ann, "bob: free play");
    await(ann, "Waiting for bob");
    await(bob, "Press Ctrl-Y to accept");
    press(bob, ":");
    await(bob, "Type accept or decline.");
    press(bob, "accept\n");
    await(ann, "Go!");
    await(bob, "Go!");
    press(bob, "menu\n");
    await(bob, "You are back where you were.");
    press(bob, "quit\n");
    assert_exits_with(bob, 0, "");
    player_free(ann);
}

RUN_TESTS(CASE(a_game_goes_on_under_the_question_and_after_the_race),
          CASE(someone_in_a_private_lobby_has_to_be_asked_for_its_name),
          CASE(a_refusal_holds_across_connections), CASE(either_side_may_go_away),
          CASE(the_setting_and_a_program_are_respected), CASE(the_editor_keeps_its_board),
          CASE(both_sides_work_in_sentences))
