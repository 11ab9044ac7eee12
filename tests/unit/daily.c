/* The rules of the daily maze and puzzle, with no front end. */
#include "stored.h"

#include <mazeplay/engine/game/marks.h>
#include <mazeplay/engine/rules/plan.h>
#include <mazeplay/modes/game.h>

static const int64_t HOUR = 3600, DAY = 86400;
#define LOS_ANGELES "PST8PDT,M3.2.0,M11.1.0"

static int64_t now;

static void set_zone(const char *zone) {
    assert_int_equal(setenv("TZ", zone, 1), 0);
}

/* Chooses a zone in which it is about noon, so that no day ends during a test. The next day's is 24
 * hours further east. */
static void set_day(bool next) {
    char zone[32];
    const int hours_west = (int)(unix_seconds() / HOUR + 12) % 24;
    set_zone(PRINT(zone, "AAA%d", hours_west - 24 * next));
}

static const char *new_database(void) {
    static char path[PATH_SIZE];
    set_day(false);
    return PRINT(path, "%s/db", scratch_folder());
}

static GameSession *start(PlayerContext *player, StartRequest request) {
    Session *session = session_open(player, &request, &error);
    MUST(session);
    return (GameSession *)session;
}

static GameSession *start_today(PlayerContext *player) {
    return start(player, daily_request(MODE_DAILY, 0));
}

static void act(GameSession *session, Command command) {
    MUST(session_act(&session->base, command, now += 100, &error));
}

/* Follows the route of par up to its step `to`. */
static void walk_to(GameSession *session, size_t to) {
    Board *board = &session->game->board;
    MUST(board_find_best(board, NULL, &error));
    while (session->game->now.steps < MIN(to, board->par))
        act(session, (Command){.direction = board->best.route.moves[session->game->now.steps]});
}

static void win(GameSession *session) {
    walk_to(session, SIZE_MAX);
    assert_int_equal(session->game->now.outcome, WON);
}

/* Returns whether the run counted. */
static bool win_and_close(GameSession *session) {
    win(session);
    const bool counted = game_session_counts(session);
    wait_for_writes(session->base.player->store);
    session_close(&session->base);
    return counted;
}

static Sentence line_of(Store *store, int64_t day) {
    const Daily daily = daily_load(store, MODE_DAILY, day);
    return daily_result_line(store, &daily, LINE_IN_ASCII);
}

static int streak_today(Store *store) {
    const Daily daily = daily_load(store, MODE_DAILY, today());
    return daily_streak(store, &daily);
}

static Game *deal_day(int64_t day) {
    const Level level = level_daily(day);
    Game *game = level_deal(&level, NULL, 0, NULL, &error);
    MUST(game);
    return game;
}

TEST(dates_are_read_and_written) {
    int64_t parsed;
    for (int64_t day = 0; day < 60000; day++) {
        MUST(day_parse(day_write(day).text, &parsed, &error));
        assert_int_equal(parsed, day);
    }
    MUST(day_parse("2027-01-31", &parsed, &error));
    assert_string_equal(day_in_words(parsed).text, "Sunday 31 January");
    assert_string_equal(day_write(add_months(parsed, 13)).text, "2028-02-29");
    assert_string_equal(day_write(add_months(parsed, -2)).text, "2026-11-30");
    static const char *const refused[][2] = {
        {"", "YYYY-MM-DD"},           {"2027-1-1", "YYYY-MM-DD"},   {"2027-01-011", "YYYY-MM-DD"},
        {"+027-01-01", "YYYY-MM-DD"}, {"2100-02-29", "no such"},    {"2027-13-01", "no such"},
        {"2027-01-00", "no such"},    {"1969-12-31", "before 1970"}};
    for (size_t i = 0; i < COUNT(refused); i++)
        REFUSED(day_parse(refused[i][0], &parsed, &error), refused[i][1]);
}

TEST(the_day_turns_at_local_midnight) {
    const int64_t monday = day_of_date((Date){2027, 1, 4}),
                  spring = day_of_date((Date){2027, 3, 14});
    set_zone(LOS_ANGELES);
    /* Monday at 15:00 and Tuesday at 18:00, which in UTC are Monday and Wednesday. */
    assert_int_equal(local_day(monday * DAY + 23 * HOUR), monday);
    assert_int_equal(local_day((monday + 2) * DAY + 2 * HOUR), monday + 1);
    assert_int_equal(seconds_to_midnight(monday * DAY + 23 * HOUR), 9 * HOUR);
    assert_int_equal(seconds_to_midnight(spring * DAY + 8 * HOUR), 23 * HOUR);
}

TEST(wins_on_days_running_make_a_streak_and_a_late_one_mends_none) {
    PlayerContext player = {.store = open_store(new_database())};
    assert_true(win_and_close(start_today(&player)));
    assert_false(win_and_close(start(&player, daily_request(MODE_DAILY, today() - 1))));
    assert_non_null(strstr(line_of(player.store, today() - 1).text, ", solved later #"));
    assert_int_equal(streak_today(player.store), 1);
    set_day(true);
    assert_int_equal(streak_today(player.store), 1);
    assert_true(win_and_close(start_today(&player)));
    assert_non_null(strstr(line_of(player.store, today()).text, ", streak 2 ##########"));
    assert_non_null(strstr(line_of(player.store, today() - 1).text, ", streak 1 "));
    assert_int_equal(table_of(player.store, TABLE_DAYS, "").count, 2);
    assert_int_equal(table_of(player.store, TABLE_CODES, "").count, 2);
    const StartRequest tomorrow = daily_request(MODE_PUZZLE, today() + 1);
    REFUSED(session_open(&player, &tomorrow, &error), "still to come");
    MUST(store_close(player.store, &error));
}

TEST(a_game_that_is_open_at_midnight_counts_and_one_resumed_later_does_not) {
    PlayerContext player = {.store = open_store(new_database())};
    GameSession *maze = start_today(&player),
                *puzzle = start(&player, daily_request(MODE_PUZZLE, 0));
    SavedGame saved;
    walk_to(maze, 2);
    walk_to(puzzle, 2);
    session_close(&puzzle->base);
    set_day(true);
    assert_true(win_and_close(maze));
    assert_int_equal(store_saved_games(player.store, &saved, 1), 1);
    assert_false(
        win_and_close(start(&player, (StartRequest){.kind = START_SAVED, .saved = &saved})));
    assert_int_equal(table_of(player.store, TABLE_PUZZLES, "").count, 0);
    /* It cannot be held open for days. */
    set_zone("AAA24");
    puzzle = start(&(PlayerContext){.store = store_open_in_memory(&error)},
                   daily_request(MODE_PUZZLE, 0));
    Store *other = puzzle->base.player->store;
    set_zone("AAA-24");
    assert_false(win_and_close(puzzle));
    MUST(store_close(other, &error) && store_close(player.store, &error));
}

TEST(the_first_attempt_survives_a_restart_and_a_deletion_and_practice_changes_nothing) {
    PlayerContext player = {.store = open_store(new_database())};
    GameSession *session = start_today(&player);
    SavedGame saved;
    walk_to(session, 5);
    act(session, (Command){.kind = DO_RESTART});
    assert_true(!session->game->now.steps && session->game->undone == 5);
    walk_to(session, 3);
    const uint32_t time = session->game->time;
    assert_int_equal(time, 800);
    session_close(&session->base);
    assert_int_equal(store_saved_games(player.store, &saved, 1), 1);
    store_discard(player.store, saved.id);
    wait_for_writes(player.store);

    session = start_today(&player);
    assert_true(session->game->now.steps == 3 && session->game->time == time);
    win(session);
    assert_true(game_session_counts(session));
    const Sentence line = line_of(player.store, today());
    const uint32_t first_time = session->game->time;
    assert_non_null(strstr(line.text, "(5 undone)"));
    act(session, (Command){.kind = DO_RESTART});
    assert_non_null(strstr(session->mode_info.title, "practice"));
    assert_false(win_and_close(session));
    assert_false(win_and_close(start_today(&player)));
    assert_string_equal(line_of(player.store, today()).text, line.text);
    assert_int_equal(table_of(player.store, TABLE_DAYS, "").rows->time, first_time);
    assert_int_equal(store_saved_games(player.store, &saved, 1), 0);
    MUST(store_close(player.store, &error));
}

TEST(two_connections_share_one_attempt) {
    const char *path = new_database();
    PlayerContext one = {.store = join_server(path, 100, "ann")},
                  two = {.store = join_server(path, 100, "ann")};
    GameSession *scout = start_today(&one), *runner = start_today(&two);
    walk_to(scout, 6);
    session_save(&scout->base);
    wait_for_writes(one.store);
    REFUSED(session_act(&runner->base, (Command){.kind = DO_FLAG}, now, &error), "another window");
    assert_int_equal(runner->game->now.steps, 6);
    assert_true(win_and_close(runner));
    act(scout, (Command){.kind = DO_FLAG});
    assert_false(game_session_counts(scout));
    assert_false(win_and_close(scout));
    assert_int_equal(sql_number(path, "SELECT count(*) FROM scores"), 1);
    MUST(store_close(one.store, &error) && store_close(two.store, &error));
}

/* Two processes cannot see each other while their writes wait, so the database has the last word.
 */
TEST(a_shorter_attempt_and_a_second_win_change_nothing_in_the_database) {
    const char *path = new_database();
    Store *store = open_store(path);
    const ModeInfo day = {.mode = MODE_DAILY, .level = "2026-05-05"};
    for (int i = 0; i < 2; i++) {
        Game *game = game_of("prim:9x1:1", "none");
        play_moves(game, i ? "E" : "EWE");
        store_save_daily_attempt(store, &day, game);
        game_free(game);
        wait_for_writes(store);
        assert_int_equal(store_daily(store, day.mode, day.level).actions, 3);
    }
    for (int i = 0; i < 2; i++) {
        finish_at(store, day, "prim:9x1:1", i ? "" : "EW", 100);
        wait_for_writes(store);
        assert_int_equal(store_daily(store, day.mode, day.level).steps, 10);
        assert_int_equal(table_of(store, TABLE_DAYS, "").rows->steps, 10);
    }
    MUST(store_close(store, &error));
}

TEST(a_program_uses_up_the_attempt_even_through_a_restart) {
    const char *path = new_database();
    PlayerContext player = {.store = join_server(path, 100, "ann"), .program = true};
    GameSession *session = start_today(&player);
    SavedGame saved;
    act(session, (Command){.kind = DO_UNDO});
    session_close(&session->base);
    session = start_today(&player);
    assert_false(session->game->by_program);
    walk_to(session, 4);
    session_close(&session->base);
    assert_int_equal(store_saved_games(player.store, &saved, 1), 1);
    store_discard(player.store, saved.id);
    player.program = false;
    session = start_today(&player);
    act(session, (Command){.kind = DO_RESTART});
    assert_true(win_and_close(session));
    assert_non_null(strstr(line_of(player.store, today()).text, "by a program"));
    assert_false(win_and_close(start_today(&player)));
    assert_int_equal(table_of(player.store, TABLE_DAY, day_write(today()).text).count, 0);
    MUST(store_close(player.store, &error));
}

TEST(todays_code_is_todays_attempt) {
    PlayerContext player = {.store = open_store(new_database())};
    assert_true(win_and_close(start(&player, (StartRequest){.game = deal_day(today())})));
    assert_int_equal(streak_today(player.store), 1);
    GameSession *again = start(&player, (StartRequest){.game = deal_day(today())});
    assert_int_equal(again->mode_info.mode, MODE_FREE);
    session_close(&again->base);
    MUST(store_close(player.store, &error));
}

TEST(a_maze_that_was_played_before_keeps_the_streak_but_enters_no_table) {
    PlayerContext player = {.store = open_store(new_database())};
    Game *game = deal_day(today());
    session_close(
        &start(&player, (StartRequest){.game = game_of(game->board.name.text, "gems=1")})->base);
    game_free(game);
    session_close(&start(&player, (StartRequest){.game = deal_day(today() + 1)})->base);
    assert_false(win_and_close(start_today(&player)));
    set_day(true);
    assert_false(win_and_close(start_today(&player)));
    assert_non_null(strstr(line_of(player.store, today()).text, ", seen before, streak 2"));
    assert_int_equal(table_of(player.store, TABLE_DAYS, "").count, 0);
    MUST(store_close(player.store, &error));
}

TEST(an_attempt_and_a_win_in_spool_files_count) {
    const char *path = new_database();
    PlayerContext player = {.store = open_store(path)};
    sqlite3 *lock = sql_lock(path);
    GameSession *session = start_today(&player);
    SavedGame saved;
    walk_to(session, 4);
    session_close(&session->base);
    assert_int_equal(store_saved_games(player.store, &saved, 1), 1);
    store_discard(player.store, saved.id);
    for (int visit = 0; visit < 2; visit++) {
        REFUSED(store_close(player.store, &error), "the next start takes in");
        MUST(player.store = store_open(path, &error));
        session = start_today(&player);
        assert_int_equal(session->game->now.steps, visit ? 0 : 4);
        if (!visit) act(session, (Command){.kind = DO_UNDO});
        win(session);
        assert_int_equal(game_session_counts(session), !visit);
        session_close(&session->base);
    }
    const Sentence line = line_of(player.store, today());
    sqlite3_close(lock);
    player.store = reopen(player.store, path);
    assert_non_null(strstr(line.text, "(1 undone)"));
    assert_string_equal(line_of(player.store, today()).text, line.text);
    assert_int_equal(sql_number(path, "SELECT count(*) FROM scores"), 1);
    MUST(store_close(player.store, &error));
}

TEST(the_best_run_is_a_ghost_only_in_practice) {
    const char *path = new_database();
    for (int i = 0; i < 2; i++) {
        PlayerContext player = {.store = join_server(path, 100, i ? "bob" : "ann")};
        player.shared = player.store;
        GameSession *session = start_today(&player);
        assert_int_equal(session->ghost_race.ghost.count, 0);
        win(session);
        wait_for_writes(player.store);
        act(session, (Command){.kind = DO_RESTART});
        assert_true(session->ghost_race.ghost.count > 0);
        session_close(&session->base);
        MUST(store_close(player.store, &error));
    }
}

TEST(an_attempt_as_long_as_a_server_allows_can_still_keep_the_streak) {
    PlayerContext player = {.store = join_server(new_database(), 100, "ann")};
    player.shared = player.store;
    GameSession *session = start_today(&player);
    while (session_act(&session->base, (Command){.kind = DO_FLAG}, now, &error)) continue;
    act(session, (Command){.kind = DO_RESTART});
    assert_false(win_and_close(session));
    assert_int_equal(streak_today(player.store), 1);
    MUST(store_close(player.store, &error));
}

/* A database of 2.0 in which the three days up to `last` were won, the last one twice, at that hour
 * in UTC. */
static Store *upgraded_store(int64_t last, int hour) {
    const char *path = path_in(scratch_folder(), "db");
    char sql[600];
    copy_file("tests/fixtures/version-5.db", path);
    sql_run(
        path,
        PRINT(
            sql,
            "DELETE FROM scores; WITH wins(ago, stars) AS (VALUES (2, 3), (1, 3), (0, 1), (0, 2)),"
            " days(day, stars) AS (SELECT date('%s', -ago || ' days'), stars FROM wins)"
            " INSERT INTO scores SELECT NULL, 0, 'daily', '', day, '', 'prim:9x1:1', 'none',"
            " 8, 8, 1000, stars, 0, day || ' %02d:00:00', '', 0 FROM days",
            day_write(last).text, hour));
    return open_store(path);
}

TEST(a_streak_of_version_2_survives_west_and_east_of_utc) {
    /* In the evening in the west, tomorrow's game had been played. */
    set_zone("AAA8");
    PlayerContext player = {.store = upgraded_store(today() + 1, 3)};
    assert_int_equal(streak_today(player.store), 3);
    assert_int_equal(daily_load(player.store, MODE_DAILY, today() + 1).record.stars, 2);
    assert_false(win_and_close(start_today(&player)));
    MUST(store_close(player.store, &error));

    /* Yesterday morning in the east, it was the game of the day before. */
    set_zone("AAA-13");
    player.store = upgraded_store(today() - 2, 20);
    assert_int_equal(streak_today(player.store), 3);
    assert_true(win_and_close(start_today(&player)));
    assert_int_equal(streak_today(player.store), 4);
    MUST(store_close(player.store, &error));

    /* A day that was really missed still breaks it. */
    player.store = upgraded_store(today() - 2, 5);
    assert_int_equal(streak_today(player.store), 0);
    MUST(store_close(player.store, &error));
}

static void assert_marks(const char *code, const char *moves, const char *expected) {
    Game *game = game_of(code, "none");
    char marks[MAX_MARKS + 1];
    play_moves(game, moves);
    const uint32_t time = game->time;
    MUST(game_marks(game, NULL, marks, &error));
    assert_string_equal(marks, expected);
    assert_true(game->now.outcome == WON && game->time == time);
    game_free(game);
}

TEST(marks_show_where_steps_were_wasted) {
    assert_marks("prim:4x1:1", "EEE", "###");
    assert_marks("prim:4x1:1", "EWE?E-E", "#-#?#");
    assert_marks("prim:4x1:1", "EEzzEEE", "##-##");
    assert_marks("prim:21x1:1", "EEEEWEWWWEEEEEEEEEEEEEEWEEEEEE", "#+-####+##");
    /* Each day's rules have their own planner, and the route of par wastes nothing. */
    for (int day = 0; day < 14; day++) {
        PlayerContext player = {.store = store_open_in_memory(&error)};
        GameSession *session =
            start(&player, daily_request(day < 7 ? MODE_DAILY : MODE_PUZZLE, 20800 + day));
        win(session);
        assert_string_equal(session->result.daily.record.marks.text, "##########");
        session_close(&session->base);
        MUST(store_close(player.store, &error));
    }
    const Daily daily = {MODE_PUZZLE,
                         20800,
                         {.solved = true, .standing = DAILY_LATE, .stars = 1, .marks = {"##x+"}}};
    assert_non_null(strstr(daily_result_line(NULL, &daily, LINE_IN_WORDS).text,
                           "2 straight, 1 caught, 1 with detours."));
}

RUN_TESTS(CASE(dates_are_read_and_written), CASE(the_day_turns_at_local_midnight),
          CASE(wins_on_days_running_make_a_streak_and_a_late_one_mends_none),
          CASE(a_game_that_is_open_at_midnight_counts_and_one_resumed_later_does_not),
          CASE(the_first_attempt_survives_a_restart_and_a_deletion_and_practice_changes_nothing),
          CASE(two_connections_share_one_attempt),
          CASE(a_shorter_attempt_and_a_second_win_change_nothing_in_the_database),
          CASE(a_program_uses_up_the_attempt_even_through_a_restart),
          CASE(todays_code_is_todays_attempt),
          CASE(a_maze_that_was_played_before_keeps_the_streak_but_enters_no_table),
          CASE(an_attempt_and_a_win_in_spool_files_count),
          CASE(the_best_run_is_a_ghost_only_in_practice),
          CASE(an_attempt_as_long_as_a_server_allows_can_still_keep_the_streak),
          CASE(a_streak_of_version_2_survives_west_and_east_of_utc),
          CASE(marks_show_where_steps_were_wasted))
