/* Descents in a store: never lost, never taken back, and ranked by what a replay gives. */
#include "descent_bots.h"
#include "stored.h"

#include <mazeplay/engine/game/overrides.h>
#include <mazeplay/engine/game/trial.h>
#include <mazeplay/modes/descent.h>

static const StartRequest ANY = {.kind = START_DESCENT},
                          DAILY = {.kind = START_DESCENT, .descent.kind = DAILY_DESCENT};

static DescentSession *open_on(PlayerContext *player, StartRequest start) {
    Session *session = session_open(player, &start, &error);
    MUST(session);
    return (DescentSession *)session;
}

static StartRequest seeded(uint64_t seed, int grade) {
    return (StartRequest){.kind = START_DESCENT, .descent = {SEEDED_DESCENT, grade, seed}};
}

static bool try_command(DescentSession *session, CommandKind kind) {
    return session_act(&session->base, (Command){kind, .number = 1}, 0, &error);
}

static void do_kind(DescentSession *session, CommandKind kind) {
    MUST(try_command(session, kind));
}

/* By the best routes, and with the first of each offer. */
static void clear_depths(DescentSession *session, int depths) {
    Descent *descent = &session->descent;
    while (!descent_has_ended(descent) && descent->depth <= depths) {
        const Route *plan = game_hint(descent->game, NULL, &error);
        MUST(plan);
        if (descent->phase == PHASE_CHOOSING) do_kind(session, DO_TAKE_BOON);
        else
            MUST(session_act(&session->base,
                             (Command){DO_MOVE, .direction = plan->moves[plan->length - 1]}, 0,
                             &error));
    }
}

static PlayerContext at_home(const char *path) {
    return (PlayerContext){.store = open_store(path)};
}

static PlayerContext on_server(const char *path, const char *name) {
    Store *store = join_server(path, 100, name);
    return (PlayerContext){.store = store, .shared = store};
}

static void leave(DescentSession *session) {
    Store *store = session->base.player->store;
    session_close(&session->base);
    MUST(store_close(store, &error));
}

TEST(an_action_is_in_the_database_before_it_returns) {
    const char *path = path_in(scratch_folder(), "db");
    PlayerContext player = at_home(path);
    DescentSession *session = open_on(&player, seeded(5, 0));
    for (int64_t flags = 1; flags <= 50; flags++) {
        do_kind(session, DO_FLAG);
        assert_int_equal(
            sql_number(path, "SELECT length(run) - length(rtrim(run, '^')) FROM descents"), flags);
    }
    leave(session);
}

TEST(a_run_goes_on_by_its_seed_and_grade_and_is_among_the_saved_games) {
    PlayerContext player = at_home(path_in(scratch_folder(), "db"));
    SavedGame saved[4];
    const StartRequest requests[] = {seeded(5, 0), seeded(6, 0), seeded(5, 2), seeded(5, 1), ANY};
    static const int flags[] = {0, 0, 0, 1, 2};
    for (size_t i = 0; i < COUNT(requests); i++) {
        DescentSession *session = open_on(&player, requests[i]);
        assert_int_equal(session->descent.flags, flags[i]);
        do_kind(session, DO_FLAG);
        session_close(&session->base);
    }
    assert_int_equal(store_saved_games(player.store, saved, 4), 3);
    assert_true(saved->mode_info.mode == MODE_DESCENT && equals_nocase(saved->maze.text, "5") &&
                equals_nocase(saved[2].maze.text, "6"));
    Game *game = game_of("prim:5x5:1", "none");
    store_save(player.store, 1, &(ModeInfo){0}, game);
    store_discard(player.store, saved[1].id);
    wait_for_writes(player.store);
    assert_true(store_saved_games(player.store, saved, 4) == 3 &&
                saved->mode_info.mode == MODE_FREE && equals_nocase(saved[2].maze.text, "6"));
    game_free(game);
    MUST(store_close(player.store, &error));
}

TEST(a_second_window_cannot_take_back_a_lost_life) {
    const char *path = path_in(scratch_folder(), "db");
    PlayerContext players[] = {at_home(path), at_home(path)};
    DescentSession *first_window = open_on(&players[0], seeded(5, 0)),
                   *second_window = open_on(&players[1], ANY);
    do_kind(first_window, DO_RESTART);
    REFUSED(try_command(second_window, DO_FLAG), "another window");
    assert_true(second_window->descent.phase == PHASE_LIFE_LOST &&
                second_window->descent.lives == 2 && !second_window->descent.flags);
    do_kind(second_window, DO_GIVE_UP);
    REFUSED(try_command(first_window, DO_NEXT), "another window");
    assert_int_equal(first_window->descent.phase, PHASE_LOST);
    assert_int_equal(store_career(players[0].store).runs, 1);
    leave(first_window);
    leave(second_window);
}

TEST(a_run_outlasts_a_locked_database) {
    const char *folder = scratch_folder(), *path = path_in(folder, "db");
    PlayerContext player = at_home(path);
    DescentSession *session = open_on(&player, seeded(5, 0));
    sqlite3 *lock = sql_lock(path);
    do_kind(session, DO_RESTART);
    do_kind(session, DO_NEXT);
    session_close(&session->base);
    REFUSED(store_close(player.store, &error), "kept in a file");
    sqlite3_close(lock);
    player = at_home(path_in(folder, "db"));
    session = open_on(&player, ANY);
    assert_string_equal(session->descent.actions.bytes, "-+");
    leave(session);
}

static int play_daily(const char *path, const char *name, int depths, bool program) {
    PlayerContext player = on_server(path, name);
    player.program = program;
    DescentSession *session = open_on(&player, DAILY);
    clear_depths(session, depths);
    do_kind(session, DO_GIVE_UP);
    const int score = descent_score(&session->descent);
    leave(session);
    return score;
}

TEST(only_the_first_attempt_of_a_person_is_in_the_table_of_the_day) {
    const char *path = path_in(scratch_folder(), "db");
    DescentScore rows[TABLE_ROWS + 1];
    const int first = play_daily(path, "ann", 1, false), best = play_daily(path, "bob", 2, false);
    assert_true(play_daily(path, "ann", 3, false) > best && best > first);
    play_daily(path, "cat", 3, true);
    play_daily(path, "cat", 3, false);
    PlayerContext player = on_server(path, "ann");
    const Level day = level_daily(today());
    assert_int_equal(store_descent_scores(player.store, day.id, rows), 2);
    assert_true(equals_nocase(rows->player, "bob") && rows->score == best && rows[1].mine &&
                rows[1].score == first && rows[1].place == 2);
    assert_int_equal(store_descent_scores(player.store, NULL, rows), 2);
    MUST(store_remove_player(player.store, "bob", &error));
    assert_true(store_descent_scores(player.store, day.id, rows) == 1 &&
                sql_number(path, "SELECT count(*) FROM delvers") == 2);
    MUST(store_close(player.store, &error));
}

TEST(the_days_attempt_cannot_be_tried_out_by_its_seed_or_thrown_away) {
    PlayerContext player = at_home(path_in(scratch_folder(), "db"));
    DescentSession *session = open_on(&player, seeded(descent_seed_of_day(today()), 2));
    assert_true(session->counts && session->descent.grade == 1);
    do_kind(session, DO_RESTART);
    store_discard(player.store, session->id);
    session_close(&session->base);
    session = open_on(&player, DAILY);
    assert_true(session->counts && session->descent.lives == 2);
    do_kind(session, DO_GIVE_UP);
    session_close(&session->base);
    session = open_on(&player, DAILY);
    assert_true(session->daily && !session->counts && session->descent.lives == 3);
    leave(session);
}

TEST(a_score_is_what_the_actions_give_and_not_what_the_process_claims) {
    PlayerContext player = at_home(path_in(scratch_folder(), "db"));
    DescentSession *session = open_on(&player, seeded(5, 0));
    session->descent.stats[0].gold = 1000;
    do_kind(session, DO_GIVE_UP);
    const CareerStats career = store_career(player.store);
    assert_true(career.runs == 1 && !career.best_score && !career.feats);
    leave(session);
}

TEST(a_win_opens_the_next_grade_and_keeps_its_feats) {
    PlayerContext player = at_home(path_in(scratch_folder(), "db"));
    DescentSession *session = open_on(&player, seeded(5, 0));
    clear_depths(session, DEPTHS);
    assert_int_equal(session->descent.phase, PHASE_WON);
    assert_non_null(strstr(descent_score_text(session).text, "Grade 2 is open"));
    const uint32_t feats = descent_new_feats(session);
    do_kind(session, DO_NEXT);
    assert_true(session->descent.grade == 2 && session->descent.seed != 5 &&
                session->career.wins == 1 && feats && session->career.feats == feats);
    do_kind(session, DO_GIVE_UP);
    session_close(&session->base);
    session = open_on(&player, ANY);
    assert_true(session->descent.grade == 2 && !session->descent.actions.length);
    leave(session);
}

TEST(each_thing_is_explained_once_when_it_is_met) {
    PlayerContext player = at_home(path_in(scratch_folder(), "db"));
    DescentSession *session = open_on(&player, seeded(5, 0));
    Text heard = {0};
    static const char *const things[] = {
        "Each step burns", "A flask", "Gold scores", "Gems:", "Minotaur:",
        "Keys:",           "Ice:",    "Braziers",    "Bull:", "To use a tool"};
    DescentBot bot = descent_bot_new(CAREFUL_DESCENT_BOT, 5);
    while (session->descent.depth < 7) {
        for (Tip tip; descent_next_tip(session, &tip);) text_add(&heard, tip.spoken);
        assert_true(session->descent.depth > 2 || !strstr(text_string(&heard), "Minotaur"));
        descent_bot_act(&bot, &session->descent);
    }
    for (size_t i = 0; i < COUNT(things); i++) {
        const char *first = strstr(text_string(&heard), things[i]);
        REQUIRE(first && !strstr(first + 1, things[i]), "'%s' in %s", things[i], heard.bytes);
    }
    text_free(&heard);
    leave(session);
}

TEST(a_server_keeps_only_so_many_but_never_cuts_the_days_attempt) {
    const char *path = path_in(scratch_folder(), "db");
    PlayerContext player = on_server(path, "ann");
    for (uint64_t seed = 0; seed < 100; seed++) {
        DescentSession *session = open_on(&player, seed ? seeded(seed, 0) : DAILY);
        if (seed % 3) do_kind(session, DO_GIVE_UP);
        session_close(&session->base);
    }
    assert_int_equal(sql_number(path, "SELECT count(*) FROM descents"), 3 * HOSTED_DESCENTS + 1);
    assert_int_equal(sql_number(path, "SELECT count(*) FROM descents WHERE day != ''"), 1);
    assert_int_equal(store_career(player.store).runs, 66);
    MUST(store_close(player.store, &error));
}

TEST(a_player_far_down_the_table_still_sees_their_place) {
    const char *path = path_in(scratch_folder(), "db");
    DescentScore rows[TABLE_ROWS + 1];
    play_daily(path, "ann", 1, false);
    sql_run(path, "WITH RECURSIVE n(i) AS (SELECT 2 UNION SELECT i + 1 FROM n WHERE i < 61)"
                  " INSERT INTO daily_descents SELECT day, i, grade, depth, steps, score + i - 11,"
                  " won FROM n, daily_descents");
    PlayerContext player = on_server(path, "ann");
    assert_int_equal(store_descent_scores(player.store, level_daily(today()).id, rows),
                     TABLE_ROWS + 1);
    assert_true(rows[TABLE_ROWS].mine && rows[TABLE_ROWS].place == 51);
    MUST(store_close(player.store, &error));
}

TEST(a_database_of_version_5_opens_whole) {
    const char *path = path_in(scratch_folder(), "db");
    DescentScore rows[TABLE_ROWS + 1];
    copy_file("tests/fixtures/version-5.db", path);
    PlayerContext player = on_server(path, "ann");
    DescentSession *session = open_on(&player, ANY);
    assert_true(session->descent.seed == 8 && session->descent.depth == 5 &&
                session->descent.oil == 49);
    assert_true(session->career.grade_won == 1 &&
                store_descent_scores(player.store, "2026-12-27", rows) == 1 && rows->won &&
                rows->score == 2845);
    leave(session);
}

TEST(an_oracle_with_no_route_to_show_is_kept) {
    PlayerContext player = at_home(path_in(scratch_folder(), "db"));
    DescentSession *session = open_on(&player, seeded(5, 0));
    Descent *descent = &session->descent;
    Maze *maze = &descent->game->board.maze;
    const Command use = {DO_USE_TOOL, .boon = TOOL_ORACLE};
    descent->uses[TOOL_ORACLE] = 2;
    MUST(session_act(&session->base, use, 0, &error));
    assert_int_equal(descent->uses[TOOL_ORACLE], 1);
    descent->oracle_steps = 0;
    for (Direction side = NORTH; side < UP; side++)
        if (maze_is_open(maze, maze->goals[0], side)) maze_build_wall(maze, maze->goals[0], side);
    game_set_position(descent->game, descent->game->now);
    REFUSED(session_act(&session->base, use, 0, &error), "so you keep it");
    assert_true(descent->uses[TOOL_ORACLE] == 1 && !descent->oracle_steps);
    leave(session);
}

TEST(the_oil_after_a_catch_is_as_the_manual_says) {
    Descent descent;
    DescentBot bot = descent_bot_new(PLAIN_DESCENT_BOT, 1);
    MUST(descent_open(&descent, 377370432, 1, &error));
    while (descent.depth < 6 && !descent_has_ended(&descent)) descent_bot_act(&bot, &descent);
    const Board *board = &descent.game->board;
    const int arrived = descent.oil, least = (int)(board->par + board->par / 4 + 4);
    assert_true(descent.depth == 6 && !board->foggy && arrived < least + 20);
    Trial trial = {0};
    Random random = {1};
    for (int n = 0; n < 10000 && trial_position(&trial, descent.game).outcome != CAUGHT; n++) {
        if (trial.count == 20) trial.count = 0;
        trial_add(&trial, descent.game, (Direction)random_below(&random, FLAT_DIRECTIONS));
    }
    for (int i = 0; i < trial.count; i++)
        do_actions(&descent, (char[]){DIRECTION_LETTERS[trial.moves[i].direction], '\0'});
    assert_int_equal(descent.game->now.outcome, CAUGHT);
    MUST(descent_act(&descent, (DescentAction){.kind = DESCENT_RESPAWN}, &error));
    assert_int_equal(descent.oil, least + 20);
    descent_close(&descent);
}

RUN_TESTS(CASE(an_oracle_with_no_route_to_show_is_kept),
          CASE(the_oil_after_a_catch_is_as_the_manual_says),
          CASE(an_action_is_in_the_database_before_it_returns),
          CASE(a_run_goes_on_by_its_seed_and_grade_and_is_among_the_saved_games),
          CASE(a_second_window_cannot_take_back_a_lost_life),
          CASE(a_run_outlasts_a_locked_database),
          CASE(only_the_first_attempt_of_a_person_is_in_the_table_of_the_day),
          CASE(the_days_attempt_cannot_be_tried_out_by_its_seed_or_thrown_away),
          CASE(a_score_is_what_the_actions_give_and_not_what_the_process_claims),
          CASE(a_win_opens_the_next_grade_and_keeps_its_feats),
          CASE(each_thing_is_explained_once_when_it_is_met),
          CASE(a_server_keeps_only_so_many_but_never_cuts_the_days_attempt),
          CASE(a_player_far_down_the_table_still_sees_their_place),
          CASE(a_database_of_version_5_opens_whole))
