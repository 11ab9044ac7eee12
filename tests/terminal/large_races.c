/* Races of sixteen, those who come late, and the bell. */
#include "child.h"
#include "racers.h"
#include "stored.h"

#include <mazeplay/engine/race/room.h>

#define CODE "prim:4x1:1"
static const Setup SMALL = {.rows = 20, .columns = 45};

static void abandon(Player *player) {
    press(player, "\033");
    await(player, "Give up this race?");
    press(player, "y");
}

static int bells(const Player *player) {
    int count = 0;
    for (const char *at = player->received.bytes; (at = strchr(at, '\a')); at++) count++;
    return count;
}

TEST(sixteen_race_and_a_seventeenth_watches_and_is_in_the_next) {
    enum { PEOPLE = RACE_SLOTS + 1, LAST = RACE_SLOTS };
    const char *data = scratch_folder();
    Player *players[PEOPLE];
    char text[32];
    for (size_t i = 0; i < RACE_SLOTS; i++)
        await(players[i] = visit_on(i ? DEFAULT_SETUP : SMALL, data, NULL, "race a " CODE, ""),
              "Waiting");
    await_among(players, RACE_SLOTS, 0, "16 guest 16");
    await_among(players, RACE_SLOTS, 1, "16 guest 16");
    for (size_t i = 0; i < RACE_SLOTS; i++) press(players[i], "\r");
    for (size_t i = 0; i < RACE_SLOTS; i++) await_among(players, RACE_SLOTS, i, "Steps 0");
    players[LAST] = visit(data, NULL, "race a", "");
    await_among(players, PEOPLE, LAST, "You are in it.");
    await_among(players, PEOPLE, LAST, "guest 16");
    for (size_t i = 0; i < RACE_SLOTS; i++) {
        walk(players[i], route_of(CODE));
        await_among(players, PEOPLE, i, "You came");
    }
    for (size_t i = 0; i < 2; i++) {
        await_among(players, PEOPLE, i, "rematch");
        await_among(players, PEOPLE, i, "16th");
        for (int guest = 3; guest <= RACE_SLOTS; guest++)
            assert_true(sees(players[i], PRINT(text, ") guest %d ", guest)));
    }
    for (size_t i = 0; i + 1 < RACE_SLOTS; i++) press(players[i], "\r");
    await_among(players, PEOPLE, LAST, "undo");
    await_among(players, PEOPLE, LAST - 1, "Press Enter to be in it");
    press(players[LAST - 1], "\r");
    await_among(players, PEOPLE, LAST - 1, "You are in it.");
    assert_int_equal(bells(players[LAST]), 1);
    assert_int_equal(bells(players[LAST - 1]), 1);
    for (size_t i = 0; i < PEOPLE; i++) quit(players[i]);
}

TEST(a_latecomer_watches_an_open_race_and_goes_on_to_the_next_with_its_racers) {
    const char *data = scratch_folder();
    Player *ann = visit_as(data, "ann", "race");
    press(ann, "\r");
    await(ann, "Steps 0");
    Player *bob = visit_as(data, "bob", "race"), *hasty = visit(data, NULL, "race", "");
    await(bob, "You are in it.");
    await(hasty, "n race now");
    press(hasty, "n");
    await(hasty, "undo");
    assert_false(sees(hasty, "bob"));
    abandon(ann);
    await(ann, "rematch");
    await(bob, "Won by");
    press(ann, "\r");
    await(bob, "undo");
    await_rival_steps(bob, "ann", 0);
    quit(hasty);
    quit(ann);
    quit(bob);
}

TEST(a_listener_who_comes_late_is_told_so_and_is_in_the_next_race) {
    const char *data = scratch_folder();
    Player *ann = visit_as(data, "ann", "race a " CODE " --bots 1");
    press(ann, "\r");
    await(ann, "Steps 0");
    Child *late = visit_by_pipe(data, NULL, "plain race a", "");
    ask_until(late, "", "Waiting for the next race. You are in it.");
    walk(ann, route_of(CODE));
    await(ann, "rematch");
    press(ann, "\r");
    child_await(late, "You race against ann");
    child_await(late, "Steps 0.");
    child_finish(late, 20);
    quit(ann);
}

TEST(the_bell_rings_once_at_the_start_unless_it_is_off) {
    static const char *const fronts[] = {"", "--plain"};
    enum { CASES = 2 * COUNT(fronts) };
    Player *players[CASES];
    for (size_t i = 0; i < CASES; i++) {
        const char *data = scratch_folder();
        char command[64];
        quit(visit_as(data, "ann", ""));
        if (i % 2)
            sql_run(path_in(data, "mazeplay.db"), "UPDATE players SET settings = 'bell = off'");
        await(players[i] =
                  visit(data, "ann", PRINT(command, "race a --bots 1 %s", fronts[i / 2]), ""),
              "when you are ready");
        assert_int_equal(bells(players[i]), 0);
        press(players[i], "\r");
    }
    for (size_t i = 0; i < CASES; i++) {
        await(players[i], "Steps 0");
        assert_int_equal(bells(players[i]), !(i % 2));
        player_free(players[i]);
    }
}

TEST(a_result_is_whole_after_a_replay_that_was_left_early) {
    Player *player = begin(SMALL, "race " CODE " --bots 15");
    await(player, "16 Puma");
    press(player, "\r");
    await(player, "Steps 0");
    walk(player, route_of(CODE));
    await(player, "16th");
    press(player, "r ");
    await(player, "Paused");
    press(player, "\033");
    await(player, "16th");
    assert_true(sees(player, "3 steps") && !sees(player, " 0 steps"));
    quit(player);
}

RUN_TESTS(CASE(sixteen_race_and_a_seventeenth_watches_and_is_in_the_next),
          CASE(a_latecomer_watches_an_open_race_and_goes_on_to_the_next_with_its_racers),
          CASE(a_listener_who_comes_late_is_told_so_and_is_in_the_next_race),
          CASE(the_bell_rings_once_at_the_start_unless_it_is_off),
          CASE(a_result_is_whole_after_a_replay_that_was_left_early))
