/* Tests of the monthly ladder, and of the tables of past days. */
#include "race_records.h"
#include "stored.h"

#include <mazeplay/base/date.h>
#include <mazeplay/modes/scores.h>
#include <mazeplay/store/clock.h>
#include <mazeplay/store/ladder.h>
#include <mazeplay/store/players.h>
#include <mazeplay/store/races.h>

#define CORRIDOR "prim:4x1:1"

static int64_t day_of(const char *date) {
    int64_t day;
    MUST(day_parse(date, &day, &error));
    return day;
}

static LadderRow row_of(Store *store, int64_t day, const char *name) {
    Ladder ladder;
    MUST(store_ladder(store, day, &ladder, &error));
    for (int i = 0; i < ladder.count; i++)
        if (strcmp(ladder.rows[i].name, name) == 0) return ladder.rows[i];
    return (LadderRow){0};
}

/* The racers finish in the order given, at a hand's pace. */
static RaceRecord race_of(const Racer *racers, size_t count) {
    RaceRecord record = race_record_of(CORRIDOR);
    for (uint32_t i = 0; i < count; i++)
        add_entrant(&record, racers[i], route_of(CORRIDOR), 500 + i, 100);
    return record;
}
#define RACE_OF(...) race_of((Racer[]){__VA_ARGS__}, COUNT(((Racer[]){__VA_ARGS__})))

static void save(Store *store, RaceRecord record) {
    fill_results(&record);
    store_save_race(store, &record);
    race_record_free(&record);
    wait_for_writes(store);
}

static Racer program_of(const char *name) {
    Racer racer = person(name, NO_PLAYER);
    racer.program = true;
    return racer;
}

/* A server whose players 1 to 3 are ann, bob and cy. It acts as ann. */
static Store *club_at(const char *path) {
    Store *ann = join_server(path, 100, "ann");
    MUST(store_close(join_server(path, 100, "bob"), &error) &&
         store_close(join_server(path, 100, "cy"), &error));
    return ann;
}
#define ANN person("ann", 1)
#define BOB person("bob", 2)
#define CY person("cy", 3)

enum { PLAYERS = 60, GAMES = 3, DAYS = 33 };
typedef struct {
    enum { ABSENT, PLACED, NO_PLACE, PROGRAM } kind;
    int figure; /* the lower, the better; no two in a table are equal */
} Result;

static void add_result_sql(Text *sql, int game, const char *date, int player, Result result) {
    if (game < 2 && result.kind != ABSENT)
        text_addf(sql, "INSERT INTO bests VALUES (%d, '%s', '', '%s', %d, 0, -3, %d, 9, 0, 3, 0);",
                  player, game ? "puzzle" : "daily", date, (int)result.kind - PLACED,
                  result.figure);
    else if (result.kind == PLACED || result.kind == NO_PLACE)
        text_addf(sql, "INSERT INTO daily_descents VALUES ('%s', %d, 1, 2, 9, %d, 0);", date,
                  player, result.kind == PLACED ? 1000000 - result.figure : 0);
}

/* Compares every pair of players, where the ladder walks tables that are in order. */
static int expected_points(const Result table[PLAYERS], int player) {
    int others = 0, beaten = 0;
    for (int other = 0; other < PLAYERS; other++) {
        others += other != player && table[other].kind == PLACED;
        beaten += table[other].kind == PLACED && table[other].figure > table[player].figure;
    }
    return table[player].kind != PLACED ? 0 : 10 + (others ? 10 * beaten / others : 0);
}

TEST(the_ladder_has_the_sums_that_its_rule_gives) {
    const char *path = path_in(scratch_folder(), "db");
    Store *store = join_server(path, 100, "p0");
    const int64_t before = day_of("2024-11-30");
    int points[PLAYERS] = {0}, days[PLAYERS] = {0};
    Text sql = {0};
    uint64_t seed = 1;
    text_add(&sql, "BEGIN;");
    for (int i = 1; i < PLAYERS; i++)
        text_addf(&sql, "INSERT INTO players (name) VALUES ('p%d');", i);
    for (int day = 0; day < DAYS; day++) {
        const bool in_month = day > 0 && day < DAYS - 1;
        bool played[PLAYERS] = {0};
        for (int game = 0; game < GAMES; game++) {
            Result table[PLAYERS];
            for (int i = 0; i < PLAYERS; i++) {
                /* The first player seldom comes, and so ends below the rows that are shown. */
                const uint64_t dice = scramble(seed++) % (i ? 8 : 24);
                table[i] = (Result){dice < 2    ? PLACED
                                    : dice == 2 ? NO_PLACE
                                    : dice == 3 ? PROGRAM
                                                : ABSENT,
                                    (int)(scramble(seed++) % 1000) * PLAYERS + i};
                add_result_sql(&sql, game, day_write(before + day).text, i + 1, table[i]);
                played[i] |= table[i].kind == PLACED || table[i].kind == NO_PLACE;
            }
            for (int i = 0; in_month && i < PLAYERS; i++) points[i] += expected_points(table, i);
        }
        for (int i = 0; i < PLAYERS; i++) days[i] += in_month && played[i];
    }
    text_add(&sql, "COMMIT");
    sql_run(path, sql.bytes);
    text_free(&sql);
    Ladder ladder;
    MUST(store_ladder(store, day_of("2024-12-17"), &ladder, &error));
    assert_true(ladder.count == TABLE_ROWS + 1 && ladder.rows[TABLE_ROWS].mine);
    for (int i = 0; i < ladder.count; i++) {
        const LadderRow *row = &ladder.rows[i];
        const int player = (int)strtol(row->name + 1, NULL, 10);
        int place = 1;
        for (int other = 0; other < PLAYERS; other++) place += points[other] > points[player];
        assert_int_equal(row->daily_points, points[player]);
        assert_int_equal(row->days, days[player]);
        assert_int_equal(row->place, place);
        assert_true(row->mine || row->place <= i + 1);
    }
    assert_int_equal(store_first_ranked_day(store), before);
    MUST(store_close(store, &error));
}

TEST(only_the_best_race_of_a_day_against_other_players_counts) {
    const char *path = path_in(scratch_folder(), "db");
    Store *store = club_at(path);
    Racer recorded = CY;
    recorded.kind = RACER_RECORDED;
    RaceRecord alone = RACE_OF(ANN, bot_racer(0, BOT_EASY), person("guest 1", NO_PLAYER),
                               program_of("bob"), recorded),
               rushed = RACE_OF(BOB), given_up = RACE_OF(CY);
    alone.bots_are_rated = true;
    save(store, alone);
    add_entrant(&rushed, ANN, route_of(CORRIDOR), 1, 1);
    save(store, rushed);
    assert_int_equal(sql_number(path, "SELECT count(*) FROM race_days"), 0);
    add_entrant(&given_up, ANN, "", 0, 0);
    save(store, given_up);
    assert_int_equal(row_of(store, today(), "cy").race_points, 20);
    assert_int_equal(row_of(store, today(), "ann").days, 0);
    save(store, RACE_OF(CY, bot_racer(0, BOT_EASY), BOB, ANN));
    for (int i = 0; i < 2 * HOSTED_RACES_PER_PLAYER; i++) save(store, RACE_OF(CY, BOB));
    sql_run(path, "DELETE FROM races");
    const LadderRow bob = row_of(store, today(), "bob");
    assert_true(bob.race_points == 15 && bob.days == 1 && bob.place == 2);
    assert_int_equal(row_of(store, today(), "cy").race_points, 20);
    assert_int_equal(row_of(store, today(), "ann").race_points, 10);
    MUST(store_remove_player(store, "cy", &error));
    assert_int_equal(row_of(store, today(), "bob").place, 1);
    MUST(store_close(store, &error));
}

/* The fixture's one race has a finish by ann, ahead of bob and a bot. */
TEST(an_upgrade_enters_stored_races_on_the_servers_day) {
    static const char *const zones[][2] = {{"UTC0", "2024-11-01"}, {"EAST-2", "2024-12-01"}};
    for (size_t i = 0; i < COUNT(zones); i++) {
        const char *path = path_in(scratch_folder(), "db");
        copy_file("tests/fixtures/version-4.db", path);
        sql_run(path, "UPDATE races SET finished = strftime('%s', '2024-11-30 23:00')");
        assert_int_equal(setenv("TZ", zones[i][0], 1), 0);
        Store *store = join_server(path, 100, "ann");
        assert_int_equal(row_of(store, day_of(zones[i][1]), "ann").race_points, 20);
        assert_int_equal(row_of(store, day_of(zones[i][1]), "bob").race_points, 10);
        assert_int_equal(row_of(store, day_of(zones[!i][1]), "ann").days, 0);
        MUST(store_close(store, &error));
    }
    assert_int_equal(unsetenv("TZ"), 0);
}

TEST(a_days_descent_stays_in_its_table_and_the_ladder_after_its_run_is_deleted) {
    const char *path = path_in(scratch_folder(), "db");
    const int64_t day = day_of("2026-12-27");
    Text text = {0};
    copy_file("tests/fixtures/version-5.db", path);
    Store *store = join_server(path, 100, "ann");
    sql_run(path, "DELETE FROM descents");
    MUST(DAY_TABLES.describe(store, day, (TableLayout){.in_words = true}, &text, &error));
    assert_non_null(strstr(text.bytes, "1. ann (you): grade 1, depth won, score 2845."));
    assert_int_equal(row_of(store, day, "ann").daily_points, 10);
    text_free(&text);
    MUST(store_close(store, &error));
}

TEST(every_table_fits_a_narrow_window_with_all_its_figures) {
    static const char wide[] = "迷路迷路迷路迷路";
    const char *path = path_in(scratch_folder(), "db");
    Store *store = club_at(path), *bob = join_server(path, 100, "bob");
    const DateText date = day_write(today());
    ModeInfo daily = {.mode = MODE_DAILY};
    char sql[300];
    PRINT(daily.level, "%s", date.text);
    finish_at(store, daily, CORRIDOR, "?", 1);
    finish_at(bob, daily, CORRIDOR, "", 100);
    finish_at(store,
              (ModeInfo){MODE_CAMPAIGN, "", "1", "Level 1 · A title that is long · and more"},
              CORRIDOR, "", 100);
    wait_for_writes(bob);
    save(store, RACE_OF(ANN, BOB));
    sql_run(path, PRINT(sql,
                        "UPDATE players SET name = '%s' WHERE id = 1;"
                        "INSERT INTO daily_descents VALUES ('%s', 1, 1, 9, 9, 12345, 0)",
                        wide, date.text));
    for (int window = 43; window <= 78; window++) {
        const TableLayout layout = {.window = window};
        Text text = {0};
        MUST(scores_describe(store, store, NULL, layout, &text, &error) &&
             LADDER_TABLES.describe(store, today(), layout, &text, &error));
        assert_true(strstr(text.bytes, "hints, too fast") && strstr(text.bytes, "12345"));
        int heading = 0;
        for (char *line = strtok(text.bytes, "\n"); line; line = strtok(NULL, "\n")) {
            const int width = text_width(line + (*line == '#'));
            REQUIRE(width <= window || has_prefix(line, "Each daily game"), "too wide: %s", line);
            if (*line == '#') heading = width;
            else if (strstr(line, "  ") && !strstr(line, "hints"))
                REQUIRE(width == heading, "out of line at %d: %s", window, line);
        }
        text_free(&text);
    }
    MUST(store_close(store, &error) && store_close(bob, &error));
}

RUN_TESTS(CASE(the_ladder_has_the_sums_that_its_rule_gives),
          CASE(only_the_best_race_of_a_day_against_other_players_counts),
          CASE(an_upgrade_enters_stored_races_on_the_servers_day),
          CASE(a_days_descent_stays_in_its_table_and_the_ladder_after_its_run_is_deleted),
          CASE(every_table_fits_a_narrow_window_with_all_its_figures))
