/* Menu paths, help pages and long-running work that the other terminal tests do not reach. */
#include "screen_checks.h"

#include <signal.h>
#include <unistd.h>

TEST(a_resumed_level_continues_to_the_next) {
    const Setup setup = {.home = scratch_folder()};
    Player *player = begin(setup, "campaign --level 2");
    press(player, "f");
    quit(player);
    player = begin(setup, "resume");
    follow_hints(player);
    press(player, "\r");
    await(player, "Cold feet  Level 81");
    press(player, "p");
    choose(player, "Title menu");
    choose(player, "Campaign");
    int row, column;
    locate(player, "★··", &row, &column);
    click(player, row - 1, column + 1);
    await(player, "Short cuts  Level 2");
    quit(player);
}

TEST(a_finished_pack_turns_endless_and_a_deleted_level_still_resumes) {
    const Setup setup = {.home = scratch_folder()};
    put_file(path_in(setup.home, "pack/1.ini"), "size = 2x1\n");
    Player *player = begin(setup, "campaign --levels \"$HOME/pack\"");
    press(player, "d");
    await(player, "Solved");
    quit(player);
    player = begin(setup, "campaign --levels \"$HOME/pack\"");
    await(player, "Depth 1");
    follow_hints(player);
    press(player, "\r");
    await(player, "Depth 2");
    quit(player);
    quit(begin(setup, "campaign --level 1 --levels \"$HOME/pack\""));
    assert_int_equal(unlink(path_in(setup.home, "pack/1.ini")), 0);
    player = begin(setup, "resume");
    await(player, "no longer in");
    press(player, "d");
    await(player, "Solved");
    quit(player);
}

TEST(a_better_run_is_a_new_best_and_is_in_the_scores) {
    Player *player = begin(DEFAULT_SETUP, "play prim:3x1:1");
    press(player, "dadadd");
    await(player, "The next star takes");
    press(player, "gdd");
    await(player, "a new best!");
    press(player, "\033");
    choose(player, "Scores");
    await(player, "By code");
    await(player, "prim:3x1:1                                   3");
    quit(player);
}

TEST(free_play_adds_options_and_rules_to_a_typed_code) {
    Player *player = begin(DEFAULT_SETUP, "--ascii");
    await(player, "M A Z E P L A Y");
    choose(player, "Free play");
    choose(player, "Type a code");
    press(player, "growing-tree:9x6\r");
    await(player, "no seed");
    press(player, ":5\r");
    set_entry(player, "River", "60");
    set_entry(player, "Floors", "2");
    set_entry(player, "Ends", "far apart");
    set_entry(player, "Fog", "on");
    set_entry(player, "Gems", "1");
    set_entry(player, "Clock", "1.8 s a step");
    set_entry(player, "Minotaur", "slow");
    choose(player, "Play");
    await(player, " left");
    press(player, "p");
    await(player, "growing-tree:9x6:5:river=60,braid=80,floors=2,ends=far+fog,gems=1,");
    await(player, "clock=1800,minotaur=slow");
    press(player, "?\033[F");
    await(player, "man mazeplay");
    quit(player);
}

TEST(the_watch_menu_sets_up_a_race) {
    Player *player = begin(DEFAULT_SETUP, "");
    choose(player, "Workshop");
    choose(player, "Algorithms");
    set_entry(player, "Solver", "dfs");
    set_entry(player, "Second solver", "astar");
    choose(player, "Start");
    press(player, " \033[F");
    await(player, "space go on");
    press(player, "\033[F?");
    await(player, "a race of four solvers");
    press(player, "?");
    await(player, "dfs: ");
    await(player, "astar: ");
    press(player, "\033\033");
    choose(player, "Print");
    await(player, "mazeplay book -o book.pdf");
    quit(player);
}

TEST(escape_stops_long_work) {
    Player *player = begin(DEFAULT_SETUP, "");
    choose(player, "Free play");
    choose(player, "Type a code");
    press(player, "aldous-broder:100000x30:1\r");
    choose(player, "Play");
    await(player, "Working...");
    press(player, "\033");
    await(player, "interrupted");
    quit(player);
}

TEST(a_locked_door_and_a_shut_exit_say_why) {
    static const char *const games[][2] = {{"keys=1", "Door A is locked"},
                                           {"gems=2", "once you have every gem"}};
    static const char code[] = "backtracker:9x7:2";
    for (size_t i = 0; i < COUNT(games); i++) {
        char arguments[80];
        Game *game = game_of(code, games[i][0]);
        Player *player =
            begin(DEFAULT_SETUP, PRINT(arguments, "play %s --rules %s", code, games[i][0]));
        const char *route = route_of(code);
        for (uint32_t taken = 0; route[taken] && game->now.steps == taken; taken++) {
            play_moves(game, (char[]){route[taken], '\0'});
            walk(player, (char[]){route[taken], '\0'});
        }
        await(player, games[i][1]);
        game_free(game);
        quit(player);
    }
}

TEST(the_default_keys_can_be_restored) {
    const Setup setup = with_settings(DEFAULT_SETUP, "[keys]\neast = x\n");
    Player *player = begin(setup, "play prim:9x1:1");
    press(player, "ddxp");
    choose(player, "Settings");
    choose(player, "Controls");
    choose(player, "move north");
    await(player, "Press the key for: move north");
    press(player, "\033");
    choose(player, "Put back the usual keys");
    press(player, "\033\033pdd");
    await_steps(player, 3);
    quit(player);
}

TEST(a_crash_restores_the_terminal) {
    Player *player = player_run(DEFAULT_SETUP, "ulimit -c 0; exec \"$MAZEPLAY\" play");
    await(player, "q quit");
    kill(player->pid, SIGABRT);
    assert_int_equal(await_exit(player), 128 + SIGABRT);
    assert_terminal_restored(player);
    player_free(player);
}

TEST(a_long_deal_from_the_command_line_shows_progress_and_stops) {
    static const struct {
        const char *arguments, *key;
        int status;
    } cases[] = {{"play prim:50x50:3:braid=5 --rules fog,keys=2,gems=4,minotaur=fast", "\033", 2},
                 {"play backtracker:3163x3163:1:ends=far --rules keys=4,gems=8", "q", 0},
                 {"replay \"$HOME/run\"", "\033", 2},
                 {"watch \"$HOME/large.png\"", "\033", 2}};
    const Setup setup = {.home = scratch_folder()};
    put_file(path_in(setup.home, "run"),
             "mazeplay replay 1\nmaze prim:3000x3000:1\nrules keys=4,gems=8\nend\n");
    assert_prints(setup, "generate binary-tree:2000x2000:1 -o \"$HOME/large.png\"", 0, "");
    for (size_t i = 0; i < COUNT(cases); i++) {
        Player *player = player_start(setup, "%s", cases[i].arguments);
        await(player, "Working...");
        press(player, cases[i].key);
        assert_int_equal(await_exit(player), cases[i].status);
        assert_int_equal(sees(player, "interrupted"), cases[i].status != 0);
        assert_terminal_restored(player);
        player_free(player);
    }
}

TEST(the_title_menu_leads_to_each_daily_game) {
    static const char *const games[][2] = {
        {"Daily maze", "Daily 2"}, {"Daily puzzle", "Puzzle 2"}, {"Daily descent", "Depth 1"}};
    for (size_t i = 0; i < COUNT(games); i++) {
        Player *player = begin(DEFAULT_SETUP, "");
        choose(player, "Daily");
        choose(player, games[i][0]);
        await(player, "Steps 0");
        await(player, games[i][1]);

        quit(player);
    }
}

TEST(the_level_map_enters_and_leaves_side_paths_and_goes_to_either_end) {
    static const char *const script[][2] = {{"\033[B\033[C", "A win opens the side path The lab"},
                                            {"\033[B", "Level 3 · "},
                                            {"", "Side path: The labyrinth · 1 of 4"},
                                            {"", " @ 1 "},
                                            {"\033[F", "Level 6 · "},
                                            {"\033[A", "Level 2 · "},
                                            {"\033[F", "Endless: "},
                                            {"?", "a side path of four"},
                                            {"\r", "Endless: "},
                                            {"\033[H", "Level 1 · "}};
    Player *player = begin(DEFAULT_SETUP, "");
    choose(player, "Campaign");
    RUN_SCRIPT(player, script);
    quit(player);
}

TEST(the_map_of_a_pack_with_no_side_paths_moves_by_chapter) {
    static const char *const script[][2] = {
        {"\033[B", "Level 3 · "}, {"\033[D", "Level 2 · "}, {"\033[A", "Level 1 · "}};
    const Setup setup = {.home = scratch_folder()};
    put_file(path_in(setup.home, "pack/1.ini"), "size = 2x1\n");
    put_file(path_in(setup.home, "pack/2.ini"), "size = 2x1\n");
    put_file(path_in(setup.home, "pack/3.ini"), "size = 2x1\nchapter = B\n");
    Player *player = begin(setup, "campaign --levels \"$HOME/pack\"");
    press(player, "p");
    choose(player, "Title menu");
    RUN_SCRIPT(player, script);
    quit(player);
}

TEST(a_small_search_shows_its_costs_and_its_queue) {
    Player *player =
        begin(with_settings(DEFAULT_SETUP, LINE_WALLS), "watch binary-tree:5x2:1 --solver bfs");
    press(player, " \033[F...");
    await(player, "step 3, seen 3");
    await(player, "S   1   2    ");
    await(player, "Queue   2  2,0   2  1,1");
    quit(player);
}

TEST(the_legend_explains_costs_only_when_they_are_shown) {
    const char *const commands[] = {"watch prim:8x5:3 --solver bfs",
                                    "watch prim:8x5:3:floors=3 --solver bfs"};
    for (size_t i = 0; i < COUNT(commands); i++) {
        Player *player = begin(DEFAULT_SETUP, commands[i]);
        press(player, " \033[F...");
        await(player, "step 3, seen 3");
        await(player, "Queue");
        assert_int_equal(sees(player, "steps taken"), i == 0);
        quit(player);
    }
}

TEST(help_cuts_no_sentence_in_any_window) {
    static const char *const screens[][2] = {
        {"play prim:5x5:1", "mazeplay"}, {"edit", "it."}, {"descent --seed 1", "bull"}};
    for (size_t i = 0; i < 2 * COUNT(screens); i++) {
        Player *player = player_start(((Setup){.rows = 250, .columns = i % 2 ? 80 : 36}), "%s",
                                      screens[i / 2][0]);
        press(player, "?");
        await(player, "esc back");
        REQUIRE(sees(player, screens[i / 2][1]) && !sees(player, "…") && !sees(player, "scroll"),
                "%s", screen_text(player));
        quit(player);
    }
}

TEST(a_code_that_does_not_fit_is_cut_only_after_a_colon) {
    int whole = 0, cut = 0;
    for (int columns = 36; columns < 52; columns++) {
        Player *player = begin((Setup){.columns = columns}, "play prim:5x5:123456");
        const bool is_whole = sees(player, "prim:5x5:123456"),
                   is_cut = sees(player, "prim:…") || sees(player, "prim:5x5:…");
        REQUIRE((is_whole || is_cut) == sees(player, "prim"), "%s", screen_text(player));
        whole += is_whole;
        cut += is_cut;
        quit(player);
    }
    assert_true(whole && cut);
}

TEST(a_paused_code_is_whole_or_its_first_row_is_no_code) {
#define MAZE "growing-tree:9x6:123456789:river=60,braid=80,ends=far"
    static const struct {
        int columns;
        const char *row;
    } windows[] = {{80, " " MAZE "+fog,gems=1 "}, {59, " " MAZE "+ "}, {28, " growing-tree:9x6: "}};
    for (size_t i = 0; i < COUNT(windows); i++) {
        Player *player = begin((Setup){.columns = windows[i].columns}, "play " MAZE "+fog,gems=1");
        press(player, "p");
        await(player, "Code to share");
        await(player, windows[i].row);
        quit(player);
    }
#undef MAZE
}

TEST(a_server_with_a_saved_game_has_nine_entries_on_its_title) {
    static const char *const entries[] = {"Continue", "Campaign", "Daily",  "Descent", "Race",
                                          "Club",     "Workshop", "Scores", "Settings"};
    Player *player = visit_as(scratch_folder(), "ann", "play prim:9x1:1");
    press(player, "dddddp");
    choose(player, "Title menu");
    for (size_t i = 0; i <= COUNT(entries); i++) {
        char selected[32];
        await(player, PRINT(selected, "› %s", entries[i % COUNT(entries)]));
        press(player, "\033[B");
    }
    /* From a game, "Title menu" passes the Workshop by. */
    choose(player, "Workshop");
    choose(player, "Free play");
    choose(player, "Play");
    press(player, "p");
    choose(player, "Title menu");
    await(player, "Playing as ann");
    quit(player);
}

TEST(help_begins_with_this_board_and_gives_its_own_star_limits) {
    Player *player = begin(DEFAULT_SETUP, "campaign --level 81");
    press(player, "p");
    await(player, "Restart");
    await(player, "Quit");
    assert_false(sees(player, "New maze"));
    press(player, "?");
    await(player, "tell the idea");
    assert_true(sees(player, "ice; you slide") && !sees(player, "portal"));
    quit(player);
    player = begin(DEFAULT_SETUP, "play prim:12x1:1");
    press(player, "?\033[F");
    await(player, "★★★ in 15 steps or fewer, ★★ in 24.");
    quit(player);
}

RUN_TESTS(CASE(a_server_with_a_saved_game_has_nine_entries_on_its_title),
          CASE(help_begins_with_this_board_and_gives_its_own_star_limits),
          CASE(help_cuts_no_sentence_in_any_window),
          CASE(a_code_that_does_not_fit_is_cut_only_after_a_colon),
          CASE(a_paused_code_is_whole_or_its_first_row_is_no_code),
          CASE(the_title_menu_leads_to_each_daily_game),
          CASE(the_level_map_enters_and_leaves_side_paths_and_goes_to_either_end),
          CASE(the_map_of_a_pack_with_no_side_paths_moves_by_chapter),
          CASE(a_small_search_shows_its_costs_and_its_queue),
          CASE(the_legend_explains_costs_only_when_they_are_shown),
          CASE(a_resumed_level_continues_to_the_next),
          CASE(a_finished_pack_turns_endless_and_a_deleted_level_still_resumes),
          CASE(a_better_run_is_a_new_best_and_is_in_the_scores),
          CASE(free_play_adds_options_and_rules_to_a_typed_code),
          CASE(the_watch_menu_sets_up_a_race), CASE(escape_stops_long_work),
          CASE(a_locked_door_and_a_shut_exit_say_why), CASE(the_default_keys_can_be_restored),
          CASE(a_crash_restores_the_terminal),
          CASE(a_long_deal_from_the_command_line_shows_progress_and_stops))
