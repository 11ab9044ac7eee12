/* Other terminals, and what networks and clipboards do to keys. */
#include "player.h"

#include <unistd.h>

#define CODE "wilson:30x12:3"
#define CORRIDOR "play prim:15x1:1"

TEST(a_game_is_won_on_every_terminal_in_both_locales) {
    static const char *const terms[] = {
        "xterm-256color", "tmux-256color", "screen",           "linux",
        "vt100",          "rxvt-unicode",  "xterm-unheard-of", ""};
    for (size_t i = 0; i < 2 * COUNT(terms); i++) {
        Player *player =
            begin((Setup){.term = terms[i / 2], .locale = i % 2 ? "C" : "C.UTF-8"}, "play " CODE);
        const size_t par = strlen(route_of(CODE));
        walk_part(player, CODE, 0, par / 2);
        walk_part(player, CODE, par / 2, par);
        await(player, "Solved");
        quit(player);
    }
}

TEST(a_game_is_won_inside_tmux) {
    if (access("/usr/bin/tmux", X_OK) != 0) {
        fputs("Skipped: there is no tmux.\n", stderr);
        skip();
    }
    Player *player =
        player_run(DEFAULT_SETUP, "SHELL=/bin/sh exec tmux -f /dev/null -S \"$HOME/socket\" "
                                  "new-session '\"$MAZEPLAY\" play " CODE "'");
    await(player, "q quit");
    walk(player, route_of(CODE));
    await(player, "Solved");
    quit(player);
}

TEST(a_dumb_terminal_is_refused_an_animation) {
    Player *player = player_start(((Setup){.term = "dumb"}), "watch");
    assert_int_equal(await_exit(player), 2);
    await(player, "mazeplay: TERM=dumb cannot move its cursor");
    assert_terminal_restored(player);
    player_free(player);
}

TEST(backspace_shifted_arrows_and_suspend_work_on_each_terminal) {
    static const char *const terms[] = {"xterm-256color", "vt100", "linux", "rxvt-unicode"};
    for (size_t i = 0; i < COUNT(terms); i++) {
        Player *player = begin((Setup){.term = terms[i]}, CORRIDOR);
        press(player, "ddddd\177\010");
        await_steps(player, 3);
        press(player, "\033[d");
        await_steps(player, 6);
        /* With no shell to suspend it for, the game restores the terminal and takes it again. */
        const size_t before = player->received.length;
        press(player, "\032d");
        await_steps(player, 7);
        assert_non_null(strstr(player->received.bytes + before, "\033[?2004l"));
        quit(player);
    }
}

/* If the final A or D of an arrow were read as a letter, the player would run. */
TEST(an_arrow_that_the_network_splits_is_still_one_step) {
    Player *player = begin(DEFAULT_SETUP, CORRIDOR);
    press(player, "dddd\033");
    await(player, "Paused");
    press(player, "[D");
    await_steps(player, 5);
    await_gone(player, "Paused");
    press(player, "d\033[");
    await_steps(player, 6);
    press(player, "D");
    await_steps(player, 7);
    press(player, "p");
    await(player, "Paused");
    press(player, "\033");
    await_gone(player, "Paused");
    press(player, "OD");
    await(player, "Paused");
    await_steps(player, 7);
    quit(player);
}

TEST(pastes_replies_and_mouse_reports_are_no_moves) {
    static const char *const noise[] = {"\033[200~ddd q\033[Cd\r\033[201~",
                                        "\033[?62;4c",
                                        "\033[12;40R",
                                        "\033]11;rgb:dddd/aaaa/dddd\033\\",
                                        "\033]10;rgb:dd/dd/dd\a",
                                        "\033P>|XTerm(379) ddd\033\\",
                                        "\033[I\033[1)2R\033[~\033[;;M\033[1)2~",
                                        "\033[<0;5;6M\033[<0;5;6m",
                                        "\033[M dd",
                                        "\033[?2004;1$y",
                                        "\033[1;2;3;4;5;6;7;8;9;0;1;2;3;4;5;6;7;8;9;0C",
                                        "\xc3\xa4\xff"};
    Player *player = begin(DEFAULT_SETUP, CORRIDOR);
    for (size_t i = 0; i < COUNT(noise); i++) {
        press(player, noise[i]);
        press(player, "d");
        await_steps(player, i + 1);
        sync_screen(player);
        await_steps(player, i + 1);
    }
    quit(player);
}

TEST(a_burst_is_applied_whole_and_drawn_once) {
    Player *player = begin(DEFAULT_SETUP, CORRIDOR);
    sync_screen(player);
    await(player, "q quit");
    const size_t before = player->received.length;
    char burst[801] = "";
    for (int i = 0; i < 400; i++) PRINT_MORE(burst, "da");
    press(player, burst);
    await_steps(player, 800);
    assert_true(player->received.length - before < 300);
    quit(player);
}

TEST(a_hang_up_saves_and_ends_even_with_the_signal_ignored) {
    Player *player = begin((Setup){.ignore_hangup = true}, CORRIDOR);
    press(player, "ddd");
    await_steps(player, 3);
    hang_up(player);
    await_exit(player);
    Player *again = begin((Setup){.home = player->home}, "resume");
    await_steps(again, 3);
    quit(again);
    player_free(player);
}

TEST(long_work_shows_progress_and_can_be_interrupted) {
    Player *player =
        player_start(DEFAULT_SETUP, "generate wilson:100000x2:1 --count 1000 -o \"$HOME/out\"");
    await(player, "Ctrl-C stops");
    press(player, "\003");
    assert_int_equal(await_exit(player), 130);
    assert_int_equal(rmdir(player->home), 0);
    player_free(player);
    player = player_start(DEFAULT_SETUP, "generate -f png");
    assert_int_equal(await_exit(player), 2);
    await(player, "a terminal cannot show");
    player_free(player);
}

TEST(a_locale_that_is_not_installed_is_known_by_its_name) {
    static const char *const locales[][2] = {{"xx_XX.utf-8", "▄▄▄"},      {"xx_XX.UTF8", "▄▄▄"},
                                             {"xx_XX.Utf-8@euro", "▄▄▄"}, {"UTF-8", "▄▄▄"},
                                             {"xx_XX.ISO-8859-1", "+-"},  {"xx_XX", "+-"}};
    for (size_t i = 0; i < COUNT(locales); i++) {
        Player *player = begin((Setup){.locale = locales[i][0]}, CORRIDOR);
        await(player, locales[i][1]);
        quit(player);
    }
}

TEST(the_terminal_is_asked_before_the_environment_is_believed) {
    for (int in_screen = 0; in_screen < 2; in_screen++) {
        const Setup setup = {.environment = {"COLORTERM=truecolor"},
                             .kind = in_screen ? GNU_SCREEN_TERMINAL : DEFAULT_TERMINAL};
        Player *player = begin(setup, "play prim:5x5:1 --view first");
        sync_screen(player);
        assert_int_equal(!strstr(player->received.bytes, "48;2;"), in_screen);
        quit(player);
    }
    Player *player = begin((Setup){.kind = WIDE_LINES_TERMINAL}, "play prim:5x5:1");
    await(player, "+---");
    quit(player);
}

RUN_TESTS(CASE(the_terminal_is_asked_before_the_environment_is_believed),
          CASE(a_game_is_won_on_every_terminal_in_both_locales), CASE(a_game_is_won_inside_tmux),
          CASE(a_dumb_terminal_is_refused_an_animation),
          CASE(backspace_shifted_arrows_and_suspend_work_on_each_terminal),
          CASE(an_arrow_that_the_network_splits_is_still_one_step),
          CASE(pastes_replies_and_mouse_reports_are_no_moves),
          CASE(a_burst_is_applied_whole_and_drawn_once),
          CASE(a_hang_up_saves_and_ends_even_with_the_signal_ignored),
          CASE(long_work_shows_progress_and_can_be_interrupted),
          CASE(a_locale_that_is_not_installed_is_known_by_its_name))
