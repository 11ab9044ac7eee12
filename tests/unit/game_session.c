/* The flow of a game, with no front end. */
#include "stored.h"

#include <mazeplay/engine/rules/plan.h>
#include <mazeplay/modes/progress.h>

typedef struct {
    PlayerContext seat;
    GameSession match;
    int64_t now;
} Sitting;

static Sitting *sit_down(void) {
    Sitting *at = allocate(1, sizeof *at, &error);
    MUST(at);
    at->seat.store = open_store(path_in(scratch_folder(), "db"));
    return at;
}

static void get_up(Sitting *at) {
    game_session_close(&at->match);
    MUST(store_close(at->seat.store, &error));
    free(at);
}

static void open_match(Sitting *at, StartRequest start) {
    game_session_close(&at->match);
    MUST(game_session_open(&at->match, &at->seat, &start, &error));
}

static Events order(Sitting *at, Command given) {
    Events events;
    MUST(game_session_act(&at->match, given, at->now += 100, &events, &error));
    return events;
}

/* By the route of par, which costs no hint. */
static void win(Sitting *at) {
    const Route *best = &at->match.game->board.best.route;
    Events events = 0;
    MUST(board_find_best(&at->match.game->board, NULL, &error));
    for (size_t i = at->match.game->now.steps, length = best->length; i < length; i++)
        events = order(at, (Command){.direction = best->moves[i]});
    assert_true(events & EV_WON);
}

TEST(the_clock_runs_only_while_the_game_does) {
    Sitting *at = sit_down();
    open_match(at, (StartRequest){.game = game_of("prim:9x1:1", "clock=100")});
    at->now = 5000;
    assert_int_equal(order(at, (Command){.direction = NORTH}), EV_BLOCKED);
    assert_int_equal(order(at, (Command){.direction = EAST}), EV_MOVED);
    order(at, (Command){.direction = EAST});
    assert_int_equal(at->match.game->time, 100);
    game_session_pause(&at->match);
    assert_int_equal(game_session_tick(&at->match, at->now += 60000), 0);
    assert_int_equal(game_session_tick(&at->match, at->now += 9899), 0);
    assert_int_equal(game_session_tick(&at->match, at->now += 1), EV_OUT_OF_TIME);
    assert_int_equal(order(at, (Command){.direction = EAST}), EV_BLOCKED);
    assert_int_equal(order(at, (Command){.kind = DO_UNDO}), EV_UNDONE);
    assert_int_equal(at->match.game->now.outcome, PLAYING);
    get_up(at);
}

TEST(a_campaign_is_won_resumed_and_led_on) {
    Sitting *at = sit_down();
    Pack pack;
    TitleInfo info;
    MUST(pack_load(&pack, NULL, &error));
    open_match(at, (StartRequest){.kind = START_CAMPAIGN, .pack = &pack});
    win(at);
    assert_int_equal(at->match.result.score.stars, 3);
    assert_int_equal(game_session_after_win(&at->match), THEN_NEXT_LEVEL);
    MUST(game_session_next(&at->match, &error));
    order(at, (Command){.direction = at->match.game->board.best.route.moves[0]});
    game_session_close(&at->match);

    title_info_load(&at->seat, &pack, &info);
    assert_true(info.stars == 3 && info.saved_count == 1);
    open_match(at, (StartRequest){.kind = START_SAVED, .saved = &info.latest});
    assert_int_equal(at->match.game->now.steps, 1);
    assert_string_equal(at->match.source.level.id, pack.levels[1].id);
    open_match(at,
               (StartRequest){.kind = START_CAMPAIGN, .pack = &pack, .level_number = pack.count});
    assert_int_equal(game_session_after_win(&at->match), THEN_ENDING);
    get_up(at);
    pack_free(&pack);
}

TEST(a_daily_win_extends_the_streak) {
    Sitting *at = sit_down();
    open_match(at, (StartRequest){.kind = START_DAILY});
    for (int days_ago = 1; days_ago <= 4; days_ago += days_ago) {
        ModeInfo mode_info = {.mode = MODE_DAILY};
        PRINT(mode_info.level, "%s", level_daily(at->match.source.day - days_ago).id);
        finish_at(at->seat.store, mode_info, "prim:4x4:1", "", 100);
    }
    store_flush(at->seat.store);
    assert_string_equal(daily_share_line(&at->match, "*").text, "");
    win(at);
    assert_non_null(strstr(daily_share_line(&at->match, "*").text, " *** "));
    assert_non_null(strstr(daily_share_line(&at->match, "*").text, ", streak 3"));
    assert_int_equal(game_session_after_win(&at->match), THEN_NOTHING);
    get_up(at);
}

TEST(a_restart_races_the_best_run_and_keeps_the_hints) {
    Sitting *at = sit_down();
    open_match(at, (StartRequest){.game = game_of("prim:9x1:1", "none")});
    assert_int_equal(at->match.ghost_race.ghost.count, 0);
    order(at, (Command){.kind = DO_HINT, .hint = HINT_STEP, .once = true});
    order(at, (Command){.kind = DO_RUN, .direction = EAST});
    assert_int_equal(at->match.game->hinted_steps, 1);
    assert_int_equal(at->match.result.score.stars, 2);
    game_session_restart(&at->match);
    assert_int_equal(at->match.ghost_race.ghost.count, 9);
    win(at);
    assert_int_equal(at->match.result.score.stars, 2);
    get_up(at);
}

TEST(whoever_races_a_program_is_not_one) {
    Sitting *at = sit_down();
    at->seat.program = true;
    open_match(at, (StartRequest){.game = game_of("prim:9x1:1", "none")});
    assert_false(at->match.game->by_program);
    win(at);
    assert_int_equal(at->match.result.score.origin, BY_PROGRAM);
    Game *replayed = game_copy(at->match.game);
    assert_true(replayed->by_program);
    const Journal rival = game_take_journal(replayed);
    at->seat.program = false;
    open_match(at, (StartRequest){.game = replayed, .ghost_run = &rival});
    free(rival.actions);
    win(at);
    assert_int_equal(at->match.result.score.origin, BY_HAND);
    get_up(at);
}

static void assert_lead(Sitting *at, int64_t pause, bool ahead, const char *words) {
    bool said_ahead;
    at->now += pause;
    order(at, (Command){.direction = EAST});
    assert_string_equal(ghost_lead_text(&at->match, &said_ahead).text, words);
    assert_int_equal(said_ahead, ahead);
}

TEST(the_race_against_a_ghost_says_who_leads) {
    Sitting *at = sit_down();
    Action steps[] = {{0, 'E'}, {3000, 'E'}, {3500, 'E'}, {4000, 'E'}, {4500, 'E'}};
    open_match(at,
               (StartRequest){.game = game_of("prim:6x1:1", "none"),
                              .ghost_run = &(Journal){.actions = steps, .count = COUNT(steps)}});
    assert_lead(at, 0, false, "The ghost is level with you.");
    assert_lead(at, 400, true, "You are 2 s ahead of the ghost.");
    assert_lead(at, 2700, true, "You are just ahead of the ghost.");
    game_session_tick(&at->match, at->now + 1000);
    assert_string_equal(ghost_lead_text(&at->match, &(bool){0}).text, "The ghost has passed you.");
    assert_lead(at, 2000, false, "You are 1 s behind the ghost.");
    get_up(at);
}

RUN_TESTS(CASE(the_race_against_a_ghost_says_who_leads),
          CASE(the_clock_runs_only_while_the_game_does), CASE(a_campaign_is_won_resumed_and_led_on),
          CASE(a_daily_win_extends_the_streak),
          CASE(a_restart_races_the_best_run_and_keeps_the_hints),
          CASE(whoever_races_a_program_is_not_one))
