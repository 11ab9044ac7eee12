/* Medals, the daily puzzle's own records, and boards in the store. */
#include "stored.h"

#include <mazeplay/modes/progress.h>
#include <mazeplay/store/dailies.h>
#include <mazeplay/store/shelf.h>

#define CODE "prim:6x1:1"

static ModeInfo in_level(const char *id) {
    ModeInfo mode_info = {.mode = MODE_CAMPAIGN};
    PRINT(mode_info.level, "%s", id);
    return mode_info;
}

/* This runs on a server's store, which deletes every run that is in no table. */
TEST(a_medal_is_for_exact_par_and_outlasts_a_quicker_run) {
    const char *path = path_in(scratch_folder(), "db");
    PlayerContext player = {.store = join_server(path, 10, "ann")};
    Pack pack;
    MUST(pack_load(&pack, NULL, &error));
    finish_at(player.store, in_level(pack.levels[0].id), CODE, "", 900);
    finish_at(player.store, in_level(pack.levels[0].id), CODE, "EW", 100);
    finish_at(player.store, in_level(pack.levels[1].id), CODE, "EW", 100);
    finish_at(player.store, in_level(pack.levels[2].id), CODE, "?-", 100);
    MUST(store_close(player.store, &error));
    player.store = join_server(path, 10, "ann");
    LevelProgress *progress = campaign_progress(&player, &pack, &error);
    MUST(progress);
    assert_true(progress[0].medal && progress[1].stars == 3 && progress[2].stars == 2);
    assert_int_equal(total_medals(&pack, progress), 1);
    assert_int_equal(table_of(player.store, TABLE_LEVELS, "").rows[0].steps, 7);
    free(progress);
    pack_free(&pack);
    MUST(store_close(player.store, &error));
}

TEST(the_puzzle_has_its_own_table_and_streak) {
    const char *path = path_in(scratch_folder(), "db");
    Store *store = join_server(path, 10, "ann");
    finish_at(store, (ModeInfo){.mode = MODE_PUZZLE, .level = "1970-01-10"}, CODE, "", 100);
    finish_at(store, (ModeInfo){.mode = MODE_PUZZLE, .level = "1970-01-11"}, CODE, "", 200);
    finish_at(store, (ModeInfo){.mode = MODE_DAILY, .level = "1970-01-11"}, CODE, "", 300);
    MUST(store_close(store, &error));
    store = join_server(path, 10, "ann");
    assert_true(store_streak(store, MODE_PUZZLE, 10) == 2 &&
                store_streak(store, MODE_DAILY, 10) == 1);
    assert_true(table_of(store, TABLE_PUZZLES, "").count == 2 &&
                table_of(store, TABLE_DAYS, "").count == 1);
    const ScoreRows puzzle = table_of(store, TABLE_PUZZLE_DAY, "1970-01-11"),
                    maze = table_of(store, TABLE_DAY, "1970-01-11");
    assert_true(puzzle.count == 1 && maze.count == 1 && puzzle.rows[0].time < maze.rows[0].time);
    MUST(store_close(store, &error));
}

TEST(a_database_of_version_3_opens_whole) {
    const char *path = path_in(scratch_folder(), "db");
    StoredEditorBoard kept[2];
    SavedGame saved;
    Text text = {0};
    copy_file("tests/fixtures/version-3.db", path);
    Store *store = open_store(path);
    const ScoreRows levels = table_of(store, TABLE_LEVELS, ""),
                    puzzles = table_of(store, TABLE_PUZZLES, "");
    assert_true(levels.count == 1 && levels.rows[0].medal && puzzles.count == 1);
    assert_string_equal(puzzles.rows[0].level, "2026-12-25");
    assert_true(store_editor_boards(store, kept, 2) == 1 &&
                store_editor_board_text(store, kept->id, &text, &error) &&
                strstr(text.bytes, "| S   ~ "));
    assert_int_equal(store_saved_games(store, &saved, 1), 1);
    Game *game = store_resume(store, &saved, NULL, &error);
    MUST(game);
    assert_string_equal(game->board.code, "wilson:9x6:1+ice=2");
    assert_int_equal(game->now.steps, 3);
    game_free(game);
    text_free(&text);
    MUST(store_close(store, &error));
}

TEST(a_database_of_version_6_has_each_unsaved_board) {
    const char *path = path_in(scratch_folder(), "db");
    static const char *const rows[] = {"| S   $ ", "| S   ~ "};
    StoredEditorBoard kept[3];
    copy_file("tests/fixtures/version-6.db", path);
    Store *store = open_store(path);
    assert_int_equal(store_editor_boards(store, kept, 3), COUNT(rows));
    for (size_t i = 0; i < COUNT(rows); i++) {
        Text text = {0};
        MUST(store_editor_board_text(store, kept[i].id, &text, &error) &&
             strstr(text.bytes, rows[i]));
        text_free(&text);
    }
    MUST(store_close(store, &error));
}

TEST(a_database_of_version_7_has_its_dailies_and_its_shelf) {
    const char *path = path_in(scratch_folder(), "db");
    ShelfEntry shelf[3];
    Draft draft;
    copy_file("tests/fixtures/version-7.db", path);
    Store *store = open_store(path);
    const DailyRecord puzzle = store_daily(store, MODE_PUZZLE, "2027-01-01");
    assert_true(puzzle.solved && puzzle.standing == DAILY_COUNTS && puzzle.steps == 38);
    assert_string_equal(puzzle.marks.text, "##########");
    assert_int_equal(store_daily(store, MODE_DAILY, "2026-12-28").standing, DAILY_LATE);
    assert_int_equal(store_daily(store, MODE_DAILY, "2027-01-01").actions, 4);
    assert_int_equal(store_shelf(store, 0, shelf, COUNT(shelf)), 2);
    assert_true(shelf[0].stars == 0 && shelf[1].stars == 3);
    MUST(store_shelf_draft(store, shelf[1].id, &draft, &error));
    assert_string_equal(draft.texts.author, "Ann");
    draft_free(&draft);
    MUST(store_close(store, &error));
}

TEST(a_server_keeps_only_so_many_boards_whatever_it_is_given) {
    const char *path = path_in(scratch_folder(), "db");
    Store *store = join_server(path, 10, "ann");
    for (int id = 1; id <= HOSTED_MAX_EDITOR_BOARDS + 5; id++) {
        Text text = {0};
        text_add(&text, "[board]\nSG\n");
        MUST(store_save_editor_board(store, &(StoredEditorBoard){id, id, ""}, text));
    }
    MUST(store_close(store, &error));
    assert_int_equal(sql_number(path, "SELECT min(id) FROM sketches"), 6);
}

TEST(queued_writes_are_read_back_and_are_removed_with_their_player) {
    const char *path = path_in(scratch_folder(), "db");
    Store *store = join_server(path, 10, "ann");
    sqlite3 *lock = sql_lock(path);
    Game *game = game_of(CODE, "none");
    StoredEditorBoard kept;
    Text text = {0}, read = {0};
    SavedGame saved;
    text_add(&text, "[board]\nSG\n");
    MUST(store_save_editor_board(store, &(StoredEditorBoard){7, 1, "/a.ini"}, text) &&
         store_save(store, 1, &(ModeInfo){.mode = MODE_DAILY, .level = "1970-01-11"}, game));
    assert_true(store_editor_boards(store, &kept, 1) &&
                store_editor_board_text(store, 7, &read, &error) &&
                strcmp(kept.file, "/a.ini") == 0 && strstr(read.bytes, "SG"));
    assert_true(store_saved_daily(store, MODE_DAILY, "1970-01-11", &saved) &&
                !store_saved_daily(store, MODE_PUZZLE, "1970-01-11", &saved));
    sqlite3_close(lock);
    MUST(store_close(store, &error));
    assert_int_equal(sql_number(path, "SELECT count(*) FROM sketches"), 1);
    store = open_store(path);
    MUST(store_remove_player(store, "ann", &error) && store_close(store, &error));
    assert_int_equal(sql_number(path, "SELECT count(*) FROM sketches"), 0);
    text_free(&read);
    game_free(game);
}

TEST(a_hosted_puzzle_has_fewer_actions) {
    Game *puzzle = game_typed("S~G", ""), *maze = game_typed("S.G", "");
    const PlayerContext player = {.shared = store_open_in_memory(&error)};
    MUST(puzzle && maze && player.shared &&
         player_allows_action(&player, &maze->board, HOSTED_DYNAMIC_ACTIONS, &error));
    REFUSED(player_allows_action(&player, &puzzle->board, HOSTED_DYNAMIC_ACTIONS, &error),
            "longer than");
    MUST(store_close(player.shared, &error));
    game_free(puzzle);
    game_free(maze);
}

RUN_TESTS(CASE(a_database_of_version_6_has_each_unsaved_board),
          CASE(a_database_of_version_7_has_its_dailies_and_its_shelf),
          CASE(a_server_keeps_only_so_many_boards_whatever_it_is_given),
          CASE(a_medal_is_for_exact_par_and_outlasts_a_quicker_run),
          CASE(the_puzzle_has_its_own_table_and_streak), CASE(a_database_of_version_3_opens_whole),
          CASE(queued_writes_are_read_back_and_are_removed_with_their_player),
          CASE(a_hosted_puzzle_has_fewer_actions))
