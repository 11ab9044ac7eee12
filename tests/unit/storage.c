#include "check.h"

#include <signal.h>
#include <sqlite3.h>
#include <sys/resource.h>

static const char CODE[] = "prim:5x4:1";

static Store *open_store(const char *path) {
    Store *store = store_open(path, &error);
    MUST(store);
    return store;
}

static Store *reopen(Store *store, const char *path) {
    MUST(store_close(store, &error));
    return open_store(path);
}

static void run_sql(const char *path, const char *sql) {
    sqlite3 *database;
    REQUIRE(sqlite3_open(path, &database) == SQLITE_OK &&
                sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK,
            "%s", sqlite3_errmsg(database));
    sqlite3_close(database);
}

static void finish(Store *store, Mode mode, const char *level, const char *before) {
    Game *game = game_of(CODE, "none");
    Origin origin = {.mode = mode, .title = "'; DROP TABLE scores; --"};
    PRINT(origin.level, "%s", level);
    play_moves(game, before);
    play_moves(game, route_of(CODE));
    store_finish(store, 1, &origin, game);
    game_free(game);
}

typedef struct {
    Score rows[8];
    size_t count;
} Rows;

static bool collect(void *context, const Score *score) {
    Rows *rows = context;
    rows->rows[rows->count++] = *score;
    return rows->count < COUNT(rows->rows);
}

static Rows table_of(Store *store, Table table, const char *subject) {
    Rows rows = {0};
    MUST(store_scores(store, table, subject, collect, &rows, &error));
    return rows;
}

TEST(two_players_of_one_saved_game_each_keep_their_own) {
    const char *path = path_in(scratch_folder(), "new/folder/db");
    Store *one = open_store(path), *two = open_store(path);
    Game *game = game_of("prim:9x9:1", "gems=2");
    SavedGame saved[4];
    play_moves(game, "?f");
    play_moves(game, (char[]){*route_of("prim:9x9:1"), '\0'});
    game_set_time(game, 777);
    store_save(one, 1, &(Origin){0}, game);
    one = reopen(one, path);
    assert_int_equal(store_saved_games(two, saved, 4), 1);
    Game *resumed = store_resume(two, saved, NULL, &error);
    MUST(resumed);
    assert_true(resumed->now.player == game->now.player && resumed->time == 777 &&
                resumed->hint == HINT_STEP);
    assert_memory_equal(resumed->notes, game->notes, game->board.maze.size);
    store_claim(two, 1, 2);
    two = reopen(two, path);
    store_save(one, 1, &(Origin){0}, game);
    MUST(store_close(one, &error));
    assert_int_equal(store_saved_games(two, saved, 4), 2);
    MUST(store_close(two, &error));
    game_free(game);
    game_free(resumed);
}

TEST(the_best_run_is_unhinted_and_a_streak_counts_days) {
    const char *path = path_in(scratch_folder(), "db");
    Store *store = open_store(path);
    finish(store, MODE_CAMPAIGN, "a", "?-");
    finish(store, MODE_CAMPAIGN, "a", "ff");
    static const int days[] = {100, 102, 103, 103, 104};
    for (size_t i = 0; i < COUNT(days); i++)
        finish(store, MODE_DAILY, level_daily(days[i]).id, "?");
    store = reopen(store, path);
    const Rows levels = table_of(store, TABLE_LEVELS, "");
    assert_true(levels.count == 1 && levels.rows->stars == 3 && !levels.rows->hinted &&
                levels.rows->steps == strlen(route_of(CODE)));
    assert_string_equal(levels.rows->title, "'; DROP TABLE scores; --");
    assert_true(table_of(store, TABLE_DAYS, "").count == 4 &&
                table_of(store, TABLE_DAYS, "").rows->hinted);
    assert_true(store_streak(store, 104) == 3 && store_streak(store, 100) == 1 &&
                store_streak(store, 105) == 0);
    MUST(store_close(store, &error));
}

TEST(a_score_is_only_what_its_moves_prove) {
    Store *store = open_store(path_in(scratch_folder(), "db"));
    Game *game = game_of(CODE, "none");
    game->now.outcome = WON;
    store_finish(store, 1, &(Origin){0}, game);
    REFUSED(store_close(store, &error), "do not reach the goal");
    game_free(game);
}

static void assert_left_alone(const char *path, const char *cause) {
    Text before = get_file(path);
    REFUSED(store_open(path, &error), cause);
    Text after = get_file(path);
    assert_int_equal(before.length, after.length);
    assert_memory_equal(before.bytes, after.bytes, before.length);
    text_free(&before);
    text_free(&after);
}

TEST(a_file_that_is_not_ours_to_change_is_left_alone) {
    const char *folder = scratch_folder(), *path = path_in(folder, "db");
    put_file(path_in(folder, "notes"), "These are my notes, and no database at all.\n");
    assert_left_alone(path_in(folder, "notes"), "damaged");
    run_sql(path_in(folder, "other"), "CREATE TABLE other (x)");
    assert_left_alone(path_in(folder, "other"), "not mazeplay's");
    MUST(store_close(open_store(path), &error));
    run_sql(path, "PRAGMA user_version = 2");
    assert_left_alone(path, "newer");
    run_sql(path, "PRAGMA user_version = 1");
    FILE *file = fopen(path, "r+");
    assert_true(file && fseek(file, 3L * 4096, SEEK_SET) == 0 && fputs("rubbish", file) >= 0 &&
                fclose(file) == 0);
    assert_left_alone(path, "damaged");
    REFUSED(store_open(path_in(folder, "notes/below/db"), &error), "Not a directory");
}

TEST(a_full_disk_is_told_once_and_loses_no_earlier_score) {
    const char *path = path_in(scratch_folder(), "db");
    Store *store = open_store(path);
    struct rlimit limit;
    finish(store, MODE_FREE, "", "");
    store = reopen(store, path);
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR &&
                setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, limit.rlim_max}) == 0);
    for (int i = 0; i < 3; i++) finish(store, MODE_CAMPAIGN, "a", "");
    for (int tries = 0; tries < 60 && !store_take_problem(store, &error); tries++)
        store_settle(store);
    const bool quiet = store_close(store, &error);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
    assert_true(quiet && strstr(error.text, "disk"));
    store = open_store(path);
    assert_true(table_of(store, TABLE_CODES, "").count == 1 &&
                table_of(store, TABLE_LEVELS, "").count == 0);
    MUST(store_close(store, &error));
}

static Store *join(const char *path, const char *key, const char *name) {
    Store *store = open_store(path);
    char known[NAME_SIZE];
    Text settings = {0};
    MUST(store_register(store, key, name, &error) &&
         store_sign_in(store, key, known, &settings, &error));
    assert_string_equal(known, name);
    text_free(&settings);
    return store;
}

TEST(hosted_players_share_tables_and_nothing_else) {
    const char *path = path_in(scratch_folder(), "db");
    Store *ann = join(path, "key 1", "Ann"), *bob = join(path, "key 2", "Bob");
    REFUSED(store_register(bob, "key 3", "ANN", &error), "taken");
    REFUSED(store_register(bob, "key 3", "\033[2J", &error), "only the letters");
    finish(ann, MODE_DAILY, "2027-01-01", "?");
    finish(ann, MODE_CAMPAIGN, "a", "");
    finish(bob, MODE_DAILY, "2027-01-01", "");
    MUST(store_close(ann, &error) && store_close(bob, &error));
    bob = join(path, "key 2", "Bob");
    const Rows day = table_of(bob, TABLE_DAY, "2027-01-01");
    assert_true(day.count == 2 && day.rows[0].mine && day.rows[1].hinted &&
                strcmp(day.rows[1].player, "Ann") == 0);
    assert_true(table_of(bob, TABLE_STANDINGS, "").count == 1 &&
                table_of(bob, TABLE_LEVELS, "").count == 0);
    ann = join(path, "key 1", "Ann");
    MUST(store_remove_player(bob, "ann", &error));
    finish(ann, MODE_DAILY, "2027-01-01", "");
    MUST(store_close(ann, &error));
    REFUSED(store_remove_player(bob, "ann", &error), "no player");
    assert_true(table_of(bob, TABLE_DAY, "2027-01-01").count == 1 &&
                table_of(bob, TABLE_STANDINGS, "").count == 0);
    MUST(store_close(bob, &error));
}

/* These two files were written by version 1.0.0, and every later one must open them. */
TEST(the_files_of_version_1_open_whole) {
    Text replay = get_file("tests/fixtures/version-1.replay"),
         database = get_file("tests/fixtures/version-1.db");
    Game *game = game_from_run(replay.bytes, replay.length, NULL, &error);
    MUST(game);
    assert_true(game->now.outcome == WON && game->undone > 0 && game->board.rules.minotaur &&
                game->board.rules.keys);
    game_free(game);
    const char *path = path_in(scratch_folder(), "db");
    FILE *copy = fopen(path, "w");
    assert_true(copy && fwrite(database.bytes, 1, database.length, copy) == database.length &&
                fclose(copy) == 0);
    Store *store = open_store(path);
    SavedGame saved[4];
    assert_int_equal(store_saved_games(store, saved, 4), 3);
    for (int i = 0; i < 3; i++) {
        MUST(game = store_resume(store, &saved[i], NULL, &error));
        assert_true(game->now.steps == saved[i].steps && saved[i].steps > 0);
        play_hints(game);
        assert_int_equal(game->now.outcome, WON);
        game_free(game);
    }
    assert_true(table_of(store, TABLE_LEVELS, "").count == 2 &&
                table_of(store, TABLE_DAYS, "").count == 1);
    MUST(store_close(store, &error));
    text_free(&replay);
    text_free(&database);
}

RUN_TESTS(CASE(two_players_of_one_saved_game_each_keep_their_own),
          CASE(the_best_run_is_unhinted_and_a_streak_counts_days),
          CASE(a_score_is_only_what_its_moves_prove),
          CASE(a_file_that_is_not_ours_to_change_is_left_alone),
          CASE(a_full_disk_is_told_once_and_loses_no_earlier_score),
          CASE(hosted_players_share_tables_and_nothing_else),
          CASE(the_files_of_version_1_open_whole))
