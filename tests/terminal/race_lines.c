/* Races with --plain and --json, at home and hosted. */
#include "child.h"
#include "player.h"
#include "stored.h"

#define CODE "prim:9x1:1"
#define ROUTE "EEEEEEEE"

static const char *database_of(const char *home) {
    return path_in(home, ".local/share/mazeplay/mazeplay.db");
}

static void register_name(const char *data, const char *name) {
    Child *child = visit_by_pipe(data, name, "plain", "");
    child_await(child, "Pick a name");
    ask_until(child, name, "Playing as");
    assert_int_equal(child_finish(child, 20), 0);
}

/* Asks until an answer has this text, for something that another process brings about. */
static const char *ask_again_until(Child *child, const char *line, const char *text) {
    const int64_t limit = monotonic_ms() + 30000;
    const char *answer;
    while (!strstr(answer = ask(child, line), text))
        REQUIRE(monotonic_ms() < limit, "no '%s' in %s", text, answer);
    return answer;
}

TEST(a_program_races_the_bots_and_changes_no_rating) {
    Child *child = child_start(NULL, "race " CODE " --bots 2 --json");
    const char *database = database_of(child->home), *answer = ask(child, NULL);
    assert_has(answer, "\"outcome\":\"waiting\"");
    assert_lacks(answer, "\"board\"");
    assert_has(ask(child, "east"), "\"error\":\"no race is on");
    answer = ask(child, "ready");
    assert_has(answer, "\"steps\":0,\"par\":8,\"outcome\":\"playing\"");
    assert_has(answer, "\"board\":{\"code\":\"" CODE "\"");
    assert_has(answer, "\"rivals\":[{\"name\":\"Fox\",\"steps\":");
    assert_has(ask(child, "hint"), "\"error\":\"A race has no hints");
    answer = ask(child, "east");
    assert_has(answer, "\"at\":[1,0]");
    assert_has(answer, "\"rivals\"");
    assert_lacks(answer, "\"board\"");
    /* A run goes at a runner's pace, and is answered once, at its end. */
    answer = ask(child, "run east");
    assert_has(answer, "\"steps\":8,\"par\":8,\"outcome\":\"won\",\"stars\":3,\"place\":");
    assert_has(ask(child, "west"), "\"error\":\"your race is over");
    assert_has(ask(child, "ready"), "\"steps\":0,\"par\":8,\"outcome\":\"playing\"");
    assert_has(ask(child, "abandon"), "\"outcome\":\"over\"");
    assert_int_equal(child_finish(child, 0), 0);
    assert_int_equal(sql_number(database, "SELECT count(*) FROM ratings"), 0);
}

TEST(a_move_beyond_the_limit_is_refused_with_the_reason) {
    Child *child = child_run(NULL, "{ echo ready; yes flag | head -n 8001; } | "
                                   "\"$MAZEPLAY\" race " CODE " --json | tail -n 1");
    assert_has(ask(child, NULL), "\"error\":\"A race allows 8000 moves");
    assert_int_equal(child_finish(child, 0), 0);
}

TEST(lines_that_are_sent_ahead_wait_for_the_start) {
    Child *child =
        child_run(NULL, "printf 'ready\\nrun east\\n' | \"$MAZEPLAY\" race " CODE " --plain");
    assert_lacks(child_await(child, "Solved! You came"), "not started");
    assert_int_equal(child_finish(child, 12), 0);
}

TEST(a_question_in_an_error_gets_no_full_stop) {
    Child *child = child_start(NULL, "race " CODE " --plain");
    assert_lacks(ask_until(child, "say", "One more?"), "?.");
    assert_int_equal(child_finish(child, 0), 0);
}

TEST(a_phrase_that_comes_too_soon_is_refused_aloud) {
    Child *child = child_start(NULL, "race " CODE " --plain");
    assert_has(ask_until(child, "say 1\nsay 2", "Wait a moment"), "That is a lot at once.");
    assert_int_equal(child_finish(child, 0), 0);
}

TEST(ready_during_the_race_does_not_claim_to_count_for_the_next) {
    Child *child = child_start(NULL, "race " CODE " --plain");
    ask_until(child, "ready", "Steps 0.");
    assert_lacks(ask_until(child, "ready\neast", "Steps 1."), "You are ready");
    assert_int_equal(child_finish(child, 4), 0);
}

TEST(a_listener_hears_the_countdown_the_leader_and_the_result) {
    Child *child = child_start(NULL, "--plain");
    const char *database = database_of(child->home);
    child_choose(child, "Race");
    child_choose(child, "Race the bots");
    child_await(child, "Waiting for you. Type ready");
    const char *heard = ask_until(child, "ready", "Go!");
    assert_has(heard, "You race against Fox, fair bot");
    assert_has(heard, "Starts in 3.\n2.\n1.\nGo!");
    assert_has(child_await(child, "Steps 0."), "Exits:");
    child_await(child, " leads.");
    assert_has(ask_until(child, "rivals", "4th: "), "1st: ");
    heard = ask_until(child, "abandon", "for the next race");
    assert_has(heard, "The race is over.\n1st: ");
    assert_has(heard, "Did not finish: You");
    assert_has(heard, "Your rating goes down by");
    assert_lacks(heard, "Solved");
    ask_until(child, "menu", "Menu.");
    child_choose(child, "Scores");
    assert_has(child_await(child, "Against the bots: rating "), ", races 1, wins 0.");
    assert_int_equal(child_finish(child, 20), 0);
    assert_int_equal(sql_number(database, "SELECT races FROM ratings"), 1);
}

TEST(on_a_terminal_enter_gets_ready_and_an_early_key_is_refused) {
    Player *player = player_start(DEFAULT_SETUP, "race " CODE " --plain");
    await(player, "Press Enter when you are ready");
    press(player, "\r");
    await(player, "Starts in 3.");
    press(player, "e");
    await(player, "The race has not started yet.");
    await(player, "Steps 0.");
    press(player, "E");
    await(player, "Solved! You came");
    await(player, "Press Enter for the next race");
    press(player, "q");
    assert_int_equal(await_exit(player), 0);
    player_free(player);
}

TEST(a_program_a_listener_and_a_screen_share_a_room) {
    const char *data = scratch_folder();
    register_name(data, "ann");
    register_name(data, "bob");
    Player *cat = visit_as(data, "cat", "race den " CODE);
    await(cat, "Waiting for a friend");
    Child *ann = visit_by_pipe(data, "ann", "json race den", ""),
          *bob = visit_by_pipe(data, "bob", "race den --plain", "");
    assert_has(ask(ann, NULL), "{\"name\":\"cat\",\"steps\":0,\"ready\":false}");
    await(cat, "program");
    child_await(bob, "ann is here");
    ask_until(bob, "say 1", "bob: Hello!");
    await(cat, "Hello!");
    Child *again = visit_by_pipe(data, "ann", "plain race den", "");
    child_await(again, "You are in this room on another connection");
    assert_int_equal(child_finish(again, 0), 2);
    child_send(ann, "ready\n", 6);
    child_send(bob, "ready\n", 6);
    press(cat, "\r");
    assert_has(ask(ann, NULL), "\"board\"");
    assert_has(walk_route(ann, ROUTE), "\"outcome\":\"won\",\"stars\":3,\"place\":1");
    assert_has(child_await(bob, "ann has finished 1st"), "ann, program");
    ask_until(bob, "run east", "Solved! You came 2nd");
    ask_again_until(ann, "rivals", "{\"name\":\"bob\",\"steps\":8,\"place\":2");
    await(cat, "give up");
    press(cat, "\033");
    await(cat, "Give up this race?");
    press(cat, "y");
    /* As if the program had not been there: one win against an equal. */
    child_await(bob, "Your rating goes up by 20, to 1020.");
    assert_int_equal(child_finish(ann, 0), 0);
    assert_int_equal(child_finish(bob, 20), 0);
    quit(cat);
    assert_int_equal(sql_number(path_in(data, "mazeplay.db"), "SELECT count(*) FROM ratings"), 2);
}

TEST(a_program_that_waits_for_nobody_ends_when_it_is_idle_or_unread) {
    const char *data = scratch_folder();
    Child *child = visit_by_pipe(data, "ann", "json race den", "--idle 1");
    ask(child, NULL);
    assert_lacks(ask(child, "ready"), "{");
    assert_int_equal(child_finish(child, 0), 0);
    child = child_run(NULL,
                      "echo ready | SSH_ORIGINAL_COMMAND='json race den' \"$MAZEPLAY\" host --data "
                      "%s --idle 0 | head -n 1; echo ended",
                      data);
    assert_has(child_await(child, "ended"), "\"waiting\"");
    assert_int_equal(child_finish(child, 0), 0);
}

RUN_TESTS(CASE(a_program_races_the_bots_and_changes_no_rating),
          CASE(a_move_beyond_the_limit_is_refused_with_the_reason),
          CASE(lines_that_are_sent_ahead_wait_for_the_start),
          CASE(a_question_in_an_error_gets_no_full_stop),
          CASE(a_phrase_that_comes_too_soon_is_refused_aloud),
          CASE(ready_during_the_race_does_not_claim_to_count_for_the_next),
          CASE(a_listener_hears_the_countdown_the_leader_and_the_result),
          CASE(on_a_terminal_enter_gets_ready_and_an_early_key_is_refused),
          CASE(a_program_a_listener_and_a_screen_share_a_room),
          CASE(a_program_that_waits_for_nobody_ends_when_it_is_idle_or_unread))
