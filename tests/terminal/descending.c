/* The descent in the real binary: on the screen, with --plain and --json, after a kill, and hosted.
 */
#include "child.h"
#include "descent_bots.h"
#include "player.h"
#include "stored.h"

#include <signal.h>

/* The careful bot wins WINNING_SEED. HAMMER_SEED's first offer has the hammer, and two stairs. */
enum { SEED = 5, WINNING_SEED = 3, HAMMER_SEED = 23 };

/* The tests make the same moves in this copy of the run, and compare the binary with it. */
static Descent mirror;
static DescentBot bot;

static void open_mirror(uint64_t seed) {
    descent_close(&mirror);
    bot = descent_bot_new(CAREFUL_DESCENT_BOT, seed);
    MUST(descent_open(&mirror, seed, 1, &error));
}

/* The bot would waste an oracle that sees no way on, which a session refuses. */
static DescentAction act_in_mirror(void) {
    const bool blind = mirror.phase == PHASE_EXPLORING && mirror.uses[TOOL_ORACLE] &&
                       !game_hint(mirror.game, NULL, &error)->length;
    const int oracles = blind ? mirror.uses[TOOL_ORACLE] : 0;
    mirror.uses[TOOL_ORACLE] -= oracles;
    const DescentAction action = descent_bot_act(&bot, &mirror);
    mirror.uses[TOOL_ORACLE] += oracles;
    return action;
}

static void assert_mirrored(const char *answer) {
    char part[160];
    assert_has(answer, PRINT(part, "\"at\":[%s]",
                             place_write(&mirror.game->board.maze, mirror.game->now.player).text));
    assert_has(answer, PRINT(part, "\"depth\":%d,\"lives\":%d,\"torch\":%d,\"gold\":%d,",
                             mirror.depth, mirror.lives, mirror.oil, mirror.gold));
}

TEST(a_program_plays_a_whole_run_and_then_another) {
    Child *child = child_start(NULL, "descent --json --seed %d", WINNING_SEED);
    const char *answer = ask(child, NULL);
    assert_has(answer, "\"tools\":[]");
    assert_has(answer, "\"board\":{\"code\":null");
    assert_has(answer, "???");
    for (open_mirror(WINNING_SEED); !descent_has_ended(&mirror);) {
        answer = ask(child, action_command(act_in_mirror()));
        assert_mirrored(answer);
        assert_lacks(answer, "\"error\"");
        require_text(answer, "\"offer\":[\"", mirror.phase == PHASE_CHOOSING, __FILE__, __LINE__);
        require_text(answer, "\"outcome\":\"caught\"", mirror.phase == PHASE_LIFE_LOST, __FILE__,
                     __LINE__);
        require_text(answer, "\"hint\":\"", mirror.oracle_steps && mirror.phase == PHASE_EXPLORING,
                     __FILE__, __LINE__);
        require_text(answer, "\"seed\"", descent_has_ended(&mirror), __FILE__, __LINE__);
        if (mirror.events & DESCENDED) assert_has(answer, "\"board\":{\"code\":null");
    }
    assert_has(answer, "\"ended\":\"won\",\"share\":\"mazeplay descent --seed 3 # ");
    assert_has(ask(child, "take 1"), "the run is won");
    assert_has(ask(child, "feats"), "\"Daylight\"");
    assert_has(ask(child, "next"), "\"grade\":2");
    assert_int_equal(child_finish(child, 0), 0);
}

TEST(undo_hints_and_bad_commands_are_refused_and_a_restart_costs_a_life) {
    static const char *const refusals[][2] = {{"undo", "no undo"},
                                              {"hint", "no hint"},
                                              {"use hammer east", "no hammer"},
                                              {"use", "needs the name"},
                                              {"use \"x", "no tool called '\\\"x'"},
                                              {"use hammer sideways", "not a direction"},
                                              {"take 4", "1, 2 or 3"},
                                              {"take 1", "still on your way"},
                                              {"next", "still on your way"},
                                              {"new", "abandon"},
                                              {"abandon ship", "nothing after it"},
                                              {"dance", "unknown command"}};
    Child *child = child_start(NULL, "descent --json --seed %d", SEED);
    open_mirror(SEED);
    ask(child, NULL);
    for (size_t i = 0; i < COUNT(refusals); i++) {
        const char *answer = ask(child, refusals[i][0]);
        assert_has(answer, "{\"events\":[\"error\"]");
        assert_has(answer, refusals[i][1]);
        assert_mirrored(answer);
    }
    for (int lives = 2; lives; lives--) {
        assert_has(ask(child, "restart"), "\"outcome\":\"caught\"");
        assert_has(ask(child, "next"), "\"outcome\":\"playing\"");
    }
    assert_has(ask(child, "restart"), "\"outcome\":\"over\",\"depth\":1,\"lives\":0");
    assert_int_equal(child_finish(child, 0), 0);
    assert_prints(DEFAULT_SETUP, "descent --daily --seed 1", 2, "--daily brings its own seed");
    assert_prints(DEFAULT_SETUP, "descent --grade 6", 2, "grade");
}

TEST(every_answered_action_survives_a_kill) {
    const char *home = scratch_folder();
    open_mirror(SEED);
    for (int kills = 0; mirror.depth < 3; kills++) {
        Child *child = child_start(home, "%s --json",
                                   !kills      ? "descent --seed 5"
                                   : kills % 2 ? "descent"
                                               : "resume");
        assert_mirrored(ask(child, NULL));
        for (int actions = 0; actions < 9 && (!actions || mirror.phase == PHASE_EXPLORING);
             actions++)
            assert_mirrored(ask(child, action_command(descent_bot_act(&bot, &mirror))));
        kill(child->pid, SIGKILL);
        assert_int_equal(child_finish(child, 0), 128 + SIGKILL);
    }
}

static void await_mirror(Player *player) {
    char text[64];
    if (mirror.phase == PHASE_CHOOSING)
        await(player, PRINT(text, "Solved: depth %d of 12", mirror.depth));
    else await_steps(player, mirror.game->now.steps);
    await(player, PRINT(text, " %-3d  Gold %d", mirror.oil, mirror.gold));
}

static void walk_to_the_stairs(Player *player) {
    const Route *best = &mirror.game->board.best.route;
    for (size_t i = 0; i < best->length; i++) {
        const char letter[] = {DIRECTION_LETTERS[best->moves[i]], '\0'};
        assert_false(sees(player, "Solved"));
        do_actions(&mirror, letter);
        walk(player, letter);
        await_mirror(player);
    }
}

static void end_the_run(Player *player) {
    press(player, "p");
    choose(player, "End this run");
    press(player, "y");
}

TEST(a_run_on_the_screen_takes_a_boon_uses_it_and_ends) {
    open_mirror(HAMMER_SEED);
    Player *player = player_start(DEFAULT_SETUP, "descent --seed %d", HAMMER_SEED);
    await(player, "Each step burns oil");
    await(player, "Lives ♥♥♥");
    press(player, "u");
    await(player, "There is no undo");
    press(player, "\t");
    await(player, "You have no tool.");
    assert_false(sees(player, "Each step burns oil"));
    walk_to_the_stairs(player);
    await(player, "Breaks one wall.");
    choose_numbered(player, "Hammer");
    choose_numbered(player, "Rich way");
    do_actions(&mirror, "7");
    await(player, "Depth 2");
    await_mirror(player);
    await(player, "hammer 2");
    press(player, "\r");
    await(player, "Breaks one wall.");
    press(player, "\r");
    await(player, "Which wall?");
    Direction wall = NORTH;
    while (
        !descent_act(&mirror, (DescentAction){DESCENT_USE_TOOL, wall, TOOL_HAMMER, false}, &error))
        wall++;
    const char letter[] = {DIRECTION_LETTERS[wall], '\0'};
    walk(player, letter);
    await(player, "hammer 1");
    walk(player, letter);
    await_steps(player, 1);
    press(player, "ry");
    await(player, "Lives ♥♥·");
    end_the_run(player);
    await(player, "Given up at depth 2.");
    await(player, "hammer");
    press(player, "f");
    await(player, "Win a descent.");
    press(player, "\r");
    await(player, "another run");
    press(player, "\r");
    await(player, "Lives ♥♥♥");
    quit_expecting(player, "# oX depth 2, ");
}

TEST(running_out_of_oil_costs_a_life_that_a_kill_does_not_restore) {
    const Setup setup = {.home = scratch_folder()};
    Player *player = player_start(setup, "descent --seed %d", SEED);
    await(player, "Steps 0");
    for (open_mirror(SEED); mirror.phase != PHASE_LOST;) {
        for (const char *way; mirror.phase == PHASE_EXPLORING; walk(player, way))
            do_actions(&mirror, way = mirror.game->now.steps % 2 ? "W" : "E");
        if (mirror.phase == PHASE_LOST) break;
        await(player, mirror.lives == 2 ? "You have two lives left." : "You have one life left.");
        player_free(player);
        player = player_start(setup, "%s", "");
        await(player, "Descent · depth 1, after");
        choose(player, "Continue");
        await(player, "Taken by the dark!");
        await(player, "enter go on ");
        press(player, "\r");
        do_actions(&mirror, "+");
        await(player, "You strike a new torch.");
    }
    await(player, "Taken by the dark at depth 1.");
    await(player, "mazeplay descent --seed 5");
    quit(player);
}

TEST(the_title_menu_opens_a_descent_whose_screens_survive_resizing) {
    static const int sizes[][2] = {{1, 1}, {3, 9}, {8, 30}, {13, 50}, {60, 200}, {24, 80}};
    const char *home = scratch_folder();
    Player *player = player_start(((Setup){.home = home}), "%s", "");
    await(player, "Descent");
    choose(player, "Descent");
    choose(player, "New run");
    await(player, "Steps 0");
    end_the_run(player);
    await(player, "another run");
    press(player, "\033");
    choose(player, "New run");
    await(player, "Steps 0");
    press(player, "p");
    choose(player, "Title menu");
    choose(player, "Daily");
    choose(player, "Daily descent");
    await(player, "one attempt counts");
    open_mirror(descent_seed_of_day(today()));
    for (int screen = 0; screen < 3; screen++) {
        for (size_t i = 0; i < COUNT(sizes); i++)
            resize_and_await(player, sizes[i][0], sizes[i][1]);
        await(player, screen == 0   ? "shift runs"
                      : screen == 1 ? "Take one with you."
                                    : "another run");
        if (screen == 0) walk_to_the_stairs(player);
        if (screen == 1) end_the_run(player);
    }
    quit(player);
}

TEST(a_held_number_pad_key_does_not_choose_a_boon) {
    /* This seed's first depth ends with a step south, which is 2 on the number pad. */
    open_mirror(4);
    Player *player = begin(DEFAULT_SETUP, "descent --seed 4");
    const Route *best = &mirror.game->board.best.route;
    for (size_t i = 0; i < best->length; i++) press(player, (char[]){"8624"[best->moves[i]], '\0'});
    press(player, "22");
    await(player, "› 2 ");
    assert_true(sees(player, "Take one with you."));
    press(player, "1");
    await_gone(player, "Take one with you.");
    quit(player);
}

TEST(plain_mode_plays_a_depth_and_an_offer) {
    open_mirror(HAMMER_SEED);
    Child *child = child_start(NULL, "descent --plain --seed %d", HAMMER_SEED);
    const char *answer = ask_plain(child, NULL);
    assert_has(answer, "Each step burns one oil");
    assert_has(answer, "Depth 1. Lives 3. Gold 0. Torch ");
    while (mirror.phase == PHASE_EXPLORING)
        answer = ask_plain(child, action_command(descent_bot_act(&bot, &mirror)));
    assert_has(answer, "Solved: depth 1 of 12.");
    assert_has(answer, "1. hammer, a tool, 2 uses. Breaks one wall.");
    assert_has(answer, "Two ways lead down");
    assert_has(answer, "add rich for the rich way down");
    assert_has(ask_plain(child, "take hammer rich"), "You carry: hammer with 2 uses.");
    assert_has(ask(child, "use hammer"), "needs a side");
    answer = ask_plain(child, "abandon");
    assert_has(answer, "Given up at depth 2.");
    assert_has(answer, "Took the hammer.");
    assert_int_equal(child_finish(child, 0), 0);
}

TEST(the_daily_descent_on_a_server_has_one_attempt_and_a_table) {
    const char *data = scratch_folder();
    for (int attempt = 0; attempt < 2; attempt++) {
        Player *player = attempt ? visit(data, "ann", "descent --daily", "")
                                 : visit_as(data, "ann", "descent --daily");
        await(player, attempt ? "does not count" : "one attempt counts");
        open_mirror(descent_seed_of_day(today()));
        if (attempt) walk_to_the_stairs(player);
        end_the_run(player);
        await(player, attempt ? "which does not count today" : "Score 0: place 1 today.");
        quit(player);
    }
    Player *player = visit(data, NULL, "scores", "");
    await(player, "Everyone: daily descent of");
    assert_exits_with(player, 0, "1. ann                                      1      1      0");
    assert_exits_with(visit(data, "ann", "descent --seed 1 x", ""), 2, "descent takes only");
    player = visit(data, NULL, "descent --seed=5 --grade 2 --json", "");
    await(player, "\"grade\":2");
    player_free(player);
    descent_close(&mirror);
}

RUN_TESTS(CASE(a_held_number_pad_key_does_not_choose_a_boon),
          CASE(a_program_plays_a_whole_run_and_then_another),
          CASE(undo_hints_and_bad_commands_are_refused_and_a_restart_costs_a_life),
          CASE(every_answered_action_survives_a_kill),
          CASE(a_run_on_the_screen_takes_a_boon_uses_it_and_ends),
          CASE(running_out_of_oil_costs_a_life_that_a_kill_does_not_restore),
          CASE(the_title_menu_opens_a_descent_whose_screens_survive_resizing),
          CASE(plain_mode_plays_a_depth_and_an_offer),
          CASE(the_daily_descent_on_a_server_has_one_attempt_and_a_table))
