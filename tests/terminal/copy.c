/* Copying a code or a line to share: what reaches the clipboard, and what is printed on exit. */
#include "child.h"
#include "graphics_decode.h"
#include "screen_checks.h"

#define CODE "wilson:6x4:3"
#define SET_CLIPBOARD "\033]52;c;"

/* Waits until the clipboard is set after byte `from` of the output, and returns what it holds. */
static const char *await_clipboard(Player *player, size_t from) {
    static char text[4000];
    const char *start = NULL, *end = NULL;
    AWAIT_UNTIL(player,
                (start = strstr(player->received.bytes + from, SET_CLIPBOARD)) &&
                    (end = strstr(start, "\033\\")),
                "nothing was copied");
    start += strlen(SET_CLIPBOARD);
    REQUIRE((end - start) % 4 == 0 && end - start < (ptrdiff_t)sizeof text, "a bad length");
    Text digits = {0};
    text_append(&digits, start, (size_t)(end - start));
    Text bytes = from_base64(&digits);
    PRINT(text, "%s", text_string(&bytes));
    text_free(&bytes);
    text_free(&digits);
    return text;
}

static const char *copy_with(Player *player, const char *keys) {
    const size_t from = player->received.length;
    press(player, keys);
    return await_clipboard(player, from);
}

/* Quits, and requires that the text is a whole line of what is printed then. */
static void quit_expecting_line(Player *player, const char *text) {
    char line[4100];
    const size_t from = player->received.length;
    press(player, "q");
    assert_int_equal(await_exit(player), 0);
    assert_has(player->received.bytes + from, PRINT(line, "%s\r\n", text));
    player_free(player);
}

TEST(only_the_latest_of_very_many_codes_are_printed_on_exit) {
    Player *player = begin(DEFAULT_SETUP, "watch -s 2x2 --graphics text");
    char first[80], last[80];
    PRINT(first, "%s", copy_with(player, "y"));
    for (int i = 0; i < 800; i++) PRINT(last, "%s", copy_with(player, "ny"));
    const size_t from = player->received.length;
    press(player, "q");
    assert_int_equal(await_exit(player), 0);
    assert_has(player->received.bytes + from, last);
    assert_null(strstr(player->received.bytes + from, first));
    player_free(player);
}

TEST(the_pause_menu_copies_the_code_and_it_is_printed_on_exit) {
    /* Each length of the last group of base64. */
    static const char *const codes[] = {CODE, CODE "1", CODE "12"};
    for (size_t i = 0; i < COUNT(codes); i++) {
        char text[80];
        Player *player = begin(DEFAULT_SETUP, PRINT(text, "play %s", codes[i]));
        assert_string_equal(copy_with(player, "py"), codes[i]);
        await(player, "Copied, if your terminal allows it.");
        assert_true(sees(player, "Paused"));
        quit_expecting_line(player, codes[i]);
    }
}

TEST(a_packed_board_is_copied_and_not_shown_and_a_visitor_can_play_it) {
    char command[400];
    Player *player = begin_board(DEFAULT_SETUP, "", corridor_drawing("SaAG"), "");
    PRINT(command, "play %s", copy_with(player, "py"));
    assert_has(command, "play board:");
    await(player, "Copied");
    assert_false(sees(player, "board:"));
    press(player, "p");
    walk(player, "EEE");
    await(player, "Solved");
    assert_string_equal(copy_with(player, "y"), command + strlen("play "));
    quit(player);
    player = visit(scratch_folder(), NULL, command, "");
    await(player, "Par 3");
    assert_string_equal(copy_with(player, "py"), command + strlen("play "));
    quit_expecting_line(player, command + strlen("play "));
}

TEST(a_daily_and_a_descent_copy_the_line_that_they_show) {
    Player *player = begin(DEFAULT_SETUP, "daily");
    follow_hints(player);
    const char *line = copy_with(player, "y");
    assert_has(line, "streak 1");
    assert_has(line, "★");
    quit_expecting_line(player, line);

    player = begin(DEFAULT_SETUP, "descent --seed 5");
    press(player, "p");
    choose(player, "End this run");
    press(player, "y");
    await(player, "y copy");
    line = copy_with(player, "y");
    assert_has(line, "mazeplay descent --seed 5 #");
    quit_expecting_line(player, line);
}

TEST(a_race_gives_its_code_only_once_it_is_over) {
    Player *player = player_start(DEFAULT_SETUP, "race " CODE);
    await(player, "Ready");
    press(player, "y\r");
    await(player, "Steps 0");
    press(player, "y\033");
    await(player, "ive up");
    press(player, "y");
    await(player, "y copy");
    assert_lacks(player->received.bytes, SET_CLIPBOARD);
    assert_string_equal(copy_with(player, "y"), CODE);
    quit(player);
}

TEST(the_editor_copies_what_it_shares_and_prints_each_code) {
    char first[200];
    Player *player = player_start(DEFAULT_SETUP, "edit");
    await(player, "Par");
    PRINT(first, "%s", copy_with(player, "y"));
    await(player, first);
    const char *second = copy_with(player, "\rl~y");
    assert_has(second, "board:");
    assert_string_not_equal(second, first);
    await(player, second);
    const size_t from = player->received.length;
    press(player, "q");
    assert_int_equal(await_exit(player), 0);
    const char *printed = strstr(player->received.bytes + from, "board:");
    assert_true(printed && has_prefix(printed, first) && strstr(printed + 1, second));
    player_free(player);
}

TEST(the_linux_console_is_sent_nothing_and_gets_the_code_on_exit) {
    Player *player = begin((Setup){.term = "linux"}, "play " CODE);
    press(player, "py");
    await(player, "This terminal has no clipboard.");
    assert_lacks(player->received.bytes, "\033]52");
    quit_expecting_line(player, CODE);
}

TEST(a_key_that_is_bound_to_a_command_does_not_copy) {
    Player *player = begin(with_settings(DEFAULT_SETUP, "[keys]\nnorth = y\n"), "play " CODE);
    press(player, "py");
    await(player, "› Quit");
    assert_lacks(player->received.bytes, SET_CLIPBOARD);
    choose(player, "Copy the code");
    assert_string_equal(await_clipboard(player, 0), CODE);
    quit(player);
}

RUN_TESTS(CASE(only_the_latest_of_very_many_codes_are_printed_on_exit),
          CASE(the_pause_menu_copies_the_code_and_it_is_printed_on_exit),
          CASE(a_packed_board_is_copied_and_not_shown_and_a_visitor_can_play_it),
          CASE(a_daily_and_a_descent_copy_the_line_that_they_show),
          CASE(a_race_gives_its_code_only_once_it_is_over),
          CASE(the_editor_copies_what_it_shares_and_prints_each_code),
          CASE(the_linux_console_is_sent_nothing_and_gets_the_code_on_exit),
          CASE(a_key_that_is_bound_to_a_command_does_not_copy))
