/* A finished descent: in the scores, as a file, and watched again. */
#include "child.h"
#include "descent_bots.h"
#include "player.h"

enum { SEED = 3 };

/* Plays three depths in JSON, and abandons the run. */
static void play_a_run(Child *child, Descent *mirror) {
    DescentBot bot = descent_bot_new(CAREFUL_DESCENT_BOT, SEED);
    MUST(descent_open(mirror, SEED, 1, &error));
    ask(child, NULL);
    assert_has(ask(child, "export"), "\"error\":\"export comes after the end");
    while (mirror->depth < 4) ask(child, action_command(descent_bot_act(&bot, mirror)));
    MUST(descent_act(mirror, (DescentAction){.kind = DESCENT_ABANDON}, &error));
    ask(child, "abandon");
}

static void assert_replays(const char *home, const char *operand, const Descent *mirror) {
    char text[96];
    Player *player = player_start((Setup){.home = home}, "replay %s", operand);
    await(player, "Replay · Depth 1");
    press(player, "\033[F");
    await(player, PRINT(text, "Given up at depth 4. Score %d.", descent_score(mirror)));
    await(player, PRINT(text, "Gold %d", mirror->gold));
    press(player, "\033[D");
    await(player, PRINT(text, "Took the %s.", BOON_TABLE[mirror->stats[2].boon].name));
    press(player, "\033[D");
    await(player, "Replay · Depth 3");
    await(player, "On offer: ");
    quit(player);
}

TEST(a_descent_is_listed_exported_and_replayed) {
    Child *child = child_start(NULL, "descent --json --seed %d", SEED);
    const char *home = child->home;
    Descent mirror;
    char text[PATH_SIZE];
    play_a_run(child, &mirror);
    const char *file = strstr(ask(child, "export"), "\"file\":\"");
    assert_non_null(file);
    PRINT(text, "%.*s", (int)strcspn(file + 8, "\""), file + 8);
    assert_int_equal(child_finish(child, 0), 0);
    assert_replays(home, text, &mirror);
    assert_replays(home, "descent:3", &mirror);

    child = child_start(home, "scores --json");
    const char *row = ask(child, NULL);
    assert_has(row, "{\"table\":\"descent\"");
    assert_has(row, PRINT(text,
                          "\"program\":true,\"game\":\"descent:3\",\"seed\":\"3\",\"grade\":1,"
                          "\"depth\":4,\"score\":%d,\"won\":false}",
                          descent_score(&mirror)));
    assert_int_equal(child_finish(child, 0), 0);

    /* As an editor on Windows would save it. */
    child = child_run(home, "\"$MAZEPLAY\" scores --export descent:3 | sed 's/$/\\r/' | iconv -t "
                            "UTF-16 >\"$HOME/run\"");
    assert_int_equal(child_finish(child, 0), 0);
    assert_replays(home, "\"$HOME/run\"", &mirror);
    child = child_start(home, "play descent:3 --json");
    assert_has(ask(child, NULL), "\"depth\":1,\"lives\":3");
    assert_int_equal(child_finish(child, 0), 0);
    descent_close(&mirror);
}

TEST(a_run_that_is_missing_or_damaged_is_refused_with_the_cause) {
    const char *home = scratch_folder();
    const Setup setup = {.home = home};
    put_file(path_in(home, "bad"), "mazeplay descent 1 3 1 NNNNNNNNNNNNNNNNNNNNNN\n");
    put_file(path_in(home, "good"), "mazeplay descent 1 3 1 !\n");
    assert_prints(setup, "replay descent:3:2", 2, "no run of descent:3:2");
    assert_prints(setup, "replay descent:3:9", 2, "the grade must be");
    char padded[100];
    assert_prints(setup, PRINT(padded, "replay descent:%070d", 3), 2, "bad code");
    assert_prints(setup, "replay \"$HOME/bad\"", 2, "that move is blocked");
    assert_prints(setup, "replay \"$HOME/good\" -o \"$HOME/run.gif\"", 2, "can only be watched");
    assert_prints(setup, "play --ghost \"$HOME/good\"", 2, "can only be watched");
}

TEST(the_last_screen_and_the_menu_show_the_run_again) {
    Player *player = begin(DEFAULT_SETUP, "descent --seed 3");
    press(player, "p");
    choose(player, "End this run");
    choose(player, "Yes, end it");
    await(player, "r replay");
    press(player, "r");
    await(player, "Given up at depth 1. Score");
    press(player, "\033");
    await(player, "another run");
    press(player, "e");
    await(player, "descent-3-1-0.replay");
    press(player, "\033");
    choose(player, "Descent");
    choose(player, "Replays");
    await(player, "grade 1, depth 1");
    press(player, "\r");
    await(player, "Replay · Depth 1");
    quit(player);
}

RUN_TESTS(CASE(a_descent_is_listed_exported_and_replayed),
          CASE(a_run_that_is_missing_or_damaged_is_refused_with_the_cause),
          CASE(the_last_screen_and_the_menu_show_the_run_again))
