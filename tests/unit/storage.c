/* Tests of a player's own store: saved games, scores, hints, and the files of earlier releases. */
#include "stored.h"

#include <mazeplay/store/dailies.h>

static const char CODE[] = "prim:5x4:1";

static void finish(Store *store, Mode mode, const char *level, const char *before) {
    ModeInfo mode_info = {.mode = mode, .title = "'; DROP TABLE scores; --"};
    PRINT(mode_info.level, "%s", level);
    finish_at(store, mode_info, CODE, before, 100);
}

TEST(two_players_of_one_saved_game_each_keep_their_own) {
    const char *path = path_in(scratch_folder(), "new/folder/db");
    Store *one = open_store(path), *two = open_store(path);
    Game *game = game_of("prim:9x9:1", "gems=2");
    SavedGame saved[4];
    play_moves(game, "?f");
    play_moves(game, (char[]){*route_of("prim:9x9:1"), '\0'});
    game_set_time(game, 777);
    store_save(one, 1, &(ModeInfo){0}, game);
    one = reopen(one, path);
    assert_int_equal(store_saved_games(two, saved, 4), 1);
    Game *resumed = store_resume(two, saved, NULL, &error);
    MUST(resumed);
    assert_true(resumed->now.player == game->now.player && resumed->time == 777 &&
                resumed->hint == HINT_STEP);
    assert_memory_equal(resumed->notes, game->notes, game->board.maze.size);
    store_save(two, 2, &(ModeInfo){0}, resumed);
    store_discard(two, 1);
    two = reopen(two, path);
    store_save(one, 1, &(ModeInfo){0}, game);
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
    const ScoreRows levels = table_of(store, TABLE_LEVELS, "");
    assert_true(levels.count == 1 && levels.rows->stars == 3 && !levels.rows->hinted &&
                levels.rows->steps == strlen(route_of(CODE)));
    assert_string_equal(levels.rows->title, "'; DROP TABLE scores; --");
    assert_true(table_of(store, TABLE_DAYS, "").count == 4 &&
                table_of(store, TABLE_DAYS, "").rows->hinted);
    assert_true(store_streak(store, MODE_DAILY, 104) == 3 &&
                store_streak(store, MODE_DAILY, 100) == 1 &&
                store_streak(store, MODE_DAILY, 105) == 0);
    MUST(store_close(store, &error));
}

TEST(a_score_is_only_what_its_moves_prove) {
    Store *store = open_store(path_in(scratch_folder(), "db"));
    Game *game = game_of(CODE, "none");
    game->now.outcome = WON;
    store_finish(store, 1, &(ModeInfo){0}, game);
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
    sql_run(path_in(folder, "other"), "CREATE TABLE other (x)");
    assert_left_alone(path_in(folder, "other"), "not mazeplay's");
    MUST(store_close(open_store(path), &error));
    sql_run(path, "PRAGMA user_version = 99");
    assert_left_alone(path, "newer");
    sql_run(path, "PRAGMA user_version = 8");
    FILE *file = fopen(path, "r+");
    assert_true(file && fseek(file, 3L * 4096, SEEK_SET) == 0 && fputs("rubbish", file) >= 0 &&
                fclose(file) == 0);
    assert_left_alone(path, "damaged");
    REFUSED(store_open(path_in(folder, "notes/below/db"), &error), "Not a directory");
}

TEST(the_daily_attempt_is_found_among_any_number_of_games) {
    const char *path = path_in(scratch_folder(), "db");
    Store *store = join_server(path, 100, "ann");
    Game *game = game_of(CODE, "none");
    SavedGame saved[64];
    play_moves(game, "f");
    store_save(store, 1, &(ModeInfo){.mode = MODE_DAILY, .level = "2027-01-01"}, game);
    store_save(store, 2, &(ModeInfo){.mode = MODE_DAILY, .level = "2026-12-31"}, game);
    for (int id = 3; id < 70; id++) store_save(store, id, &(ModeInfo){0}, game);
    MUST(store_close(store, &error));
    store = join_server(path, 100, "ann");
    assert_int_equal(store_saved_games(store, saved, 64), 50);
    assert_true(store_saved_daily(store, MODE_DAILY, "2027-01-01", saved) && saved->id == 1);
    assert_false(store_saved_daily(store, MODE_DAILY, "2027-01-02", saved));
    MUST(store_close(store, &error));
    game_free(game);
}

/* These two files were written by version 1.0.0, and every later one must open them. */
TEST(the_files_of_version_1_open_whole) {
    Text replay = get_file("tests/fixtures/version-1.replay");
    Game *game = game_from_replay(replay.bytes, replay.length, FROM_FILE, NULL, &error);
    MUST(game);
    assert_true(game->now.outcome == WON && game->undone > 0 &&
                game->board.rules.strength[RULE_MINOTAUR] && game->board.rules.strength[RULE_KEYS]);
    assert_int_equal(game->now.steps, 52);
    assert_int_equal(game->board.par, 52);
    assert_int_equal(game->time, 7587);
    assert_int_equal(game->time_limit, 56000);
    assert_int_equal(game_stars(game), 1);
    game_free(game);
    const char *path = path_in(scratch_folder(), "db");
    copy_file("tests/fixtures/version-1.db", path);
    Store *store = open_store(path);
    SavedGame saved[4];
    assert_int_equal(store_saved_games(store, saved, 4), 3);
    for (int i = 0; i < 3; i++) {
        MUST(game = store_resume(store, &saved[i], NULL, &error));
        assert_true(game->now.steps == saved[i].steps && saved[i].steps > 0);
        assert_string_equal(saved[i].rules.text, rules_write(&game->board.rules).text);
        play_hints(game);
        assert_int_equal(game->now.outcome, WON);
        game_free(game);
    }
    assert_true(table_of(store, TABLE_LEVELS, "").count == 2 &&
                table_of(store, TABLE_DAYS, "").count == 1);
    MUST(store_close(store, &error));
    text_free(&replay);
}

TEST(a_database_of_version_2_and_a_spool_file_of_version_1_open_whole) {
    const char *folder = scratch_folder(), *path = path_in(folder, "db");
    SavedGame saved[4];
    Score best;
    copy_file("tests/fixtures/version-2.db", path);
    copy_file("tests/fixtures/version-1.unsaved", path_in(folder, "db-unsaved-0-1"));
    Store *store = open_store(path);
    store = reopen(store, path);
    assert_int_equal(store_saved_games(store, saved, 4), 2);
    assert_true(saved[0].steps == 1 && saved[0].time == 126 && saved[0].left_at == 1798193109 &&
                saved[1].steps == 11 && saved[1].lost);
    Game *game = store_resume(store, &saved[0], NULL, &error);
    MUST(game);
    /* Both mazes with hints have been won since, so the hints limit the stars no longer. */
    assert_int_equal(store_max_stars(store, game), 3);
    assert_int_equal(sql_number(path, "SELECT count(*) FROM hints WHERE stars = 3"), 2);
    game_free(game);
    assert_true(store_best(store, "prim:5x1:2", &(Rules){0}, &best) && best.time == 377 &&
                best.hinted);
    assert_true(store_best(store, "prim:4x1:1", &(Rules){0}, &best) && best.time == 252 &&
                best.stars == 2);
    char name[NAME_SIZE];
    Text settings = {0};
    MUST(store_sign_in(store, "ssh-ed25519 KEY", name, &settings, &error));
    assert_true(store_best(store, "prim:6x1:1", &(Rules){0}, &best) && best.origin);
    assert_string_equal(best.player, "ann");
    text_free(&settings);
    MUST(store_close(store, &error));
}

TEST(a_game_that_has_not_begun_is_replaced_and_the_strongest_hint_is_kept) {
    const char *path = path_in(scratch_folder(), "db");
    Store *store = open_store(path);
    Game *game = game_of(CODE, "none");
    for (int id = 1; id <= 2; id++) {
        game_restart(game);
        play_moves(game, id == 1 ? "*" : "?");
        store_save(store, id, &(ModeInfo){0}, game);
        store_save_hints(store, &(ModeInfo){0}, game);
        store = reopen(store, path);
    }
    assert_int_equal(sql_number(path, "SELECT sum(id) FROM games"), 2);
    assert_int_equal(store_max_stars(store, game), 1);
    MUST(store_close(store, &error));
    game_free(game);
}

TEST(a_replay_of_version_2_holds_its_board) {
    Text replay = get_file("tests/fixtures/version-2.replay");
    for (RecordingOrigin from = FROM_FILE; from <= FROM_STORE; from++) {
        Game *game = game_from_replay(replay.bytes, replay.length, from, NULL, &error);
        MUST(game);
        assert_string_equal(game->board.code, "wilson:7x5:2+keys=1,gems=2,shift=2");
        assert_true(game->now.outcome == WON && game->by_program && game->undone == 1);
        assert_int_equal(game->now.steps, game->board.par);
        assert_int_equal(game_stars(game), 2);
        game_free(game);
    }
    text_free(&replay);
}

RUN_TESTS(CASE(a_replay_of_version_2_holds_its_board),
          CASE(two_players_of_one_saved_game_each_keep_their_own),
          CASE(the_best_run_is_unhinted_and_a_streak_counts_days),
          CASE(a_score_is_only_what_its_moves_prove),
          CASE(a_file_that_is_not_ours_to_change_is_left_alone),
          CASE(the_daily_attempt_is_found_among_any_number_of_games),
          CASE(the_files_of_version_1_open_whole),
          CASE(a_database_of_version_2_and_a_spool_file_of_version_1_open_whole),
          CASE(a_game_that_has_not_begun_is_replaced_and_the_strongest_hint_is_kept))
