/* The daily games and their calendar, on the screen, in sentences and in JSON. */
#include "child.h"
#include "player.h"
#include "stored.h"

#include <mazeplay/engine/rules/plan.h>
#include <mazeplay/modes/daily.h>

/* The letters of the route of par, in a buffer that the next call reuses. */
static const char *route_of_day(Mode mode, int64_t day) {
    static char letters[1000];
    const Level level = level_of_the_day(mode, day);
    Game *game = level_deal(&level, NULL, 0, NULL, &error);
    MUST(game && board_find_best(&game->board, NULL, &error));
    *letters = '\0';
    for (size_t i = 0; i < game->board.par; i++)
        PRINT_MORE(letters, "%c", DIRECTION_LETTERS[game->board.best.route.moves[i]]);
    game_free(game);
    return letters;
}

static int64_t day_in_2026(int month, int day) {
    return day_of_date((Date){2026, month, day});
}

TEST(practice_says_so_and_offers_the_first_line) {
    const char *route = route_of_day(MODE_DAILY, today());
    Player *player = begin(DEFAULT_SETUP, "daily");
    await(player, "Your first attempt counts.");
    walk(player, (char[]){route[0], route[1], '\0'});
    await_steps(player, 2);
    press(player, "ry");
    await(player, "still your first attempt");
    walk(player, route);
    await(player, "(2 undone)");
    assert_false(sees(player, "practice"));
    press(player, "g");
    await(player, "practice");
    await_steps(player, 0);
    walk(player, route);
    await(player, "Your first result stands: mazeplay");
    press(player, "\r");
    choose(player, "Daily");
    await(player, "Another go is practice.");
    await(player, "begins at midnight, in ");
    await(player, "streak 1");
    quit_expecting(player, "(2 undone)");
}

TEST(json_says_which_win_counts_at_home_and_hosted) {
    const char *home = scratch_folder(), *data = scratch_folder();
    const char *route = route_of_day(MODE_PUZZLE, today());
    quit(visit_as(data, "ann", ""));
    for (int i = 0; i < 4; i++) {
        Child *child = i < 2 ? child_start(home, "daily --puzzle --json")
                             : visit_by_pipe(data, "ann", "json puzzle", "");
        assert_lacks(ask(child, NULL), "first_attempt");
        const char *win = walk_route(child, route);
        assert_has(win, i % 2 ? "\"first_attempt\":false" : "\"first_attempt\":true");
        assert_has(win, "streak 1 ##########\"");
        assert_lacks(ask(child, "restart"), "first_attempt");
        assert_has(walk_route(child, route), "\"first_attempt\":false");
        assert_int_equal(child_finish(child, 0), 0);
    }
}

TEST(a_past_day_enters_only_the_calendar_at_home_and_hosted) {
    const char *home = scratch_folder(), *data = scratch_folder();
    const char *route = route_of_day(MODE_DAILY, day_in_2026(2, 2));
    quit(visit_as(data, "ann", ""));
    for (int hosted = 0; hosted < 2; hosted++) {
        Child *child = hosted ? visit_by_pipe(data, "ann", "json daily --date 2026-02-02", "")
                              : child_start(home, "daily --date 2026-02-02 --json");
        assert_has(ask(child, NULL), "Daily 2026-02-02 · past day");
        assert_has(walk_route(child, route), "\"first_attempt\":false");
        assert_int_equal(child_finish(child, 0), 0);
        child = hosted ? visit_by_pipe(data, "ann", "json daily --calendar --date 2026-02-20", "")
                       : child_start(home, "daily --calendar --date 2026-02-20 --json");
        assert_has(ask(child, NULL), "\"state\":\"not played\"");
        assert_has(ask(child, NULL), "\"state\":\"solved later\",\"stars\":3");
        child_await(child, "2026-02-28");
        assert_int_equal(child_finish(child, 0), 0);
    }
    assert_prints((Setup){.home = home}, "scores", 0, "No scores yet");
    assert_exits_with(visit(data, "ann", "scores", ""), 0, "No scores yet");
}

TEST(a_bad_date_and_a_day_to_come_are_refused) {
    const DateText tomorrow = day_write(today() + 1);
    const char *const dates[][2] = {{tomorrow.text, "still to come"},
                                    {"2026-02-30", "no such date"},
                                    {"yesterday", "YYYY-MM-DD"},
                                    {"1970-01-01", "the first daily game"}};
    const char *data = scratch_folder();
    char command[64];
    for (size_t i = 0; i < COUNT(dates); i++) {
        PRINT(command, "daily --date %s", dates[i][0]);
        assert_prints(DEFAULT_SETUP, command, 2, dates[i][1]);
        assert_exits_with(visit(data, NULL, command, ""), 2, dates[i][1]);
    }
}

TEST(the_calendar_moves_by_keys_and_clicks_and_plays_a_missed_day) {
    static const char *const script[][2] = {{"\033[C", "Wednesday 1 April"},
                                            {"\033[A", "Wednesday 25 March"},
                                            {"\033[5~", "Wednesday 25 February"},
                                            {"\033[6~\033[B\033[D\033[D", "Monday 30 March"},
                                            {"\t", "Calendar of puzzles"}};
    Player *player = begin(DEFAULT_SETUP, "daily --calendar --date 2026-03-31");
    await(player, "0 of 31 solved");
    RUN_SCRIPT(player, script);
    click_on(player, "‹");
    await(player, "February 2026");
    click_on(player, "16");
    await(player, "Monday 16 February");
    click_on(player, "16  ");
    await(player, "Puzzle 2026-02-16");
    walk(player, route_of_day(MODE_PUZZLE, day_in_2026(2, 16)));
    await(player, "Solved");
    press(player, "\r");
    await(player, "(★★★) solved later");
    await(player, "1 of 28 solved");
    await(player, "■ ■ ■");
    click_on(player, "Maze");
    await(player, "0 of 28 solved");
    /* It stops at today. */
    press(player, "\033[H\033[C\033[B\033[6~");
    redraw(player);
    await(player, day_in_words(today()).text);
    for (int rows = 1; rows < 40; rows += 3) resize_and_await(player, rows, 3 * rows);
    quit(player);
}

TEST(the_calendar_is_a_list_in_sentences) {
    Child *child = child_start(NULL, "--plain");
    child_choose(child, "Daily");
    assert_has(child_await(child, "Type a number"), "The next day begins at midnight");
    assert_has(ask_until(child, "calendar", "Type a number"), "Today: to play.");
    assert_has(ask_until(child, "earlier", "Type a number"),
               month_in_words(add_months(today(), -1)).text);
    assert_int_equal(child_finish(child, 0), 0);

    child = child_start(NULL, "daily --calendar --date 2026-02-01 --plain");
    child_await(child, "Type a number");
    assert_has(ask_until(child, "puzzles", "Type a number"), "16. Monday: not played.");
    assert_has(ask_plain(child, "16"), "A past day: it enters no table.");
    for (const char *move = route_of_day(MODE_PUZZLE, day_in_2026(2, 16)); *move; move++)
        child_send(child, (char[]){(char)(*move | ' '), '\n'}, 2);
    assert_has(child_await(child, "Type restart"), "solved later. In tenths: 10 straight.");
    const char *home = child->home;
    assert_int_equal(child_finish(child, 0), 0);
    child = child_start(home, "daily --puzzle --calendar --date 2026-02-01 --plain");
    assert_has(child_await(child, "Type a number"), "16. Monday: solved later, three stars");
    assert_int_equal(child_finish(child, 0), 0);
}

/* The two zones are a whole day apart. */
TEST(a_server_keeps_its_own_day_whatever_zone_a_visitor_sends) {
    const char *folder = scratch_folder();
    int port;
    Player *server = server_start(folder, "env TZ=AAA-12", "", &port);
    if (!server) skip();
    Player *player = server_visit(folder, port, "-t -o SetEnv=TZ=AAA12", "");
    await(player, "Pick a name");
    press(player, "ann\r");
    choose(player, "Daily");
    await(player, "the server's midnight");
    await(player, day_in_words((unix_seconds() / 3600 + 12) / 24).text);
    quit(player);
    server_stop(server);
    /* Of the two, this one differs from UTC whenever the first does not. */
    server = server_start(folder, "env TZ=AAA12", "", &port);
    assert_exits_with(server_visit(folder, port, "-o SetEnv=TZ=AAA-12", "daily --date 9999-01-01"),
                      2, day_write((unix_seconds() / 3600 - 12) / 24).text);
    server_stop(server);
}

RUN_TESTS(CASE(practice_says_so_and_offers_the_first_line),
          CASE(json_says_which_win_counts_at_home_and_hosted),
          CASE(a_past_day_enters_only_the_calendar_at_home_and_hosted),
          CASE(a_bad_date_and_a_day_to_come_are_refused),
          CASE(the_calendar_moves_by_keys_and_clicks_and_plays_a_missed_day),
          CASE(the_calendar_is_a_list_in_sentences),
          CASE(a_server_keeps_its_own_day_whatever_zone_a_visitor_sends))
