/* The board editor in the real binary. */
#include "player.h"
#include "stored.h"

#include <signal.h>

#define SHIFT_RIGHT "\033[1;2C"

static Player *edit_in(const char *home, const char *arguments) {
    Player *player =
        player_run((Setup){.home = home}, "cd && exec \"$MAZEPLAY\" edit %s", arguments);
    await(player, "enter ");
    return player;
}

static void choose_from_menu(Player *player, const char *label) {
    press(player, "m");
    choose(player, label);
}

static void assert_file_has(const char *path, const char *part) {
    Text text = get_file(path);
    REQUIRE(strstr(text_string(&text), part), "no '%s' in\n%s", part, text_string(&text));
    text_free(&text);
}

TEST(the_status_updates_after_each_edit) {
    static const char *const script[][2] = {{"", "Can be won   Par 17   Difficulty 0 of 5"},
                                            {SHIFT_RIGHT "wj", "Cannot be won"},
                                            {"u", "Par 17"},
                                            {"jA", "there is door A at 0,1, but no key a"},
                                            {"\r", "It cannot be played yet"},
                                            {"1", "portal 1 at 0,1 has no twin"},
                                            {"jjjjjllllllllll ", "Par 2   Difficulty 0 of 5"},
                                            {"l~", "the goal is there"},
                                            {"h\177", "has no twin"},
                                            {"uuu", "door A at 0,1"},
                                            {"o", "has no twin"},
                                            {"<", "Floor 1/2"},
                                            {"f", "Floor 2/2"},
                                            {"hMhU", "the bull replaces the minotaur"}};
    Player *player = edit_in(scratch_folder(), "");
    RUN_SCRIPT(player, script);
    quit_expecting(player, "Your board is kept");
}

TEST(the_mouse_and_the_pen_draw_a_board_that_saves_and_solves) {
    const char *home = scratch_folder();
    Player *player = edit_in(home, "new.ini");
    int row, column, tool_row, tool_column;
    locate(player, "[S]", &row, &column);
    click(player, row + 1, column + 1);
    locate(player, " $ ", &tool_row, &tool_column);
    click(player, tool_row, tool_column + 1);
    await(player, "Tool: gem");
    click(player, row, column + 5);
    press(player, "l~plllps");
    await(player, "Saved to new.ini. To print it: mazeplay book new.ini -o book.pdf");
    quit(player);
    assert_file_has(path_in(home, "new.ini"), "[board]\n+---+---+");
    assert_file_has(path_in(home, "new.ini"), "| S   $   ~   ~   ~   ~      ");
    assert_file_has(path_in(home, "new.ini"), "|\n+---+   +");
    assert_exits_with(player_run((Setup){.home = home}, "cd && \"$MAZEPLAY\" solve new.ini --json"),
                      0, "\"length\":13");
    player = edit_in(home, "");
    await(player, "Par 17");
    quit(player);
}

TEST(a_playtest_returns_to_the_editor_and_stores_nothing) {
    const char *home = scratch_folder();
    Player *player = edit_in(home, "prim:3x1:1");
    press(player, "\rd");
    await_steps(player, 1);
    press(player, "q");
    await(player, "Can be won");
    press(player, "\rdd");
    await(player, "Solved");
    press(player, "\r");
    await(player, "Can be won");
    quit(player);
    assert_int_equal(
        sql_number(path_in(home, OWN_DATABASE),
                   "SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM scores)"),
        0);
}

TEST(unsaved_work_survives_a_hang_up_a_kill_and_opening_another_board) {
    const char *home = scratch_folder();
    Player *player = edit_in(home, "");
    press(player, "lA");
    await(player, "door A at 1,0");
    hang_up(player);
    await_exit(player);
    player_free(player);
    player = edit_in(home, "");
    await(player, "door A at 1,0");
    press(player, "ja");
    await_number(player, path_in(home, OWN_DATABASE),
                 "SELECT count(*) FROM sketches WHERE instr(level, '| a ')", 1);
    kill(player->pid, SIGKILL);
    await_exit(player);
    player_free(player);
    player = edit_in(home, "prim:3x1:1 -o other.ini");
    press(player, "l$s");
    await(player, "Saved to");
    quit(player);
    player = edit_in(home, "");
    await(player, "This is the board that you were working on");
    press(player, "l$?");
    await_number(player, path_in(home, OWN_DATABASE),
                 "SELECT count(*) FROM sketches WHERE instr(level, '| a ') AND instr(level, '$')",
                 1);
    player_free(player);
}

TEST(two_windows_each_keep_their_board) {
    const char *home = scratch_folder();
    char database[PATH_SIZE];
    PRINT(database, "%s/" OWN_DATABASE, home);
    Player *first = edit_in(home, "");
    press(first, "l~");
    await_number(first, database, "SELECT count(*) FROM sketches", 1);
    Player *second = edit_in(home, "");
    press(second, "lxj$l$");
    quit_expecting(second, "Your board is kept");
    quit_expecting(first, "Your board is kept");
    first = edit_in(home, "");
    await(first, "12x7, 2 pieces");
    await(first, "12x7, 1 piece ");
    choose(first, "A new board");
    press(first, "lA");
    choose_from_menu(first, "Other boards");
    select_entry(first, "2 pieces");
    press(first, "x");
    await(first, "Delete this board?");
    press(first, "y");
    choose(first, "1 piece");
    await(first, "This is the board that you were working on");
    quit(first);
    assert_int_equal(sql_number(database, "SELECT count(*) FROM sketches"), 2);
    assert_int_equal(
        sql_number(database, "SELECT count(*) FROM sketches WHERE instr(level, ' A ')"), 1);
}

TEST(a_server_limits_unsaved_boards_without_dropping_any) {
    const char *data = scratch_folder();
    quit(visit_as(data, "ann", ""));
    Player *player = visit(data, "ann", "edit", "");
    await(player, "Can be won");
    for (int i = 1; i < HOSTED_EDITOR_BOARDS; i++) {
        press(player, "l~");
        choose_from_menu(player, "Other boards");
        choose(player, "A new board");
    }
    press(player, "l~");
    choose_from_menu(player, "Other boards");
    await(player, "keeps no more boards");
    quit(player);
    player = visit(data, "ann", "edit prim:5x1:1", "");
    await(player, "Unsaved work");
    select_entry(player, "No name");
    press(player, "xy");
    choose(player, "Open the other one");
    await(player, "Par 4");
    quit(player);
    assert_int_equal(sql_number(path_in(data, "mazeplay.db"), "SELECT count(*) FROM sketches"),
                     HOSTED_EDITOR_BOARDS - 1);
}

TEST(saving_keeps_comments_and_asks_about_outside_changes) {
    const char *home = scratch_folder();
    char path[PATH_SIZE];
    put_file(PRINT(path, "%s/a.ini", home), "; Mine\nname = A\n[board]\nS..G\n");
    Player *player = edit_in(home, "a.ini");
    press(player, "l~");
    quit(player);
    player = edit_in(home, "a.ini");
    await(player, "Start from the file");
    choose(player, "a.ini");
    press(player, "sy");
    await(player, "Saved to");
    assert_file_has(path, "; Mine\n[level]\nname = A\n\n[board]\ntiles 4x1\nS~.G\n");
    put_file(path, "; Someone else's\n[board]\nSG\n");
    press(player, "s");
    await(player, "outside");
    press(player, "n");
    quit(player);
    assert_file_has(path, "Someone else's");
}

TEST(a_file_is_replaced_only_if_it_is_the_boards_own_or_the_player_agrees) {
    const char *home = scratch_folder();
    char path[PATH_SIZE];
    put_file(PRINT(path, "%s/old.ini", home), "name = Mine\ntext = Hello\nsize = 4x1\n");
    Player *player = edit_in(home, "old.ini");
    press(player, "s");
    await(player, "Replace this file?");
    press(player, "nl");
    await(player, "1,0");
    assert_file_has(path, "size = 4x1");
    press(player, "sy");
    await(player, "Saved to");
    quit(player);
    player = edit_in(home, "old.ini");
    press(player, "l$s");
    await(player, "Saved to");
    choose_from_menu(player, "Save as");
    press(player, "old.ini/below\r");
    await(player, "Not saved");
    quit(player);
    assert_file_has(path, "name = Mine\ntext = Hello\n\n[board]\n+---+---+---+---+\n| S   $ ");
    assert_prints(DEFAULT_SETUP, "edit -o maze.png", 2, "ends in .ini");
    assert_prints(DEFAULT_SETUP, "edit prim:300x300:1", 2, "at most 40000 cells");
}

TEST(a_prompt_accepts_utf8_and_starts_from_the_old_answer) {
    const char *home = scratch_folder();
    Player *player = player_run((Setup){.home = home}, "cd / && exec \"$MAZEPLAY\" edit");
    await(player, "enter ");
    static const char *const answers[][2] = {{"Name", "one two\025Zoë 迷路路\177\r"},
                                             {"Text", "Grüß\r"},
                                             {"Text", "\r"},
                                             {"Text", "\033[C Gött \027dich\r"},
                                             {"Name", "Zo\xeb\r"}};
    for (size_t i = 0; i < COUNT(answers); i++) {
        choose_from_menu(player, answers[i][0]);
        press(player, answers[i][1]);
    }
    await(player, "not UTF-8");
    press(player, "\177 and a name that goes on and on, far past what a level can hold\r");
    await(player, "the most is 63 bytes");
    press(player, "\033");
    await(player, "Can be won");
    press(player, "s~/jardín\r");
    await(player, "Saved to");
    quit(player);
    assert_file_has(path_in(home, "jardín.ini"), "name = Zoë 迷路\ntext = Grüß dich\n");
    player = visit(scratch_folder(), "zoe", "", "");
    await(player, "Pick a name");
    press(player, "Zoë!\r");
    await(player, "A name has only letters");
    press(player, "\177-with-a-long-name\r");
    await(player, "1 to 16 letters");
    player_free(player);
}

TEST(a_hosted_player_can_share_a_code_but_cannot_use_files) {
    const char *data = scratch_folder();
    char code[100], command[120];
    quit(visit_as(data, "ann", ""));
    Player *player = visit(data, "ann", "edit prim:5x1:1", "");
    await(player, "Par 4");
    press(player, "l~s");
    await(player, "writes no files");
    press(player, "m");
    await(player, "Start from a code");
    assert_false(sees(player, "Save"));
    choose(player, "Share");
    await(player, "board:");
    const char *shown = strstr(screen_text(player), "board:");
    PRINT(code, "%.*s", (int)strcspn(shown, " \n"), shown);
    quit_expecting(player, code);
    player = visit(data, NULL, PRINT(command, "play %s", code), "");
    await(player, "Par 3");
    quit(player);
    player = visit(data, "ann", "edit", "");
    await(player, "Par 3");
    quit(player);
    assert_exits_with(visit(data, "ann", "edit /etc/passwd", ""), 2, "bad code");
    assert_exits_with(visit(data, "ann", "json edit", ""), 2, "knows only");
    assert_exits_with(visit(data, NULL, "edit prim:60x60:1", ""), 2, "at most 2500 cells");
}

TEST(the_menu_changes_the_size_and_the_rules) {
    Player *player = begin(DEFAULT_SETUP, "");
    choose(player, "Workshop");
    choose(player, "Editor");
    press(player, "m");
    set_entry(player, "Width", "11");
    await(player, "Par 16");
    set_entry(player, "Shifting walls", "2");
    await(player, "shifting walls need a perfect maze");
    choose(player, "Start from a new maze");
    await(player, "Can be won");
    choose_from_menu(player, "Title menu");
    await(player, "Campaign");
    quit(player);
}

TEST(the_board_the_help_and_the_menu_survive_resizing) {
    static const char *const screens[][2] = {
        {"l", "Can be won"}, {"?", "move the cursor"}, {"\rm", "Start from a code"}};
    Player *player = edit_in(scratch_folder(), "");
    for (size_t i = 0; i < COUNT(screens); i++) {
        run_script(player, &screens[i], 1);
        for (int size = 1; size < 30; size += 4) resize_and_await(player, size, 2 * size);
        resize_and_await(player, 24, 80);
        await(player, screens[i][1]);
    }
    await(player, "Esc comes back here.");
    await(player, "╯");
    choose(player, "Title menu");
    await(player, "Campaign");
    quit(player);
}

RUN_TESTS(CASE(two_windows_each_keep_their_board),
          CASE(a_server_limits_unsaved_boards_without_dropping_any),
          CASE(saving_keeps_comments_and_asks_about_outside_changes),
          CASE(a_prompt_accepts_utf8_and_starts_from_the_old_answer),
          CASE(the_status_updates_after_each_edit),
          CASE(the_mouse_and_the_pen_draw_a_board_that_saves_and_solves),
          CASE(a_playtest_returns_to_the_editor_and_stores_nothing),
          CASE(unsaved_work_survives_a_hang_up_a_kill_and_opening_another_board),
          CASE(a_file_is_replaced_only_if_it_is_the_boards_own_or_the_player_agrees),
          CASE(a_hosted_player_can_share_a_code_but_cannot_use_files),
          CASE(the_board_the_help_and_the_menu_survive_resizing),
          CASE(the_menu_changes_the_size_and_the_rules))
