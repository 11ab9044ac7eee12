/* `mazeplay host`, started as sshd would start it. tests/commands/hosted.sh has the allow-list. */
#include "player.h"

#include <signal.h>
#include <sys/ioctl.h>

#define CODE "wilson:12x7:3"

TEST(a_key_restores_its_name_game_and_settings) {
    const char *data = scratch_folder();
    Player *player = visit_as(data, "ann", "play " CODE);
    walk_part(player, CODE, 0, 4);
    /* Ctrl-Z must not suspend a hosted game. */
    press(player, "\032p");
    choose(player, "Settings");
    click_on(player, "Walls");
    press(player, "llll");
    await(player, "double");
    assert_null(strstr(player->received.bytes, "\033[?2004l"));
    quit(player);
    player = visit(data, "other", "", "");
    await(player, "Pick a name");
    press(player, "ANN\r");
    await(player, "That name is taken");
    press(player, "\177\177\177\033[200~b\033[31m;b\033[201~\r");
    await(player, "A name has only");
    press(player, "\177\177ob\r");
    await(player, "Playing as bob");
    await(player, "q quit");
    assert_false(sees(player, "Continue") || sees(player, "═"));
    quit(player);
    player = visit(data, "ann", "", "");
    await(player, "Playing as ann");
    choose(player, "Continue");
    await_steps(player, 4);
    await(player, "╔═");
    quit(player);
}

TEST(the_days_best_is_in_the_table_and_is_the_ghost) {
    const char *data = scratch_folder();
    Player *player = visit_as(data, "ann", "daily");
    follow_hints(player);
    await(player, "q quit");
    assert_false(sees(player, "export"));
    quit(player);
    player = visit(data, NULL, "daily", "");
    await(player, "the best run, by ann");
    follow_hints(player);
    quit(player);
    player = visit(data, NULL, "scores", "");
    assert_int_equal(await_exit(player), 0);
    assert_true(sees(player, " 1. ann") && sees(player, "hints") && !sees(player, " 2. "));
    player_free(player);
    put_file(path_in(data, "host_key"), "");
    player = visit(data, NULL, "", "--backup \"$HOME/copy\" --remove ann");
    assert_int_equal(await_exit(player), 0);
    assert_true(sees(player, "Copied the database") && sees(player, "Keep a copy of this file") &&
                sees(player, "To restore") && sees(player, "Removed ann"));
    player_free(player);
    assert_exits_with(visit(data, NULL, "scores", ""), 0, "No scores yet");
}

TEST(no_other_command_does_anything) {
    static const char *const refused[][2] = {{"sh", "knows only"},
                                             {"daily --levels x", "knows only"},
                                             {"scores; id", "knows only"},
                                             {"play", "takes a code"},
                                             {"generate -o x", "knows only"},
                                             {"play README.md", "bad code"},
                                             {"play -", "bad code"},
                                             {"play " CODE " -o x", "knows only"},
                                             {"play prim:999x999:1", "at most 40000"},
                                             {"play \033[2J:1x1:1", "?[2J"}};
    const char *data = scratch_folder();
    for (size_t i = 0; i < COUNT(refused); i++)
        assert_exits_with(visit(data, "key", refused[i][0], ""), 2, refused[i][1]);
}

TEST(an_idle_player_is_saved_and_disconnected) {
    const char *data = scratch_folder();
    quit(visit_as(data, "ann", ""));
    Player *player = visit(data, "ann", "play prim:9x1:1", "--idle 2");
    await(player, "q quit");
    press(player, "dddd");
    assert_exits_with(player, 0, "You were away");
    player = visit(data, "ann", "", "");
    await(player, "after 4 steps");
    quit(player);
}

/* A frame has more bytes after its last text. All are sent once the process is asleep. */
static void await_sleep(Player *player) {
    char path[64];
    PRINT(path, "/proc/%d/status", (int)player->pid);
    for (const int64_t limit = monotonic_ms() + 30000;; read_output(player, 1)) {
        Text status = get_file(path);
        const bool asleep = strstr(text_string(&status), "State:\tS");
        text_free(&status);
        if (asleep) return;
        REQUIRE(monotonic_ms() < limit, "the game never came to rest");
    }
}

TEST(a_client_that_stops_reading_is_saved_and_disconnected) {
    const char *data = scratch_folder();
    quit(visit_as(data, "ann", ""));
    for (int signalled = 0; signalled < 2; signalled++) {
        Player *player = visit(data, "ann", "play prim:9x1:1", signalled ? "--idle 0" : "--idle 2");
        await(player, "q quit");
        await_sleep(player);
        assert_int_equal(tcflow(player->slave_fd, TCOOFF), 0);
        press(player, signalled ? "ddddd" : "dddd");
        /* Wait until the game has read every key. */
        const int64_t limit = monotonic_ms() + 30000;
        for (int left = 1; signalled && left; read_output(player, 5))
            REQUIRE(ioctl(player->slave_fd, FIONREAD, &left) == 0 && monotonic_ms() < limit,
                    "the keys were never read");
        if (signalled) kill(player->pid, SIGTERM);
        assert_int_equal(await_exit(player), signalled ? 128 + SIGTERM : 0);
        player_free(player);
        player = visit(data, "ann", "", "");
        await(player, signalled ? "prim:9x1:1, after" : "after 4 steps");
        quit(player);
    }
}

TEST(the_terminal_and_not_the_locale_decides_the_character_set) {
    static const struct {
        Setup setup;
        const char *options, *corner;
    } cases[] = {{{.locale = "C"}, "", "█▀"},
                 {{.kind = LATIN_1_TERMINAL}, "", "+---"},
                 {{.kind = SILENT_TERMINAL}, "", "█▀"},
                 {{.kind = SILENT_TERMINAL, .locale = "C"}, "", "+---"},
                 {{.kind = WIDE_LINES_TERMINAL}, "", "+---"},
                 {{0}, "--ascii", "+---"}};
    const char *data = scratch_folder();
    for (size_t i = 0; i < COUNT(cases); i++) {
        Player *player = visit_on(cases[i].setup, data, NULL, "play " CODE, cases[i].options);
        await(player, cases[i].corner);
        assert_false(sees(player, "ä") ||
                     (*cases[i].corner == '+' && strstr(player->received.bytes, "█")));
        if (i == 3) {
            /* The reply to the cursor query arrives late, as over a slow link. */
            press(player, "\033[1;4R");
            await(player, "█▀");
        }
        quit(player);
    }
}

TEST(a_run_sent_at_once_is_marked_in_the_table) {
    const char *data = scratch_folder();
    const Level daily = level_daily(today());
    Game *game = level_deal(&daily, NULL, 0, NULL, &error);
    Text moves = {0};
    MUST(game);
    play_hints(game);
    for (size_t i = 0; i < game->journal.count; i++)
        text_append(&moves, &game->journal.actions[i].code, 1);
    Player *player = visit_as(data, "ann", "daily");
    walk(player, text_string(&moves));
    await(player, "Too fast for a hand");
    quit(player);
    assert_exits_with(visit(data, NULL, "scores", ""), 0, " too fast");
    text_free(&moves);
    game_free(game);
}

TEST(a_guest_is_not_told_that_the_game_is_kept) {
    Player *player = visit(scratch_folder(), NULL, "play " CODE, "");
    await(player, "q quit");
    press(player, "p");
    await(player, "Title menu");
    /* The note shows for the selected entry, and up from the first is the last. */
    press(player, "k");
    await(player, "ends with the visit");
    quit(player);
}

RUN_TESTS(CASE(a_key_restores_its_name_game_and_settings),
          CASE(the_days_best_is_in_the_table_and_is_the_ghost),
          CASE(no_other_command_does_anything), CASE(an_idle_player_is_saved_and_disconnected),
          CASE(a_client_that_stops_reading_is_saved_and_disconnected),
          CASE(the_terminal_and_not_the_locale_decides_the_character_set),
          CASE(a_run_sent_at_once_is_marked_in_the_table),
          CASE(a_guest_is_not_told_that_the_game_is_kept))
