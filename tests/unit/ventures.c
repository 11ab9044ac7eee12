/* Descents in a store: never lost, never taken back, and ranked by what a replay gives. */
#include "delvers.h"
#include "stored.h"

#include <mazeplay/modes/venture.h>

static const Wish ANY = {.kind = WISH_DESCENT},
                  DAILY = {.kind = WISH_DESCENT, .descent.kind = DAILY_DESCENT};

static Venture open_on(Seat *seat, Wish wish) {
    Venture venture;
    MUST(venture_open(&venture, seat, &wish, &error));
    return venture;
}

static Wish seeded(uint64_t seed, int grade) {
    return (Wish){.kind = WISH_DESCENT, .descent = {SEEDED_DESCENT, grade, seed}};
}

static void do_kind(Venture *venture, unsigned kind) {
    MUST(venture_do(venture, (Deed){.kind = kind}, &error));
}

/* By the best routes, and with the first of each offer. */
static void clear_depths(Venture *venture, int depths) {
    Descent *descent = &venture->descent;
    while (!descent_has_ended(descent) && descent->depth <= depths) {
        const Route *plan = game_hint(descent->game, NULL, &error);
        MUST(plan);
        if (descent->phase == CHOOSING) do_kind(venture, DEED_TAKE);
        else
            MUST(venture_do(
                venture, (Deed){.kind = DEED_MOVE, .way = plan->moves[plan->length - 1]}, &error));
    }
}

static Seat at_home(const char *path) {
    return (Seat){.store = open_store(path)};
}

static Seat on_server(const char *path, const char *name) {
    Store *store = join(path, 100, name);
    return (Seat){.store = store, .shared = store};
}

static void leave(Venture *venture) {
    Store *store = venture->shown.seat->store;
    venture_close(venture);
    MUST(store_close(store, &error));
}

TEST(a_deed_is_in_the_database_before_it_returns) {
    const char *path = path_in(scratch_folder(), "db");
    Seat seat = at_home(path);
    Venture venture = open_on(&seat, seeded(5, 0));
    for (int64_t flags = 1; flags <= 50; flags++) {
        do_kind(&venture, DEED_FLAG);
        assert_int_equal(
            sql_number(path, "SELECT length(run) - length(rtrim(run, '^')) FROM descents"), flags);
    }
    leave(&venture);
}

TEST(a_run_goes_on_by_its_seed_and_grade_and_is_among_the_saved_games) {
    Seat seat = at_home(path_in(scratch_folder(), "db"));
    SavedGame saved[4];
    const Wish wishes[] = {seeded(5, 0), seeded(6, 0), seeded(5, 2), seeded(5, 1), ANY};
    static const int flags[] = {0, 0, 0, 1, 2};
    for (size_t i = 0; i < COUNT(wishes); i++) {
        Venture venture = open_on(&seat, wishes[i]);
        assert_int_equal(venture.descent.flags, flags[i]);
        do_kind(&venture, DEED_FLAG);
        venture_close(&venture);
    }
    assert_int_equal(store_saved_games(seat.store, saved, 4), 3);
    assert_true(saved->occasion.mode == MODE_DESCENT && same_word(saved->maze.text, "5") &&
                same_word(saved[2].maze.text, "6"));
    Game *game = game_of("prim:5x5:1", "none");
    store_save(seat.store, 1, &(Occasion){0}, game);
    store_discard(seat.store, saved[1].id);
    store_settle(seat.store);
    assert_true(store_saved_games(seat.store, saved, 4) == 3 && saved->occasion.mode == MODE_FREE &&
                same_word(saved[2].maze.text, "6"));
    game_free(game);
    MUST(store_close(seat.store, &error));
}

TEST(a_second_window_cannot_take_back_a_lost_life) {
    const char *path = path_in(scratch_folder(), "db");
    Seat seats[] = {at_home(path), at_home(path)};
    Venture scout = open_on(&seats[0], seeded(5, 0)), twin = open_on(&seats[1], ANY);
    do_kind(&scout, DEED_YIELD);
    REFUSED(venture_do(&twin, (Deed){.kind = DEED_FLAG}, &error), "another window");
    assert_true(twin.descent.phase == FALLEN && twin.descent.lives == 2 && !twin.descent.flags);
    do_kind(&twin, DEED_ABANDON);
    REFUSED(venture_do(&scout, (Deed){.kind = DEED_RISE}, &error), "another window");
    assert_int_equal(scout.descent.phase, PERISHED);
    assert_int_equal(store_renown(seats[0].store).runs, 1);
    leave(&scout);
    leave(&twin);
}

TEST(a_run_outlasts_a_locked_database) {
    const char *folder = scratch_folder(), *path = path_in(folder, "db");
    Seat seat = at_home(path);
    Venture venture = open_on(&seat, seeded(5, 0));
    sqlite3 *lock = sql_lock(path);
    do_kind(&venture, DEED_YIELD);
    do_kind(&venture, DEED_RISE);
    venture_close(&venture);
    REFUSED(store_close(seat.store, &error), "kept in a file");
    sqlite3_close(lock);
    seat = at_home(path_in(folder, "db"));
    venture = open_on(&seat, ANY);
    assert_string_equal(venture.descent.deeds.bytes, "-+");
    leave(&venture);
}

static int play_daily(const char *path, const char *name, int depths, bool program) {
    Seat seat = on_server(path, name);
    seat.program = program;
    Venture venture = open_on(&seat, DAILY);
    clear_depths(&venture, depths);
    do_kind(&venture, DEED_ABANDON);
    const int score = descent_score(&venture.descent);
    leave(&venture);
    return score;
}

TEST(only_the_first_attempt_of_a_person_is_in_the_table_of_the_day) {
    const char *path = path_in(scratch_folder(), "db");
    DescentScore rows[TABLE_ROWS + 1];
    const int first = play_daily(path, "ann", 1, false), best = play_daily(path, "bob", 2, false);
    assert_true(play_daily(path, "ann", 3, false) > best && best > first);
    play_daily(path, "cat", 3, true);
    play_daily(path, "cat", 3, false);
    Seat seat = on_server(path, "ann");
    const Level day = level_daily(today());
    assert_int_equal(store_descent_scores(seat.store, day.id, rows), 2);
    assert_true(same_word(rows->player, "bob") && rows->score == best && rows[1].mine &&
                rows[1].score == first && rows[1].place == 2);
    assert_int_equal(store_descent_scores(seat.store, NULL, rows), 2);
    MUST(store_remove_player(seat.store, "bob", &error));
    assert_true(store_descent_scores(seat.store, day.id, rows) == 1 &&
                sql_number(path, "SELECT count(*) FROM delvers") == 2);
    MUST(store_close(seat.store, &error));
}

TEST(the_days_attempt_cannot_be_tried_out_by_its_seed_or_thrown_away) {
    Seat seat = at_home(path_in(scratch_folder(), "db"));
    Venture venture = open_on(&seat, seeded(descent_seed_of_day(today()), 2));
    assert_true(venture.counts && venture.descent.grade == 1);
    do_kind(&venture, DEED_YIELD);
    store_discard(seat.store, venture.id);
    venture_close(&venture);
    venture = open_on(&seat, DAILY);
    assert_true(venture.counts && venture.descent.lives == 2);
    do_kind(&venture, DEED_ABANDON);
    venture_close(&venture);
    venture = open_on(&seat, DAILY);
    assert_true(venture.daily && !venture.counts && venture.descent.lives == 3);
    leave(&venture);
}

TEST(a_score_is_what_the_deeds_give_and_not_what_the_process_claims) {
    Seat seat = at_home(path_in(scratch_folder(), "db"));
    Venture venture = open_on(&seat, seeded(5, 0));
    venture.descent.tales[0].gold = 1000;
    do_kind(&venture, DEED_ABANDON);
    const Renown renown = store_renown(seat.store);
    assert_true(renown.runs == 1 && !renown.best_score && !renown.feats);
    leave(&venture);
}

TEST(a_win_opens_the_next_grade_and_keeps_its_feats) {
    Seat seat = at_home(path_in(scratch_folder(), "db"));
    Venture venture = open_on(&seat, seeded(5, 0));
    clear_depths(&venture, DEPTHS);
    assert_int_equal(venture.descent.phase, TRIUMPHANT);
    assert_non_null(strstr(venture_standing(&venture).text, "Grade 2 is open"));
    const uint32_t feats = venture_new_feats(&venture);
    MUST(venture_again(&venture, &error));
    assert_true(venture.descent.grade == 2 && venture.descent.seed != 5 &&
                venture.before.wins == 1 && feats && venture.before.feats == feats);
    do_kind(&venture, DEED_ABANDON);
    venture_close(&venture);
    venture = open_on(&seat, ANY);
    assert_true(venture.descent.grade == 2 && !venture.descent.deeds.length);
    leave(&venture);
}

TEST(each_thing_is_explained_once_when_it_is_met) {
    Seat seat = at_home(path_in(scratch_folder(), "db"));
    Venture venture = open_on(&seat, seeded(5, 0));
    Text heard = {0};
    static const char *const things[] = {
        "Each step burns", "A flask", "Gold scores", "Gems:", "Minotaur:",
        "Keys:",           "Ice:",    "Braziers",    "Bull:", "To use a tool"};
    Delver delver = delver_of(CAREFUL_DELVER, 5);
    while (venture.descent.depth < 7) {
        for (Lesson lesson; venture_next_lesson(&venture, &lesson);)
            text_add(&heard, lesson.spoken);
        assert_true(venture.descent.depth > 2 || !strstr(text_string(&heard), "Minotaur"));
        delver_act(&delver, &venture.descent);
    }
    for (size_t i = 0; i < COUNT(things); i++) {
        const char *first = strstr(text_string(&heard), things[i]);
        REQUIRE(first && !strstr(first + 1, things[i]), "'%s' in %s", things[i], heard.bytes);
    }
    text_free(&heard);
    leave(&venture);
}

TEST(a_server_keeps_only_so_many_but_never_cuts_the_days_attempt) {
    const char *path = path_in(scratch_folder(), "db");
    Seat seat = on_server(path, "ann");
    for (uint64_t seed = 0; seed < 100; seed++) {
        Venture venture = open_on(&seat, seed ? seeded(seed, 0) : DAILY);
        if (seed % 3) do_kind(&venture, DEED_ABANDON);
        venture_close(&venture);
    }
    assert_int_equal(sql_number(path, "SELECT count(*) FROM descents"), 3 * HOSTED_DESCENTS + 1);
    assert_int_equal(sql_number(path, "SELECT count(*) FROM descents WHERE day != ''"), 1);
    assert_int_equal(store_renown(seat.store).runs, 66);
    MUST(store_close(seat.store, &error));
}

TEST(a_player_far_down_the_table_still_sees_their_place) {
    const char *path = path_in(scratch_folder(), "db");
    DescentScore rows[TABLE_ROWS + 1];
    play_daily(path, "ann", 1, false);
    sql_run(path, "WITH RECURSIVE n(i) AS (SELECT 2 UNION SELECT i + 1 FROM n WHERE i < 61)"
                  " INSERT INTO descents SELECT i, id, day, title, seed, grade, depth, steps,"
                  " score + i - 11, ending, 0, 0, 0, '' FROM n, descents");
    Seat seat = on_server(path, "ann");
    assert_int_equal(store_descent_scores(seat.store, level_daily(today()).id, rows),
                     TABLE_ROWS + 1);
    assert_true(rows[TABLE_ROWS].mine && rows[TABLE_ROWS].place == 51);
    MUST(store_close(seat.store, &error));
}

TEST(a_database_of_version_5_opens_whole) {
    const char *path = path_in(scratch_folder(), "db");
    DescentScore rows[TABLE_ROWS + 1];
    copy_file("tests/fixtures/version-5.db", path);
    Seat seat = on_server(path, "ann");
    Venture venture = open_on(&seat, ANY);
    assert_true(venture.descent.seed == 8 && venture.descent.depth == 5 &&
                venture.descent.oil == 49);
    assert_true(venture.before.grade_won == 1 &&
                store_descent_scores(seat.store, "2026-12-27", rows) == 1 && rows->won &&
                rows->score == 2845);
    leave(&venture);
}

RUN_TESTS(CASE(a_deed_is_in_the_database_before_it_returns),
          CASE(a_run_goes_on_by_its_seed_and_grade_and_is_among_the_saved_games),
          CASE(a_second_window_cannot_take_back_a_lost_life),
          CASE(a_run_outlasts_a_locked_database),
          CASE(only_the_first_attempt_of_a_person_is_in_the_table_of_the_day),
          CASE(the_days_attempt_cannot_be_tried_out_by_its_seed_or_thrown_away),
          CASE(a_score_is_what_the_deeds_give_and_not_what_the_process_claims),
          CASE(a_win_opens_the_next_grade_and_keeps_its_feats),
          CASE(each_thing_is_explained_once_when_it_is_met),
          CASE(a_server_keeps_only_so_many_but_never_cuts_the_days_attempt),
          CASE(a_player_far_down_the_table_still_sees_their_place),
          CASE(a_database_of_version_5_opens_whole))
