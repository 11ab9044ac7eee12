/* The game that a viewer builds from the lines of a broadcast. */
#include "check.h"

#include <mazeplay/modes/live_game.h>

#define CORRIDOR                                                                                   \
    "game 7 1 A \033title\nmazeplay replay 2\nmaze prim:5x1:1\nrules clock\nmoves E 50E\nend"

static bool apply(LiveGame *live, const char *lines) {
    char copy[400];
    bool ok = true;
    for (char *rest = PRINT(copy, "%s", lines); ok && rest;)
        ok = live_game_apply(live, split_field(&rest, '\n'), NULL, &error);
    return ok;
}

TEST(time_runs_out_and_undo_wins_it_back) {
    LiveGame live = {0};
    MUST(apply(&live, CORRIDOR "\nmoves 100E\ntime 900 paused"));
    assert_string_equal(live_game_view(&live).title.text, "A ?title");
    assert_true(live.paused && live.game->now.steps == 3 && live.game->time == 900);
    assert_int_equal(live.game->journal.actions[2].time, 150);
    MUST(apply(&live, "time 99000 running"));
    assert_true(live.news.events & EV_OUT_OF_TIME);
    MUST(apply(&live, "moves 99000z"));
    assert_true(live.game->now.outcome == PLAYING && live.game->now.steps == 2);
    assert_int_equal(live.news.action_count, 2);
    live_game_free(&live);
}

TEST(bad_lines_are_refused) {
    static const char *const cases[][2] = {
        {"race 1", "race"},
        {"game 1 99 title", "99"},
        {CORRIDOR "\nmoves 5N", "not possible"},
        {CORRIDOR "\ndeeds N", "deeds"},
        {CORRIDOR "\ntime -1 running", "-1"},
        {"descent 1 mazeplay descent 1 3 1\ndeeds %", "not an action"},
        {"descent 1 mazeplay descent 1 3 1\nmoves N", "moves"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        LiveGame live = {0};
        REFUSED(apply(&live, cases[i][0]), cases[i][1]);
        live_game_free(&live);
    }
}

RUN_TESTS(CASE(time_runs_out_and_undo_wins_it_back), CASE(bad_lines_are_refused))
