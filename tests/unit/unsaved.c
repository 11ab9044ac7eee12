/* Tests of writes that the database cannot accept at once: the queue and the spool files. */
#include "stored.h"

#include <dirent.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

static const char CODE[] = "prim:9x1:1";
static const ModeInfo LEVEL = {.mode = MODE_CAMPAIGN, .level = "a", .title = "two\nlines"};

static void await_problem(Store *store, bool wanted) {
    for (const int64_t limit = monotonic_ms() + 30000; store_problem(store, &error) != wanted;)
        assert_true(poll(NULL, 0, 5) == 0 && monotonic_ms() < limit);
}

static void save_after(Store *store, int64_t id, const char *moves) {
    Game *game = game_of(CODE, "none");
    play_moves(game, moves);
    store_save(store, id, &(ModeInfo){0}, game);
    if (game->strongest_hint) store_save_hints(store, &(ModeInfo){0}, game);
    game_free(game);
}

static void assert_latest_game(Store *store, int count, uint32_t steps, int max_stars) {
    SavedGame saved[4];
    assert_int_equal(store_saved_games(store, saved, 4), count);
    Game *game = store_resume(store, saved, NULL, &error);
    MUST(game);
    assert_true(game->now.steps == steps && saved->steps == steps);
    assert_int_equal(store_max_stars(store, game), max_stars);
    game_free(game);
}

static const char *spool_file_in(const char *folder) {
    const char *path = NULL;
    DIR *entries = opendir(folder);
    for (const struct dirent *entry; entries && (entry = readdir(entries));)
        if (strstr(entry->d_name, "-unsaved-")) path = path_in(folder, entry->d_name);
    assert_true(entries && closedir(entries) == 0 && path);
    return path;
}

TEST(writes_behind_a_lock_are_readable_and_go_in_exactly_once) {
    const char *folder = scratch_folder();
    char path[PATH_SIZE], spool[PATH_SIZE];
    Store *store = open_store(PRINT(path, "%s/db", folder));
    save_after(store, 5, "E");
    save_after(store, 6, "E");
    store = reopen(store, path);
    sqlite3 *lock = sql_lock(path);
    finish_at(store, LEVEL, CODE, "", 100);
    store_discard(store, 6);
    save_after(store, 5, "?EEE");
    assert_latest_game(store, 1, 3, 2);
    REFUSED(store_close(store, &error), "the next start takes in: the database is locked");
    copy_file(PRINT(spool, "%s", spool_file_in(folder)), path_in(folder, "copy"));
    store = open_store(path);
    assert_latest_game(store, 1, 3, 2);
    sqlite3_close(lock);
    store = reopen(store, path);
    assert_int_equal(spool_files(folder), 0);
    /* As if the process had been killed between the commit and removing the file. */
    copy_file(path_in(folder, "copy"), spool);
    store = reopen(store, path);
    assert_latest_game(store, 1, 3, 2);
    assert_string_equal(table_of(store, TABLE_LEVELS, "").rows->title, "two?lines");
    MUST(store_close(store, &error));
    assert_true(sql_number(path, "SELECT count(*) FROM scores") == 1 && !spool_files(folder));
}

TEST(the_spool_file_of_a_running_process_is_not_imported) {
    const char *folder = scratch_folder(), *path = path_in(folder, "db");
    char other[PATH_SIZE];
    Store *store = open_store(path);
    sqlite3 *lock = sql_lock(path);
    finish_at(store, LEVEL, CODE, "", 100);
    await_problem(store, true);
    /* Link the file beside a second database, which is not locked. */
    assert_int_equal(link(spool_file_in(folder), path_in(folder, "other-unsaved-0-1")), 0);
    Store *bystander = open_store(PRINT(other, "%s/other", folder));
    MUST(store_close(bystander, &error));
    assert_int_equal(sql_number(other, "SELECT count(*) FROM scores"), 0);
    sqlite3_close(lock);
    await_problem(store, false);
    MUST(store_close(store, &error));
    assert_true(sql_number(path, "SELECT count(*) FROM scores") == 1 && spool_files(folder) == 1);
}

static Game *game_after_hint(const char *code, const char *hint) {
    Game *game = game_of(code, "none");
    play_moves(game, hint);
    return game;
}

/* Showing the route leaves one star, and showing a step leaves two. */
TEST(of_the_queued_hints_for_a_maze_the_strongest_counts) {
    Game *route = game_after_hint(CODE, "*"), *step = game_after_hint(CODE, "?"),
         *other_maze = game_after_hint("prim:8x1:1", "*");
    const struct {
        const Game *first, *second;
        int max_stars;
    } cases[] = {{route, step, 1}, {step, route, 1}, {step, other_maze, 2}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *path = path_in(scratch_folder(), "db");
        Store *store = open_store(path);
        sqlite3 *lock = sql_lock(path);
        store_save_hints(store, &(ModeInfo){0}, cases[i].first);
        store_save_hints(store, &(ModeInfo){0}, cases[i].second);
        /* By the time it reports the lock, the writer has dropped every job that another replaces.
         */
        await_problem(store, true);
        assert_int_equal(store_max_stars(store, step), cases[i].max_stars);
        sqlite3_close(lock);
        store = reopen(store, path);
        assert_int_equal(store_max_stars(store, step), cases[i].max_stars);
        MUST(store_close(store, &error));
    }
    game_free(route);
    game_free(step);
    game_free(other_maze);
}

static void limit_files(rlim_t bytes) {
    struct rlimit limit = {0};
    assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR && getrlimit(RLIMIT_FSIZE, &limit) == 0);
    limit.rlim_cur = MIN(bytes, limit.rlim_max);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

TEST(a_full_disk_is_a_problem_until_it_has_room_again) {
    const char *path = path_in(scratch_folder(), "db");
    Store *store = open_store(path);
    finish_at(store, (ModeInfo){0}, CODE, "", 100);
    store = reopen(store, path);
    limit_files(100);
    finish_at(store, LEVEL, CODE, "", 100);
    await_problem(store, true);
    limit_files(RLIM_INFINITY);
    assert_non_null(strstr(error.text, "disk"));
    await_problem(store, false);
    assert_int_equal(table_of(store, TABLE_LEVELS, "").count, 1);
    limit_files(100);
    save_after(store, 5, "E");
    const bool closed = store_close(store, &error);
    limit_files(RLIM_INFINITY);
    assert_true(!closed && strstr(error.text, "not saved: disk"));
    assert_int_equal(sql_number(path, "SELECT count(*) FROM scores"), 2);
}

TEST(on_a_full_disk_a_server_still_knows_its_players) {
    const char *path = path_in(scratch_folder(), "db");
    Store *store = join_server(path, 100, "ann");
    finish_at(store, LEVEL, CODE, "", 100);
    MUST(store_close(store, &error));
    limit_files(0);
    store = join_server(path, 100, "ann");
    const bool failing = store_problem(store, &error),
               registered = store_register(store, "bob", "bob", "", &error);
    const size_t rows = table_of(store, TABLE_STANDINGS, "").count;
    finish_at(store, (ModeInfo){.mode = MODE_CAMPAIGN, .level = "b"}, CODE, "", 100);
    limit_files(RLIM_INFINITY);
    assert_true(failing && !registered && rows == 1);
    await_problem(store, false);
    wait_for_writes(store);
    assert_int_equal(table_of(store, TABLE_LEVELS, "").count, 2);
    MUST(store_close(store, &error));
}

TEST(a_file_that_cannot_be_read_is_put_aside_and_named) {
    const char *folder = scratch_folder(), *path = path_in(folder, "db");
    put_file(path_in(folder, "db-unsaved-0-1"), "mazeplay unsaved 1\njob 0\nmode 9\n");
    Store *store = open_store(path);
    finish_at(store, LEVEL, CODE, "", 100);
    REFUSED(store_close(store, &error), "db-unsaved-0-1: mode has a bad number");
    assert_int_equal(access(path_in(folder, "db-unsaved-0-1.unread"), F_OK), 0);
    MUST(store_close(open_store(path), &error));
    assert_int_equal(sql_number(path, "SELECT count(*) FROM scores"), 1);
}

/* The trigger fires on a score's second statement, when its first has been run already. */
#define REJECT_SCORES                                                                              \
    "CREATE TRIGGER no BEFORE INSERT ON bests BEGIN SELECT raise(ABORT, 'never'); END"

TEST(a_rejected_write_is_set_aside_and_blocks_no_other) {
    for (int spooled = 0; spooled < 2; spooled++) {
        const char *folder = scratch_folder();
        char path[PATH_SIZE], aside[PATH_SIZE];
        Store *store = open_store(PRINT(path, "%s/db", folder));
        sql_run(path, REJECT_SCORES);
        sqlite3 *lock = spooled ? sql_lock(path) : NULL;
        save_after(store, 5, "E");
        finish_at(store, LEVEL, CODE, "", 100);
        save_after(store, 6, "EE");
        if (spooled) REFUSED(store_close(store, &error), "locked");
        sqlite3_close(lock);
        if (spooled) store = open_store(path);
        REFUSED(store_close(store, &error), "set aside as .rejected: never");
        assert_int_equal(sql_number(path, "SELECT sum(steps) FROM games"), 3);
        assert_int_equal(sql_number(path, "SELECT count(*) FROM scores"), 0);
        MUST(store_close(open_store(path), &error));
        assert_int_equal(spool_files(folder), 1);
        /* Retry the write as the manual describes. */
        sql_run(path, "DROP TRIGGER no");
        *strrchr(PRINT(aside, "%s", spool_file_in(folder)), '.') = '\0';
        assert_int_equal(rename(spool_file_in(folder), aside), 0);
        MUST(store_close(open_store(path), &error));
        assert_int_equal(sql_number(path, "SELECT count(*) FROM scores"), 1);
    }
}

TEST(a_spool_file_with_a_malformed_line_is_set_aside) {
    static const char *const cases[][2] = {
        {"job 0 0\n", "job has a bad number"},
        {"job -1\n", "job has a bad number"},
        {"job 0\r\n", "job has a bad number"},
        {"job\n", "job has a bad number"},
        {"job 0", "expected 'job'"},
        {"job 0\nplayer 0\n", "expected 'mode'"},
        {"job 0000000000000000000000000000000000000000000000000000\n", "expected 'job'"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *folder = scratch_folder();
        char text[128];
        put_file(path_in(folder, "db-unsaved-0-1"),
                 PRINT(text, "mazeplay unsaved 1\n%s", cases[i][0]));
        REFUSED(store_close(open_store(path_in(folder, "db")), &error), cases[i][1]);
    }
}

TEST(a_write_that_a_newer_version_could_take_is_left_for_it) {
    const char *folder = scratch_folder(), *path = path_in(folder, "db");
    Store *store = open_store(path);
    sql_run(path, "ALTER TABLE games ADD more; PRAGMA user_version = 99");
    save_after(store, 5, "E");
    REFUSED(store_close(store, &error), "the next start takes in: the database is from a newer");
}

TEST(a_backup_has_the_waiting_writes_exactly_once) {
    static const char scores[] = "SELECT count(*) FROM scores";
    const char *folder = scratch_folder();
    char path[PATH_SIZE], backup[PATH_SIZE], spool[PATH_SIZE];
    Store *store = open_store(PRINT(path, "%s/db", folder));
    sql_run(path, "INSERT INTO arrivals VALUES (strftime('%s'), 1)");
    sqlite3 *lock = sql_lock(path);
    finish_at(store, LEVEL, CODE, "", 100);
    REFUSED(store_close(store, &error), "the next start takes in");
    PRINT(spool, "%s", spool_file_in(folder));
    put_file(PRINT(backup, "%s/backup", folder), "");
    MUST(store_backup(path, backup, &error));
    sqlite3_close(lock);
    assert_true(sql_number(backup, scores) == 1 && sql_number(path, scores) == 0);
    assert_int_equal(sql_number(backup, "SELECT count(*) FROM arrivals"), 0);
    /* The backup is restored beside the spool file, and is itself backed up. */
    assert_true(path_exists(spool) && rename(backup, path) == 0);
    put_file(backup, "");
    MUST(store_backup(path, backup, &error));
    store = open_store(path);
    wait_for_writes(store);
    MUST(store_close(store, &error));
    assert_true(sql_number(backup, scores) == 1 && sql_number(path, scores) == 1);
}

RUN_TESTS(CASE(a_backup_has_the_waiting_writes_exactly_once),
          CASE(of_the_queued_hints_for_a_maze_the_strongest_counts),
          CASE(a_spool_file_with_a_malformed_line_is_set_aside),
          CASE(a_write_that_a_newer_version_could_take_is_left_for_it),
          CASE(a_rejected_write_is_set_aside_and_blocks_no_other),
          CASE(writes_behind_a_lock_are_readable_and_go_in_exactly_once),
          CASE(the_spool_file_of_a_running_process_is_not_imported),
          CASE(a_full_disk_is_a_problem_until_it_has_room_again),
          CASE(on_a_full_disk_a_server_still_knows_its_players),
          CASE(a_file_that_cannot_be_read_is_put_aside_and_named))
