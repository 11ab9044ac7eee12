/* The flow of a game, with no front end. */
#include "stored.h"

#include <mazeplay/engine/rules/plan.h>
#include <mazeplay/modes/game.h>
#include <mazeplay/modes/progress.h>

typedef struct {
    PlayerContext player;
    GameSession *session;
    int64_t now;
} Fixture;

static Fixture *set_up(void) {
    Fixture *test = allocate(1, sizeof *test, &error);
    MUST(test);
    test->player.store = open_store(path_in(scratch_folder(), "db"));
    return test;
}

static void close_game(Fixture *test) {
    session_close((Session *)test->session);
    test->session = NULL;
}

static void tear_down(Fixture *test) {
    close_game(test);
    MUST(store_close(test->player.store, &error));
    free(test);
}

static void open_game(Fixture *test, StartRequest start) {
    close_game(test);
    MUST(test->session = (GameSession *)session_open(&test->player, &start, &error));
}

static Events act(Fixture *test, Command command) {
    MUST(session_act(&test->session->base, command, test->now += 100, &error));
    return test->session->base.events;
}

static Events tick(Fixture *test, int64_t now) {
    MUST(session_tick(&test->session->base, now, &error));
    return test->session->base.events;
}

/* By the route of par, which costs no hint. */
static void win(Fixture *test) {
    const Route *best = &test->session->game->board.best.route;
    Events events = 0;
    MUST(board_find_best(&test->session->game->board, NULL, &error));
    for (size_t i = test->session->game->now.steps, length = best->length; i < length; i++)
        events = act(test, (Command){.direction = best->moves[i]});
    assert_true(events & EV_WON);
}

TEST(the_clock_runs_only_while_the_game_does) {
    Fixture *test = set_up();
    open_game(test, (StartRequest){.game = game_of("prim:9x1:1", "clock=100")});
    test->now = 5000;
    assert_int_equal(act(test, (Command){.direction = NORTH}), EV_BLOCKED);
    assert_int_equal(act(test, (Command){.direction = EAST}), EV_MOVED);
    act(test, (Command){.direction = EAST});
    assert_int_equal(test->session->game->time, 100);
    session_pause(&test->session->base, true, test->now);
    assert_int_equal(tick(test, test->now += 60000), 0);
    session_pause(&test->session->base, false, test->now);
    assert_int_equal(tick(test, test->now += 9899), 0);
    assert_int_equal(tick(test, test->now += 1), EV_OUT_OF_TIME);
    assert_int_equal(act(test, (Command){.direction = EAST}), EV_BLOCKED);
    assert_int_equal(act(test, (Command){.kind = DO_UNDO}), EV_UNDONE);
    assert_int_equal(test->session->game->now.outcome, PLAYING);
    tear_down(test);
}

TEST(a_campaign_level_is_won_and_the_next_is_resumed) {
    Fixture *test = set_up();
    Pack pack;
    TitleInfo info;
    MUST(pack_load(&pack, NULL, &error));
    open_game(test, (StartRequest){.kind = START_CAMPAIGN, .pack = &pack});
    win(test);
    assert_int_equal(test->session->result.score.stars, 3);
    assert_int_equal(game_session_after_win(test->session), THEN_NEXT_LEVEL);
    act(test, (Command){.kind = DO_NEXT});
    for (size_t i = 0; i < 4; i++)
        act(test, (Command){.direction = test->session->game->board.best.route.moves[i]});
    close_game(test);

    title_info_load(&test->player, &pack, &info);
    assert_true(info.stars == 3 && info.saved_count == 1);
    open_game(test, (StartRequest){.kind = START_SAVED, .saved = &info.latest});
    assert_int_equal(test->session->game->now.steps, 4);
    assert_string_equal(test->session->source.level.id, pack.levels[1].id);
    const int last_stop = level_opener(&pack, pack.count);
    open_game(test,
              (StartRequest){.kind = START_CAMPAIGN, .pack = &pack, .level_number = last_stop + 1});
    assert_int_equal(game_session_after_win(test->session), THEN_ENDING);
    tear_down(test);
    pack_free(&pack);
}

TEST(a_restart_after_a_win_races_the_best_run_and_forgets_the_hints) {
    Fixture *test = set_up();
    open_game(test, (StartRequest){.game = game_of("prim:9x1:1", "none")});
    assert_int_equal(test->session->ghost_race.ghost.count, 0);
    act(test, (Command){.kind = DO_HINT, .hint = HINT_STEP, .once = true});
    act(test, (Command){.kind = DO_RUN, .direction = EAST});
    assert_int_equal(test->session->game->hinted_steps, 1);
    assert_int_equal(test->session->result.score.stars, 2);
    act(test, (Command){.kind = DO_RESTART});
    assert_int_equal(test->session->ghost_race.ghost.count, 9);
    win(test);
    assert_true(test->session->result.score.stars == 3 && !test->session->result.score.hinted);
    tear_down(test);
}

TEST(a_person_who_races_a_programs_ghost_is_no_program) {
    Fixture *test = set_up();
    test->player.program = true;
    open_game(test, (StartRequest){.game = game_of("prim:9x1:1", "none")});
    assert_false(test->session->game->by_program);
    win(test);
    assert_int_equal(test->session->result.score.origin, BY_PROGRAM);
    Game *replayed = game_copy(test->session->game);
    assert_true(replayed->by_program);
    const Journal ghost_run = game_take_journal(replayed);
    test->player.program = false;
    open_game(test, (StartRequest){.game = replayed, .ghost_run = &ghost_run});
    free(ghost_run.actions);
    win(test);
    assert_int_equal(test->session->result.score.origin, BY_HAND);
    tear_down(test);
}

static void assert_lead(Fixture *test, int64_t pause, bool ahead, const char *words) {
    bool said_ahead;
    test->now += pause;
    act(test, (Command){.direction = EAST});
    assert_string_equal(ghost_lead_text(test->session, &said_ahead).text, words);
    assert_int_equal(said_ahead, ahead);
}

TEST(the_race_against_a_ghost_says_who_leads) {
    Fixture *test = set_up();
    Action steps[] = {{0, 'E'}, {3000, 'E'}, {3500, 'E'}, {4000, 'E'}, {4500, 'E'}};
    open_game(test,
              (StartRequest){.game = game_of("prim:6x1:1", "none"),
                             .ghost_run = &(Journal){.actions = steps, .count = COUNT(steps)}});
    assert_lead(test, 0, false, "The ghost is level with you.");
    assert_lead(test, 400, true, "You are 2 s ahead of the ghost.");
    assert_lead(test, 2700, true, "You are just ahead of the ghost.");
    tick(test, test->now + 1000);
    assert_string_equal(ghost_lead_text(test->session, &(bool){0}).text,
                        "The ghost has passed you.");
    assert_lead(test, 2000, false, "You are 1 s behind the ghost.");
    tear_down(test);
}

RUN_TESTS(CASE(the_race_against_a_ghost_says_who_leads),
          CASE(the_clock_runs_only_while_the_game_does),
          CASE(a_campaign_level_is_won_and_the_next_is_resumed),
          CASE(a_restart_after_a_win_races_the_best_run_and_forgets_the_hints),
          CASE(a_person_who_races_a_programs_ghost_is_no_program))
