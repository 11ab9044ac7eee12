/* Tests of a server's store: its shared tables and its quotas. */
#include "stored.h"

#include <pthread.h>

enum { LARGE_QUOTA = 100 };
static const char CODE[] = "prim:9x1:1";
static const ModeInfo DAY = {.mode = MODE_DAILY, .level = "2027-01-01"},
                      LEVEL = {.mode = MODE_CAMPAIGN, .level = "a"};

static void visit_and_finish(const char *path, const char *name, ModeInfo mode_info,
                             const char *before, uint32_t pace) {
    Store *store = join_server(path, LARGE_QUOTA, name);
    finish_at(store, mode_info, CODE, before, pace);
    MUST(store_close(store, &error));
}

static void assert_order(Store *store, ScoreTable table, const char *subject,
                         const char *expected) {
    const ScoreRows rows = table_of(store, table, subject);
    char found[400] = "";
    for (const Score *row = rows.rows; row < rows.rows + rows.count; row++)
        PRINT_MORE(found, "%s%s%s%s:%d ", row->player, row->mine ? "=" : "", row->hinted ? "?" : "",
                   row->origin ? "!" : "", row->stars);
    assert_string_equal(found, expected);
}

TEST(pace_then_hints_then_stars_then_time_decide) {
    static const struct {
        const char *name, *before;
        uint32_t pace;
    } runs[] = {
        {"bot", "", 0},    {"quick", "", 29}, {"hint", "?-", 40}, {"lost", "EWEWEW", 40},
        {"slow", "", 900}, {"best", "", 30},  {"slow", "", 0},    {"lost", "EWEWEWEWEWEWEW", 30}};
    const char *path = path_in(scratch_folder(), "db");
    for (size_t i = 0; i < 2 * COUNT(runs); i++)
        visit_and_finish(path, runs[i / 2].name, i % 2 ? DAY : LEVEL, runs[i / 2].before,
                         runs[i / 2].pace);
    Store *store = join_server(path, LARGE_QUOTA, "slow");
    assert_order(store, TABLE_DAY, DAY.level, "best:3 slow=:3 lost:2 hint?:2 bot!:3 quick!:3 ");
    assert_order(store, TABLE_STANDINGS, "", "best:3 slow=:3 hint?:2 lost:2 bot!:3 quick!:3 ");
    assert_order(store, TABLE_LEVELS, "", "slow=:3 ");
    const ScoreRows day = table_of(store, TABLE_DAY, DAY.level);
    for (size_t i = 0; i < day.count * day.count; i++)
        assert_int_equal(score_beats(&day.rows[i / day.count], &day.rows[i % day.count]),
                         i / day.count < i % day.count);
    /* The stars of a rushed run do not carry over to a fair run, but stars won with hints do. */
    visit_and_finish(path, "bot", LEVEL, "EWEWEWEWEWEWEW", 100);
    visit_and_finish(path, "quick", LEVEL, "?-", 100);
    visit_and_finish(path, "quick", LEVEL, "EWEWEWEWEWEWEW", 100);
    assert_order(store, TABLE_STANDINGS, "", "best:3 slow=:3 hint?:2 lost:2 quick?:2 bot:1 ");
    MUST(store_close(store, &error));
}

TEST(a_win_lifts_the_limit_of_hints_but_the_table_keeps_the_mark) {
    const char *path = path_in(scratch_folder(), "db");
    Game *game = game_of(CODE, "none");
    play_moves(game, "*");
    /* Bob won the level with no hint before he looked at one. */
    visit_and_finish(path, "bob", LEVEL, "EWEWEWEWEWEWEW", 100);
    for (int i = 0; i < 2; i++) {
        Store *store = join_server(path, LARGE_QUOTA, i ? "bob" : "ann");
        store_save_hints(store, &LEVEL, game);
        assert_int_equal(store_max_stars(store, game), 1);
        finish_at(store, LEVEL, CODE, "*-", 100);
        assert_int_equal(store_max_stars(store, game), 3);
        wait_for_writes(store);
        assert_int_equal(store_max_stars(store, game), 3);
        finish_at(store, LEVEL, CODE, "", 100);
        wait_for_writes(store);
        assert_order(store, TABLE_STANDINGS, "", i ? "ann?:3 bob=?:3 " : "ann=?:3 bob:1 ");
        MUST(store_close(store, &error));
    }
    game_free(game);
}

TEST(a_run_along_a_corridor_is_one_key) {
    Store *store = join_server(path_in(scratch_folder(), "db"), LARGE_QUOTA, "ann");
    Game *game = game_of(CODE, "none");
    play_moves(game, "E");
    game_set_time(game, 50);
    MUST(game_run(game, EAST, &error));
    assert_true(game->now.outcome == WON && !score_of(store, game).origin);
    game_free(game);
    MUST(store_close(store, &error));
}

TEST(names_are_plain_and_unique) {
    const char *path = path_in(scratch_folder(), "db");
    Store *ann = join_server(path, LARGE_QUOTA, "Ann");
    REFUSED(store_register(ann, "key 3", "Guest", "", &error), "taken");
    REFUSED(store_register(ann, "key 3", "ANN", "", &error), "taken");
    REFUSED(store_register(ann, "key 3", "\033[2J", "", &error), "only letters");
    MUST(store_close(ann, &error));
}

/* Fills a database of version 1 with players p1 to pN, each slower than the one before. */
TEST(version_1_is_ranked_and_a_player_far_down_sees_their_place) {
    const char *path = path_in(scratch_folder(), "db");
    copy_file("tests/fixtures/version-1.db", path);
    sql_run(path,
            "DELETE FROM scores; UPDATE games SET player = 77777;"
            "WITH n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n WHERE i < 10100)"
            " INSERT INTO players SELECT i, 'p' || i, 'p' || i, '' FROM n;"
            "WITH kinds(mode, level) AS (VALUES ('daily', '2027-01-01'), ('campaign', 'a'))"
            " INSERT INTO scores SELECT NULL, id, mode, '', level, '', 'prim:9x1:1', 'none', 8, 8,"
            " 1000 + id, 3, id = 9, '2027-01-01', '' FROM players, kinds;"
            "UPDATE scores SET time = 0, run = 'mazeplay replay 1' || char(10) || 'maze x' ||"
            " char(10) || iif(player = 1, 'moves EEEEEEEE', 'moves Eeeeeeee') || char(10) || 'end'"
            " WHERE player IN (1, 3)");
    static const struct {
        const char *name;
        int day, standings;
    } places[] = {{"p500", 498, 499}, {"p10050", 10000, 10000}, {"p1", 10000, 10000}};
    for (size_t i = 0; i < COUNT(places); i++) {
        Store *store = join_server(path, LARGE_QUOTA, places[i].name);
        const ScoreRows day = table_of(store, TABLE_DAY, DAY.level),
                        all = table_of(store, TABLE_STANDINGS, "");
        const Score *own = &day.rows[TABLE_ROWS];
        assert_true(day.count == TABLE_ROWS + 1 && own->mine && own->origin == (i == 2));
        assert_int_equal(own->place, places[i].day);
        assert_int_equal(all.rows[TABLE_ROWS].place, places[i].standings);
        assert_string_equal(day.rows->player, "p3");
        MUST(store_close(store, &error));
    }
    Store *store = join_server(path, LARGE_QUOTA, "p9");
    Game *game = game_of(CODE, "fog");
    assert_true(store_max_stars(store, game) == 3 && score_of(store, game).hinted);
    game_free(game);
    MUST(store_close(store, &error));
    assert_true(sql_number(path, "SELECT count(*) FROM scores") == 20200 &&
                sql_number(path, "SELECT count(*) FROM games") == 0);
}

static void do_everything(Store *store) {
    Game *game = game_of(CODE, "none");
    play_moves(game, "?E");
    store_save(store, 7, &DAY, game);
    store_save_hints(store, &DAY, game);
    game_free(game);
    finish_at(store, DAY, CODE, "", 100);
    finish_at(store, LEVEL, CODE, "", 100);
}

TEST(a_player_removed_in_mid_game_leaves_no_row) {
    const char *folder = scratch_folder(), *path = path_in(folder, "db");
    Store *ann = join_server(path, LARGE_QUOTA, "Ann"), *admin = open_store(path);
    do_everything(ann);
    wait_for_writes(ann);
    put_file(path_in(folder, "db-unsaved-1-1"), "mazeplay unsaved 1\nend\n");
    MUST(store_remove_player(admin, "ann", &error));
    do_everything(ann);
    REFUSED(store_close(ann, &error), "not saved: this player has been removed");
    REFUSED(store_remove_player(admin, "ann", &error), "no player");
    MUST(store_close(admin, &error));
    assert_int_equal(spool_files(folder), 0);
    assert_int_equal(sql_number(path,
                                "SELECT count(*) FROM (SELECT player FROM games UNION ALL"
                                " SELECT player FROM scores UNION ALL SELECT player FROM bests"
                                " UNION ALL SELECT player FROM standings UNION ALL"
                                " SELECT player FROM dailies UNION ALL"
                                " SELECT player FROM hints UNION ALL SELECT id FROM players)"),
                     0);
}

static const char *flags(size_t count) {
    static char text[100001];
    text[count] = '\0';
    return memset(text, ACTION_FLAG, count);
}

static bool save_long_game(Store *store, int64_t id, size_t actions) {
    Game *game = game_of(CODE, "none");
    play_moves(game, flags(actions));
    const bool queued = store_save(store, id, &(ModeInfo){0}, game);
    game_free(game);
    return queued;
}

/* A full queue refuses jobs, so the flood lets the writer catch up before that. */
TEST(a_flood_stays_small_and_leaves_the_players_bests) {
    const char *folder = scratch_folder(), *path = path_in(folder, "db");
    Store *store = join_server(path, LARGE_QUOTA, "ann");
    char code[64];
    do_everything(store);
    finish_at(store, (ModeInfo){0}, "prim:30x30:1", "", 100);
    for (int i = 0; i < 1100; i++) {
        ModeInfo mode_info = {.mode = i % 2 ? MODE_ENDLESS : MODE_FREE};
        Game *game = game_of(PRINT(code, "prim:2x1:%d", i), "none");
        PRINT(mode_info.level, "%d", i);
        play_moves(game, "?");
        store_save_hints(store, &mode_info, game);
        game_free(game);
        finish_at(store, mode_info, code, i >= 1080 ? flags(99000) : "", 100);
        if (i >= 1080 || i % 100 == 0) wait_for_writes(store);
    }
    for (int id = 10; id < 30; id++) {
        save_long_game(store, id, 99000);
        wait_for_writes(store);
    }
    MUST(store_close(store, &error));
    int files;
    assert_in_range(folder_bytes(folder, "", &files), 1, 4 << 20);
    assert_in_range(sql_number(path, "SELECT count(*) FROM scores"), 200, 402);
    assert_int_equal(sql_number(path, "SELECT count(*) FROM hints"), 1001);
    store = join_server(path, LARGE_QUOTA, "ann");
    Score best;
    SavedGame saved;
    Text ghost = {0};
    assert_true(store_best(store, "prim:30x30:1", &(Rules){0}, &best) &&
                store_saved_games(store, &saved, 1) && saved.id == 29 &&
                store_saved_daily(store, MODE_DAILY, DAY.level, &saved));
    assert_string_equal(table_of(store, TABLE_ENDLESS, "").rows->level, "1099");
    assert_order(store, TABLE_STANDINGS, "", "ann=?:3 ");
    MUST(store_leader(store, TABLE_DAY, DAY.level, &best) &&
         store_run_text(store, best.id, &ghost, &error));
    assert_true(ghost.length > 0);
    text_free(&ghost);
    MUST(store_close(store, &error));
}

TEST(new_players_are_counted_by_address_and_by_hour) {
    const char *path = path_in(scratch_folder(), "db");
    Store *store = join_server(path, LARGE_QUOTA, "first");
    char name[16], address[40];
    int admitted = 0;
    for (int i = 0; i < 130; i++)
        admitted += store_register(store, name, PRINT(name, "a%d", i),
                                   PRINT(address, "2001:db8::%x", (unsigned)i), &error);
    assert_int_equal(admitted, 120);
    for (int i = 0; i < 600; i++)
        admitted += store_register(store, name, PRINT(name, "b%d", i),
                                   PRINT(address, "192.0.2.%d", i % 200), &error);
    assert_int_equal(admitted, 599);
    assert_non_null(strstr(error.text, "Too many new players"));
    sql_run(path, "UPDATE arrivals SET time = time - 3600");
    MUST(store_register(store, "late", "late", "2001:db8::1", &error));
    MUST(store_close(store, &error));
}

TEST(a_full_server_grows_no_more_and_still_works) {
    enum { QUOTA = 1 };
    const char *folder = scratch_folder(), *path = path_in(folder, "db");
    visit_and_finish(path, "ann", DAY, "", 100);
    for (int id = 10; id < 30; id++) {
        Store *store = join_server(path, QUOTA, "hog");
        save_long_game(store, id, 25000);
        assert_true(store_close(store, &error) || strstr(error.text, "the server is full"));
    }
    int files;
    assert_in_range(folder_bytes(folder, "", &files), 700 << 10, 1100 << 10);
    assert_non_null(strstr(error.text, "not saved: the server is full"));
    Store *store = join_server(path, QUOTA, "ann");
    assert_order(store, TABLE_DAY, DAY.level, "ann=:3 ");
    REFUSED(store_register(store, "new", "new", "", &error), "This server is full");
    MUST(store_remove_player(store, "hog", &error) &&
         store_register(store, "new", "new", "", &error));
    save_long_game(store, 5, 25000);
    MUST(store_close(store, &error));
}

TEST(the_queue_is_bounded_while_the_database_is_locked) {
    const char *folder = scratch_folder(), *path = path_in(folder, "db");
    Store *store = join_server(path, LARGE_QUOTA, "ann");
    sqlite3 *lock = sql_lock(path);
    int queued = 0, files;
    for (int id = 1; id <= 10; id++) queued += save_long_game(store, id, 99000);
    REFUSED(store_close(store, &error), "not saved: too much is waiting");
    sqlite3_close(lock);
    assert_int_equal(queued, 5);
    assert_in_range(folder_bytes(folder, "-unsaved-", &files), 1 << 20, 3 << 19);
}

TEST(a_programs_run_is_kept_and_stays_out_of_the_shared_tables) {
    const char *path = path_in(scratch_folder(), "db");
    visit_and_finish(path, "ann", DAY, "", 900);
    Store *store = join_server(path, LARGE_QUOTA, "bob");
    for (int i = 0; i < 2; i++) {
        Game *game = game_of(CODE, "none");
        game->by_program = true;
        play_hints(game);
        store_finish(store, 1, i ? &DAY : &LEVEL, game);
        game_free(game);
    }
    MUST(store_close(store, &error));
    store = join_server(path, LARGE_QUOTA, "bob");
    assert_order(store, TABLE_DAY, DAY.level, "ann:3 ");
    assert_order(store, TABLE_STANDINGS, "", "");
    assert_int_equal(table_of(store, TABLE_LEVELS, "").rows->origin, BY_PROGRAM);
    visit_and_finish(path, "bob", LEVEL, "EWEWEW", 900);
    assert_order(store, TABLE_STANDINGS, "", "bob=:2 ");
    MUST(store_close(store, &error));
}

TEST(in_the_same_time_fewer_steps_win) {
    const Score fewer = {.stars = 3, .time = 900, .steps = 8},
                more = {.stars = 3, .time = 900, .steps = 10};
    assert_true(score_beats(&fewer, &more) && !score_beats(&more, &fewer));
}

/* Holds the lock for longer than one attempt to open the database waits. */
static void *unlock_later(void *lock) {
    sqlite3_sleep(6000);
    sqlite3_close(lock);
    return NULL;
}

TEST(a_player_waits_for_a_long_upgrade) {
    const char *path = path_in(scratch_folder(), "db");
    pthread_t upgrader;
    copy_file("tests/fixtures/version-4.db", path);
    sql_run(path, "PRAGMA journal_mode = WAL; CREATE TABLE padding AS SELECT zeroblob(3000000)");
    assert_int_equal(pthread_create(&upgrader, NULL, unlock_later, sql_lock(path)), 0);
    Store *store = store_open_server(path, LARGE_QUOTA, &error);
    assert_int_equal(pthread_join(upgrader, NULL), 0);
    MUST(store && !store_problem(store, &error) && store_close(store, &error));
}

RUN_TESTS(CASE(a_player_waits_for_a_long_upgrade),
          CASE(pace_then_hints_then_stars_then_time_decide),
          CASE(a_win_lifts_the_limit_of_hints_but_the_table_keeps_the_mark),
          CASE(a_run_along_a_corridor_is_one_key), CASE(names_are_plain_and_unique),
          CASE(version_1_is_ranked_and_a_player_far_down_sees_their_place),
          CASE(a_player_removed_in_mid_game_leaves_no_row),
          CASE(a_flood_stays_small_and_leaves_the_players_bests),
          CASE(new_players_are_counted_by_address_and_by_hour),
          CASE(a_full_server_grows_no_more_and_still_works),
          CASE(the_queue_is_bounded_while_the_database_is_locked),
          CASE(a_programs_run_is_kept_and_stays_out_of_the_shared_tables),
          CASE(in_the_same_time_fewer_steps_win))
