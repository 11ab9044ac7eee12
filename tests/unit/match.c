/* The flow of a game, with no front end. */
#include "stored.h"

#include <mazeplay/engine/rules/plan.h>
#include <mazeplay/modes/progress.h>

typedef struct {
    Seat seat;
    Match match;
    int64_t now;
} Sitting;

static Sitting *sit_down(void) {
    Sitting *at = allocate(1, sizeof *at, &error);
    MUST(at);
    at->seat.store = open_store(path_in(scratch_folder(), "db"));
    return at;
}

static void get_up(Sitting *at) {
    match_close(&at->match);
    MUST(store_close(at->seat.store, &error));
    free(at);
}

static void open_match(Sitting *at, Wish wish) {
    match_close(&at->match);
    MUST(match_open(&at->match, &at->seat, &wish, &error));
}

static Events order(Sitting *at, Order given) {
    Events events;
    MUST(match_act(&at->match, given, at->now += 100, &events, &error));
    return events;
}

/* By the route of par, which costs no hint. */
static void win(Sitting *at) {
    const Route *best = &at->match.game->board.best.route;
    Events events = 0;
    MUST(board_find_best(&at->match.game->board, NULL, &error));
    for (size_t i = at->match.game->now.steps, length = best->length; i < length; i++)
        events = order(at, (Order){.direction = best->moves[i]});
    assert_true(events & EV_WON);
}

TEST(the_clock_runs_only_while_the_game_does) {
    Sitting *at = sit_down();
    open_match(at, (Wish){.game = game_of("prim:9x1:1", "clock=100")});
    at->now = 5000;
    assert_int_equal(order(at, (Order){.direction = NORTH}), EV_BLOCKED);
    assert_int_equal(order(at, (Order){.direction = EAST}), EV_MOVED);
    order(at, (Order){.direction = EAST});
    assert_int_equal(at->match.game->time, 100);
    match_hold(&at->match);
    assert_int_equal(match_tick(&at->match, at->now += 60000), 0);
    assert_int_equal(match_tick(&at->match, at->now += 9899), 0);
    assert_int_equal(match_tick(&at->match, at->now += 1), EV_OUT_OF_TIME);
    assert_int_equal(order(at, (Order){.direction = EAST}), EV_BLOCKED);
    assert_int_equal(order(at, (Order){.kind = ORDER_UNDO}), EV_UNDONE);
    assert_int_equal(at->match.game->now.outcome, PLAYING);
    get_up(at);
}

TEST(a_campaign_is_won_resumed_and_led_on) {
    Sitting *at = sit_down();
    Pack pack;
    Standing standing;
    MUST(pack_load(&pack, NULL, &error));
    open_match(at, (Wish){.kind = WISH_CAMPAIGN, .pack = &pack});
    win(at);
    assert_int_equal(at->match.result.score.stars, 3);
    assert_int_equal(match_onward(&at->match), ONWARD_LEVEL);
    MUST(match_go_onward(&at->match, &error));
    order(at, (Order){.direction = at->match.game->board.best.route.moves[0]});
    match_close(&at->match);

    standing_of(&at->seat, &pack, &standing);
    assert_true(standing.stars == 3 && standing.saved_count == 1);
    open_match(at, (Wish){.kind = WISH_SAVED, .saved = &standing.latest});
    assert_int_equal(at->match.game->now.steps, 1);
    assert_string_equal(at->match.course.level.id, pack.levels[1].id);
    open_match(at, (Wish){.kind = WISH_CAMPAIGN, .pack = &pack, .level_number = pack.count});
    assert_int_equal(match_onward(&at->match), ONWARD_ENDING);
    get_up(at);
    pack_free(&pack);
}

TEST(a_daily_win_extends_the_streak) {
    Sitting *at = sit_down();
    open_match(at, (Wish){.kind = WISH_DAILY});
    for (int days_ago = 1; days_ago <= 4; days_ago += days_ago) {
        Occasion occasion = {.mode = MODE_DAILY};
        PRINT(occasion.level, "%s", level_daily(at->match.course.day - days_ago).id);
        finish_at(at->seat.store, occasion, "prim:4x4:1", "", 100);
    }
    store_settle(at->seat.store);
    assert_string_equal(match_share_line(&at->match, "*").text, "");
    win(at);
    assert_non_null(strstr(match_share_line(&at->match, "*").text, " *** "));
    assert_non_null(strstr(match_share_line(&at->match, "*").text, ", streak 3"));
    assert_int_equal(match_onward(&at->match), ONWARD_NOTHING);
    get_up(at);
}

TEST(a_restart_races_the_best_run_and_keeps_the_hints) {
    Sitting *at = sit_down();
    open_match(at, (Wish){.game = game_of("prim:9x1:1", "none")});
    assert_int_equal(at->match.rival.ghost.count, 0);
    order(at, (Order){.kind = ORDER_HINT, .hint = HINT_STEP, .once = true});
    order(at, (Order){.kind = ORDER_RUN, .direction = EAST});
    assert_int_equal(at->match.game->hinted_steps, 1);
    assert_int_equal(at->match.result.score.stars, 2);
    match_restart(&at->match);
    assert_int_equal(at->match.rival.ghost.count, 9);
    win(at);
    assert_int_equal(at->match.result.score.stars, 2);
    get_up(at);
}

TEST(whoever_races_a_program_is_not_one) {
    Sitting *at = sit_down();
    at->seat.program = true;
    open_match(at, (Wish){.game = game_of("prim:9x1:1", "none")});
    assert_false(at->match.game->by_program);
    win(at);
    assert_int_equal(at->match.result.score.hand, BY_PROGRAM);
    Game *replayed = game_copy(at->match.game);
    assert_true(replayed->by_program);
    const Journal rival = game_take_journal(replayed);
    at->seat.program = false;
    open_match(at, (Wish){.game = replayed, .rival = &rival});
    free(rival.actions);
    win(at);
    assert_int_equal(at->match.result.score.hand, BY_HAND);
    get_up(at);
}

static void assert_lead(Sitting *at, int64_t pause, bool ahead, const char *words) {
    bool said_ahead;
    at->now += pause;
    order(at, (Order){.direction = EAST});
    assert_string_equal(match_lead(&at->match, &said_ahead).text, words);
    assert_int_equal(said_ahead, ahead);
}

TEST(the_race_against_a_ghost_says_who_leads) {
    Sitting *at = sit_down();
    Action steps[] = {{0, 'E'}, {3000, 'E'}, {3500, 'E'}, {4000, 'E'}, {4500, 'E'}};
    open_match(at, (Wish){.game = game_of("prim:6x1:1", "none"),
                          .rival = &(Journal){.actions = steps, .count = COUNT(steps)}});
    assert_lead(at, 0, false, "The ghost is level with you.");
    assert_lead(at, 400, true, "You are 2 s ahead of the ghost.");
    assert_lead(at, 2700, true, "You are just ahead of the ghost.");
    match_tick(&at->match, at->now + 1000);
    assert_string_equal(match_lead(&at->match, &(bool){0}).text, "The ghost has passed you.");
    assert_lead(at, 2000, false, "You are 1 s behind the ghost.");
    get_up(at);
}

RUN_TESTS(CASE(the_race_against_a_ghost_says_who_leads),
          CASE(the_clock_runs_only_while_the_game_does), CASE(a_campaign_is_won_resumed_and_led_on),
          CASE(a_daily_win_extends_the_streak),
          CASE(a_restart_races_the_best_run_and_keeps_the_hints),
          CASE(whoever_races_a_program_is_not_one))
