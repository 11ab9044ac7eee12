/* Tests of a server's export, and of its import at home. */
#include "descent_bots.h"
#include "race_records.h"
#include "stored.h"

#include <mazeplay/base/date.h>
#include <mazeplay/store/dailies.h>
#include <mazeplay/store/descents.h>
#include <mazeplay/store/races.h>
#include <mazeplay/store/shelf.h>
#include <mazeplay/store/transfer.h>

#include <inttypes.h>
#include <sys/wait.h>
#include <unistd.h>

#define MAZE "prim:5x5:1"
#define OTHER_MAZE "prim:6x5:2"
#define DAY "2026-03-02"
#define SAMPLE "tests/fixtures/version-1.export"
#define FREE_PLAY ((ModeInfo){.mode = MODE_FREE})

enum { QUOTA_MB = 64, PACE = 300, TO_THE_END = INT32_MAX };

static ModeInfo level_info(const char *id) {
    ModeInfo mode_info = {.mode = MODE_CAMPAIGN, .title = "1 · A \"level\""};
    PRINT(mode_info.level, "%s", id);
    return mode_info;
}

static ModeInfo daily_info(const char *date) {
    ModeInfo mode_info = {.mode = MODE_DAILY};
    PRINT(mode_info.level, "%s", date);
    return mode_info;
}

/* A player on a server, and the same player's own machine. */
typedef struct {
    char server_path[PATH_SIZE], home_path[PATH_SIZE], config[PATH_SIZE];
    Store *server, *home;
} Sides;

static Sides open_sides(void) {
    Sides sides;
    const char *folder = scratch_folder();
    assert_int_equal(setenv("XDG_CONFIG_HOME", folder, 1), 0);
    MUST(config_path(sides.config, &error) && make_folders_for(sides.config, &error));
    sides.server = join_server(PRINT(sides.server_path, "%s/server.db", folder), QUOTA_MB, "ann");
    sides.home = open_store(PRINT(sides.home_path, "%s/home.db", folder));
    return sides;
}

static void close_sides(const Sides *sides) {
    MUST(store_close(sides->server, &error) && store_close(sides->home, &error));
}

static char *export_of(Store *server) {
    char *text = NULL;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    wait_for_writes(server);
    MUST(out && store_export(server, out, &error) && fclose(out) == 0);
    return text;
}

/* The report, valid until the next call. */
static const char *import_text(Store *home, const char *text) {
    static char report[1000];
    Text added = {0};
    Transfer *transfer = transfer_parse(text, strlen(text), &error);
    wait_for_writes(home);
    MUST(transfer && store_import(home, transfer, &added, &error));
    PRINT(report, "%s", text_string(&added));
    text_free(&added);
    transfer_free(transfer);
    return report;
}

/* Also checks that the same file adds nothing the second time. */
static const char *take_home(const Sides *sides) {
    static char report[1000];
    char *text = export_of(sides->server);
    PRINT(report, "%s", import_text(sides->home, text));
    assert_string_equal(import_text(sides->home, text), "");
    free(text);
    return report;
}

static Game *game_after(const char *code, size_t moves, uint32_t pace) {
    Game *game = game_of(code, "none");
    for (const char *c = route_of(code); *c && moves--; c++)
        MUST(game_act(game, (Action){game->time + pace, *c}, &error));
    return game;
}

static void save_game(Store *store, int64_t id, ModeInfo mode_info, size_t moves, uint32_t pace) {
    Game *game = game_after(MAZE, moves, pace);
    MUST(store_save(store, id, &mode_info, game));
    if (mode_is_daily(mode_info.mode)) store_save_daily_attempt(store, &mode_info, game);
    game_free(game);
}

static void win_daily(Store *store, ModeInfo mode_info, DailyStanding standing, uint32_t pace) {
    Game *game = game_after(MAZE, TO_THE_END, pace);
    store_finish_daily(store, 1, &mode_info, game, standing, (DailyMarks){"##+#"});
    game_free(game);
}

static void descend(Store *store, int64_t id, const char *day, uint64_t bot_seed, int actions) {
    ModeInfo mode_info = {.mode = MODE_DESCENT, .title = "Descent"};
    DescentBot bot = descent_bot_new(RANDOM_DESCENT_BOT, bot_seed);
    Descent descent;
    PRINT(mode_info.level, "%s", day);
    MUST(descent_open(&descent, 5, 1, &error));
    while (actions-- && !descent_has_ended(&descent)) descent_bot_act(&bot, &descent);
    store_save_descent(store, id, &mode_info, &descent, false);
    descent_close(&descent);
}

static void race(Store *store, int64_t id, Racer rival, bool wins) {
    RaceRecord record = race_record_of(MAZE);
    record.id = id;
    record.bots_are_rated = true;
    add_entrant(&record, rival, route_of(MAZE), 1000, wins ? 2 * PACE : PACE);
    add_entrant(&record, person("ann", store_player(store)), route_of(MAZE), 1000,
                wins ? PACE : 2 * PACE);
    record.entrants[0].racer.rating = record.entrants[1].racer.rating = INITIAL_RATING;
    fill_results(&record);
    race_record_rate(&record);
    store_save_race(store, &record);
    race_record_free(&record);
}

static const Racer BOT = {.kind = RACER_BOT, .player = NO_PLAYER, .name = "bot"};

static void save_settings(Store *server, const char *ini) {
    Text text = {0};
    text_add(&text, ini);
    store_save_settings(server, &text);
    text_free(&text);
}

static int64_t shelve(Store *store, const char *title) {
    Game *game = game_typed(corridor_drawing("S  G"), "");
    MUST(game);
    store_add_to_shelf(store, &game->board, title);
    const int64_t id = shelf_id(&game->board);
    game_free(game);
    return id;
}

static void draw_board(Store *store, int64_t id, const char *name) {
    Text level = {0};
    text_addf(&level, "[level]\nname = %s\n[board]\n%s", name, corridor_drawing("S G"));
    MUST(store_save_editor_board(store, &(StoredEditorBoard){.id = id, .changed_at = 7}, level));
}

static void see_hint(Store *store, const char *code) {
    Game *game = game_of(code, "none");
    play_moves(game, "*");
    play_hints(game);
    store_save_hints(store, &FREE_PLAY, game);
    game_free(game);
}

static int max_stars(Store *store, const char *code) {
    Game *game = game_of(code, "none");
    const int stars = store_max_stars(store, game);
    game_free(game);
    return stars;
}

static void play_everything(const Sides *sides) {
    Store *server = sides->server;
    finish_at(server, level_info("01"), MAZE, "", PACE);
    finish_at(server, (ModeInfo){.mode = MODE_ENDLESS, .level = "12"}, "prim:4x4:3", "", PACE);
    win_daily(server, daily_info(DAY), DAILY_COUNTS, PACE + 1);
    save_game(server, 2, daily_info("2026-03-03"), 3, PACE);
    see_hint(server, OTHER_MAZE);
    draw_board(server, 0, "Très \\ bien");
    shelve(server, "迷路");
    descend(server, 3, "", 1, TO_THE_END);
    descend(server, 4, "", 2, 5);
    race(server, 9, BOT, true);
    save_settings(server, "[display]\ntheme = paper\n[keys]\nundo = z\n");
    wait_for_writes(server);
    sql_run(sides->server_path,
            "UPDATE bests SET minus_stars = -2 WHERE kind = 'endless';"
            "UPDATE scores SET stars = 2, run = '' WHERE mode = 'endless';"
            "INSERT INTO daily_descents (day, player, grade, depth, steps, score, won)"
            " VALUES ('2026-01-05', 1, 1, 4, 500, 321, 0);"
            "INSERT INTO boards (author, state, turn, layout, published_at, maze, rules, title,"
            " note, code, preview) VALUES (1, 0, 1, 1, 1, 'prim:7x7:7', 'none', 'Seven', '',"
            " 'prim:7x7:7', '')");
}

static void assert_has_everything(Store *home) {
    const Score level = table_of(home, TABLE_LEVELS, "").rows[0];
    assert_true(level.stars == 3 && level.medal);
    assert_string_equal(level.title, "1 · A \"level\"");
    Text text = {0};
    MUST(store_run_text(home, level.id, &text, &error));
    assert_true(has_prefix(text.bytes, "mazeplay replay 2\nmaze " MAZE "\n"));
    text_free(&text);
    /* Its third star is from a run that the server no longer has. */
    assert_int_equal(table_of(home, TABLE_ENDLESS, "").rows[0].stars, 3);

    int64_t day;
    MUST(day_parse(DAY, &day, &error));
    assert_int_equal(store_streak(home, MODE_DAILY, day), 1);
    assert_string_equal(store_daily(home, MODE_DAILY, DAY).marks.text, "##+#");
    assert_int_equal(table_of(home, TABLE_DAYS, "").count, 1);
    assert_int_equal(store_daily(home, MODE_DAILY, "2026-03-03").actions, 3);
    assert_true(max_stars(home, OTHER_MAZE) < MAX_STARS);

    SavedGame saved[3];
    assert_int_equal(store_saved_games(home, saved, 3), 2);
    assert_int_equal(saved[0].mode_info.mode, MODE_DESCENT);
    Game *game = store_resume(home, &saved[1], NULL, &error);
    MUST(game && game->now.steps == 3);
    game_free(game);
    assert_int_equal(store_career(home).runs, 1);
    DescentScore ranked[TABLE_ROWS + 1];
    assert_true(store_descent_scores(home, "2026-01-05", ranked) == 1 && ranked->score == 321);

    StoredEditorBoard board;
    assert_int_equal(store_editor_boards(home, &board, 1), 1);
    MUST(store_editor_board_text(home, board.id, &text, &error));
    assert_non_null(strstr(text.bytes, "name = Très \\ bien\n"));
    text_free(&text);
    ShelfEntry shelf[3];
    assert_int_equal(store_shelf(home, 0, shelf, 3), 2);
    assert_string_equal(shelf[0].title, "Seven");
    assert_string_equal(shelf[1].title, "迷路");

    const Rating rating = store_rating(home);
    assert_true(rating.rating > INITIAL_RATING && rating.races == 1 && rating.wins == 1);
    PastRace past[2];
    RaceRecord record;
    assert_true(store_past_races(home, past, 2) == 1 && past->place == 1);
    MUST(store_race(home, past->id, &record, &error));
    assert_int_equal(record.entrants[1].racer.player, store_player(home));
    race_record_free(&record);

    Settings settings;
    MUST(settings_load(&settings, &error));
    assert_int_equal(settings.chosen[THEME], THEME_PAPER);
    assert_int_equal(settings_command(&settings, 'z'), COMMAND_UNDO);
    text_free(&settings.ini);
}

TEST(everything_comes_home_and_only_once) {
    Sides sides = open_sides();
    play_everything(&sides);
    char *text = export_of(sides.server);
    for (const char *c = text; *c; c++) assert_true(*c == '\n' || (*c >= ' ' && *c <= '~'));
    assert_string_equal(import_text(sides.home, text),
                        "3 scores\n1 level with more stars\n1 maze with hints seen\n"
                        "1 unfinished game\n1 daily result\n1 daily attempt\n"
                        "1 board for the editor\n2 boards for the shelf\n2 descents\n"
                        "1 result of an old daily descent\n"
                        "the feats and totals of descents\nthe rating and totals of races\n1 race\n"
                        "2 settings\n");
    assert_has_everything(sides.home);
    sides.home = reopen(sides.home, sides.home_path);
    Text before = get_file(sides.home_path);
    assert_string_equal(import_text(sides.home, text), "");
    sides.home = reopen(sides.home, sides.home_path);
    Text after = get_file(sides.home_path);
    assert_true(before.length == after.length && !memcmp(before.bytes, after.bytes, after.length));
    text_free(&before);
    text_free(&after);
    free(text);
    close_sides(&sides);
}

TEST(the_sample_of_version_1_imports) {
    const Sides sides = open_sides();
    Text sample = get_file(SAMPLE);
    import_text(sides.home, sample.bytes);
    assert_has_everything(sides.home);
    text_free(&sample);
    close_sides(&sides);
}

TEST(an_export_holds_nothing_of_another_player) {
    const Sides sides = open_sides();
    Store *bob = join_server(sides.server_path, QUOTA_MB, "bob");
    play_everything(&sides);
    char *text = export_of(bob);
    assert_null(strstr(text, "ann"));
    assert_string_equal(import_text(sides.home, text), "");
    free(text);
    race(sides.server, 10, person("bob", store_player(bob)), true);
    assert_non_null(strstr(text = export_of(sides.server), "racer person easy -1 1000 bob"));
    free(text);
    MUST(store_close(bob, &error));
    close_sides(&sides);
}

TEST(a_slow_reader_gets_one_moment_and_holds_up_nobody) {
    enum { MORE_THAN_A_PIPE_HOLDS = 2 << 20 };
    Sides sides = open_sides();
    char sql[200];
    pid_t senders[EXPORTS_AT_ONCE];
    FILE *readers[EXPORTS_AT_ONCE];
    close_sides(&sides);
    sql_run(sides.server_path,
            PRINT(sql,
                  "INSERT INTO sketches VALUES (1, 0, 0, '', printf('%%%dd', 0));"
                  "INSERT INTO ratings VALUES (1, 1234, 1, 1)",
                  MORE_THAN_A_PIPE_HOLDS));
    for (int i = 0; i < EXPORTS_AT_ONCE; i++) {
        int ends[2];
        assert_int_equal(pipe(ends), 0);
        if (!(senders[i] = fork())) {
            FILE *out = fdopen(ends[1], "w");
            close(ends[0]);
            _exit(!out ||
                  !store_export(join_server(sides.server_path, QUOTA_MB, "ann"), out, &error) ||
                  fclose(out) != 0);
        }
        close(ends[1]);
        assert_true((readers[i] = fdopen(ends[0], "r")) && getc(readers[i]) == 'm');
    }
    sql_run(sides.server_path, "DELETE FROM ratings");
    /* The first column is 1 if a reader keeps the log from being emptied. */
    assert_int_equal(sql_number(sides.server_path, "PRAGMA wal_checkpoint(TRUNCATE)"), 0);
    Store *ann = join_server(sides.server_path, QUOTA_MB, "ann"),
          *bob = join_server(sides.server_path, QUOTA_MB, "bob");
    REFUSED(store_export(ann, stdout, &error), "still being sent");
    free(export_of(bob));
    for (int i = 0; i < EXPORTS_AT_ONCE; i++) {
        char *rest = NULL;
        size_t size = 0;
        int status;
        assert_true(getdelim(&rest, &size, '\0', readers[i]) > 0 && strstr(rest, "rating=1234"));
        assert_true(fclose(readers[i]) == 0 && waitpid(senders[i], &status, 0) > 0 && !status);
        free(rest);
    }
    free(export_of(ann));
    MUST(store_close(ann, &error) && store_close(bob, &error));
}

TEST(a_level_keeps_its_best_run_and_its_stars) {
    const Sides sides = open_sides();
    finish_at(sides.home, level_info("01"), MAZE, "", PACE);
    finish_at(sides.server, level_info("01"), MAZE, "", 2 * PACE);
    finish_at(sides.home, level_info("02"), OTHER_MAZE, "", 2 * PACE);
    finish_at(sides.server, level_info("02"), OTHER_MAZE, "", PACE);
    wait_for_writes(sides.home);
    wait_for_writes(sides.server);
    const Score first = table_of(sides.home, TABLE_LEVELS, "").rows[0],
                second = table_of(sides.server, TABLE_LEVELS, "").rows[1];
    sql_run(sides.home_path, "UPDATE bests SET rushed = 2 WHERE entry = '02'");
    sql_run(sides.server_path, "UPDATE scores SET stars = 1 WHERE level = '02';"
                               "UPDATE bests SET minus_stars = -1, most_stars = 1");
    assert_string_equal(take_home(&sides), "2 scores\n");
    const ScoreRows levels = table_of(sides.home, TABLE_LEVELS, "");
    assert_true(levels.rows[0].time == first.time && levels.rows[1].time == second.time);
    assert_int_equal(levels.rows[1].stars, 3);
    close_sides(&sides);
}

TEST(a_score_comes_once_whether_or_not_it_has_its_run) {
    const Sides sides = open_sides();
    finish_at(sides.server, FREE_PLAY, MAZE, "", PACE);
    char *older = export_of(sides.server);
    sql_run(sides.server_path, "UPDATE scores SET run = ''");
    assert_string_equal(take_home(&sides), "1 score\n");
    assert_string_equal(import_text(sides.home, older), "1 replay of an earlier score\n");
    assert_string_equal(take_home(&sides), "");
    free(older);
    close_sides(&sides);
}

TEST(the_daily_result_at_home_stands) {
    const Sides sides = open_sides();
    win_daily(sides.home, daily_info(DAY), DAILY_COUNTS, 2 * PACE);
    win_daily(sides.server, daily_info(DAY), DAILY_COUNTS, PACE);
    win_daily(sides.home, daily_info("2026-03-01"), DAILY_LATE, PACE);
    win_daily(sides.server, daily_info("2026-03-01"), DAILY_COUNTS, PACE + 1);
    save_game(sides.home, 5, daily_info("2026-02-28"), 2, PACE);
    win_daily(sides.server, daily_info("2026-02-28"), DAILY_COUNTS, PACE + 2);
    const uint32_t time = store_daily(sides.home, MODE_DAILY, DAY).time;
    assert_string_equal(take_home(&sides), "3 scores\n1 day for a streak\n1 daily result\n");
    assert_int_equal(store_daily(sides.home, MODE_DAILY, DAY).time, time);
    assert_int_equal(table_of(sides.home, TABLE_DAYS, "").rows[0].time, time);
    assert_int_equal(table_of(sides.home, TABLE_CODES, "").rows[0].time, time / 2);
    int64_t day;
    MUST(day_parse(DAY, &day, &error));
    assert_int_equal(store_streak(sides.home, MODE_DAILY, day), 3);
    close_sides(&sides);
}

TEST(the_daily_attempt_at_home_stands) {
    const Sides sides = open_sides();
    save_game(sides.home, 5, daily_info(DAY), 2, PACE);
    save_game(sides.server, 5, daily_info(DAY), 4, PACE + 1);
    assert_string_equal(take_home(&sides), "");
    assert_int_equal(store_daily(sides.home, MODE_DAILY, DAY).actions, 2);
    close_sides(&sides);
}

TEST(a_game_follows_the_server_until_it_is_played_at_home) {
    const Sides sides = open_sides();
    SavedGame saved[3];
    save_game(sides.home, 5, level_info("01"), 1, PACE + 1);
    save_game(sides.server, 5, FREE_PLAY, 2, PACE);
    wait_for_writes(sides.server);
    sql_run(sides.server_path, "UPDATE games SET left_at = 1");
    char *older = export_of(sides.server);
    assert_string_equal(take_home(&sides), "1 unfinished game\n");
    assert_true(store_saved_games(sides.home, saved, 3) == 2 && saved[0].id == 5);

    store_discard(sides.server, 5);
    save_game(sides.server, 6, FREE_PLAY, 3, PACE);
    wait_for_writes(sides.server);
    sql_run(sides.server_path, "UPDATE games SET left_at = left_at + 1000");
    assert_string_equal(take_home(&sides), "1 game played further\n");
    assert_true(store_saved_games(sides.home, saved, 3) == 2 && saved[0].steps == 3);

    Game *won = game_after(MAZE, TO_THE_END, PACE);
    store_finish(sides.home, saved[0].id, &FREE_PLAY, won);
    game_free(won);
    store_discard(sides.server, 6);
    save_game(sides.server, 7, FREE_PLAY, 4, PACE);
    assert_string_equal(take_home(&sides), "");
    assert_string_equal(import_text(sides.home, older), "");
    assert_int_equal(store_saved_games(sides.home, saved, 3), 1);
    free(older);
    close_sides(&sides);
}

TEST(a_game_that_is_won_on_the_server_is_over_at_home) {
    const Sides sides = open_sides();
    SavedGame saved[2];
    save_game(sides.server, 1, FREE_PLAY, 2, PACE);
    save_game(sides.home, 5, FREE_PLAY, 2, PACE + 1);
    take_home(&sides);
    finish_at(sides.server, FREE_PLAY, MAZE, "", PACE);
    assert_string_equal(take_home(&sides), "1 score\n");
    assert_true(store_saved_games(sides.home, saved, 2) == 1 && saved->id == 5);
    close_sides(&sides);
}

TEST(feats_join_and_totals_add_up) {
    const Sides sides = open_sides();
    sql_run(sides.home_path, "INSERT INTO delvers VALUES (0, 1, 2, 10, 3, 900)");
    sql_run(sides.server_path, "INSERT INTO delvers VALUES (1, 4, 1, 5, 1, 500)");
    take_home(&sides);
    sql_run(sides.server_path, "UPDATE delvers SET runs = 7, wins = 2");
    take_home(&sides);
    const CareerStats career = store_career(sides.home);
    assert_true(career.feats == 5 && career.grade_won == 2 && career.best_score == 900);
    assert_true(career.runs == 17 && career.wins == 5);
    close_sides(&sides);
}

TEST(a_board_on_both_shelves_keeps_its_title_and_the_most_stars) {
    const Sides sides = open_sides();
    ShelfEntry shelf[2];
    shelve(sides.home, "Here");
    shelve(sides.server, "There");
    wait_for_writes(sides.server);
    sql_run(sides.server_path, "UPDATE shelf SET stars = 2");
    take_home(&sides);
    assert_true(store_shelf(sides.home, 0, shelf, 2) == 1 && shelf->stars == 2);
    assert_string_equal(shelf->title, "Here");
    close_sides(&sides);
}

TEST(what_was_deleted_at_home_stays_deleted) {
    const Sides sides = open_sides();
    StoredEditorBoard boards[3];
    SavedGame saved;
    const int64_t id = shelve(sides.server, "A gift");
    draw_board(sides.home, 0, "Here");
    draw_board(sides.server, 0, "There");
    descend(sides.server, 4, "", 2, 5);
    race(sides.server, 9, BOT, true);
    save_settings(sides.server, "[keys]\nundo = z\n");
    take_home(&sides);
    assert_int_equal(store_editor_boards(sides.home, boards, 3), 2);
    assert_int_equal(store_saved_games(sides.home, &saved, 1), 1);
    store_delete_editor_board(sides.home, boards[0].id);
    store_delete_editor_board(sides.home, boards[1].id);
    store_remove_from_shelf(sides.home, id);
    store_discard(sides.home, saved.id);
    wait_for_writes(sides.home);
    sql_run(sides.home_path, "DELETE FROM races");
    put_file(sides.config, "");
    descend(sides.server, 4, "", 2, 8);
    assert_string_equal(take_home(&sides), "");
    close_sides(&sides);
}

TEST(a_day_has_one_ranked_descent) {
    const Sides sides = open_sides();
    DescentScore scores[TABLE_ROWS + 1];
    int64_t day;
    MUST(day_parse(DAY, &day, &error));
    descend(sides.home, day, DAY, 1, TO_THE_END);
    wait_for_writes(sides.home);
    assert_int_equal(store_descent_scores(sides.home, DAY, scores), 1);
    const uint32_t steps = scores->steps;
    descend(sides.server, day, DAY, 2, TO_THE_END);
    descend(sides.server, day + 1, "2026-03-03", 3, 5);
    take_home(&sides);
    descend(sides.server, day + 1, "2026-03-03", 3, TO_THE_END);
    assert_true(has_prefix(take_home(&sides), "1 descent played further\nthe feats"));
    assert_int_equal(store_descent_scores(sides.home, NULL, scores), 3);
    assert_true(store_descent_scores(sides.home, DAY, scores) == 1 && scores->steps == steps);
    assert_int_equal(store_descent_scores(sides.home, "2026-03-03", scores), 1);
    StoredDescent stored;
    MUST(store_descent(sides.home, day + 1, &stored, &error) && stored.ended);
    text_free(&stored.run);
    assert_int_equal(store_career(sides.home).runs, 3);
    close_sides(&sides);
}

TEST(races_are_counted_once_and_the_higher_rating_stands) {
    Sides sides = open_sides();
    race(sides.home, 1, BOT, true);
    race(sides.server, 2, BOT, false);
    char *older = export_of(sides.server);
    wait_for_writes(sides.home);
    const int at_home = store_rating(sides.home).rating;
    take_home(&sides);
    assert_int_equal(store_rating(sides.home).rating, at_home);
    for (int id = 3; id < 6; id++) race(sides.server, id, BOT, true);
    take_home(&sides);
    assert_string_equal(import_text(sides.home, older), "");
    const Rating merged = store_rating(sides.home);
    assert_true(merged.races == 5 && merged.wins == 4);
    assert_int_equal(merged.rating, store_rating(sides.server).rating);
    race(sides.home, 6, BOT, false);
    assert_string_equal(take_home(&sides), "");
    assert_true(store_rating(sides.home).rating < merged.rating);

    /* The first player of another server is someone else. */
    MUST(store_close(sides.server, &error));
    sides.server = join_server(path_in(scratch_folder(), "server.db"), QUOTA_MB, "ann");
    for (int i = 0; i < HOSTED_RACES_PER_PLAYER; i++) race(sides.server, 100 + i, BOT, false);
    take_home(&sides);
    race(sides.home, 7, BOT, false);
    wait_for_writes(sides.home);
    assert_int_equal(store_rating(sides.home).races, 7 + HOSTED_RACES_PER_PLAYER);
    assert_int_equal(sql_number(sides.home_path, "SELECT count(*) FROM races WHERE token = 1"), 1);
    free(older);
    close_sides(&sides);
}

TEST(hints_do_not_limit_a_maze_that_is_won_on_either_side) {
    const Sides sides = open_sides();
    see_hint(sides.home, MAZE);
    finish_at(sides.server, FREE_PLAY, MAZE, "", PACE);
    see_hint(sides.server, OTHER_MAZE);
    finish_at(sides.home, FREE_PLAY, OTHER_MAZE, "", PACE);
    take_home(&sides);
    assert_true(max_stars(sides.home, MAZE) == 3 && max_stars(sides.home, OTHER_MAZE) == 3);
    close_sides(&sides);
}

TEST(settings_at_home_stand) {
    const Sides sides = open_sides();
    put_file(sides.config, "; mine\n[display]\ntheme = journey\n[keys]\nmap = z\n");
    save_settings(sides.server, "[display]\ntheme = paper\nmouse = off\nkeyboard = azerty\n"
                                "watchers = on\n[keys]\nundo = z\n");
    assert_string_equal(take_home(&sides), "1 setting\n");
    Text config = get_file(sides.config);
    assert_string_equal(config.bytes, "; mine\n[display]\ntheme = journey\nmouse = off\n"
                                      "[keys]\nmap = z\n");
    text_free(&config);
    close_sides(&sides);
}

TEST(a_failure_at_the_last_step_changes_nothing) {
    const Sides sides = open_sides();
    Text sample = get_file(SAMPLE), added = {0};
    Transfer *transfer = transfer_parse(sample.bytes, sample.length, &error);
    put_file(sides.config, "theme = tartan\n");
    REFUSED(store_import(sides.home, transfer, &added, &error), "config.ini: line 1");
    assert_int_equal(sql_number(sides.home_path, "SELECT count(*) FROM scores"), 0);
    put_file(sides.config, "");
    import_text(sides.home, sample.bytes);
    assert_has_everything(sides.home);
    transfer_free(transfer);
    text_free(&added);
    text_free(&sample);
    close_sides(&sides);
}

TEST(every_cut_and_every_changed_byte_is_refused) {
    Text sample = get_file(SAMPLE);
    const size_t heading = strcspn(sample.bytes, "\n");
    for (size_t at = 0; at + 1 < sample.length; at++) {
        REFUSED(transfer_parse(sample.bytes, at, &error),
                at < heading ? "not an export" : "cut short");
        sample.bytes[at] ^= 1;
        REFUSED(transfer_parse(sample.bytes, sample.length, &error), "export");
        sample.bytes[at] ^= 1;
    }
    text_free(&sample);
}

/* The sample with `wrong` in place of the first `right`, and a checksum that fits. It is valid
 * until the next call. */
static const char *forged(const char *right, const char *wrong) {
    static Text file;
    Text sample = get_file(SAMPLE), lines = {0};
    const char *first = strchr(sample.bytes, '\n') + 1, *found = strstr(first, right);
    uint64_t sum = 0;
    REQUIRE(found, "the sample has no %s", right);
    *strstr(sample.bytes, "\nend ") = '\0';
    text_addf(&lines, "%.*s%s%s", (int)(found - first), first, wrong, found + strlen(right));
    text_free(&file);
    text_addf(&file, "mazeplay export 1\n%s", lines.bytes);
    for (char *rest = lines.bytes; rest;)
        sum = scramble(sum + scramble_text(split_field(&rest, '\n')));
    text_addf(&file, "\nend %016" PRIx64 "\n", sum);
    text_free(&lines);
    text_free(&sample);
    return file.bytes;
}

TEST(values_that_no_server_writes_are_refused) {
    static const char *const cases[][3] = {
        {"stars=3", "stars=4", "line 3: stars: expected a number from 0 to 3"},
        {" stars=3", "", "the score has no stars"},
        {"stars=3", "stars=3 stars=3", "a second stars"},
        {"stars=3", "colour=3", "field 'colour'"},
        {"\nscore", "\ntrophy", "record 'trophy'"},
        {"\nscore", "\nplayer name=\"a\" id=\"b\" settings=\"\"\nscore", "and no other"},
        {"\"campaign\"", "\"descent\"", "cannot have the mode"},
        {"\"campaign\"", "campaign", "double quotes"},
        {"\"campaign\"", "\"\\x00\"", "a backslash must"},
        {"level=\"12\"", "level=\"2147483647\"", "a depth"},
        {"day=\"" DAY, "day=\"2026-02-30", "day: "},
        {"descent day=\"", "descent day=\"soon", "day: "},
        {"moves=\"", "moves=\"5X", "expected an action"},
        {"\\nmoves", "\\nmoves 1u", "is not possible"},
        {"maze " MAZE, "maze prim:5000x5000:1", "larger than a server allows"},
        {"code=\"board:", "code=\"board:x", "code: "},
        {"descent 1 5 1 ", "descent 1 5 1 ~", "run: action 1"},
        {"\\nboard\\n", "\\n", "record: "},
        {"paper", "tartan", "settings: "}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *text = forged(cases[i][0], cases[i][1]);
        REFUSED(transfer_parse(text, strlen(text), &error), cases[i][2]);
    }
}

TEST(control_characters_do_not_reach_the_database) {
    const char *const cases[][3] = {
        {"title=\"1", "title=\"\\x1b\\n1", "SELECT count(*) FROM scores WHERE title LIKE '??1 %'"},
        {"\\nmoves", "\\n# \\x1b\\xc2\\x9b\\nmoves",
         "SELECT count(*) FROM scores WHERE instr(run, '\n# ??\nmoves')"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        const Sides sides = open_sides();
        import_text(sides.home, forged(cases[i][0], cases[i][1]));
        assert_int_equal(sql_number(sides.home_path, cases[i][2]), 1);
        close_sides(&sides);
    }
}

RUN_TESTS(CASE(everything_comes_home_and_only_once), CASE(the_sample_of_version_1_imports),
          CASE(an_export_holds_nothing_of_another_player),
          CASE(a_slow_reader_gets_one_moment_and_holds_up_nobody),
          CASE(a_level_keeps_its_best_run_and_its_stars),
          CASE(a_score_comes_once_whether_or_not_it_has_its_run),
          CASE(the_daily_result_at_home_stands), CASE(the_daily_attempt_at_home_stands),
          CASE(a_game_follows_the_server_until_it_is_played_at_home),
          CASE(a_game_that_is_won_on_the_server_is_over_at_home),
          CASE(feats_join_and_totals_add_up),
          CASE(a_board_on_both_shelves_keeps_its_title_and_the_most_stars),
          CASE(what_was_deleted_at_home_stays_deleted), CASE(a_day_has_one_ranked_descent),
          CASE(races_are_counted_once_and_the_higher_rating_stands),
          CASE(hints_do_not_limit_a_maze_that_is_won_on_either_side), CASE(settings_at_home_stand),
          CASE(a_failure_at_the_last_step_changes_nothing),
          CASE(every_cut_and_every_changed_byte_is_refused),
          CASE(values_that_no_server_writes_are_refused),
          CASE(control_characters_do_not_reach_the_database))
