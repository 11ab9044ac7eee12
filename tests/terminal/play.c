/* Playing a game in the real binary: keys, the mouse, resizing and signals. */
#include "screen_checks.h"

#include <signal.h>

#define CODE "wilson:12x7:3"

TEST(the_shortest_route_wins_three_stars_and_enter_starts_a_new_maze) {
    Player *player = begin(DEFAULT_SETUP, "play " CODE);
    const size_t par = strlen(route_of(CODE));
    walk_part(player, CODE, 0, par - 1);
    assert_false(sees(player, "Solved"));
    walk_part(player, CODE, par - 1, par);
    await(player, "Solved   ★ ★ ★");
    await(player, "Perfect");
    assert_true(sees(player, CODE) && !sees(player, "Your path"));
    press(player, "\r");
    await_steps(player, 0);
    await_gone(player, CODE " ");
    quit(player);
}

TEST(hints_alone_win_under_every_rule) {
    static const char *const games[] = {"play tiles:15x9:2", "play backtracker:40x8:1",
                                        "play prim:5x4:1:floors=3 --rules fog,keys=1,gems=2",
                                        "play prim:8x5:4 --rules shift=5,clock=9000",
                                        "play prim:8x5:1:braid=90 --rules minotaur,gems=1"};
    for (size_t i = 0; i < COUNT(games); i++) {
        Player *player = begin(DEFAULT_SETUP, games[i]);
        follow_hints(player);
        await(player, "Hints cost you");
        quit(player);
    }
}

TEST(walls_stop_the_player_and_every_set_of_keys_moves) {
    Player *player = begin(DEFAULT_SETUP, "play prim:9x1:1");
    press(player, "\033[A\033[B\033[Dkjhwsa<>.");
    sync_screen(player);
    await_steps(player, 0);
    press(player, "\033[Cld\033OCh");
    await_steps(player, 5);
    press(player, "uA");
    await_steps(player, 8);
    press(player, "u");
    await_steps(player, 4);
    press(player, "\033[1;2C");
    await(player, "Solved");
    quit(player);
}

TEST(restart_and_new_maze_need_confirmation) {
    Player *player = begin(DEFAULT_SETUP, "play " CODE);
    walk_part(player, CODE, 0, 5);
    press(player, "rrr");
    await(player, "Restart?");
    press(player, "\rnn");
    sync_screen(player);
    assert_true(sees(player, "Steps 5 ") && sees(player, CODE));
    press(player, "ry");
    await_steps(player, 0);
    walk_part(player, CODE, 0, 2);
    press(player, "ny");
    await_gone(player, CODE " ");
    quit(player);
}

TEST(being_caught_offers_undo) {
    Player *player = begin(DEFAULT_SETUP, "play prim:8x5:1:braid=90 --rules minotaur=fast");
    press(player, "........................................");
    await(player, "Caught by the minotaur");
    await(player, "r try again");
    press(player, "u");
    await_gone(player, "Caught");
    quit(player);
}

/* After scrolling, the screen must match a fresh drawing of the same frame. */
static void assert_scrolls_correctly(Setup setup, const char *wall) {
    static const char code[] = "kruskal:60x40:1";
    Player *player = begin(setup, "play kruskal:60x40:1");
    await(player, "★↘");
    if (wall) await(player, wall);
    else assert_true(cell_shown_at(player, 1, 0).background != DEFAULT_RGB && !sees(player, "━"));
    for (size_t steps = 0; steps + 9 < strlen(route_of(code)); steps += 9) {
        walk_part(player, code, steps, steps + 9);
        press(player, "\t");
        await(player, "tab more");
        press(player, "\t\t\t");
        await(player, "tab hint   u undo   ? help   p menu   m map   v view   q quit   ");
        const uint64_t scrolled = picture_hash(player);
        sync_screen(player);
        await_picture_hash(player, scrolled);
    }
    quit(player);
}

TEST(a_scrolled_maze_matches_a_fresh_drawing) {
    assert_scrolls_correctly(DEFAULT_SETUP, NULL);
    assert_scrolls_correctly(with_settings(DEFAULT_SETUP, "walls = heavy\n"), "━━━");
    assert_scrolls_correctly((Setup){.environment = {"NO_COLOR=1"}}, "━━━");
}

/* Requires that the screen shows `text` both before and after a round of odd window sizes. */
static void shrink_and_grow(Player *player, const char *text) {
    static const int sizes[][2] = {{1, 1},  {2, 3},   {1, 80},   {24, 1}, {3, 12},
                                   {5, 20}, {12, 40}, {60, 200}, {24, 80}};
    await(player, text);
    for (size_t i = 0; i < COUNT(sizes); i++) resize_and_await(player, sizes[i][0], sizes[i][1]);
    await(player, text);
}

/* Each step presses its keys, chooses its menu entry if it has one, and leads to a screen. */
typedef struct {
    const char *keys, *entry, *shown;
} ScreenStep;

static void resize_each_screen(Player *player, const ScreenStep *steps, size_t count) {
    for (size_t i = 0; i < count; i++) {
        press(player, steps[i].keys);
        if (steps[i].entry) choose(player, steps[i].entry);
        shrink_and_grow(player, steps[i].shown);
    }
}

TEST(every_screen_survives_resizing) {
    static const ScreenStep in_game[] = {
        {"\t\t", NULL, "Steps 7 "},   {"m", NULL, "close map"}, {"m--", NULL, "Hint:"},
        {"?", NULL, "move north"},    {"?p", NULL, "Paused"},   {"", "Settings", "Characters"},
        {"", "Controls", "add a key"}};
    static const ScreenStep after_win[] = {{"", NULL, "Solved"},
                                           {"\033", NULL, "Campaign"},
                                           {"", "Campaign", "The labyrinth"},
                                           {"\033", "Free play", "Minotaur"},
                                           {"", "Type a code", "A game's code"},
                                           {"\033\033", "Workshop", "Editor"},
                                           {"", "Algorithms", "Solver"},
                                           {"\r \033[F", NULL, "space go on"},
                                           {"r", NULL, "Race"}};
    Player *player = begin(DEFAULT_SETUP, "play " CODE);
    walk_part(player, CODE, 0, 7);
    resize_each_screen(player, in_game, COUNT(in_game));
    press(player, "\033\033p");
    walk(player, route_of(CODE) + 7);
    resize_each_screen(player, after_win, COUNT(after_win));
    quit(player);
}

TEST(every_race_screen_survives_resizing) {
    /* "Par" comes twice, because the countdown shows before the maze. */
    static const ScreenStep steps[] = {{"", NULL, "Waiting"},
                                       {"", "Ready", "Par"},
                                       {"", NULL, "Par"},
                                       {"v", NULL, "Facing"},
                                       {"v\033", NULL, "Give up this"},
                                       {"y", NULL, "rematch"},
                                       {"r ", NULL, "Paused"},
                                       {"\t", NULL, "following"}};
    Player *player = begin(DEFAULT_SETUP, "race wilson:12x7:3:floors=2 --bots 7");
    resize_each_screen(player, steps, COUNT(steps));
    quit(player);
}

TEST(a_click_walks_and_works_the_menus) {
    Player *player = begin(DEFAULT_SETUP, "play prim:9x1:1");
    int row, column;
    locate(player, "@", &row, &column);
    click(player, row, column + 8 * 4);
    await_steps(player, 4);
    click_on(player, "p menu");
    click_on(player, "Title menu");
    click_on(player, "Continue");
    await_steps(player, 4);
    quit(player);
}

TEST(fog_hides_the_maze_from_the_map_too) {
    Player *player = begin(DEFAULT_SETUP, "play backtracker:19x10:1 --rules fog,gems=8 --ascii");
    for (int view = 0; view < 2; view++) {
        int walls = 0;
        for (const char *c = screen_text(player); *c; c++) walls += *c == '|';
        assert_in_range(walls, 1, 45);
        press(player, "m");
        await_state(player, "close map", !view, __FILE__, __LINE__);
    }
    quit(player);
}

TEST(a_piped_maze_plays_and_an_unsolvable_one_is_reported) {
    Player *player =
        player_run(DEFAULT_SETUP, "printf '#####\\n#S G#\\n#####\\n' | \"$MAZEPLAY\" play -");
    await(player, "q quit");
    walk(player, "EE");
    await(player, "Solved");
    quit(player);
    player =
        player_run(DEFAULT_SETUP, "printf '######\\n#S #G#\\n######\\n' | \"$MAZEPLAY\" play -");
    await(player, "no route");
    press(player, "d\t");
    await(player, "Hint: no route");
    quit(player);
}

TEST(plain_terminals_get_no_colour_and_no_unicode) {
    Player *player =
        begin((Setup){.locale = "C", .environment = {"NO_COLOR=1"}}, "campaign --level 18");
    press(player, "\t\t\t-");
    sync_screen(player);
    for (const char *c = player->received.bytes; *c; c++) assert_false(*c & 0x80);
    assert_null(strstr(player->received.bytes, "8;5;"));
    quit(player);
    player = begin((Setup){.locale = "C"}, "play " CODE " --unicode");
    await(player, "▄▄▄");
    quit(player);
}

TEST(ctrl_c_and_signals_save_the_game_and_restore_the_terminal) {
    static const int signals[] = {0, SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    for (size_t i = 0; i < COUNT(signals); i++) {
        Player *player = player_run(DEFAULT_SETUP, "ulimit -c 0; exec \"$MAZEPLAY\" play " CODE);
        await(player, "q quit");
        walk_part(player, CODE, 0, 3);
        assert_true(player->alternate_screen && player->cursor_hidden && player->mouse);
        if (signals[i]) kill(player->pid, signals[i]);
        else press(player, "\003");
        assert_int_equal(await_exit(player), i < 2 ? 0 : 128 + signals[i]);
        assert_terminal_restored(player);
        Player *again = begin((Setup){.home = player->home}, "resume");
        await_steps(again, 3);
        quit(again);
        player_free(player);
    }
}

TEST(ctrl_z_restores_the_terminal_and_fg_resumes) {
    Player *shell = player_run((Setup){.environment = {"PS1=ready>"}}, "exec sh -i");
    await(shell, "ready>");
    press(shell, "\"$MAZEPLAY\" play " CODE "\n");
    await(shell, "q quit");
    walk_part(shell, CODE, 0, 3);
    press(shell, "\032");
    await(shell, "Stopped");
    assert_terminal_restored(shell);
    press(shell, "fg\n");
    await(shell, "q quit");
    walk_part(shell, CODE, 3, 6);
    press(shell, "q");
    await(shell, "Stopped");
    press(shell, "exit\n");
    assert_int_equal(await_exit(shell), 0);
    assert_terminal_restored(shell);
    player_free(shell);
}

TEST(only_a_route_near_par_is_called_close) {
    static const char *const cases[][2] = {{"dadddddddddd", "Close to the best route"},
                                           {"dadadadadddddddddd", "8 steps over par"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        Player *player = begin(DEFAULT_SETUP, "play prim:11x1:1 --rules fog");
        press(player, cases[i][0]);
        await(player, "Solved   ★ ★ ★");
        await(player, cases[i][1]);
        quit(player);
    }
}

TEST(default_maze_options_suit_the_rules) {
    static const char *const games[] = {"play --rules minotaur", "play -a tiles --rules minotaur",
                                        "play --rules keys=4,gems=8",
                                        "play -s 4x3 --rules minotaur=fast,gems=2"};
    for (size_t i = 0; i < 4 * COUNT(games); i++) {
        Player *player = player_start(((Setup){.rows = i % 2 ? 5 : 24, .columns = i % 2 ? 20 : 80}),
                                      "%s", games[i / 4]);
        await(player, "Steps 0");
        quit(player);
    }
    assert_prints(DEFAULT_SETUP, "play --braid 0 --rules minotaur", 2, "needs loops");
    assert_prints(DEFAULT_SETUP, "play prim:9x9:1 --rules minotaur", 2, "needs loops");
    assert_prints(DEFAULT_SETUP, "play -s 2x2 --seed 1 --rules minotaur", 2, "cannot be outwitted");
}

TEST(a_stopped_game_can_be_killed) {
    static const char *const stops[] = {"", "bg\n", NULL};
    for (size_t i = 0; i < COUNT(stops); i++) {
        Player *shell = player_run((Setup){.environment = {"PS1=ready>"}}, "exec bash --norc -ib");
        await(shell, "ready>");
        press(shell,
              stops[i] ? "\"$MAZEPLAY\" play " CODE "\n" : "\"$MAZEPLAY\" play " CODE " &\n");
        if (stops[i]) {
            await(shell, "q quit");
            walk_part(shell, CODE, 0, 3);
            press(shell, "\032");
        }
        await(shell, "Stopped");
        if (stops[i] && *stops[i]) {
            press(shell, "printf '\\033[2J'; bg\n");
            await(shell, " &");
            await(shell, "Stopped");
        }
        press(shell, "kill %1\n");
        /* bash may not notice so quick an exit until it next waits for a command. */
        for (int tries = 0; !sees(shell, "Terminated"); tries++) {
            REQUIRE(tries < 600, "it is still there:\n%s", screen_text(shell));
            if (!read_output(shell, 50)) press(shell, "env true\n");
        }
        assert_false(shell->alternate_screen || shell->mouse);
        if (stops[i]) {
            Player *again = begin((Setup){.home = shell->home}, "resume");
            await_steps(again, 3);
            quit(again);
        }
        player_free(shell);
    }
}

static int count_in_maze(Player *player, const char *glyph) {
    int count = 0;
    const char *maze = strchr(screen_text(player), '\n'), *end = strstr(maze, "╯");
    for (const char *next = end; next; next = strstr(next + 1, "╯")) end = next;
    for (const char *at = maze; (at = strstr(at + 1, glyph)) && at < end;) count++;
    return count;
}

TEST(fog_hides_the_pieces_too) {
    for (int fog = 0; fog < 2; fog++) {
        Player *player = begin(with_settings(DEFAULT_SETUP, LINE_WALLS),
                               fog ? "play prim:19x10:1:braid=50+gems=4,minotaur,fog"
                                   : "play prim:19x10:1:braid=50+gems=4,minotaur");
        sync_screen(player);
        assert_int_equal(count_in_maze(player, "◆"), fog ? 0 : 4);
        assert_int_equal(count_in_maze(player, "m"), !fog);
        quit(player);
    }
}

static bool is_cursor_on(Player *player, const char *text) {
    VTermPos cursor;
    int row, column;
    locate(player, text, &row, &column);
    vterm_state_get_cursorpos(vterm_obtain_state(player->vterm), &cursor);
    return cursor.row == row && cursor.col == column;
}

static void await_cursor_on(Player *player, const char *text) {
    AWAIT_UNTIL(player, is_cursor_on(player, text), "the cursor is not on '%s'", text);
}

TEST(the_cursor_rests_on_the_player_or_the_chosen_item) {
    Player *player = begin(DEFAULT_SETUP, "play " CODE);
    await_cursor_on(player, "@");
    walk_part(player, CODE, 0, 3);
    await_cursor_on(player, "@");
    quit(player);
    player = begin(DEFAULT_SETUP, "");
    select_entry(player, "Daily");
    await(player, "the same for everyone");
    await_cursor_on(player, "Daily");
    quit(player);
}

TEST(a_level_file_plays_and_its_win_replays_by_code) {
    const Setup setup = {.home = scratch_folder()};
    put_file(path_in(setup.home, "a.ini"),
             "name = Porch\ntext = Mind the step.\nsize = 6x4\nseed = 2\ngems = 1\n");
    Player *player = begin(setup, "play \"$HOME/a.ini\"");
    await(player, "Mind the step.");
    assert_true(sees(player, "Porch"));
    follow_hints(player);
    await(player, "y copy code");
    quit(player);
    player = begin(setup, "replay backtracker:6x4:2+gems=1");
    press(player, "e\r");
    await(player, "Race the ghost");
    quit(player);
    assert_prints(setup, "replay backtracker:6x4:2", 2, "no run in");
    assert_prints(setup, "play backtracker:6x4:2+fog --ghost backtracker:6x4:2+gems=1", 2,
                  "other rules");
}

RUN_TESTS(CASE(the_shortest_route_wins_three_stars_and_enter_starts_a_new_maze),
          CASE(hints_alone_win_under_every_rule),
          CASE(walls_stop_the_player_and_every_set_of_keys_moves),
          CASE(restart_and_new_maze_need_confirmation), CASE(being_caught_offers_undo),
          CASE(a_scrolled_maze_matches_a_fresh_drawing), CASE(every_screen_survives_resizing),
          CASE(every_race_screen_survives_resizing), CASE(a_click_walks_and_works_the_menus),
          CASE(fog_hides_the_maze_from_the_map_too),
          CASE(a_piped_maze_plays_and_an_unsolvable_one_is_reported),
          CASE(plain_terminals_get_no_colour_and_no_unicode),
          CASE(ctrl_c_and_signals_save_the_game_and_restore_the_terminal),
          CASE(ctrl_z_restores_the_terminal_and_fg_resumes),
          CASE(only_a_route_near_par_is_called_close), CASE(default_maze_options_suit_the_rules),
          CASE(a_stopped_game_can_be_killed), CASE(fog_hides_the_pieces_too),
          CASE(the_cursor_rests_on_the_player_or_the_chosen_item),
          CASE(a_level_file_plays_and_its_win_replays_by_code))
